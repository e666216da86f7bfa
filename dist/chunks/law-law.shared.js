import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CONFIG_PATHS,
  CONTRACTS_DIR,
  EMPTY_CONFIG,
  LAW_DIR,
  LOCKS_DIR,
  array,
  contractIdOf,
  contractPath,
  idOfJsonIn,
  isInLawDir,
  literal,
  lockPath,
  object,
  parseConfig,
  statePath,
  string
} from "./law-config.shared.js";
import {
  cached
} from "./core-async.shared.js";
import {
  tryJson
} from "./law-json.shared.js";
import {
  readSource
} from "./law-source.shared.js";
import {
  MODE
} from "./git-tree.shared.js";
import {
  digestOf,
  sha256
} from "./core-hash.shared.js";
import {
  Refusal,
  invalid,
  orRefusal
} from "./core-errors.shared.js";
import {
  didYouMean,
  error,
  listOf,
  someOf
} from "./core-text.shared.js";

// src/law/lock.ts
var lockSchema = object({
  version: literal(1),
  checkpoint: string(),
  hash: string(),
  definition: string(),
  files: array(object({ path: string(), mode: string(), sha256: string() })),
  cases: array(string())
});
function parseLock(source, id) {
  const place = { checkpoint: id, path: source.path };
  const fix = "Restore the lock from git. Only `gavel freeze` and `gavel amend` write one.";
  const json = tryJson(source);
  if ("fault" in json) throw invalid(`the lock is ${json.fault}`, fix, { ...place, line: json.line });
  const version = json.value?.version;
  if (typeof version === "number" && version > 1) {
    throw invalid(`the lock has version ${version}, which is newer than this Gavel reads`, "Upgrade Gavel.", place);
  }
  const result = lockSchema.safeParse(json.value);
  if (result.success) return result.data;
  throw invalid(`the lock is damaged at ${result.error.issues[0]?.path.join(".") || "its root"}`, fix, place);
}
var formatLock = (lock) => `${JSON.stringify(lock, null, 2)}
`;
async function makeLock(store, tree, checkpoint, cases) {
  const files = await fingerprints(store, tree, contractFiles(tree, checkpoint));
  const content = { definition: checkpoint.definition, files, cases: cases.toSorted() };
  return { version: 1, checkpoint: checkpoint.id, hash: hashOf(content), ...content };
}
function contractFiles(tree, { id, protects }) {
  const outside = protects.in(tree).filter((path) => !path.startsWith(`${LAW_DIR}/`));
  return [...tree.under(contractPath(id, "")), ...outside].sort();
}
async function differencesFrom(lock, store, tree, checkpoint) {
  const differences = [];
  if (lock.hash !== hashOf(lock) || lock.checkpoint !== checkpoint.id)
    differences.push({ what: "the lock was edited by hand" });
  if (lock.definition !== checkpoint.definition) differences.push({ what: "its entry in loop.yml changed" });
  const locked = new Map(lock.files.map((file) => [file.path, file]));
  const paths = [.../* @__PURE__ */ new Set([...tree.under(contractPath(checkpoint.id, "")), ...locked.keys()])].sort();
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
  return `sha256:${digestOf({ cases, definition, files })}`;
}
function fingerprints(store, tree, paths) {
  return Promise.all(
    paths.map(async (path) => {
      const { mode, oid } = tree.get(path);
      return { path, mode, sha256: mode === MODE.submodule ? sha256(oid) : await store.sha256(oid) };
    })
  );
}

// src/law/law.ts
var configs = /* @__PURE__ */ new Map();
var locks = /* @__PURE__ */ new Map();
async function loadLaw(store, tree) {
  const load = (cache, path, parse) => cached(
    cache,
    JSON.stringify([store.dir, path, tree.get(path)]),
    () => orRefusal(async () => parse(await readSource(store, tree, path)))
  );
  const [configPath, rival] = CONFIG_PATHS.filter((path) => tree.has(path));
  const ids = tree.under(`${LOCKS_DIR}/`).flatMap((path) => idOfJsonIn(LOCKS_DIR, path) ?? []);
  const [config, ...parsed] = await Promise.all([
    rival ? invalid("there is both a loop.yml and a loop.yaml", "Keep one.", { path: rival }) : configPath && load(configs, configPath, parseConfig),
    ...ids.map((id) => load(locks, lockPath(id), (source) => parseLock(source, id)))
  ]);
  const law = {
    tree,
    configPath: configPath ?? CONFIG_PATHS[0],
    configState: "missing",
    config: EMPTY_CONFIG,
    locks: new Map(parsed.flatMap((lock, index) => lock instanceof Refusal ? [] : [[ids[index], lock]])),
    problems: [config, ...parsed].flatMap((result) => result instanceof Refusal ? result.findings : [])
  };
  if (config instanceof Refusal) return { ...law, configState: "unreadable" };
  const read = config ? { ...law, configState: "read", config } : law;
  return { ...read, problems: [...law.problems, ...strays(read, ids)] };
}
async function loadValidLaw(store, tree) {
  return validLaw(await loadLaw(store, tree));
}
function validLaw(law) {
  const path = law.configPath;
  if (law.configState === "missing")
    throw invalid(`there is no ${path}`, "Write one, and see that git does not ignore it.", { path });
  if (law.problems.length > 0) throw new Refusal(law.problems);
  return law;
}
function stageOf({ tree }, id) {
  if (!tree.has(lockPath(id))) return "draft";
  return tree.has(statePath(id)) ? "done" : "frozen";
}
function checkpointsAt(law, stage) {
  return [...law.config.checkpoints.values()].filter(({ id }) => stageOf(law, id) === stage);
}
function checkpointNamed({ config, configPath }, id) {
  const checkpoint = config.checkpoints.get(id);
  if (checkpoint) return checkpoint;
  const ids = [...config.checkpoints.keys()];
  const known = ids.length > 0 ? `The checkpoints are ${listOf(ids, 10)}.` : "Add it to loop.yml first.";
  throw invalid(`there is no checkpoint "${id}"`, didYouMean(id, ids) + known, { path: configPath });
}
function lawPaths(...laws) {
  const guarded = /* @__PURE__ */ new Set();
  for (const { config, locks: locks2 } of laws) {
    for (const { protects } of [config.settings, ...config.checkpoints.values()]) {
      for (const { tree } of laws) for (const path of protects.in(tree)) guarded.add(path);
    }
    for (const { files } of locks2.values()) for (const { path } of files) guarded.add(path);
  }
  return (path) => guarded.has(path) || isInLawDir(path);
}
async function mismatches(store, law, ids = law.locks.keys()) {
  const check = async (id) => {
    const [lock, checkpoint] = [law.locks.get(id), law.config.checkpoints.get(id)];
    const differences = lock && checkpoint ? await differencesFrom(lock, store, law.tree, checkpoint) : [];
    if (differences.length === 0) return [];
    const lines = ["the contract is not the one that was frozen", ...someOf(differences.map(({ what }) => what))];
    const fix = `Undo the edit. If the contract itself is wrong, run: gavel amend ${id} --because "<why>"`;
    const path = differences.find((difference) => difference.path)?.path ?? lockPath(id);
    return [error("hash-mismatch", lines.join("\n"), { fix, checkpoint: id, path })];
  };
  return (await Promise.all([...ids].map(check))).flat();
}
function strays({ tree, config }, lockIds) {
  const owners = new Map(lockIds.filter((id) => !config.checkpoints.has(id)).map((id) => [id, lockPath(id)]));
  for (const path of tree.under(`${CONTRACTS_DIR}/`)) {
    const id = contractIdOf(path);
    if (id && !(config.checkpoints.has(id) && path.startsWith(contractPath(id, "")))) owners.set(id, path);
  }
  const findings = [...owners].map(([id, path]) => {
    const hint = config.checkpoints.has(id) ? "" : didYouMean(id, config.checkpoints.keys());
    const fix = `${hint}Name it <id>.<part> after a checkpoint in loop.yml, or move it out.`;
    return error("invalid", "this file belongs to no checkpoint", { fix, checkpoint: id, path, line: 1 });
  });
  for (const path of [LAW_DIR, CONTRACTS_DIR, LOCKS_DIR].filter((folder) => tree.has(folder))) {
    findings.push(error("invalid", "this is a file, link or submodule", { fix: "Make it a real folder.", path }));
  }
  return findings;
}

export {
  formatLock,
  makeLock,
  contractFiles,
  casesNotIn,
  loadLaw,
  loadValidLaw,
  validLaw,
  stageOf,
  checkpointsAt,
  checkpointNamed,
  lawPaths,
  mismatches
};
