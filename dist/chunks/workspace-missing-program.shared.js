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
  findMissingProgram: () => findMissingProgram,
  missingProgramError: () => missingProgramError,
  refuseMissingProgram: () => refuseMissingProgram
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var NOT_FOUND = 127;
var COMPLAINT = /: ([\w.+-]+): (?:command )?not found$|env: ['‘]?([\w.+-]+)['’]?: No such file or directory$/gm;
function refuseMissingProgram(workspace, result, place) {
  const error = result.exitCode === NOT_FOUND && findMissingProgram(workspace, result, place);
  if (error) throw error;
}
function findMissingProgram(workspace, { stderr }, place) {
  const asked = [...stderr.text.matchAll(COMPLAINT)].map(([, byShell, byEnv]) => byShell ?? byEnv ?? "");
  const program = asked.find((name) => !workspace.hasProgram(name));
  return program === void 0 ? void 0 : missingProgramError(workspace, program, place);
}
function missingProgramError(workspace, program, place) {
  const folder = ["node_modules/.bin", ".venv/bin"].find((bin) => workspace.hasProgram(`./${bin}/${program}`));
  const fix = folder ? `It is in ${folder}. Put that on PATH with \`env: { path: [${folder}] }\` in loop.yml.` : "Install it. If it is a dependency of the project, install it with `setup` in loop.yml: the tests run in a fresh copy, without untracked files.";
  return (0, import_cli_output_shared.environmentError)(`${program} is not on PATH`, fix, { ...place, kind: { name: "missing-program", program } });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  findMissingProgram,
  missingProgramError,
  refuseMissingProgram
});
