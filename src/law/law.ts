import { posix } from "node:path";
import { cached } from "../core/async.ts";
import { GavelError, invalidError, valueOrError } from "../core/errors.ts";
import { errorFinding, type Finding } from "../core/findings.ts";
import { didYouMean, formatList, truncateList } from "../core/text.ts";
import type { Store } from "../git/store.ts";
import type { Tree } from "../git/tree.ts";
import type { Source } from "../parse/source.ts";
import { EMPTY_CONFIG, parseConfig } from "./config.ts";
import { differencesFrom, type Lock, parseLock } from "./lock.ts";
import {
  AMENDMENTS_DIR,
  CONFIG_PATHS,
  CONTRACTS_DIR,
  contractIdOf,
  contractPath,
  idOfJsonIn,
  isInLawDir,
  LAW_DIR,
  LOCKS_DIR,
  lockPath,
  STATE_DIR,
  statePath,
} from "./paths.ts";
import { readSource } from "./read-file.ts";
import type { Checkpoint, Config } from "./settings.ts";

/** `.loop-cycle` of one tree, as data. */
export interface Law {
  tree: Tree;
  configPath: string;
  configState: "read" | "missing" | "unreadable";
  /** Empty unless it was read. */
  config: Config;
  /** Those that could be read. */
  locks: ReadonlyMap<string, Lock>;
  /** Why this law is not valid. Only the candidate's must be. */
  problems: Finding[];
}

type Parsed<T> = Map<string, Promise<T | GavelError>>;

/** Both sides of a pull request hold mostly the same law, so a blob is parsed once for each store, and goes with it. */
const parsedIn = new WeakMap<Store, { configs: Parsed<Config>; locks: Parsed<Lock> }>();

export async function loadLaw(store: Store, tree: Tree): Promise<Law> {
  const { configs, locks } = parsedIn.get(store) ?? { configs: new Map(), locks: new Map() };
  parsedIn.set(store, { configs, locks });
  const load = <T>(cache: Parsed<T>, path: string, parse: (source: Source) => T) =>
    cached(cache, JSON.stringify([path, tree.get(path)]), () =>
      valueOrError(async () => parse(await readSource(store, tree, path))),
    );

  const [configPath, rival] = CONFIG_PATHS.filter((path) => tree.has(path));
  const ids = tree.under(`${LOCKS_DIR}/`).flatMap((path) => idOfJsonIn(LOCKS_DIR, path) ?? []);
  const [config, ...parsed] = await Promise.all([
    rival
      ? invalidError("there is both a loop.yml and a loop.yaml", "Keep one.", { path: rival })
      : configPath && load(configs, configPath, parseConfig),
    ...ids.map((id) => load(locks, lockPath(id), (source) => parseLock(source, id))),
  ]);

  const law: Law = {
    tree,
    configPath: configPath ?? CONFIG_PATHS[0],
    configState: "missing",
    config: EMPTY_CONFIG,
    locks: new Map(parsed.flatMap((lock, index) => (lock instanceof GavelError ? [] : [[ids[index] as string, lock]]))),
    problems: [config, ...parsed].flatMap((result) => (result instanceof GavelError ? result.findings : [])),
  };
  if (config instanceof GavelError) return { ...law, configState: "unreadable" };
  const read: Law = config ? { ...law, configState: "read", config } : law;
  return { ...read, problems: [...law.problems, ...orphanFiles(read, ids), ...missingFolders(read)] };
}

/** For commands that have nothing to do without a valid law. */
export async function loadValidLaw(store: Store, tree: Tree): Promise<Law> {
  return validLaw(await loadLaw(store, tree));
}

export function validLaw(law: Law): Law {
  const path = law.configPath;
  if (law.configState === "missing")
    throw invalidError(
      `there is no ${path}`,
      "Run `gavel init`. If the file is there, see that git does not ignore it.",
      {
        path,
      },
    );
  if (law.problems.length > 0) throw new GavelError(law.problems);
  return law;
}

export function stageOf({ tree }: Law, id: string): "draft" | "frozen" | "done" {
  if (!tree.has(lockPath(id))) return "draft";
  return tree.has(statePath(id)) ? "done" : "frozen";
}

export function checkpointsAt(law: Law, stage: ReturnType<typeof stageOf>): Checkpoint[] {
  return [...law.config.checkpoints.values()].filter(({ id }) => stageOf(law, id) === stage);
}

export function checkpointNamed({ config, configPath }: Law, id: string): Checkpoint {
  const checkpoint = config.checkpoints.get(id);
  if (checkpoint) return checkpoint;
  const ids = [...config.checkpoints.keys()];
  const known = ids.length > 0 ? `The checkpoints are ${formatList(ids, 10)}.` : "Add it to loop.yml first.";
  throw invalidError(`there is no checkpoint "${id}"`, didYouMean(id, ids) + known, { path: configPath });
}

/** Tells whether a path is law under any of these laws. */
export function lawPaths(...laws: Law[]): (path: string) => boolean {
  const guarded = new Set<string>();
  for (const { config, locks } of laws) {
    for (const { protects } of [config.settings, ...config.checkpoints.values()]) {
      for (const { tree } of laws) for (const path of protects.in(tree)) guarded.add(path);
    }
    // A lock still guards its files while loop.yml cannot be read.
    for (const { files } of locks.values()) for (const { path } of files) guarded.add(path);
  }
  return (path) => isInLawDir(path) || (guarded.has(path) && !path.startsWith(`${STATE_DIR}/`));
}

/** A `hash-mismatch` for each of these contracts that departs from its lock. */
export async function mismatches(store: Store, law: Law, ids: Iterable<string> = law.locks.keys()): Promise<Finding[]> {
  const check = async (id: string): Promise<Finding[]> => {
    const [lock, checkpoint] = [law.locks.get(id), law.config.checkpoints.get(id)];
    const differences = lock && checkpoint ? await differencesFrom(lock, store, law.tree, checkpoint) : [];
    if (differences.length === 0) return [];
    const lines = ["the contract is not the one that was frozen", ...truncateList(differences.map(({ what }) => what))];
    const fix = `Put it back as it was frozen. If the contract itself is wrong, run: gavel amend ${id} --because "<why>"`;
    const path = differences.find((difference) => difference.path)?.path ?? lockPath(id);
    return [errorFinding("hash-mismatch", lines.join("\n"), { fix, checkpoint: id, path })];
  };
  return (await Promise.all([...ids].map(check))).flat();
}

function missingFolders({ tree, config, configPath: path }: Law): Finding[] {
  return Object.entries(config.settings.suites).flatMap(([suite, { dir }]) => {
    if (dir === "." || tree.under(`${dir}/`).length > 0) return [];
    const hint = didYouMean(dir, new Set(tree.under("").map((file) => posix.dirname(file))));
    const fix = `${hint}Name a folder that git tracks. For one that set-up or the build makes, start \`run\` with cd.`;
    const message = `the suite ${suite} runs in ${dir}, which is not a folder of this tree`;
    return [errorFinding("invalid", message, { fix, suite, path, line: config.dirLines.get(suite) })];
  });
}

/** Contract files and locks that belong to no checkpoint. */
function orphanFiles({ tree, config }: Law, lockIds: string[]): Finding[] {
  const owners = new Map(lockIds.filter((id) => !config.checkpoints.has(id)).map((id) => [id, lockPath(id)]));
  for (const path of tree.under(`${CONTRACTS_DIR}/`)) {
    const id = contractIdOf(path);
    // No id: a dot file, such as .gitkeep.
    if (id && !(config.checkpoints.has(id) && path.startsWith(contractPath(id, "")))) owners.set(id, path);
  }
  const findings = [...owners].map(([id, path]) => {
    const hint = config.checkpoints.has(id) ? "" : didYouMean(id, config.checkpoints.keys());
    const fix = `${hint}Name it <id>.<part> after a checkpoint in loop.yml, or move it out.`;
    return errorFinding("invalid", "this file belongs to no checkpoint", { fix, checkpoint: id, path, line: 1 });
  });
  for (const path of [LAW_DIR, CONTRACTS_DIR, LOCKS_DIR, AMENDMENTS_DIR, STATE_DIR].filter((folder) =>
    tree.has(folder),
  )) {
    findings.push(
      errorFinding("invalid", "this is a file, link or submodule", { fix: "Make it a real folder.", path }),
    );
  }
  return findings;
}
