var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  HOW_TO_NAME_CASES: () => HOW_TO_NAME_CASES,
  findingsOfLayers: () => findingsOfLayers,
  layerKeys: () => layerKeys,
  layerRow: () => layerRow,
  rowFor: () => rowFor,
  runLayer: () => runLayer,
  runLayers: () => runLayers
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var LAYERS = ["schema", "artifacts", "verifier"];
async function runLayers(executor, contract, target, { sealed = false } = {}) {
  const layers = [];
  for (const name of sealed && contract.sealed ? [...LAYERS, "sealed"] : LAYERS) {
    const layer = await runLayer(name, executor, contract, target);
    layers.push(layer);
    if (layer.findings.length > 0) break;
  }
  return layers;
}
async function runLayer(name, executor, contract, target) {
  const { tree } = target;
  if (name === "schema") return { name, tree: tree.id, findings: await schemaFindings(executor.store, contract, tree) };
  if (name === "artifacts") return { name, tree: tree.id, findings: await artifactFindings(executor.store, contract, tree) };
  if (name === "sealed") return (await Promise.resolve().then(() => __toESM(require("./verify-sealed.js")))).runSealed(executor, contract, target);
  const run = await executor.verifier(contract, target);
  const findings = (0, import_runners_formats_output_shared.verifierFindings)(run, contract, contract.lock?.cases ?? []);
  if (findings.length === 0 && (0, import_verify_run_shared.namesOf)(run, "passed").length === 0) findings.push(namesNoCase(contract));
  return { name, tree: tree.id, findings, run };
}
var findingsOfLayers = (layers) => layers.flatMap(({ findings }) => findings);
function layerKeys(checkpoint, { sealed = false } = {}) {
  return [...LAYERS, ...sealed ? ["sealed"] : []].map((check_name) => ({ phase: "after", checkpoint, check_name }));
}
function layerRow(phase, contract, layer, findings = layer.findings) {
  return { ...rowFor(phase, contract, layer.name), tree: layer.tree, output_snippet: layer.findings.map(({ message }) => message).join("\n"), ...layer.run && (0, import_verify_run_shared.runToRowFields)(layer.run), passed: layer.findings.length === 0, findings };
}
function rowFor(phase, { id, lock }, check_name) {
  return { phase, checkpoint: id, check_name, contract: lock?.hash };
}
var HOW_TO_NAME_CASES = "Have it write JUnit XML to $GAVEL_REPORT, or print TAP, `unittest -v`, `cargo test` or `go test -v`.";
function namesNoCase({ id, verifier }) {
  return (0, import_cli_output_shared.errorFinding)("case-missing", "the verifier exited 0 but passed no case", { fix: HOW_TO_NAME_CASES, checkpoint: id, path: verifier.path });
}
async function schemaFindings(store, { id, checkState }, tree) {
  const path = (0, import_cli_output_shared.statePath)(id);
  const fix = `Write JSON there that satisfies ${(0, import_cli_output_shared.contractPath)(id, "schema.json")}.`;
  const fail = (message, line) => [(0, import_cli_output_shared.errorFinding)("schema", message, { fix, checkpoint: id, path, line })];
  const entry = tree.get(path);
  if (!entry) return fail("there is no state file");
  if (!(0, import_cli_output_shared.isRegular)(entry)) return fail("the state file is a link or a submodule");
  const bytes = await (0, import_gate_gate_shared.readBytes)(store, tree, path);
  const source = await (0, import_cli_output_shared.valueOrError)(() => (0, import_gate_gate_shared.sourceOf)(path, bytes));
  if (source instanceof import_cli_output_shared.GavelError) return fail(source.message);
  const json = (0, import_gate_gate_shared.tryJson)(source);
  if ("fault" in json) return fail(`the state file is ${json.fault}`, json.line);
  const faults = checkState(json.value);
  return faults.length === 0 ? [] : fail(["the state file does not satisfy its schema", ...(0, import_cli_output_shared.truncateList)(faults)].join("\n"));
}
async function artifactFindings(store, { id, artifacts }, tree) {
  const exists = async (paths) => {
    if (paths.some((path) => tree.get(path)?.mode !== import_cli_output_shared.MODE.link)) return true;
    const targets = await Promise.all(paths.map((path) => (0, import_gate_gate_shared.followLinks)(store, tree, path)));
    return targets.some((target) => target !== void 0 && tree.hasFileOrFolder(target));
  };
  const findings = [];
  for (const { pattern, globs, line } of artifacts) {
    if (await exists(globs.in(tree))) continue;
    const fix = "Add it, and see that git does not ignore it.";
    findings.push((0, import_cli_output_shared.errorFinding)("artifact", `no file matches ${pattern}`, { fix, checkpoint: id, path: (0, import_cli_output_shared.contractPath)(id, "artifacts.md"), line }));
  }
  return findings;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  HOW_TO_NAME_CASES,
  findingsOfLayers,
  layerKeys,
  layerRow,
  rowFor,
  runLayer,
  runLayers
});
