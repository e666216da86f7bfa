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
  entryOf: () => entryOf,
  loadWorkingLaw: () => loadWorkingLaw,
  planProofs: () => planProofs,
  proveInWaves: () => proveInWaves,
  withLocks: () => withLocks
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
async function loadWorkingLaw(store, baseRef) {
  if (baseRef === void 0) {
    return { law: await (0, import_gate_gate_shared.loadLaw)(store, await (0, import_gate_gate_shared.workingTree)(store)), head: await (0, import_cli_output_shared.firstCommit)(store.checkout, ["HEAD"]) };
  }
  const base = await (0, import_cli_output_shared.resolveCommit)(store.checkout, baseRef);
  const head = await (0, import_cli_output_shared.resolveCommit)(store.checkout, "HEAD");
  const comparison = await (0, import_gate_gate_shared.compare)(store, base, await (0, import_gate_gate_shared.workingCommit)(store, head));
  return { law: comparison.after, head, comparison };
}
async function entryOf(store, { law, comparison }, id) {
  if (!comparison) return { tree: law.tree, origin: "working-tree" };
  return (0, import_verify_proof_shared.entryState)(store, { ...comparison, after: law }, id, true);
}
async function planProofs(context, { law, head, comparison }, ids, running) {
  const executor = await import_verify_executor_shared.Executor.open(context, running);
  context.ledger.plan({ base: comparison?.base ?? null, head: head ?? null, tree: law.tree.id, checkpoints: (0, import_gate_gate_shared.plannedCheckpoints)(law), required: ids.map((checkpoint) => ({ phase: "proof", checkpoint, check_name: "lock" })), ...executor.isolation });
  return executor;
}
async function proveInWaves(context, start, checkpoints, proveOne) {
  const locks = [];
  const waiting = new Map(checkpoints.map((checkpoint) => [checkpoint.id, checkpoint]));
  while (waiting.size > 0) {
    const working = locks.length === 0 ? start : { ...start, law: await withLocks(context.store, start.law, locks) };
    const wave = [...waiting.values()].filter(({ needs }) => !needs.some((need) => waiting.has(need)));
    const tasks = wave.map(({ id }) => ({ checkpoint: id, async run() {
      waiting.delete(id);
      const proof = await proveOne(working, id);
      if (proof.lock) locks.push(proof.lock);
      context.ledger.record((0, import_verify_proof_shared.lockRow)(working.law, id, proof));
    } }));
    await (0, import_verify_tasks_shared.runTasks)(context, tasks);
  }
  return locks;
}
async function withLocks(store, law, locks) {
  const edits = /* @__PURE__ */ new Map();
  for (const lock of locks) edits.set((0, import_cli_output_shared.lockPath)(lock.checkpoint), { mode: import_cli_output_shared.MODE.file, oid: await store.write((0, import_gate_gate_shared.formatLock)(lock)) });
  return (0, import_gate_gate_shared.loadLaw)(store, await store.edit(law.tree, edits));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  entryOf,
  loadWorkingLaw,
  planProofs,
  proveInWaves,
  withLocks
});
