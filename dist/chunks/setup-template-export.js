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
  templateOf: () => templateOf
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
async function templateOf(store, law) {
  const checkpoints = [...law.config.checkpoints.values()];
  const sealed = checkpoints.map(({ id }) => (0, import_cli_output_shared.contractPath)(id, "sealed.age")).filter((path) => law.tree.has(path));
  const entries = lawEntries(law);
  for (const path of sealed) entries.delete(path);
  const unpatched = await unpatchFixtures(store, law, entries);
  const files = [];
  const irregular = [];
  for (const [path, entry] of [...entries].sort(([a], [b]) => a < b ? -1 : 1)) {
    if (!(0, import_cli_output_shared.isRegular)(entry)) irregular.push(path);
    else {
      const content = path === law.configPath ? await unadopted(await (0, import_gate_gate_shared.readSource)(store, law.tree, path)) : await store.read(entry.oid);
      files.push({ path, content, executable: entry.mode === import_cli_output_shared.MODE.executable });
    }
  }
  const lacking = [...law.tree.entries.keys()].filter((path) => !entries.has(path) && !path.startsWith(`${import_cli_output_shared.LAW_DIR}/`));
  const setupInputs = law.config.settings.setup?.inputs;
  const notes = [["Not done, so nothing shows yet that work can pass", checkpoints.filter(({ id }) => (0, import_gate_gate_shared.stageOf)(law, id) !== "done").map(({ id }) => id)], ["No longer adopted, since a new project lacks the work", checkpoints.filter(({ adopted }) => adopted).map(({ id }) => id)], ["Patches of the work, now whole files", unpatched], ["Suites, kept in loop.yml, for which the new project must supply tests", Object.keys(law.config.settings.suites)], ["Tests that no contract protects, left out", lacking.filter(import_runners_test_files_shared.belongsToTests)], ["Inputs of set-up, which the new project must supply", lacking.filter((path) => setupInputs?.matches(path))], ["Sealed cases left out", sealed], ["Links and submodules left out", irregular]];
  return { files, notes: notes.filter(([, items]) => items.length > 0).map(([note, items]) => `${note}: ${(0, import_cli_output_shared.formatList)(items)}`) };
}
function lawEntries({ tree, config, locks }) {
  const isRecord = (path) => [import_cli_output_shared.LOCKS_DIR, import_cli_output_shared.STATE_DIR, import_cli_output_shared.AMENDMENTS_DIR].some((folder) => path.startsWith(`${folder}/`));
  const paths = [...tree.under(`${import_cli_output_shared.LAW_DIR}/`), ...[...config.checkpoints.values()].flatMap(({ protects }) => protects.in(tree)), ...[...locks.values()].flatMap(({ files }) => files.map(({ path }) => path))];
  return new Map(paths.filter((path) => tree.has(path) && !isRecord(path)).map((path) => [path, tree.get(path)]));
}
async function unpatchFixtures(store, law, entries) {
  const replaced = [];
  for (const id of law.config.checkpoints.keys()) {
    if ((0, import_gate_gate_shared.stageOf)(law, id) !== "done") continue;
    for (const fixture of (0, import_gate_gate_shared.fixturesOf)(law.tree, id)) {
      const folder = fixture.path.replace(/\.patch$/, "");
      if (!("patch" in fixture) || law.tree.under(`${folder}/`).length > 0) continue;
      const laid = await (0, import_verify_fixtures_shared.applyFixture)(store, fixture, law.tree);
      if ("stale" in laid) continue;
      entries.delete(fixture.path);
      for (const path of laid.touched) {
        const entry = laid.tree.get(path);
        if (entry) entries.set(`${folder}/${path}`, entry);
      }
      replaced.push(fixture.name);
    }
  }
  return replaced;
}
async function unadopted(source) {
  const checkpoints = (0, import_gate_gate_shared.parseYaml)(source).document.get("checkpoints");
  const ranges = [];
  (0, import_gate_gate_shared.visit)((0, import_gate_gate_shared.isNode)(checkpoints) ? checkpoints : null, { Pair(_, { key, value }) {
    if ((0, import_gate_gate_shared.keyName)(key) === "adopted" && ((0, import_gate_gate_shared.isScalar)(value) || (0, import_gate_gate_shared.isAlias)(value)) && value.range) ranges.unshift([value.range[0], value.range[1]]);
  } });
  const text = ranges.reduce((edited2, [from, to]) => `${edited2.slice(0, from)}false${edited2.slice(to)}`, source.text);
  const edited = await (0, import_cli_output_shared.valueOrError)(() => (0, import_gate_gate_shared.parseConfig)({ ...source, text }));
  if (!(edited instanceof import_cli_output_shared.GavelError) && meaningOf(edited) === meaningOf((0, import_gate_gate_shared.parseConfig)(source), false)) return text;
  const fix = "Write each `adopted: true` out in its own entry, with no anchor, and run this again.";
  throw (0, import_cli_output_shared.invalidError)("cannot turn `adopted` off without changing the rest", fix, { path: source.path });
}
function meaningOf({ settings, approval, checkpoints }, adopted) {
  const entries = [...checkpoints.values()].map((entry) => ({ ...entry, definition: "", adopted: adopted ?? entry.adopted }));
  return JSON.stringify([settings, approval, entries]);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  templateOf
});
