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
  freeze: () => freeze
});
module.exports = __toCommonJS(stdin_exports);
var import_freeze_advice_shared = require("./freeze-advice.shared.js");
var import_freeze_working_law_shared = require("./freeze-working-law.shared.js");
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
async function freeze(context, request) {
  const { store, signal } = context;
  const working = await (0, import_freeze_working_law_shared.loadWorkingLaw)(store, request.base);
  const law = (0, import_gate_gate_shared.validLaw)(working.law);
  const ids = request.ids.length > 0 ? [...new Set(request.ids)] : readyDrafts(law);
  const chosen = ids.map((id) => (0, import_gate_gate_shared.checkpointNamed)(law, id));
  const executor = await (0, import_freeze_working_law_shared.planProofs)(context, working, ids, chosen.filter(({ id }) => !law.locks.has(id)));
  await (0, import_freeze_working_law_shared.proveInWaves)(context, working, chosen, async (current, id) => {
    const proof = await proveDraft(executor, current, id);
    signal.throwIfAborted();
    if (proof.lock && !law.locks.has(id)) (0, import_cli_output_shared.saveFile)(import_node_path.default.join(store.checkout.root, (0, import_cli_output_shared.lockPath)(id)), (0, import_gate_gate_shared.formatLock)(proof.lock));
    return proof;
  });
}
async function proveDraft(executor, working, id) {
  const { store } = executor;
  const { law } = working;
  if (law.locks.has(id)) {
    const findings = (await (0, import_gate_gate_shared.mismatches)(store, law, [id])).map((finding) => ({ ...finding, fix: `${finding.fix}
If the lock has not reached the protected ref yet, just delete it and freeze again.` }));
    return { lock: findings.length === 0 ? law.locks.get(id) : void 0, findings, neverPassed: [] };
  }
  const contract = await executor.contract(law, id);
  const adopted = await (0, import_verify_proof_shared.startsDone)(store, law, contract.checkpoint, false);
  const proof = await (0, import_verify_proof_shared.prove)(executor, { law, contract, entry: adopted ? void 0 : await (0, import_freeze_working_law_shared.entryOf)(store, working, id) });
  return { ...proof, findings: [...proof.findings, ...await (0, import_freeze_advice_shared.adviceFor)(store, law, contract)] };
}
function readyDrafts(law) {
  const ready = /* @__PURE__ */ new Set();
  const willBeDone = (id) => (0, import_gate_gate_shared.stageOf)(law, id) === "done" || ready.has(id) && law.tree.has((0, import_cli_output_shared.statePath)(id));
  for (const id of (0, import_gate_gate_shared.inOrderOfNeeds)(law.config)) {
    if ((0, import_gate_gate_shared.stageOf)(law, id) === "draft" && (0, import_gate_gate_shared.checkpointNamed)(law, id).needs.every(willBeDone)) ready.add(id);
  }
  return [...ready];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  freeze
});
