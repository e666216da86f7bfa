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
  checkChange: () => checkChange,
  checkCommit: () => checkCommit,
  workableSettings: () => workableSettings
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_suites_shared = require("./gate-suites.shared.js");
var import_suite_run_suite_shared = require("./suite-run-suite.shared.js");
var import_suite_test_sources_shared = require("./suite-test-sources.shared.js");
var import_law_suite_settings_shared = require("./law-suite-settings.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
async function checkChange(context, request, rules) {
  const { store, ledger } = context;
  const head = request.uncommitted ? await (0, import_gate_gate_shared.workingCommit)(store, request.head) : request.head;
  const changes = request.queue ?? [{ ...request, head }];
  const tree = await (0, import_gate_gate_shared.mergedTree)(store, request.base, head);
  const executor = await import_verify_executor_shared.Executor.open(context, [], { first: { tree, settings: rules.settings } });
  const suites = Object.keys(rules.settings.suites);
  ledger.plan({ base: request.base, assumed_base: request.assumedBase, head: request.head, tree: tree.id, uncommitted: head !== request.head || void 0, author: request.author, branch: request.branch, queue: (0, import_cli_output_shared.plannedQueue)(request), suites, required: changes.flatMap(() => (0, import_cli_output_shared.suiteRowKeys)(suites)), ...executor.isolation });
  const settings = await workableSettings(executor, await store.tree(request.base), rules);
  for (const change of changes) {
    const before = { tree: await store.tree(change.base), settings };
    const after = { tree: request.queue ? await (0, import_gate_gate_shared.mergedTree)(store, change.base, change.head) : tree, settings };
    await (0, import_gate_suites_shared.judgeBySuites)(executor, { change, before, after, policy: rules.policy });
  }
}
async function checkCommit(context, head, rules) {
  const tree = await context.store.tree(head);
  const executor = await import_verify_executor_shared.Executor.open(context, [], { first: { tree, settings: rules.settings } });
  const suites = Object.keys(rules.settings.suites);
  context.ledger.plan({ head, tree: tree.id, suites, required: suites.map(import_cli_output_shared.suiteRunKey), ...executor.isolation });
  const settings = await workableSettings(executor, tree, rules);
  await (0, import_verify_tasks_shared.runTasks)(context, Object.entries(settings.suites).map(([id, suite]) => ({ run: () => (0, import_suite_run_suite_shared.runSuite)(executor, id, { tree, settings }, suite) })));
}
async function workableSettings(executor, tree, { settings, dispensable = [] }) {
  const suites = {};
  for (const [id, suite] of Object.entries(settings.suites)) {
    const { setup, env } = (0, import_law_suite_settings_shared.settingsOfSuite)(settings, suite);
    const works = !dispensable.includes(id) || await trySetup(executor, (0, import_suite_test_sources_shared.suiteTarget)({ tree, settings }, suite));
    suites[id] = works ? { ...suite, setup: setup && { ...setup, dir: setup.dir ?? "." } } : { ...suite, setup: void 0, env: { ...env, set: { PYTHONPATH: "src", ...env.set } } };
  }
  return { ...settings, setup: void 0, suites };
}
async function trySetup(executor, target) {
  const failure = await (0, import_cli_output_shared.valueOrError)(() => executor.setUp(target));
  if (!(failure instanceof import_cli_output_shared.GavelError)) return true;
  if (failure.kind?.name !== "setup-failed") throw failure;
  const lines = failure.message.split("\n");
  const message = `the tests ran with this machine's packages, since ${lines[0]}
${lines.slice(1).at(-1) ?? ""}`;
  const finding = (0, import_cli_output_shared.warningFinding)("environment", message.trim(), { fix: "Install what set-up needs, or give loop.yml a `setup` that works here." });
  executor.ledger.record({ phase: "after", check_name: "setup", tree: target.tree.id, passed: true, findings: [finding] });
  return false;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkChange,
  checkCommit,
  workableSettings
});
