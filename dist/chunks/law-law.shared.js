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
  EMPTY_CONFIG: () => EMPTY_CONFIG,
  casesNotIn: () => casesNotIn,
  checkpointNamed: () => checkpointNamed,
  checkpointsAt: () => checkpointsAt,
  configSchema: () => configSchema,
  contractFiles: () => contractFiles,
  formatLock: () => formatLock,
  lawPaths: () => lawPaths,
  loadLaw: () => loadLaw,
  loadValidLaw: () => loadValidLaw,
  makeLock: () => makeLock,
  mismatches: () => mismatches,
  parseConfig: () => parseConfig,
  parseLock: () => parseLock,
  stageOf: () => stageOf,
  validLaw: () => validLaw
});
module.exports = __toCommonJS(stdin_exports);
var import_law_shape_shared = require("./law-shape.shared.js");
var import_zod_v4_mini_schemas_shared = require("./zod-v4-mini-schemas.shared.js");
var import_law_yaml_shared = require("./law-yaml.shared.js");
var import_law_paths_shared = require("./law-paths.shared.js");
var import_law_json_shared = require("./law-json.shared.js");
var import_core_async_shared = require("./core-async.shared.js");
var import_law_source_shared = require("./law-source.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_limits_shared = require("./core-limits.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
(0, import_law_yaml_shared.init_browser)();
var ID = { pattern: import_law_paths_shared.ID_PATTERN, rule: "made of letters, digits, - and _" };
var CHECK_NAME = { pattern: /^\S(.*\S)?$/, rule: "one line of text" };
var VARIABLE = { pattern: /^[A-Za-z_][A-Za-z0-9_]*$/, rule: "a variable's: letters, digits and _" };
var version = (0, import_law_shape_shared.whole)(1).check(
  (0, import_law_shape_shared.rule)(
    (found) => found === 1 ? void 0 : { message: `version ${found} is newer than this Gavel reads`, fix: "Upgrade Gavel, or write version: 1." }
  ),
  (0, import_zod_v4_mini_schemas_shared.meta)({ maximum: 1 })
);
var authors = (0, import_law_shape_shared.list)((0, import_law_shape_shared.text)()).check(
  (0, import_law_shape_shared.rule)(
    (patterns) => patterns.every((pattern) => pattern.startsWith("!")) ? { message: "the list of authors matches nobody", fix: 'Name a login, or add "*" for the ! items to narrow.' } : void 0
  ),
  (0, import_zod_v4_mini_schemas_shared.meta)({ minItems: 1 })
);
var folderInside = (0, import_law_shape_shared.text)().check(
  (0, import_law_shape_shared.rule)(
    (folder) => /^[/~]|[\\:]|(^|\/)\.\.(\/|$)/.test(folder) ? { message: `${folder} is not a folder of the workspace`, fix: "Write it from the root, as in .venv/bin." } : void 0
  )
);
var command = (schema) => (0, import_zod_v4_mini_schemas_shared.pipe)(
  (0, import_zod_v4_mini_schemas_shared.transform)(
    (value) => typeof value === "string" || value instanceof import_law_yaml_shared.Bare ? { run: value } : value
  ),
  schema
).check((0, import_zod_v4_mini_schemas_shared.meta)({ shortFor: "run" }));
var checkpoint = (0, import_law_shape_shared.mapping)({
  deliverable: (0, import_law_shape_shared.required)((0, import_law_shape_shared.text)(), "What the checkpoint delivers, in a line."),
  scope: (0, import_law_shape_shared.required)(
    (0, import_law_shape_shared.globs)().check(
      (0, import_law_shape_shared.rule)(
        ({ patterns }) => patterns.length > 0 ? void 0 : { message: "the scope is empty", fix: "List the files that the work may touch." }
      ),
      (0, import_zod_v4_mini_schemas_shared.meta)({ minItems: 1 })
    ),
    "The files that the work may touch."
  ),
  needs: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.list)((0, import_law_shape_shared.text)()), [], "The checkpoints that must be done first."),
  protects: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.globs)(), [], "Files outside .loop-cycle that are frozen with this contract."),
  optional_cases: (0, import_law_shape_shared.preset)(
    (0, import_law_shape_shared.list)((0, import_law_shape_shared.text)()),
    [],
    "Names of cases, with * as a wildcard, that may be skipped or absent but never fail."
  ),
  timeout: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.positive)(), 300, "Seconds for one run of a script verifier, and for the build before it."),
  adopted: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.flag)(), false, "The work existed before the contract."),
  critical: (0, import_law_shape_shared.preset)(
    (0, import_law_shape_shared.flag)(),
    false,
    "Data loss or security rides on it: it needs the sandbox, and no old failure is excused."
  ),
  irreversible: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.flag)(), false, "Implies critical. The agent loop waits for a person before it."),
  model_judged: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.flag)(), false, "A panel of models also judges the work, by the contract's rubric.")
});
var configSchema = (0, import_law_shape_shared.mapping)({
  version: (0, import_law_shape_shared.required)(version, "The version of this format: 1."),
  goal: (0, import_law_shape_shared.required)((0, import_law_shape_shared.text)(), "What the whole chain is for."),
  open: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.globs)(), [], "Files that any pull request may touch."),
  protects: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.globs)(), [], "Files that are law too, though part of no contract."),
  exempt: (0, import_law_shape_shared.preset)(
    (0, import_law_shape_shared.list)(
      (0, import_law_shape_shared.mapping)({
        authors: (0, import_law_shape_shared.required)(authors, "Logins. * is a wildcard, and !login narrows the list."),
        paths: (0, import_law_shape_shared.required)((0, import_law_shape_shared.globs)(), "The files that they may touch.")
      })
    ),
    [],
    "Who may touch what without a claim."
  ),
  approval: (0, import_law_shape_shared.preset)(
    (0, import_law_shape_shared.mapping)({
      label: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.text)(), "gavel:approved", "The label that approves a change of the law."),
      drift_label: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.text)(), "gavel:drift-approved", "The label that approves drift."),
      approvers: (0, import_law_shape_shared.optional)(
        (0, import_law_shape_shared.list)((0, import_law_shape_shared.text)()),
        "The logins whose label counts, besides admins. Default: anyone with write access."
      ),
      allow_author: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.flag)(), false, "The author's own label counts. For a solo maintainer.")
    }),
    {},
    "Who may approve on GitHub. Always read from the protected ref."
  ),
  setup: (0, import_law_shape_shared.optional)(
    command(
      (0, import_law_shape_shared.mapping)({
        run: (0, import_law_shape_shared.required)((0, import_law_shape_shared.text)(), "A shell command. It has the network."),
        inputs: (0, import_law_shape_shared.optional)((0, import_law_shape_shared.globs)(), "The files that it sees. Default: the whole tree."),
        outputs: (0, import_law_shape_shared.optional)((0, import_law_shape_shared.globs)(), "What goes into workspaces. Default: every file that it makes."),
        timeout: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.positive)(), 1800, "Seconds.")
      })
    ),
    "Installs dependencies, once for each distinct content of its inputs."
  ),
  build: (0, import_law_shape_shared.optional)((0, import_law_shape_shared.text)(), "A shell command that runs in every workspace, before the verifier or check."),
  checks: (0, import_law_shape_shared.preset)(
    (0, import_law_shape_shared.dictionary)(
      CHECK_NAME,
      command((0, import_law_shape_shared.mapping)({ run: (0, import_law_shape_shared.required)((0, import_law_shape_shared.text)(), "A shell command."), timeout: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.positive)(), 900, "Seconds.") }))
    ),
    {},
    "Commands, by name, that must pass on every candidate. They grant no scope."
  ),
  env: (0, import_law_shape_shared.preset)(
    (0, import_law_shape_shared.mapping)({
      pass: (0, import_law_shape_shared.preset)(
        (0, import_law_shape_shared.list)((0, import_law_shape_shared.text)().check((0, import_zod_v4_mini_schemas_shared.refine)((name) => VARIABLE.pattern.test(name), `is not a name like ${VARIABLE.rule}`))),
        [],
        "Variables handed on from Gavel's own environment."
      ),
      set: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.dictionary)(VARIABLE, (0, import_law_shape_shared.anyText)()), {}, "Variables with fixed values."),
      path: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.list)(folderInside), [], "Folders of the workspace that go first on PATH, such as .venv/bin.")
    }),
    {},
    "What runs see besides the allow-list."
  ),
  network: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.flag)(), false, "Verifiers, checks and the build may use the network. Only the sandbox can deny it."),
  bounds: (0, import_law_shape_shared.preset)(
    (0, import_law_shape_shared.mapping)({
      iterations: (0, import_law_shape_shared.optional)((0, import_law_shape_shared.whole)(1), "Attempts for each checkpoint."),
      tokens: (0, import_law_shape_shared.optional)((0, import_law_shape_shared.whole)(1), "Tokens for a whole run."),
      minutes: (0, import_law_shape_shared.optional)((0, import_law_shape_shared.positive)(), "Minutes for a whole run.")
    }),
    {},
    "The budget of the agent loop."
  ),
  judge: (0, import_law_shape_shared.optional)(
    (0, import_law_shape_shared.mapping)({
      url: (0, import_law_shape_shared.required)((0, import_law_shape_shared.text)(), "The base address of an OpenAI-compatible API."),
      model: (0, import_law_shape_shared.required)((0, import_law_shape_shared.text)(), "The model's name."),
      maker: (0, import_law_shape_shared.optional)((0, import_law_shape_shared.text)(), "The model that does the work, for a warning if it is the judge too."),
      input_bytes: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.whole)(1), 1e5, "The most text that a judge is given. More is refused, never cut."),
      tokens: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.whole)(1), 5e5, "The budget of one sitting of the panel."),
      minutes: (0, import_law_shape_shared.preset)((0, import_law_shape_shared.positive)(), 15, "The time for one sitting of the panel.")
    }),
    "The model that judges model_judged checkpoints."
  ),
  checkpoints: (0, import_law_shape_shared.required)((0, import_law_shape_shared.dictionary)(ID, checkpoint), "The checkpoints, by id.")
});
var EMPTY_CONFIG = {
  settings: {
    goal: "",
    open: new import_law_shape_shared.Globs([]),
    protects: new import_law_shape_shared.Globs([]),
    exempt: [],
    checks: {},
    env: { pass: [], set: {}, path: [] },
    network: false,
    bounds: {}
  },
  approval: { label: "gavel:approved", driftLabel: "gavel:drift-approved", allowAuthor: false },
  checkpoints: /* @__PURE__ */ new Map()
};
function parseConfig(source) {
  const file = (0, import_law_yaml_shared.parseYaml)(source);
  const written = file.data?.checkpoints ?? {};
  const count = typeof written === "object" ? Object.keys(written).length : 0;
  if (count > import_core_limits_shared.LIMITS.checkpoints) {
    const message = `there are ${(0, import_core_text_shared.plural)(count, "checkpoint")}, over the limit of 2,000`;
    throw (0, import_core_errors_shared.invalid)(message, "Retire some, or join small ones.", { path: file.path, line: file.lineOf(["checkpoints"]) });
  }
  const { version: _, approval, checkpoints: entries, ...settings } = (0, import_law_shape_shared.conform)(file, configSchema);
  const checkpoints = /* @__PURE__ */ new Map();
  for (const [id, { optional_cases, model_judged, ...entry }] of inFileOrder(file, entries)) {
    checkpoints.set(id, {
      ...entry,
      id,
      optionalCases: optional_cases,
      modelJudged: model_judged,
      critical: entry.critical || entry.irreversible,
      definition: (0, import_core_hash_shared.digestOf)((0, import_law_yaml_shared.plainData)(written[id])),
      line: file.lineOf(["checkpoints", id])
    });
  }
  const faults = [...clashingIds(checkpoints), ...unknownNeeds(checkpoints), ...circularNeeds(checkpoints)];
  if (faults.length > 0) throw (0, import_law_shape_shared.refusalFor)(file, faults);
  const { label, drift_label: driftLabel, approvers, allow_author: allowAuthor } = approval;
  return { settings, approval: { label, driftLabel, approvers, allowAuthor }, checkpoints };
}
function inFileOrder(file, entries) {
  const node = file.document.get("checkpoints");
  const position = new Map((0, import_law_yaml_shared.isMap)(node) ? node.items.map(({ key }, index) => [(0, import_law_yaml_shared.keyName)(key), index]) : []);
  return Object.entries(entries).sort(([a], [b]) => (position.get(a) ?? 0) - (position.get(b) ?? 0));
}
function* clashingIds(checkpoints) {
  const seen = /* @__PURE__ */ new Map();
  for (const id of checkpoints.keys()) {
    const other = seen.get(id.toLowerCase());
    const fix = "Rename one: on macOS and Windows their files would be the same.";
    if (other) yield { message: `the ids ${other} and ${id} differ only in case`, fix, path: ["checkpoints", id] };
    seen.set(id.toLowerCase(), id);
  }
}
function* unknownNeeds(checkpoints) {
  for (const { id, needs } of checkpoints.values()) {
    for (const [index, need] of needs.entries()) {
      if (checkpoints.has(need)) continue;
      const fix = `${(0, import_core_text_shared.didYouMean)(need, checkpoints.keys())}Name a checkpoint of this file.`;
      yield {
        message: `${id} needs "${need}", which is no checkpoint`,
        fix,
        path: ["checkpoints", id, "needs", index]
      };
    }
  }
}
function circularNeeds(checkpoints) {
  const faults = [];
  const finished = /* @__PURE__ */ new Set();
  const trail = /* @__PURE__ */ new Set();
  const walk = (id) => {
    if (finished.has(id)) return;
    if (trail.has(id)) {
      const circle = [...trail].slice([...trail].indexOf(id));
      const message = `needs are circular: ${[...circle, id].join(" needs ")}`;
      faults.push({ message, fix: "Remove one of these needs.", path: ["checkpoints", id, "needs"] });
      return;
    }
    trail.add(id);
    for (const need of checkpoints.get(id)?.needs ?? []) walk(need);
    trail.delete(id);
    finished.add(id);
  };
  for (const id of checkpoints.keys()) walk(id);
  return faults;
}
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
  const version2 = json.value?.version;
  if (typeof version2 === "number" && version2 > 1) {
    throw (0, import_core_errors_shared.invalid)(`the lock has version ${version2}, which is newer than this Gavel reads`, "Upgrade Gavel.", place);
  }
  const result = lockSchema.safeParse(json.value);
  if (result.success) return result.data;
  throw (0, import_core_errors_shared.invalid)(`the lock is damaged at ${result.error.issues[0]?.path.join(".") || "its root"}`, fix, place);
}
var formatLock = (lock) => `${JSON.stringify(lock, null, 2)}
`;
async function makeLock(store, tree, checkpoint2, cases, bar) {
  const paths = /* @__PURE__ */ new Set([...contractFiles(tree, checkpoint2), ...bar ? [bar] : []]);
  const files = await fingerprints(store, tree, [...paths].sort());
  const content = { definition: checkpoint2.definition, files, cases: cases.toSorted() };
  return { version: 1, checkpoint: checkpoint2.id, hash: hashOf(content), ...content };
}
function contractFiles(tree, { id, protects }) {
  const outside = protects.in(tree).filter((path) => !path.startsWith(`${import_law_paths_shared.LAW_DIR}/`));
  return [...tree.under((0, import_law_paths_shared.contractPath)(id, "")), ...outside].sort();
}
async function differencesFrom(lock, store, tree, checkpoint2) {
  const differences = [];
  if (lock.hash !== hashOf(lock) || lock.checkpoint !== checkpoint2.id)
    differences.push({ what: "the lock was edited by hand" });
  if (lock.definition !== checkpoint2.definition) differences.push({ what: "its entry in loop.yml changed" });
  const locked = new Map(lock.files.map((file) => [file.path, file]));
  const paths = [.../* @__PURE__ */ new Set([...tree.under((0, import_law_paths_shared.contractPath)(checkpoint2.id, "")), ...locked.keys()])].sort();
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
    rival ? (0, import_core_errors_shared.invalid)("there is both a loop.yml and a loop.yaml", "Keep one.", { path: rival }) : configPath && load(configs, configPath, parseConfig),
    ...ids.map((id) => load(locks, (0, import_law_paths_shared.lockPath)(id), (source) => parseLock(source, id)))
  ]);
  const law = {
    tree,
    configPath: configPath ?? import_law_paths_shared.CONFIG_PATHS[0],
    configState: "missing",
    config: EMPTY_CONFIG,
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
  const checkpoint2 = config.checkpoints.get(id);
  if (checkpoint2) return checkpoint2;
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
    const [lock, checkpoint2] = [law.locks.get(id), law.config.checkpoints.get(id)];
    const differences = lock && checkpoint2 ? await differencesFrom(lock, store, law.tree, checkpoint2) : [];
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
