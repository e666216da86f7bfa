import fs from "node:fs";
import path from "node:path";
import { GAVEL, interleave, newFolder, printTable, RATIO_COLUMNS, ratioRow, run } from "../measure.mjs";
import { repository } from "../project.mjs";

const IDS = ["first", "second"];

/** Fails once at each checkpoint, and then passes. */
const MAKER = `sleep 1
echo "$GAVEL_ATTEMPT" > "$GAVEL_CHECKPOINT.txt"
echo '{}' > ".loop-cycle/state/$GAVEL_CHECKPOINT.json"`;

export default function loop() {
  // With one job nothing overlaps, so all that the run takes beyond its makers and verifiers is the loop's own.
  const runIn = (root, sandbox) =>
    JSON.parse(run([...GAVEL, "run", "--maker", MAKER, "--jobs", "1", "--sandbox", sandbox, "--json"], root));
  const tally = path.join(newFolder(), "verifier-runs");
  const makers = runIn(project(`echo >> ${tally}`), "off").loop.iterations;
  const seconds = makers + fs.statSync(tally).size;

  const root = project("sleep 1");
  const bare = `Its ${makers} makers and ${seconds - makers} verifiers`;
  const times = interleave(
    {
      "`gavel run`": () => runIn(root, "required"),
      [bare]: () => run(["sh", "-c", "sh -c 'sleep 1'\n".repeat(seconds)], root),
    },
    3,
  );
  printTable(RATIO_COLUMNS, [ratioRow(times, "`gavel run`", bare, 1.1)]);
}

/** A chain of drafts among 200 other files. Each verifier does `work` first. */
function project(work) {
  const entries = IDS.map(
    (id, index) => `  ${id}: { deliverable: A two, scope: [${id}.txt], needs: [${IDS.slice(0, index)}] }\n`,
  );
  const contracts = IDS.flatMap((id) =>
    Object.entries({
      "spec.md": `Write 2 to ${id}.txt.\n`,
      "schema.json": "{}\n",
      "artifacts.md": `- \`${id}.txt\`\n`,
      [`fixtures/one/${id}.txt`]: "1\n",
      "verify.sh": `${work}
test -s ${id}.txt && echo "ok 1 - exists" || echo "not ok 1 - exists"
grep -qs 2 ${id}.txt && echo "ok 2 - is two" || echo "not ok 2 - is two"
echo 1..2
`,
    }).map(([part, content]) => [`.loop-cycle/contracts/${id}.${part}`, content]),
  );
  const others = Array.from({ length: 200 }, (_, index) => [
    `lib/${index % 10}/${index}.txt`,
    `${index}\n`.repeat(200),
  ]);
  return repository({
    ...Object.fromEntries([...contracts, ...others]),
    ".loop-cycle/loop.yml": `version: 1\ngoal: Be measured\nbounds: { iterations: 2 }\ncheckpoints:\n${entries.join("")}`,
  });
}
