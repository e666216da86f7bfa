import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  diskFull,
  environment,
  systemCode
} from "./core-errors.shared.js";
import {
  bothEnds
} from "./core-text.shared.js";

// src/git/command.ts
import { spawn } from "node:child_process";
var LOCATING = /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|OBJECT_DIRECTORY|SHALLOW_FILE|NAMESPACE|ATTR_SOURCE)$/;
function gitEnvironment(env) {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATING.test(name))),
    // A replace ref would let one commit stand in for another.
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C"
  };
}
function startGit(args, { cwd, env, signal }) {
  const child = spawn("git", args, { cwd, env, signal, windowsHide: true });
  child.stdin.on("error", () => {
  });
  return child;
}
function tryGit(args, options) {
  return new Promise((resolve, reject) => {
    const child = startGit(args, options);
    const stdout = [];
    const stderr = [];
    child.stdout.on("data", (chunk) => stdout.push(chunk));
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.on("error", (thrown) => {
      if (!options.signal?.aborted) reject(systemCode(thrown) === "ENOENT" ? gitMissing() : thrown);
    });
    child.on("close", (code) => {
      if (options.signal?.aborted) reject(options.signal.reason);
      resolve({ ok: code === 0, code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() });
    });
    child.stdin.end(options.input);
  });
}
async function git(args, options) {
  const result = await tryGit(args, options);
  if (!result.ok) throw gitFailed(args, result.stderr);
  return result.stdout;
}
function gitFailed(args, stderr) {
  if (/No space left on device|Disk quota exceeded/.test(stderr)) return diskFull();
  const command = args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"));
  return environment(`git ${command} failed
${bothEnds(stderr, 1e3)}`, "Mend what git reports, and run again.");
}
var gitMissing = () => environment("git is not on PATH", "Install git 2.38 or later.");

export {
  gitEnvironment,
  startGit,
  tryGit,
  git,
  gitFailed
};
