import path from "node:path";
import { isRegular, type Tree } from "../git/tree.ts";
import { Globs, globFault } from "../law/globs.ts";
import { LAW_DIR } from "../law/paths.ts";
import { looksLikeTest, programOf } from "./runners.ts";
import type { TestCommand } from "./test-command.ts";

export interface Situation {
  tree: Tree;
  committed: Tree;
  scope: Globs;
  adopt: boolean;
}

export interface NamedTests {
  protects: string[];
  /** Red tests that are not committed yet. They go into `<id>.files/`. */
  uncommitted: string[];
}

const TAKES_A_FILE = /^(-c|-r|--(config|require|import|loader|rcfile|env-file|manifest-path|project|ignore|exclude))$/;
const MANIFEST = /(^|\/)(package\.json|Cargo\.toml|pyproject\.toml|go\.mod)$/;

/** Which files belong to the contract, going by the command as it was typed. */
export function namedTests(command: TestCommand, { tree, committed, scope, adopt }: Situation): NamedTests {
  const named = command.typed.flatMap(({ folder, words }) => pathsIn(words, folder, tree));
  const isWork = (file: string) => MANIFEST.test(file) || (scope.matches(file) && !looksLikeTest(file));
  // A test that is still to be written is protected too.
  const isFile = (file: string) => tree.has(file) || (!adopt && looksLikeTest(file) && !/[*?{$]/.test(file));
  const files = named.filter(({ file }) => isFile(file) && !isWork(file));
  const picksTests = files.some(({ isSetting }) => !isSetting);
  if (adopt) return { protects: picksTests ? distinct(files.map(({ file }) => file)) : [], uncommitted: [] };

  const isTest = (file: string) => command.runners.some(({ tests }) => tests.test(file));
  const groups = named.map(({ file }) => file).filter((file) => !tree.has(file) && !globFault(file));
  const inGroups = new Globs(groups).in(tree).filter(isTest);
  const reached = picksTests || inGroups.length > 0 ? inGroups : tree.under("").filter(isTest);
  const isNew = (file: string) => {
    const entry = tree.get(file);
    return entry !== undefined && isRegular(entry) && !committed.has(file) && !file.startsWith(`${LAW_DIR}/`);
  };
  const picked = files.filter(({ isSetting }) => !isSetting).map(({ file }) => file);
  const uncommitted = distinct([...picked, ...reached]).filter(isNew);
  const byWildcard = new Globs(groups.filter((group) => /[*?]/.test(group))).in(tree).filter(isTest);
  const protects = distinct([...files.map(({ file }) => file), ...byWildcard]);
  return { protects: protects.filter((file) => !uncommitted.includes(file)), uncommitted };
}

function pathsIn(words: string[], folder: string, tree: Tree): { file: string; isSetting: boolean }[] {
  const isCargo = words.some((word) => programOf(word) === "cargo");
  return words
    .flatMap((word, index) => {
      const previous = words[index - 1] ?? "";
      const [, flag, joined] = /^(--?[\w-]+)=(.*)$/s.exec(word) ?? [];
      const value = joined ?? word;
      if (value === "" || value.startsWith("-") || path.posix.isAbsolute(value)) return [];
      const inFolder = (file: string) => path.posix.join(folder, file).replace(/\/$/, "");
      const spellings = [value.replace(/::.*|\/\.\.\.$|:\d+$/s, "")];
      if (words.slice(0, index).includes("unittest")) spellings.push(...modulesOf(value));
      if (isCargo && (flag ?? previous) === "--test") spellings.push(`tests/${value}.rs`);
      const file = spellings.map(inFolder).find((spelling) => tree.has(spelling)) ?? inFolder(spellings[0] as string);
      // The word `test` in `npm test` is not the folder of that name.
      const isSubcommand = !tree.has(file) && /^(npm|pnpm|yarn|run|cargo|go)$/.test(programOf(previous));
      return isSubcommand ? [] : [{ file, isSetting: flag !== undefined ? !isCargo : TAKES_A_FILE.test(previous) }];
    })
    .filter(({ file }) => !file.startsWith("../") && !file.startsWith("!"));
}

/** `a.b.Case` is in a/b/Case.py, a/b.py or a.py. */
function modulesOf(name: string): string[] {
  const parts = name.split(".");
  return parts.map((_, cut) => `${parts.slice(0, parts.length - cut).join("/")}.py`);
}

const distinct = (files: string[]): string[] => [...new Set(files)];
