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
  casesNotIn: () => casesNotIn,
  checkpointNamed: () => checkpointNamed,
  checkpointsAt: () => checkpointsAt,
  contractFiles: () => contractFiles,
  formatLock: () => formatLock,
  lawPaths: () => lawPaths,
  loadLaw: () => loadLaw,
  loadValidLaw: () => loadValidLaw,
  makeLock: () => makeLock,
  mismatches: () => mismatches,
  parseLock: () => parseLock,
  stageOf: () => stageOf,
  validLaw: () => validLaw
});
module.exports = __toCommonJS(stdin_exports);
var import_law_config_schema_shared = require("./law-config-schema.shared.js");
var import_zod_v4_mini_schemas_shared = require("./zod-v4-mini-schemas.shared.js");
var import_law_paths_shared = require("./law-paths.shared.js");
var import_law_json_shared = require("./law-json.shared.js");
var import_core_async_shared = require("./core-async.shared.js");
var import_law_source_shared = require("./law-source.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
var lockSchema = (0, import_zod_v4_mini_schemas_shared.object)({
  version: (0, import_zod_v4_mini_schemas_shared.literal)(1),
  checkpoint: (0, import_zod_v4_mini_schemas_shared.string)(),
  hash: (0, import_zod_v4_mini_schemas_shared.string)(),
  definition: (0, import_zod_v4_mini_schemas_shared.string)(),
  files: (0, import_zod_v4_mini_schemas_shared.array)((0, import_zod_v4_mini_schemas_shared.object)({ path: (0, import_zod_v4_mini_schemas_shared.string)(), mode: (0, import_zod_v4_mini_schemas_shared.string)(), sha256: (0, import_zod_v4_mini_schemas_shared.string)() })),
  cases: (0, import_zod_v4_mini_schemas_shared.array)((0, import_zod_v4_mini_schemas_shared.string)())
});
function parseLock(source, id) {
  const place = { checkpoint: id, path: source.path };
  const fix = "Restore the lock from git. Only `gavel freeze` and `gavel amend` write one.";
  const json = (0, import_law_json_shared.tryJson)(source);
  if ("fault" in json) throw (0, import_core_errors_shared.invalid)(`the lock is ${json.fault}`, fix, { ...place, line: json.line });
  const version = json.value?.version;
  if (typeof version === "number" && version > 1) {
    throw (0, import_core_errors_shared.invalid)(`the lock has version ${version}, which is newer than this Gavel reads`, "Upgrade Gavel.", place);
  }
  const result = lockSchema.safeParse(json.value);
  if (result.success) return result.data;
  throw (0, import_core_errors_shared.invalid)(`the lock is damaged at ${result.error.issues[0]?.path.join(".") || "its root"}`, fix, place);
}
var formatLock = (lock) => `${JSON.stringify(lock, null, 2)}
`;
async function makeLock(store, tree, checkpoint, cases, bar) {
  const paths = /* @__PURE__ */ new Set([...contractFiles(tree, checkpoint), ...bar ? [bar] : []]);
  const files = await fingerprints(store, tree, [...paths].sort());
  const content = { definition: checkpoint.definition, files, cases: cases.toSorted() };
  return { version: 1, checkpoint: checkpoint.id, hash: hashOf(content), ...content };
}
function contractFiles(tree, { id, protects }) {
  const outside = protects.in(tree).filter((path) => !path.startsWith(`${import_law_paths_shared.LAW_DIR}/`));
  return [...tree.under((0, import_law_paths_shared.contractPath)(id, "")), ...outside].sort();
}
async function differencesFrom(lock, store, tree, checkpoint) {
  const differences = [];
  if (lock.hash !== hashOf(lock) || lock.checkpoint !== checkpoint.id)
    differences.push({ what: "the lock was edited by hand" });
  if (lock.definition !== checkpoint.definition) differences.push({ what: "its entry in loop.yml changed" });
  const locked = new Map(lock.files.map((file) => [file.path, file]));
  const paths = [.../* @__PURE__ */ new Set([...tree.under((0, import_law_paths_shared.contractPath)(checkpoint.id, "")), ...locked.keys()])].sort();
  const present = paths.filter((path) => tree.has(path));
  for (const { path, mode, sha256: sha2562 } of await fingerprints(store, tree, present)) {
    const then = locked.get(path);
    if (!then) differences.push({ path, what: `${path} is new` });
    else if (then.sha256 !== sha2562) differences.push({ path, what: `${path} changed` });
    else if (then.mode !== mode) differences.push({ path, what: `${path} changed its mode` });
  }
  for (const path of paths) if (!tree.has(path)) differences.push({ path, what: `${path} is gone` });
  return differences;
}
function casesNotIn(names, others) {
  const left = /* @__PURE__ */ new Map();
  for (const name of others) left.set(name, (left.get(name) ?? 0) + 1);
  return names.filter((name) => {
    const count = left.get(name) ?? 0;
    left.set(name, count - 1);
    return count <= 0;
  });
}
function hashOf({ cases, definition, files }) {
  return `sha256:${(0, import_core_hash_shared.digestOf)({ cases, definition, files })}`;
}
function fingerprints(store, tree, paths) {
  return Promise.all(
    paths.map(async (path) => {
      const { mode, oid } = tree.get(path);
      return { path, mode, sha256: mode === import_git_tree_shared.MODE.submodule ? (0, import_core_hash_shared.sha256)(oid) : await store.sha256(oid) };
    })
  );
}
var configs = /* @__PURE__ */ new Map();
var locks = /* @__PURE__ */ new Map();
async function loadLaw(store, tree) {
  const load = (cache, path, parse) => (0, import_core_async_shared.cached)(
    cache,
    JSON.stringify([store.dir, path, tree.get(path)]),
    () => (0, import_core_errors_shared.orRefusal)(async () => parse(await (0, import_law_source_shared.readSource)(store, tree, path)))
  );
  const [configPath, rival] = import_law_paths_shared.CONFIG_PATHS.filter((path) => tree.has(path));
  const ids = tree.under(`${import_law_paths_shared.LOCKS_DIR}/`).flatMap((path) => (0, import_law_paths_shared.idOfJsonIn)(import_law_paths_shared.LOCKS_DIR, path) ?? []);
  const [config, ...parsed] = await Promise.all([
    rival ? (0, import_core_errors_shared.invalid)("there is both a loop.yml and a loop.yaml", "Keep one.", { path: rival }) : configPath && load(configs, configPath, import_law_config_schema_shared.parseConfig),
    ...ids.map((id) => load(locks, (0, import_law_paths_shared.lockPath)(id), (source) => parseLock(source, id)))
  ]);
  const law = {
    tree,
    configPath: configPath ?? import_law_paths_shared.CONFIG_PATHS[0],
    configState: "missing",
    config: import_law_config_schema_shared.EMPTY_CONFIG,
    locks: new Map(parsed.flatMap((lock, index) => lock instanceof import_core_errors_shared.Refusal ? [] : [[ids[index], lock]])),
    problems: [config, ...parsed].flatMap((result) => result instanceof import_core_errors_shared.Refusal ? result.findings : [])
  };
  if (config instanceof import_core_errors_shared.Refusal) return { ...law, configState: "unreadable" };
  const read = config ? { ...law, configState: "read", config } : law;
  return { ...read, problems: [...law.problems, ...strays(read, ids)] };
}
async function loadValidLaw(store, tree) {
  return validLaw(await loadLaw(store, tree));
}
function validLaw(law) {
  const path = law.configPath;
  if (law.configState === "missing")
    throw (0, import_core_errors_shared.invalid)(`there is no ${path}`, "Run `gavel init`. If the file is there, see that git does not ignore it.", {
      path
    });
  if (law.problems.length > 0) throw new import_core_errors_shared.Refusal(law.problems);
  return law;
}
function stageOf({ tree }, id) {
  if (!tree.has((0, import_law_paths_shared.lockPath)(id))) return "draft";
  return tree.has((0, import_law_paths_shared.statePath)(id)) ? "done" : "frozen";
}
function checkpointsAt(law, stage) {
  return [...law.config.checkpoints.values()].filter(({ id }) => stageOf(law, id) === stage);
}
function checkpointNamed({ config, configPath }, id) {
  const checkpoint = config.checkpoints.get(id);
  if (checkpoint) return checkpoint;
  const ids = [...config.checkpoints.keys()];
  const known = ids.length > 0 ? `The checkpoints are ${(0, import_core_text_shared.listOf)(ids, 10)}.` : "Add it to loop.yml first.";
  throw (0, import_core_errors_shared.invalid)(`there is no checkpoint "${id}"`, (0, import_core_text_shared.didYouMean)(id, ids) + known, { path: configPath });
}
function lawPaths(...laws) {
  const guarded = /* @__PURE__ */ new Set();
  for (const { config, locks: locks2 } of laws) {
    for (const { protects } of [config.settings, ...config.checkpoints.values()]) {
      for (const { tree } of laws) for (const path of protects.in(tree)) guarded.add(path);
    }
    for (const { files } of locks2.values()) for (const { path } of files) guarded.add(path);
  }
  return (path) => (0, import_law_paths_shared.isInLawDir)(path) || guarded.has(path) && !path.startsWith(`${import_law_paths_shared.STATE_DIR}/`);
}
async function mismatches(store, law, ids = law.locks.keys()) {
  const check = async (id) => {
    const [lock, checkpoint] = [law.locks.get(id), law.config.checkpoints.get(id)];
    const differences = lock && checkpoint ? await differencesFrom(lock, store, law.tree, checkpoint) : [];
    if (differences.length === 0) return [];
    const lines = ["the contract is not the one that was frozen", ...(0, import_core_text_shared.someOf)(differences.map(({ what }) => what))];
    const fix = `Put it back as it was frozen. If the contract itself is wrong, run: gavel amend ${id} --because "<why>"`;
    const path = differences.find((difference) => difference.path)?.path ?? (0, import_law_paths_shared.lockPath)(id);
    return [(0, import_core_findings_shared.error)("hash-mismatch", lines.join("\n"), { fix, checkpoint: id, path })];
  };
  return (await Promise.all([...ids].map(check))).flat();
}
function strays({ tree, config }, lockIds) {
  const owners = new Map(lockIds.filter((id) => !config.checkpoints.has(id)).map((id) => [id, (0, import_law_paths_shared.lockPath)(id)]));
  for (const path of tree.under(`${import_law_paths_shared.CONTRACTS_DIR}/`)) {
    const id = (0, import_law_paths_shared.contractIdOf)(path);
    if (id && !(config.checkpoints.has(id) && path.startsWith((0, import_law_paths_shared.contractPath)(id, "")))) owners.set(id, path);
  }
  const findings = [...owners].map(([id, path]) => {
    const hint = config.checkpoints.has(id) ? "" : (0, import_core_text_shared.didYouMean)(id, config.checkpoints.keys());
    const fix = `${hint}Name it <id>.<part> after a checkpoint in loop.yml, or move it out.`;
    return (0, import_core_findings_shared.error)("invalid", "this file belongs to no checkpoint", { fix, checkpoint: id, path, line: 1 });
  });
  for (const path of [import_law_paths_shared.LAW_DIR, import_law_paths_shared.CONTRACTS_DIR, import_law_paths_shared.LOCKS_DIR, import_law_paths_shared.AMENDMENTS_DIR, import_law_paths_shared.STATE_DIR].filter(
    (folder) => tree.has(folder)
  )) {
    findings.push((0, import_core_findings_shared.error)("invalid", "this is a file, link or submodule", { fix: "Make it a real folder.", path }));
  }
  return findings;
}
