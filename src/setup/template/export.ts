import { isAlias, isNode, isScalar, visit } from "yaml";
import { GavelError, invalidError, valueOrError } from "../../core/errors.ts";
import { formatList } from "../../core/text.ts";
import type { Store } from "../../git/store.ts";
import { type Entry, isRegular, MODE } from "../../git/tree.ts";
import { parseConfig } from "../../law/config.ts";
import { fixturesOf } from "../../law/fixtures.ts";
import { type Law, stageOf } from "../../law/law.ts";
import { AMENDMENTS_DIR, contractPath, LAW_DIR, LOCKS_DIR, STATE_DIR } from "../../law/paths.ts";
import { readSource } from "../../law/read-file.ts";
import type { Config } from "../../law/settings.ts";
import type { Source } from "../../parse/source.ts";
import { keyName, parseYaml } from "../../parse/yaml.ts";
import { belongsToTests } from "../../runners/test-files.ts";
import { applyFixture } from "../../verify/fixtures.ts";

export interface Template {
  /** At their repository paths. */
  files: { path: string; content: Buffer | string; executable: boolean }[];
  notes: string[];
}

/** The law as a project that has none of the work can start from it: every checkpoint is a draft. */
export async function templateOf(store: Store, law: Law): Promise<Template> {
  const checkpoints = [...law.config.checkpoints.values()];
  const sealed = checkpoints.map(({ id }) => contractPath(id, "sealed.age")).filter((path) => law.tree.has(path));
  const entries = lawEntries(law);
  for (const path of sealed) entries.delete(path);
  const unpatched = await unpatchFixtures(store, law, entries);

  const files: Template["files"] = [];
  const irregular: string[] = [];
  for (const [path, entry] of [...entries].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (!isRegular(entry)) irregular.push(path);
    else {
      const content =
        path === law.configPath
          ? await unadopted(await readSource(store, law.tree, path))
          : await store.read(entry.oid);
      files.push({ path, content, executable: entry.mode === MODE.executable });
    }
  }
  const lacking = [...law.tree.entries.keys()].filter((path) => !entries.has(path) && !path.startsWith(`${LAW_DIR}/`));
  const setupInputs = law.config.settings.setup?.inputs;
  const notes: [string, string[]][] = [
    [
      "Not done, so nothing shows yet that work can pass",
      checkpoints.filter(({ id }) => stageOf(law, id) !== "done").map(({ id }) => id),
    ],
    [
      "No longer adopted, since a new project lacks the work",
      checkpoints.filter(({ adopted }) => adopted).map(({ id }) => id),
    ],
    ["Patches of the work, now whole files", unpatched],
    ["Suites, kept in loop.yml, for which the new project must supply tests", Object.keys(law.config.settings.suites)],
    ["Tests that no contract protects, left out", lacking.filter(belongsToTests)],
    ["Inputs of set-up, which the new project must supply", lacking.filter((path) => setupInputs?.matches(path))],
    ["Sealed cases left out", sealed],
    ["Links and submodules left out", irregular],
  ];
  return {
    files,
    notes: notes.filter(([, items]) => items.length > 0).map(([note, items]) => `${note}: ${formatList(items)}`),
  };
}

function lawEntries({ tree, config, locks }: Law): Map<string, Entry> {
  const isRecord = (path: string) =>
    [LOCKS_DIR, STATE_DIR, AMENDMENTS_DIR].some((folder) => path.startsWith(`${folder}/`));
  const paths = [
    ...tree.under(`${LAW_DIR}/`),
    ...[...config.checkpoints.values()].flatMap(({ protects }) => protects.in(tree)),
    ...[...locks.values()].flatMap(({ files }) => files.map(({ path }) => path)),
  ];
  return new Map(
    paths.filter((path) => tree.has(path) && !isRecord(path)).map((path) => [path, tree.get(path) as Entry]),
  );
}

/** A patch of the work applies to nothing in a new project. It makes way for the files that it gives. */
async function unpatchFixtures(store: Store, law: Law, entries: Map<string, Entry>): Promise<string[]> {
  const replaced: string[] = [];
  for (const id of law.config.checkpoints.keys()) {
    if (stageOf(law, id) !== "done") continue;
    for (const fixture of fixturesOf(law.tree, id)) {
      const folder = fixture.path.replace(/\.patch$/, "");
      if (!("patch" in fixture) || law.tree.under(`${folder}/`).length > 0) continue;
      const laid = await applyFixture(store, fixture, law.tree);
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

/** The text of loop.yml with every `adopted` false, and the rest as it was typed. */
async function unadopted(source: Source): Promise<string> {
  const checkpoints = parseYaml(source).document.get("checkpoints");
  const ranges: [number, number][] = [];
  visit(isNode(checkpoints) ? checkpoints : null, {
    Pair(_, { key, value }) {
      if (keyName(key) === "adopted" && (isScalar(value) || isAlias(value)) && value.range)
        ranges.unshift([value.range[0], value.range[1]]);
    },
  });
  const text = ranges.reduce((edited, [from, to]) => `${edited.slice(0, from)}false${edited.slice(to)}`, source.text);
  const edited = await valueOrError(() => parseConfig({ ...source, text }));
  if (!(edited instanceof GavelError) && meaningOf(edited) === meaningOf(parseConfig(source), false)) return text;
  const fix = "Write each `adopted: true` out in its own entry, with no anchor, and run this again.";
  throw invalidError("cannot turn `adopted` off without changing the rest", fix, { path: source.path });
}

function meaningOf({ settings, approval, checkpoints }: Config, adopted?: boolean): string {
  const entries = [...checkpoints.values()].map((entry) => ({
    ...entry,
    definition: "",
    adopted: adopted ?? entry.adopted,
  }));
  return JSON.stringify([settings, approval, entries]);
}
