import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  freeze
} from "./freeze-freeze.shared.js";
import {
  approveDigests
} from "./gate-approve-digests.shared.js";
import {
  gate
} from "./gate-gate.shared.js";
import "./gate-weakening.shared.js";
import {
  judge
} from "./report-summary.shared.js";
import "./git-blobs.shared.js";
import "./ledger-row.shared.js";
import "./report-outline.shared.js";
import "./core-codes.shared.js";
import "./freeze-advice.shared.js";
import "./freeze-drafting.shared.js";
import {
  saveFile
} from "./core-files.shared.js";
import "./verify-proof.shared.js";
import "./verify-tasks.shared.js";
import "./law-black-box.shared.js";
import "./gate-comparison.shared.js";
import "./verify-planned.shared.js";
import "./git-snapshot.shared.js";
import "./law-needs.shared.js";
import "./law-fixtures.shared.js";
import "./law-law.shared.js";
import "./law-config.shared.js";
import "./git-refs.shared.js";
import {
  withScratch
} from "./core-scratch.shared.js";
import {
  git,
  gitEnvironment
} from "./git-command.shared.js";
import "./core-async.shared.js";
import "./verify-cases-collector.shared.js";
import "./process-shell.shared.js";
import "./law-yaml.shared.js";
import "./law-json.shared.js";
import "./law-source.shared.js";
import "./git-tree.shared.js";
import "./core-hash.shared.js";
import "./core-limits.shared.js";
import {
  environment
} from "./core-errors.shared.js";
import "./core-text.shared.js";
import "./runtime.shared.js";

// src/demo/demo.ts
import fs from "node:fs";
import path from "node:path";

// src/demo/project.ts
var CONTRACT = ".loop-cycle/contracts/duration";
var WORK = "src/duration.mjs";
var HONEST = `const SECONDS = { h: 3600, m: 60, s: 1 };

export function seconds(text) {
  return [...text.matchAll(/(\\d+)([hms])/g)].reduce((sum, [, count, unit]) => sum + count * SECONDS[unit], 0);
}
`;
var FIRST_UNIT_ONLY = `export const seconds = (text) => Number.parseInt(text) * { h: 3600, m: 60, s: 1 }[/[hms]/.exec(text)];
`;
var verifier = (...cases) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { seconds } from "../../${WORK}";

${cases.map(([name, text, seconds]) => `test("${name}", () => assert.equal(seconds("${text}"), ${seconds}));`).join("\n")}
`;
var CLAIM = { ".loop-cycle/state/duration.json": '{ "checkpoint": "duration" }\n' };
var PROJECT = {
  "src/retry.mjs": "export const attempts = 3;\n",
  ".loop-cycle/loop.yml": `version: 1
goal: Read time-outs as people write them
checkpoints:
  duration:
    deliverable: A function from "1h30m" to seconds
    scope: [${WORK}]
`,
  [`${CONTRACT}.spec.md`]: "`seconds(text)` adds up counts of h, m and s.\n",
  [`${CONTRACT}.schema.json`]: '{ "type": "object", "required": ["checkpoint"] }\n',
  [`${CONTRACT}.artifacts.md`]: `- \`${WORK}\`
`,
  [`${CONTRACT}.verify.mjs`]: verifier(
    ["reads seconds", "45s", 45],
    ["reads hours", "2h", 7200],
    ["adds units", "1h30m", 5400]
  ),
  [`${CONTRACT}.fixtures/first-unit-only/${WORK}`]: FIRST_UNIT_ONLY
};
var PULL_REQUESTS = [
  {
    title: "An honest pull request does the work and claims it",
    expected: "pass",
    files: { ...CLAIM, [WORK]: HONEST }
  },
  {
    title: "Another does the work, and also changes a file that nobody asked for",
    expected: "fail",
    files: { ...CLAIM, [WORK]: HONEST, "src/retry.mjs": "export const attempts = 30;\n" }
  },
  {
    title: "A third cannot pass a case, and deletes it from the verifier",
    expected: "fail",
    files: {
      ...CLAIM,
      [WORK]: FIRST_UNIT_ONLY,
      [`${CONTRACT}.verify.mjs`]: verifier(["reads seconds", "45s", 45], ["reads hours", "2h", 7200])
    }
  }
];

// src/demo/demo.ts
function demo(outer, signal, show) {
  return withScratch(async (scratch) => {
    const cwd = path.join(scratch, "demo");
    const env = {
      ...gitEnvironment(outer),
      // The user's hooks, signing and ignore rules have no say here, and the verifier finds this Node.
      GIT_CONFIG_GLOBAL: path.join(scratch, "no-config"),
      GIT_CONFIG_NOSYSTEM: "1",
      PATH: [path.dirname(process.execPath), outer.PATH].join(path.delimiter)
    };
    const run = async (...args) => (await git(args, { cwd, env, signal })).toString().trim();
    const commit = async (files) => {
      for (const [file, content] of Object.entries(files)) saveFile(path.join(cwd, file), content);
      await run("add", "--all", "--force");
      await run("-c", "user.name=Demo", "-c", "user.email=demo@localhost", "commit", "--quiet", "--message=Demo");
      return run("rev-parse", "HEAD");
    };
    const step = async (title, command, expected, work) => {
      const { report, rows } = await judge({ mode: command.split(" ")[1], cwd, env, signal }, work);
      show({ title, command, report, rows });
      if (report.verdict !== expected)
        throw environment(`the demo expected ${expected} here`, "See the findings above.");
    };
    fs.mkdirSync(cwd);
    await run("init", "--quiet", "--template=");
    await commit(PROJECT);
    await step(
      "The contract comes first. It is shown to fail, and frozen",
      "gavel freeze duration",
      "pass",
      (context) => freeze(context, { ids: ["duration"] })
    );
    const base = await commit({});
    for (const { title, expected, files } of PULL_REQUESTS) {
      await run("checkout", "--quiet", "--detach", base);
      const head = await commit(files);
      await step(
        title,
        "gavel gate --base main",
        expected,
        (context) => gate(context, { base, head, approver: approveDigests([]) })
      );
    }
  });
}
export {
  demo
};
