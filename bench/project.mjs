import fs from "node:fs";
import path from "node:path";
import { GAVEL, interleave, median, newFolder, run } from "./measure.mjs";

export const GATE = ["gate", "--base", "main", "--head", "pr", "--sandbox", "required"];

export const git = (root, ...args) => run(["git", "-c", "gc.auto=0", "-c", "maintenance.auto=false", ...args], root);

export function write(root, files) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), content);
  }
  return root;
}

export function commit(root, files = {}) {
  git(write(root, files), "add", "--all");
  git(root, "commit", "--quiet", "--allow-empty", "--message=Change");
  return root;
}

export function repository(files) {
  const root = newFolder();
  git(root, "init", "--quiet", "--template=", "--initial-branch=main");
  return commit(root, files);
}

const TRIAL_ROUNDS = 500_000;

/** A statement for a node:test verifier. It computes, and does not sleep, until the whole run takes about `ms`. */
export function workFor(ms) {
  const work = (rounds) => `(await import("node:crypto")).pbkdf2Sync("a", "b", ${rounds}, 32, "sha256");`;
  const trial = (rounds) => {
    const root = write(newFolder(), checkpointFiles("trial", work(rounds)));
    return () => run([process.execPath, ".loop-cycle/contracts/trial.verify.mjs"], root);
  };
  const times = interleave({ idle: trial(1), busy: trial(TRIAL_ROUNDS) }, 21);
  const [idle, busy] = [median(times.idle), median(times.busy)];
  return work(Math.max(1, Math.round(((ms - idle) / (busy - idle)) * TRIAL_ROUNDS)));
}

const filler = (index, edition) => [
  `lib/${Math.floor(index / 50)}/module-${index}.mjs`,
  `// Edition ${edition}\n${`export const value${index} = "${"x".repeat(40)}";\n`.repeat(16)}`,
];

/** Done checkpoints on `main`, and a branch `pr` that changes open files. */
export function gatedProject({ files, checkpoints, changed, work }) {
  const ids = Array.from({ length: checkpoints }, (_, index) => `part-${index}`);
  const entries = ids.map((id) => `  ${id}: { deliverable: Doubles, scope: [src/${id}.mjs], adopted: true }\n`);
  const parts = ids.flatMap((id) => Object.entries(checkpointFiles(id, work)));
  const fillers = (count, edition) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => filler(index, edition)));
  const root = repository({
    ...fillers(files - parts.length, 1),
    ...Object.fromEntries(parts),
    ".loop-cycle/loop.yml": `version: 1\ngoal: Be measured\nopen: [lib]\ncheckpoints:\n${entries.join("")}`,
  });
  run([...GAVEL, "freeze"], root);
  git(commit(root), "switch", "--quiet", "--create", "pr");
  // Packed, as a clone is.
  git(commit(root, fillers(changed, 2)), "repack", "-adq");
  return root;
}

function checkpointFiles(id, work) {
  const contract = `.loop-cycle/contracts/${id}`;
  return {
    [`src/${id}.mjs`]: "export const double = (n) => n * 2;\n",
    [`.loop-cycle/state/${id}.json`]: `{ "checkpoint": "${id}" }\n`,
    [`${contract}.spec.md`]: "Doubles a number.\n",
    [`${contract}.schema.json`]: JSON.stringify({
      required: ["checkpoint"],
      properties: { checkpoint: { const: id } },
    }),
    [`${contract}.artifacts.md`]: `- \`src/${id}.mjs\`\n`,
    [`${contract}.fixtures/squares/src/${id}.mjs`]: "export const double = (n) => n * n;\n",
    [`${contract}.verify.mjs`]: `import assert from "node:assert/strict";
import { test } from "node:test";
import { double } from "../../src/${id}.mjs";

${work}
test("two", () => assert.equal(double(2), 4));
test("three", () => assert.equal(double(3), 6));
`,
  };
}
