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
  checkRulesFor: () => checkRulesFor,
  withBudget: () => withBudget
});
module.exports = __toCommonJS(stdin_exports);
var import_setup_init_first_config_shared = require("./setup-init-first-config.shared.js");
var import_setup_init_detect_shared = require("./setup-init-detect.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
async function checkRulesFor({ store, scratch, env }, base, test) {
  if (test?.trim() === "") throw (0, import_cli_output_shared.invalidError)("the test command is empty", 'Give one, as in --test "npm test".');
  const tree = await store.tree(base);
  const law = await (0, import_gate_gate_shared.loadLaw)(store, tree);
  if (law.configState === "unreadable") throw new import_cli_output_shared.GavelError(law.problems);
  const written = law.configState === "read" ? law.config : void 0;
  const hasSuites = Object.keys(written?.settings.suites ?? {}).length > 0;
  if (written && hasSuites && test === void 0) return { settings: written.settings, policy: written.approval };
  const found = await (0, import_setup_init_detect_shared.detectProject)(new import_project_project_shared.Project(store, tree, scratch, store.checkout.root));
  const atRoot = found.ecosystems.filter(({ folder }) => folder === ".");
  const suites = test === void 0 ? found.suites : { unit: { run: test, dir: ".", ecosystem: void 0 } };
  if (Object.keys(suites).length === 0) {
    const fix = `Name the command that runs them with --test, as in --test "make test", or with the Action's input test.`;
    throw (0, import_cli_output_shared.environmentError)("found no tests on the base branch", fix);
  }
  const proposed = (0, import_gate_gate_shared.parseConfig)({ path: import_cli_output_shared.CONFIG_PATHS[0], text: (0, import_setup_init_first_config_shared.firstConfig)("Check", { ...found, suites }, false) });
  const { settings, approval: policy } = written ?? proposed;
  const runnable = (one) => one && { ...one, run: withCorepack(one.run, env) };
  const entries = Object.entries(proposed.settings.suites).map(([id, suite]) => [id, { ...suite, setup: runnable(suite.setup) }]);
  const own = { ...settings, suites: Object.fromEntries(entries) };
  if (written && (hasSuites || settings.setup)) return { settings: own, policy };
  const { setup, env: wanted } = proposed.settings;
  const merged = { pass: settings.env.pass, set: { ...wanted.set, ...settings.env.set }, path: [.../* @__PURE__ */ new Set([...settings.env.path, ...wanted.path])] };
  const dispensable = Object.entries(suites).filter(([, { ecosystem }]) => {
    const installers = ecosystem?.setup && ecosystem.folder !== "." ? [ecosystem] : atRoot.filter((one) => one.setup);
    return installers.length > 0 && installers.every((one) => one.installsOnlyTools);
  });
  return { settings: { ...own, env: merged, setup: runnable(setup) }, policy, dispensable: dispensable.map(([id]) => id) };
}
function withBudget({ settings, ...rest }, mutants) {
  const suites = Object.entries(settings.suites).map(([id, suite]) => [id, { ...suite, mutants }]);
  return { ...rest, settings: { ...settings, suites: Object.fromEntries(suites) } };
}
function withCorepack(command, env) {
  const isMissing = (program) => (0, import_process_programs_shared.findProgram)(program, { cwd: "/", env }) === void 0;
  return command.replace(/^(pnpm|yarn)\b/, (manager) => isMissing(manager) ? `corepack ${manager}` : manager);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkRulesFor,
  withBudget
});
