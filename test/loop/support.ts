import fs from "node:fs";
import path from "node:path";
import { expect, vi } from "vitest";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository, readRows } from "../support/repository.ts";
import { CONFIG, contractFiles, drafts, priceFrozen, replacing, template } from "../support/shop.ts";

export const bounded = (bounds) => ({
  [CONFIG]: (old) => old.replace(/^bounds:.*\n/m, "").replace(/^checkpoints:/m, `bounds: { ${bounds} }\n$&`),
});
export const setting = (text) => ({ [CONFIG]: replacing("checkpoints:", `${text}\ncheckpoints:`) });

export const draftShop = template(async () => (await drafts()).commit(bounded("iterations: 4")));
export const frozenShop = template(async () => (await priceFrozen()).commit(bounded("iterations: 4")));

/** Drafts that need nothing of each other. Each is done when `<id>.txt` says "right". */
export function independent(ids, top = "") {
  const entries = ids.map((id) => `  ${id}: { deliverable: A file, scope: [${id}.txt] }\n`);
  const contract = (id) =>
    contractFiles(id, `${id}.txt`, {
      "verify.yml": `cases:\n  - { name: runs, run: "true" }\n  - { name: is right, run: cat ${id}.txt, stdout: right }\n`,
    });
  return Repository.with({
    [CONFIG]: `version: 1\ngoal: Write files\nopen: [docs]\nbounds: { iterations: 3 }\n${top}checkpoints:\n${entries.join("")}`,
    "docs/news.md": "# News\n",
    ...Object.assign({}, ...ids.map(contract)),
  });
}

/** Shell that finishes the checkpoint in hand of `independent`. */
export const FINISH = `echo right > $GAVEL_CHECKPOINT.txt
echo "{\\"checkpoint\\": \\"$GAVEL_CHECKPOINT\\"}" > .loop-cycle/state/$GAVEL_CHECKPOINT.json`;

/** On its nth call it writes the nth set of files, or else the last, and then runs `script`, which has $N and $HERE. */
export function maker(steps, script = "") {
  const here = newFolder();
  for (const [index, files] of steps.entries())
    fs.mkdirSync(writeFiles(path.join(here, `step-${index + 1}`), files), { recursive: true });
  writeFiles(here, {
    calls: "",
    "maker.sh": `HERE=${here}
echo "$GAVEL_CHECKPOINT" >> $HERE/calls
N=$(($(wc -l < $HERE/calls)))
cat > $HERE/brief-$N
${steps.length > 0 ? `cp -R $HERE/step-$((N < ${steps.length} ? N : ${steps.length}))/. .` : ""}
${script}
`,
  });
  const read = (file) => fs.readFileSync(path.join(here, file), "utf8");
  return {
    here,
    read,
    has: (file) => fs.existsSync(path.join(here, file)),
    args: ["--maker", `. ${here}/maker.sh`, "--sandbox", "off"],
    calls: () => read("calls").split("\n").filter(Boolean),
  };
}

export function halted(result, reason) {
  expect([result.status, result.report.verdict, result.report.loop?.stopped], result.stdout).toEqual([
    3,
    "halted",
    reason,
  ]);
  return fs.readFileSync(path.join(result.out, "handoff.md"), "utf8");
}

export function done(result) {
  expect([result.status, result.report.verdict, result.report.loop?.stopped], result.stdout).toEqual([
    0,
    "pass",
    "done",
  ]);
  return result.report.loop;
}

export function logFile(repository) {
  const runs = repository.path(".git/gavel/runs");
  const latest = fs
    .readdirSync(runs)
    .filter((name) => /^\d/.test(name))
    .sort()
    .at(-1);
  return path.join(runs, latest, "events.jsonl");
}

export const eventsOf = (repository) => readRows(logFile(repository));

export const until = (holds) => vi.waitUntil(holds, { interval: 20, timeout: 20_000 });
