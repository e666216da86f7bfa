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
  appeal: () => appeal
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_layers_shared = require("./verify-layers.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_workspace_missing_program_shared = require("./workspace-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
async function appeal(context, { id, concerns, ...request }) {
  const { store, ledger } = context;
  const evidence = readEvidence(request.evidence);
  const law = await (0, import_gate_gate_shared.loadValidLaw)(store, await (0, import_gate_gate_shared.workingTree)(store));
  const executor = await import_verify_executor_shared.Executor.open(context, [(0, import_gate_gate_shared.checkpointNamed)(law, id)]);
  const contract = await executor.contract(law, id);
  if (!contract.rubric) throw (0, import_cli_output_shared.invalidError)(`${id} is not model-judged`, "Only a panel's ruling can be appealed.", { checkpoint: id });
  const roles = contract.rubric.roles.map(({ name }) => name);
  const unknown = concerns.find((role) => !roles.includes(role));
  if (unknown !== void 0) throw (0, import_cli_output_shared.invalidError)(`the rubric has no role "${unknown}"`, `${(0, import_cli_output_shared.didYouMean)(unknown, roles)}Its roles are ${(0, import_cli_output_shared.formatList)(roles, 12)}.`);
  ledger.plan({ complete: true, head: await (0, import_cli_output_shared.firstCommit)(store.checkout, ["HEAD"]) ?? null, tree: law.tree.id, checkpoints: (0, import_gate_gate_shared.plannedCheckpoints)(law).filter((checkpoint) => checkpoint.id === id), required: [...(0, import_verify_layers_shared.layerKeys)(id), { phase: "review", checkpoint: id, check_name: "appeal" }], ...executor.isolation });
  const edits = await (0, import_gate_gate_shared.mismatches)(store, law, [id]);
  if (edits.length > 0) return ledger.record({ phase: "after", checkpoint: id, check_name: "law", passed: false, findings: edits });
  const layers = await (0, import_verify_layers_shared.runLayers)(executor, contract, (0, import_verify_run_shared.targetOf)(law));
  for (const layer of layers) ledger.record((0, import_verify_layers_shared.layerRow)("after", contract, layer));
  if ((0, import_verify_layers_shared.findingsOfLayers)(layers).length === 0) await (await executor.panel()).appeal(contract, law.tree, concerns, evidence);
}
function readEvidence(path) {
  let bytes;
  try {
    bytes = import_node_fs.default.readFileSync(path);
  } catch (thrown) {
    throw (0, import_cli_output_shared.invalidError)(`cannot read the evidence: ${(0, import_cli_output_shared.messageOf)(thrown)}`, "Give --evidence a text file.", { path, cause: thrown });
  }
  const { text } = (0, import_gate_gate_shared.sourceOf)(path, bytes);
  if (text.trim() === "") throw (0, import_cli_output_shared.invalidError)("the evidence is empty", "Write down the facts that the judges lacked.", { path });
  return text;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  appeal
});
