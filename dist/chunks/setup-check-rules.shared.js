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
  checkRulesFor: () => checkRulesFor
});
module.exports = __toCommonJS(stdin_exports);
var import_setup_init_first_config_shared = require("./setup-init-first-config.shared.js");
var import_setup_init_detect_shared = require("./setup-init-detect.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_gate_suites_shared = require("./gate-suites.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
async function checkChange(context, request, rules) {
  const { store, ledger } = context;
  const head = request.uncommitted ? await (0, import_gate_gate_shared.workingCommit)(store, request.head) : request.head;
  const changes = request.queue ?? [{ ...request, head }];
  const tree = await (0, import_gate_gate_shared.mergedTree)(store, request.base, head);
  const executor = await import_verify_executor_shared.Executor.open(context, [], { first: rules.settings.setup ? void 0 : tree });
  const suites = Object.keys(rules.settings.suites);
  ledger.plan({ base: request.base, head: request.head, tree: tree.id, uncommitted: head !== request.head || void 0, author: request.author, queue: request.queue?.map(({ name, base, head: head2, author }) => ({ name, base, head: head2, author })), suites, required: changes.flatMap(() => (0, import_cli_output_shared.suiteRowKeys)(suites)), ...executor.isolation });
  const settings = await workableSettings(executor, await store.tree(request.base), rules);
  for (const change of changes) {
    const before = { tree: await store.tree(change.base), settings };
    const after = { tree: request.queue ? await (0, import_gate_gate_shared.mergedTree)(store, change.base, change.head) : tree, settings };
    await (0, import_gate_suites_shared.judgeBySuites)(executor, { change, before, after, policy: rules.policy });
  }
}
async function workableSettings(executor, tree, { settings, withoutSetup }) {
  const failure = withoutSetup && await (0, import_cli_output_shared.valueOrError)(() => executor.setUp({ tree, settings }));
  if (!withoutSetup || !(failure instanceof import_cli_output_shared.GavelError)) return settings;
  if (failure.kind?.name !== "setup-failed") throw failure;
  const lines = failure.message.split("\n");
  const message = `the tests ran with this machine's packages, since ${lines[0]}
${lines.slice(1).at(-1) ?? ""}`;
  const finding = (0, import_cli_output_shared.warningFinding)("environment", message.trim(), { fix: "Install what set-up needs, or give loop.yml a `setup` that works here." });
  executor.ledger.record({ phase: "after", check_name: "setup", tree: tree.id, passed: true, findings: [finding] });
  return withoutSetup;
}
async function checkRulesFor({ store, scratch, env }, base, test) {
  if (test?.trim() === "") throw (0, import_cli_output_shared.invalidError)("the test command is empty", 'Give one, as in --test "npm test".');
  const tree = await store.tree(base);
  const law = await (0, import_gate_gate_shared.loadLaw)(store, tree);
  if (law.configState === "unreadable") throw new import_cli_output_shared.GavelError(law.problems);
  const written = law.configState === "read" ? law.config : void 0;
  const hasSuites = Object.keys(written?.settings.suites ?? {}).length > 0;
  if (written && hasSuites && test === void 0) return { settings: written.settings, policy: written.approval };
  const found = await (0, import_setup_init_detect_shared.detectProject)(new import_project_project_shared.Project(store, tree, scratch, store.checkout.root));
  const suites = test === void 0 ? found.suites : { unit: test };
  if (Object.keys(suites).length === 0) {
    const fix = `Name the command that runs them with --test, as in --test "make test", or with the Action's input test.`;
    throw (0, import_cli_output_shared.environmentError)("found no tests at the root of the protected ref", fix);
  }
  const proposed = (0, import_gate_gate_shared.parseConfig)({ path: import_cli_output_shared.CONFIG_PATHS[0], text: (0, import_setup_init_first_config_shared.firstConfig)("Check", { ...found, suites }, false) });
  const { settings, approval: policy } = written ?? proposed;
  const own = { ...settings, suites: proposed.settings.suites };
  if (written && (hasSuites || settings.setup)) return { settings: own, policy };
  const { setup, env: wanted } = proposed.settings;
  const merged = { pass: settings.env.pass, set: { ...wanted.set, ...settings.env.set }, path: [.../* @__PURE__ */ new Set([...settings.env.path, ...wanted.path])] };
  const withSetup = { ...own, env: merged, setup: setup && { ...setup, run: withCorepack(setup.run, env) } };
  const canDoWithout = setup && found.ecosystems.every((one) => !one.setup || one.installsOnlyTools);
  const bare = { ...withSetup, setup: void 0, env: { ...merged, set: { PYTHONPATH: "src", ...merged.set } } };
  return { settings: withSetup, policy, withoutSetup: canDoWithout ? bare : void 0 };
}
function withCorepack(command, env) {
  const isMissing = (program) => (0, import_workspace_toolchains_shared.findProgram)(program, { cwd: "/", env }) === void 0;
  return command.replace(/^(pnpm|yarn)\b/, (manager) => isMissing(manager) ? `corepack ${manager}` : manager);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkChange,
  checkRulesFor
});
