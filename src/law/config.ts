import { isMap } from "yaml";
import { invalidError } from "../core/errors.ts";
import { Globs } from "../core/globs.ts";
import { digestOf } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import { didYouMean, plural } from "../core/text.ts";
import { type Fault, faultsError, validate } from "../parse/schema-parts.ts";
import type { Source } from "../parse/source.ts";
import { keyName, parseYaml, plainData, type YamlFile } from "../parse/yaml.ts";
import { configSchema } from "./config-schema.ts";
import type { Checkpoint, Config } from "./settings.ts";

/** The law of a tree that has no loop.yml: nothing is allowed, and nothing is asked. */
export const EMPTY_CONFIG: Config = {
  settings: {
    goal: "",
    open: new Globs([]),
    protects: new Globs([]),
    exempt: [],
    suites: {},
    checks: {},
    env: { pass: [], set: {}, path: [] },
    network: false,
    bounds: {},
  },
  approval: {
    label: "gavel:approved",
    driftLabel: "gavel:drift-approved",
    testsLabel: "gavel:tests-approved",
    allowAuthor: false,
  },
  checkpoints: new Map(),
  dirLines: new Map(),
};

export function parseConfig(source: Source): Config {
  const file = parseYaml(source);
  const written = (file.data as { checkpoints?: Record<string, unknown> } | null)?.checkpoints ?? {};
  const count = typeof written === "object" ? Object.keys(written).length : 0;
  if (count > LIMITS.checkpoints) {
    const message = `there are ${plural(count, "checkpoint")}, over the limit of 2,000`;
    throw invalidError(message, "Retire some, or join small ones.", {
      path: file.path,
      line: file.lineOf(["checkpoints"]),
    });
  }

  const { version: _, approval, checkpoints: entries, ...settings } = validate(file, configSchema);
  const checkpoints = new Map<string, Checkpoint>();
  for (const [id, { optional_cases, model_judged, ...entry }] of inFileOrder(file, entries)) {
    checkpoints.set(id, {
      ...entry,
      id,
      optionalCases: optional_cases,
      modelJudged: model_judged,
      critical: entry.critical || entry.irreversible,
      definition: digestOf(plainData(written[id])),
      line: file.lineOf(["checkpoints", id]),
    });
  }
  const faults = [
    ...nothingToJudgeBy(file),
    ...clashingIds(checkpoints),
    ...unknownNeeds(checkpoints),
    ...circularNeeds(checkpoints),
  ];
  if (faults.length > 0) throw faultsError(file, faults);

  const { label, drift_label: driftLabel, tests_label: testsLabel, approvers, allow_author: allowAuthor } = approval;
  const dirLines = new Map(Object.keys(settings.suites).map((id) => [id, file.lineOf(["suites", id, "dir"])]));
  return { settings, approval: { label, driftLabel, testsLabel, approvers, allowAuthor }, checkpoints, dirLines };
}

function nothingToJudgeBy({ data }: YamlFile): Fault[] {
  if (["checkpoints", "suites"].some((key) => key in (data as object))) return [];
  const fix = "Add the key checkpoints, or the key suites.";
  return [{ message: "checkpoints is missing", fix, path: ["checkpoints"] }];
}

/** An object puts keys that look like numbers first. */
function inFileOrder<T>(file: YamlFile, entries: Record<string, T>): [string, T][] {
  const node = file.document.get("checkpoints");
  const position = new Map(isMap(node) ? node.items.map(({ key }, index) => [keyName(key), index]) : []);
  return Object.entries(entries).sort(([a], [b]) => (position.get(a) ?? 0) - (position.get(b) ?? 0));
}

function* clashingIds(checkpoints: Config["checkpoints"]): Generator<Fault> {
  const seen = new Map<string, string>();
  for (const id of checkpoints.keys()) {
    const other = seen.get(id.toLowerCase());
    const fix = "Rename one: on macOS and Windows their files would be the same.";
    if (other) yield { message: `the ids ${other} and ${id} differ only in case`, fix, path: ["checkpoints", id] };
    seen.set(id.toLowerCase(), id);
  }
}

function* unknownNeeds(checkpoints: Config["checkpoints"]): Generator<Fault> {
  for (const { id, needs } of checkpoints.values()) {
    for (const [index, need] of needs.entries()) {
      if (checkpoints.has(need)) continue;
      const fix = `${didYouMean(need, checkpoints.keys())}Name a checkpoint of this file.`;
      yield {
        message: `${id} needs "${need}", which is no checkpoint`,
        fix,
        path: ["checkpoints", id, "needs", index],
      };
    }
  }
}

function circularNeeds(checkpoints: Config["checkpoints"]): Fault[] {
  const faults: Fault[] = [];
  const finished = new Set<string>();
  const trail = new Set<string>();
  const walk = (id: string): void => {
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
