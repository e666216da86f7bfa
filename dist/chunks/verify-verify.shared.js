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
  verify: () => verify,
  verifyCommit: () => verifyCommit
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_planned_shared = require("./verify-planned.shared.js");
var import_git_snapshot_shared = require("./git-snapshot.shared.js");
var import_law_law_shared = require("./law-law.shared.js");
var import_git_refs_shared = require("./git-refs.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
async function verify(context, ids) {
  const { store } = context;
  const law = await (0, import_law_law_shared.loadValidLaw)(store, await (0, import_git_snapshot_shared.workingTree)(store));
  const chosen = ids.length > 0 ? [...new Set(ids)].map((id) => (0, import_law_law_shared.checkpointNamed)(law, id)) : (0, import_law_law_shared.checkpointsAt)(law, "done");
  const head = await (0, import_git_refs_shared.firstCommit)(store.checkout, ["HEAD"]) ?? null;
  await verifyAll(
    context,
    law,
    chosen,
    chosen.map(({ id }) => id),
    { head }
  );
}
async function verifyCommit(context, head) {
  const law = await (0, import_law_law_shared.loadValidLaw)(context.store, await context.store.tree(head));
  await verifyAll(context, law, (0, import_law_law_shared.checkpointsAt)(law, "done"), [...law.locks.keys()], { head, mode: "reproduce" });
}
async function verifyAll(context, law, chosen, lockIds, plan) {
  const { ledger, store } = context;
  const runner = await import_verify_tasks_shared.Runner.open(context, chosen);
  const required = chosen.flatMap(({ id }) => (0, import_verify_tasks_shared.layerKeys)(id));
  ledger.plan({
    ...plan,
    tree: law.tree.id,
    checkpoints: (0, import_verify_planned_shared.plannedCheckpoints)(law),
    required,
    ...runner.isolation
  });
  const findings = await (0, import_law_law_shared.mismatches)(store, law, lockIds);
  ledger.record({ phase: "after", check_name: "law", tree: law.tree.id, passed: findings.length === 0, findings });
  const tasks = chosen.map(({ id }) => ({
    checkpoint: id,
    async run() {
      const contract = await runner.contract(law, id);
      for (const layer of await (0, import_verify_tasks_shared.runLayers)(runner, contract, (0, import_process_shell_shared.subjectOf)(law)))
        ledger.record((0, import_verify_tasks_shared.layerRow)("after", contract, layer));
    }
  }));
  await (0, import_verify_tasks_shared.runTasks)(context, tasks);
}
