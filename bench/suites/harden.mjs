import fs from "node:fs";
import path from "node:path";
import { GAVEL, interleave, printTable, RATIO_COLUMNS, ratioRow, run } from "../measure.mjs";
import { gatedProject, workFor, write } from "../project.mjs";

const MUTANTS = 30;
const VERIFIER = ".loop-cycle/contracts/part-0.verify.mjs";

/** What one more mutant costs, against a bare run of its verifier: two runs of harden differ by just that many mutants. */
export default function harden() {
  const root = gatedProject({ files: 5000, checkpoints: 1, changed: 0, work: workFor(200) });
  const work = "src/part-0.mjs";
  // Every mutant of these loads, and so runs the whole verifier.
  const unused = Array.from({ length: 100 }, (_, index) => `export const over${index} = (n) => n > ${index};\n`);
  write(root, { [work]: fs.readFileSync(path.join(root, work), "utf8") + unused.join("") });
  const hardening = (count) => () =>
    run([...GAVEL, "harden", "--jobs", "1", "--sandbox", "required", "--max-mutants", String(count)], root);
  const times = interleave(
    {
      few: hardening(1),
      many: hardening(1 + MUTANTS),
      bare: () => run(["sh", "-ec", `for _ in $(seq ${MUTANTS}); do node --test-reporter=tap ${VERIFIER}; done`], root),
    },
    5,
  );
  const each = {
    "One mutant": times.many.map((ms, round) => (ms - times.few[round]) / MUTANTS),
    "Its verifier, warm": times.bare.map((ms) => ms / MUTANTS),
  };
  printTable(RATIO_COLUMNS, [ratioRow(each, "One mutant", "Its verifier, warm", 1.2)]);
}
