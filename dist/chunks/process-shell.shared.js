import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  environment
} from "./core-errors.shared.js";
import {
  bothEnds
} from "./core-text.shared.js";

// src/verify/run.ts
var subjectOf = ({ tree, config }) => ({ tree, settings: config.settings });
var NO_CASES = { cases: [], passedParents: [], faults: [] };
function executionOf(ending, tool, command, timeout) {
  return {
    ...NO_CASES,
    tool,
    command,
    exitCode: ending.exitCode,
    timedOutAfter: ending.timedOut ? timeout : void 0,
    durationMs: ending.durationMs,
    output: bothEnds(
      [ending.stdout.text, ending.stderr.text].map((text) => text.trimEnd()).filter(Boolean).join("\n"),
      16e3
    )
  };
}
function namesOf(run, ...statuses) {
  return run?.cases.filter(({ status }) => statuses.includes(status)).map(({ name }) => name) ?? [];
}
function evidenceOf(run) {
  const count = (status) => namesOf(run, status).length;
  return {
    tool: run.tool,
    command: run.command,
    exit_code: run.exitCode,
    output_snippet: run.output,
    duration_ms: run.durationMs,
    tree: run.tree,
    ...run.cases.length > 0 && {
      cases: { passed: count("passed"), failed: count("failed"), skipped: count("skipped") }
    }
  };
}
function gistOf(output, most = 6) {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() !== "" && !/^\s+at |^Node\.js v\d/.test(line));
  const cause = lines.findIndex((line) => /^(# )?[\w.]*(Error|Exception)\b[^:]*:/.test(line));
  return (cause < 0 ? lines.slice(-most) : lines.slice(cause, cause + 1)).map((line) => line.slice(0, 300));
}

// src/verify/missing-program.ts
var NOT_FOUND = 127;
var COMPLAINT = /(?:^|: )['‘]?([\w.+-]+)['’]?: (?:(?:command )?not found|No such file or directory)$/gm;
function refuseMissingProgram(workspace, ending, place) {
  if (ending.exitCode !== NOT_FOUND) return;
  for (const [, program = ""] of ending.stderr.text.matchAll(COMPLAINT)) {
    if (!workspace.hasProgram(program)) throw missingProgram(program, place);
  }
}
function missingProgram(program, place) {
  const fix = "Install it. If it is a dependency of the project, install it with `setup` in loop.yml: a cold run has no untracked file.";
  return environment(`${program} is not on PATH`, fix, place);
}

// src/process/shell.ts
function shellArgv(script, args = []) {
  return ["sh", "-c", script, "sh", ...args];
}

export {
  subjectOf,
  NO_CASES,
  executionOf,
  namesOf,
  evidenceOf,
  gistOf,
  shellArgv,
  refuseMissingProgram,
  missingProgram
};
