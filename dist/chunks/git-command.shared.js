var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  git: () => git,
  gitEnvironment: () => gitEnvironment,
  gitFailed: () => gitFailed,
  startGit: () => startGit,
  tryGit: () => tryGit
});
module.exports = __toCommonJS(stdin_exports);
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_node_child_process = require("node:child_process");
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
  const child = (0, import_node_child_process.spawn)("git", args, { cwd, env, signal, windowsHide: true });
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
      if (!options.signal?.aborted) reject((0, import_core_errors_shared.systemCode)(thrown) === "ENOENT" ? gitMissing() : thrown);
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
  if (/No space left on device|Disk quota exceeded/.test(stderr)) return (0, import_core_errors_shared.diskFull)();
  const command = args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"));
  return (0, import_core_errors_shared.environment)(`git ${command} failed
${(0, import_core_text_shared.bothEnds)(stderr, 1e3)}`, "Mend what git reports, and run again.");
}
var gitMissing = () => (0, import_core_errors_shared.environment)("git is not on PATH", "Install git 2.38 or later.");
