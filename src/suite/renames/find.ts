import path from "node:path";
import { cached } from "../../core/async.ts";
import { splitRecords } from "../../git/path-bytes.ts";
import type { Change } from "../../git/tree.ts";
import { readToml, tomlValueAt } from "../../parse/toml.ts";
import type { Project } from "../../project/project.ts";
import { declaredNames } from "../../syntax/declared-names.ts";
import { grammarFor } from "../../syntax/languages.ts";
import { parseFile, type Token, tokensOf } from "../../syntax/tokens.ts";
import { hasDocExamples } from "../doc-examples.ts";
import { mayHoldInlineTests, withoutInlineTests } from "../inline-tests.ts";

/** What a change calls by another name, each from the old to the new. */
export interface Renames {
  names: ReadonlyMap<string, string>;
  files: ReadonlyMap<string, string>;
  /** Packages, in the languages where a folder is one and its tests must move with it. */
  folders: ReadonlyMap<string, string>;
}

export const NO_RENAMES: Renames = { names: new Map(), files: new Map(), folders: new Map() };

/** The code files that moved, and the declared names that are gone and are replaced in code and tests alike. */
export async function findRenames(
  before: Project,
  after: Project,
  isTest: (file: string) => boolean,
): Promise<Renames> {
  const changes = before.tree.changesTo(after.tree);
  const code = changes.filter((change) => !isTest(change.path));
  const tests: Change[] = [];
  for (const change of changes) {
    const { path: file } = change;
    const text = isTest(file) || !grammarFor(file) ? "" : await before.text(file);
    if (isTest(file) || mayHoldInlineTests(file, text) || hasDocExamples(file, text)) tests.push(change);
  }
  if (code.length === 0 || tests.length === 0) return NO_RENAMES;
  const files = await movedFiles(before, after, code);
  const names = new Map([
    ...(await renamedProjects(before, after, code)),
    ...(await renamedNames(before, after, code, tests)),
  ]);
  return { names, files, folders: movedFolders(files, after, isTest) };
}

export function reversed({ names, files, folders }: Renames): Renames {
  const flip = (map: ReadonlyMap<string, string>) => new Map([...map].map(([from, to]) => [to, from]));
  return { names: flip(names), files: flip(files), folders: flip(folders) };
}

/** Where a test file belongs once its package has moved. */
export function placeOfTest(file: string, { folders }: Renames): string {
  const [from, to] = [...folders].find(([folder]) => file.startsWith(`${folder}/`)) ?? [];
  return from === undefined || to === undefined ? file : path.posix.join(to, file.slice(from.length));
}

async function movedFiles(before: Project, after: Project, code: Change[]): Promise<Map<string, string>> {
  const gone = new Set(code.filter((change) => !change.after).map((change) => change.path));
  const added = new Set(code.filter((change) => !change.before).map((change) => change.path));
  const moves = new Map<string, string>();
  if (gone.size === 0 || added.size === 0) return moves;
  const args = ["diff-tree", "-r", "-z", "--name-status", "--find-renames=30%", "--diff-filter=R"];
  const records = splitRecords(await before.store.gitBytes([...args, before.tree.id, after.tree.id]));
  for (let at = 0; at < records.length; at += 3) {
    const [, from = "", to = ""] = records.slice(at, at + 3);
    if (gone.has(from) && added.has(to)) moves.set(from, to);
  }
  // Git pairs by likeness, and a short file that was also edited has too little of it.
  const left = [...gone].filter((file) => !moves.has(file) && grammarFor(file));
  const taken = new Set(moves.values());
  const free = [...added].filter((file) => !taken.has(file) && grammarFor(file));
  for (const file of left) {
    const namesakes = free.filter((other) => path.posix.basename(other) === path.posix.basename(file));
    const [only, rival] = left.length === 1 && free.length === 1 ? free : namesakes;
    if (only && !rival) moves.set(file, only);
  }
  return moves;
}

function movedFolders(files: Map<string, string>, { tree }: Project, isTest: (file: string) => boolean) {
  const folders = new Map<string, string>();
  for (const [from, to] of files) {
    const folder = path.posix.dirname(from);
    if (!/\.(go|py|rs)$/.test(from) || folder === "." || folders.has(folder)) continue;
    if (tree.under(`${folder}/`).every(isTest)) folders.set(folder, path.posix.dirname(to));
  }
  return folders;
}

/** Tests import a Go module or a crate by the name that its manifest declares. */
async function renamedProjects(before: Project, after: Project, code: Change[]): Promise<[string, string][]> {
  const renamed: [string, string][] = [];
  for (const { path: file } of code.filter((change) => /(^|\/)(go\.mod|Cargo\.toml)$/.test(change.path))) {
    const [from, to] = [await before.text(file), await after.text(file)].map((text) => {
      if (file.endsWith(".mod")) return /^module\s+"?([^\s"]+)/m.exec(text)?.[1];
      const name = ["lib", "package"].map((table) => tomlValueAt(readToml(text), table, "name")).find(Boolean);
      return name?.toString().replaceAll("-", "_");
    });
    if (from && to && from !== to) renamed.push([from, to]);
  }
  return renamed;
}

async function renamedNames(before: Project, after: Project, code: Change[], tests: Change[]) {
  const renamed = new Map<string, string>();
  const [oldCode, newCode] = [await read(before, code, true), await read(after, code, true)];
  const gone = new Set([...oldCode.declared].filter((name) => !newCode.declared.has(name)));
  const fresh = new Set([...newCode.declared].filter((name) => !oldCode.declared.has(name)));
  if (gone.size === 0 || fresh.size === 0) return renamed;

  const [oldTests, newTests] = [await read(before, tests, false), await read(after, tests, false)];
  const mask = (word: string) => (gone.has(word) || fresh.has(word) ? "?" : word);
  const shared = (old: Token[], now: Token[], reach: number) =>
    sharedSurroundings(surroundings(old, gone, reach, mask), surroundings(now, fresh, reach, mask));
  const inCode = shared(oldCode.tokens, newCode.tokens, 1);
  const closely = shared(oldCode.tokens, newCode.tokens, 8);
  const inTests = shared(oldTests.tokens, newTests.tokens, 2);
  const score = (pair: string) => (inTests.get(pair) ?? 0) + (closely.get(pair) ?? 0);
  const taken = new Set<string>();
  for (const pair of [...inTests.keys()].filter((pair) => inCode.has(pair)).sort((a, b) => score(b) - score(a))) {
    const [from = "", to = ""] = pair.split(" ");
    if (renamed.has(from) || taken.has(to)) continue;
    renamed.set(from, to);
    taken.add(to);
  }
  return renamed;
}

async function read(project: Project, changes: Change[], onlyCode: boolean) {
  const declared = new Set<string>();
  const tokens: Token[][] = [];
  for (const { path: file } of changes.filter((change) => grammarFor(change.path))) {
    const text = await project.text(file);
    const parsed = await parseFile(file, onlyCode ? await withoutInlineTests(file, text) : text);
    if (!parsed) continue;
    if (onlyCode) for (const name of declaredNames(parsed)) declared.add(name);
    tokens.push(tokensOf(parsed));
  }
  return { declared, tokens: tokens.flat() };
}

/** The words within `reach` of the token at `at`, on each side. */
export function surroundingOf(tokens: Token[], at: number, reach: number, spell: (word: string) => string): string {
  const words = (from: number, to: number) => tokens.slice(Math.max(0, from), to).map(({ text }) => spell(text));
  return [...words(at - reach, at), "\0", ...words(at + 1, at + 1 + reach)].join(" ");
}

/** Which of `names` stand in each surrounding. */
function surroundings(tokens: Token[], names: Set<string>, reach: number, mask: (word: string) => string) {
  const found = new Map<string, Set<string>>();
  tokens.forEach(({ text, kind }, at) => {
    if (kind !== "string" && names.has(text))
      cached(found, surroundingOf(tokens, at, reach, mask), () => new Set()).add(text);
  });
  return found;
}

/** How many surroundings each old name has in common with each new one, by `old new`. */
function sharedSurroundings(old: Map<string, Set<string>>, now: Map<string, Set<string>>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [surrounding, names] of old)
    for (const from of names)
      for (const to of now.get(surrounding) ?? []) counts.set(`${from} ${to}`, (counts.get(`${from} ${to}`) ?? 0) + 1);
  return counts;
}

/** The import path of a Go package, once its module has been renamed. */
export function inRenamedModule(importPath: string, { names }: Renames): string {
  const [from, to] = [...names].find(([name]) => /[./]/.test(name) && `${importPath}/`.startsWith(`${name}/`)) ?? [];
  return from ? to + importPath.slice(from.length) : importPath;
}
