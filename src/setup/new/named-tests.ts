import path from "node:path";
import { Globs, globFault } from "../../core/globs.ts";
import { isRegular, type Tree } from "../../git/tree.ts";
import { RUNNERS } from "../../runners/registry.ts";
import { programOf } from "../../runners/runner.ts";
import { isTestFile } from "../../runners/test-files.ts";
import type { TestCommand } from "../../runners/verifier-command.ts";

export interface Situation {
  tree: Tree;
  committed: Tree;
  scope: Globs;
  adopt: boolean;
  isLaw(file: string): boolean;
}

export interface NamedTests {
  protects: string[];
  /** Red tests that are new or edited since HEAD. They go into `<id>.files/`. */
  uncommitted: string[];
}

/** A word of the command, read as a path from the root. */
interface Named {
  file: string;
  /** The value of a flag. */
  isSetting: boolean;
  /** It is code that a test runner is given, whatever its name. */
  isRun: boolean;
}

const CODE = /\.([cm]?[jt]sx?|py|rs|go)$/;
const TAKES_A_FILE = /^(-c|-r|--(config|require|import|loader|rcfile|env-file|manifest-path|project|ignore|exclude))$/;
const MANIFEST = /(^|\/)(package\.json|Cargo\.toml|pyproject\.toml|go\.mod)$/;

/** Which files belong to the contract, going by the command as it was typed. */
export function namedTests(command: TestCommand, situation: Situation): NamedTests {
  const { tree, scope, adopt } = situation;
  const named = command.typed.flatMap(({ folder, words }) => pathsIn(words, folder, tree));
  const isWork = (file: string) => MANIFEST.test(file) || (scope.matches(file) && !isTestFile(file));
  // A test that is still to be written is protected too.
  const isFile = (file: string) => tree.has(file) || (!adopt && isTestFile(file) && !/[*?{$]/.test(file));
  const files = named.filter(({ file }) => isFile(file) && !isWork(file));
  const picksTests = files.some(({ isSetting }) => !isSetting);
  if (adopt) return { protects: picksTests ? distinct(files.map(({ file }) => file)) : [], uncommitted: [] };

  const isTest = (file: string) => command.runners.some(({ tests }) => tests.test(file));
  const groups = named.map(({ file }) => file).filter((file) => !tree.has(file) && !globFault(file));
  const inGroups = new Globs(groups).in(tree).filter(isTest);
  const reached = picksTests || inGroups.length > 0 ? inGroups : tree.under("").filter(isTest);
  const picked = files.filter(({ file, isSetting, isRun }) => !isSetting && (isRun || isTestFile(file)));
  const uncommitted = distinct([...picked.map(({ file }) => file), ...reached]).filter((file) =>
    mayMove(file, situation),
  );
  const byWildcard = new Globs(groups.filter((group) => /[*?]/.test(group))).in(tree).filter(isTest);
  const protects = distinct([...files.map(({ file }) => file), ...byWildcard]);
  const stays = (file: string) => !uncommitted.includes(file) || situation.committed.has(file);
  return { protects: protects.filter(stays), uncommitted };
}

/** A file that is law already has another contract that counts on it. */
function mayMove(file: string, { tree, committed, isLaw }: Situation): boolean {
  const entry = tree.get(file);
  return entry !== undefined && isRegular(entry) && committed.get(file)?.oid !== entry.oid && !isLaw(file);
}

function pathsIn(words: string[], folder: string, tree: Tree): Named[] {
  const hasRunner = RUNNERS.some((runner) => words.some((_, at) => runner.isAt(words, at)));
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
      const isSetting = flag !== undefined ? !isCargo : TAKES_A_FILE.test(previous);
      return isSubcommand ? [] : [{ file, isSetting, isRun: hasRunner && CODE.test(file) }];
    })
    .filter(({ file }) => !file.startsWith("../") && !file.startsWith("!"));
}

/** `a.b.Case` is in a/b/Case.py, a/b.py or a.py. */
function modulesOf(name: string): string[] {
  const parts = name.split(".");
  return parts.map((_, cut) => `${parts.slice(0, parts.length - cut).join("/")}.py`);
}

const distinct = (files: string[]): string[] => [...new Set(files)];
