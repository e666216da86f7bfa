// Files that hold the runner's settings beside the project's own, and so are on both sides.
import path from "node:path";
import { stringify } from "smol-toml";
import { canonicalJson } from "../core/hash.ts";
import { jsonOrNothing } from "../parse/json.ts";
import { readToml } from "../parse/toml.ts";
import { RUNNERS } from "../runners/registry.ts";

type Table = Record<string, unknown>;
type KeyPath = string[];

interface ManifestKind {
  read(text: string): unknown;
  write(table: Table): string;
  testKeys(tables: Table[], scripts: ReadonlySet<string>): KeyPath[];
  /** Where it lists what the code needs, what only the tests need, and the files that lock both. */
  dependencies?: { code: string[]; tests: string; locks: RegExp };
}

const TOML = { read: readToml, write: stringify };

const KINDS: Record<string, ManifestKind> = {
  "package.json": {
    read: jsonOrNothing,
    write: (table) => `${JSON.stringify(table, null, 2)}\n`,
    testKeys: (tables, scripts) => [
      ...["jest", "mocha", "ava", "tap", "c8", "nyc"].map((key) => [key]),
      ...tables
        .flatMap((table) => Object.keys(tableAt(table, "scripts")))
        .filter((name) => scripts.has(name) || scripts.has(name.replace(/^(pre|post)/, "")) || /^test\b/.test(name))
        .map((name) => ["scripts", name]),
    ],
    dependencies: {
      code: ["dependencies", "optionalDependencies", "peerDependencies"],
      tests: "devDependencies",
      locks: /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock)$/,
    },
  },
  "pyproject.toml": {
    ...TOML,
    testKeys: () => [
      ["tool", "pytest"],
      ["project", "entry-points", "pytest11"],
    ],
  },
  "Cargo.toml": {
    ...TOML,
    testKeys: () => [["test"], ["package", "autotests"], ...["test", "doctest", "harness"].map((key) => ["lib", key])],
    dependencies: {
      code: ["dependencies", "build-dependencies"],
      tests: "dev-dependencies",
      locks: /(^|\/)Cargo\.lock$/,
    },
  },
  "setup.cfg": {
    read: (text) =>
      Object.fromEntries(text.split(/^(?=\[)/m).map((section) => [section.split(/\s*\n/, 1)[0], section])),
    write: (sections) => Object.values(sections).join("\n"),
    testKeys: () => [["[tool:pytest]"]],
  },
};

const kindOf = (file: string) =>
  Object.hasOwn(KINDS, path.posix.basename(file)) ? KINDS[path.posix.basename(file)] : undefined;

export const isManifest = (file: string): boolean => kindOf(file) !== undefined;

/** One manifest, as the tree that gives the code has it and as the tree that gives the tests has it. */
export interface ManifestPair {
  file: string;
  code?: string;
  tests?: string;
}

/** The code's manifest with the tests' settings. Where one of the two says the same, it is that text. */
export function mixManifest(pair: ManifestPair, scripts: ReadonlySet<string>, withTools: boolean): string | undefined {
  const kind = kindOf(pair.file) as ManifestKind;
  // A package that is gone is not brought back. Python's settings move from file to file, and need none around them.
  if (pair.code === undefined && kind.dependencies) return undefined;
  const [code, tests] = [pair.code, pair.tests].map((text) => (text === undefined ? {} : kind.read(text)));
  // A file that cannot be read is the code's, so that its error shows.
  if (!isTable(code) || !isTable(tests)) return pair.code;
  const keys = [
    ...kind.testKeys([code, tests], scripts),
    ...(withTools && kind.dependencies && pair.tests ? [[kind.dependencies.tests]] : []),
  ];
  const mixed = keys.reduce((table, key) => withValueOf(table, tests, key), code);
  if (isSame(mixed, code)) return pair.code;
  return pair.tests !== undefined && isSame(mixed, tests) ? pair.tests : kind.write(mixed);
}

/**
 * The lock files to take from the tests' tree, along with its test tools, if any. That is sound only while the code's
 * own dependencies stay. Old tests get back only tools that they may miss: a runner, or one that is gone.
 */
export function toolLocks(pairs: ManifestPair[], testsAreOld: boolean): RegExp[] {
  const changes = pairs.flatMap(({ file, ...texts }) => {
    const { dependencies, read } = kindOf(file) as ManifestKind;
    if (texts.code === undefined || texts.tests === undefined) return [];
    const [code, tests] = [read(texts.code), read(texts.tests)];
    if (!dependencies || !isTable(code) || !isTable(tests)) return [];
    const [has, needs] = [tableAt(code, dependencies.tests), tableAt(tests, dependencies.tests)];
    const isRunner = (name: string) => RUNNERS.some((runner) => runner.name === name);
    const lacks = (name: string) =>
      !(name in has) || ((!testsAreOld || isRunner(name)) && !isSame(has[name], needs[name]));
    const isCodeSame = dependencies.code.every((key) => isSame(code[key], tests[key]));
    return [{ locks: dependencies.locks, isCodeSame, lacksTools: Object.keys(needs).some(lacks) }];
  });
  const applies = changes.some(({ lacksTools }) => lacksTools) && changes.every(({ isCodeSame }) => isCodeSame);
  return applies ? changes.map(({ locks }) => locks) : [];
}

function withValueOf(table: Table, source: Table, [key = "", ...below]: KeyPath): Table {
  const value = below.length > 0 ? withValueOf(tableAt(table, key), tableAt(source, key), below) : source[key];
  const isAbsent =
    value === undefined || (below.length > 0 && !(key in table && isSame(table[key], {})) && isSame(value, {}));
  const { [key]: _, ...rest } = table;
  return isAbsent ? rest : { ...table, [key]: value };
}

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const tableAt = (table: Table, key: string): Table => (isTable(table[key]) ? table[key] : {});
const isSame = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);
