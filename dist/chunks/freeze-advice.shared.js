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
  adviceFor: () => adviceFor
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
async function adviceFor(store, law, contract) {
  return [...await ignoredFiles(store.checkout, contract.id), ...unreachableArtifacts(law, contract), ...await (0, import_gate_gate_shared.idleDemands)(store, law, contract)];
}
async function ignoredFiles(checkout, id) {
  const present = await (0, import_cli_output_shared.git)(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", (0, import_cli_output_shared.contractPath)(id, "*")], checkout.git);
  const toCome = await (0, import_cli_output_shared.tryGit)(["check-ignore", "-z", "--stdin"], { ...checkout.git, input: `${(0, import_cli_output_shared.lockPath)(id)}\0${(0, import_cli_output_shared.statePath)(id)}\0${import_cli_output_shared.AMENDMENTS_DIR}/${id}.md\0` });
  const paths = [...(0, import_cli_output_shared.splitRecords)(present), ...(0, import_cli_output_shared.splitRecords)(toCome.stdout)].filter((path) => !/(^|\/)(__pycache__\/|\.DS_Store$)/.test(path));
  if (paths.length === 0) return [];
  const fix = "Add a line such as !.loop-cycle/** to .gitignore. If a file of the contract was left out, delete the new lock and freeze again.";
  return [(0, import_cli_output_shared.warningFinding)("ignored-file", `git ignores ${(0, import_cli_output_shared.formatList)(paths)}, so the gate will not see it`, { fix, checkpoint: id, path: paths[0] })];
}
function unreachableArtifacts({ tree, config }, { id, checkpoint, artifacts }) {
  const mayBeMade = (path) => [checkpoint.scope, config.settings.open].some((globs) => globs.matches(path) || globs.matches(`${path}/*`));
  return artifacts.filter(({ pattern, globs }) => !/[*?{]/.test(pattern) && globs.in(tree).length === 0).filter(({ pattern, globs }) => !mayBeMade(pattern.replace(/^\.?\/|\/$/g, "")) && ![...checkpoint.scope.patterns, (0, import_cli_output_shared.statePath)(id)].some((own) => globs.matches(own))).map(({ pattern, line }) => {
    const fix = "If it is a slip, correct it, delete the new lock and freeze again.";
    return (0, import_cli_output_shared.warningFinding)("artifact", `${pattern} must exist, but it does not and is outside the scope`, { fix, checkpoint: id, path: (0, import_cli_output_shared.contractPath)(id, "artifacts.md"), line });
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  adviceFor
});
