import path from "node:path";
import type { TestLanguage } from "../project/ecosystems/types.ts";
import { readManifest } from "../project/package-json.ts";
import type { Project } from "../project/project.ts";

import type { CrashWatch, RunFault } from "./formats/types.ts";

/** All that Gavel knows of one test runner. Each is a file in adapters/, and a line in registry.ts. */
export interface TestRunner {
  name: string;
  language: TestLanguage;
  /** The command that runs the project's tests, if the project uses this runner. */
  detect(project: Project): Promise<string | undefined>;
  /** The files that it takes for tests. */
  tests: RegExp;
  /** The files that configure it, or that it loads without being asked. */
  settings?: RegExp;
  /** Whether the word at `at` is the last of those that name the runner. */
  isAt(words: string[], at: number): boolean;
  /** Flags that would hide cases, rewrite snapshots, stop at the first failure or never end. */
  drops?: RegExp;
  /** The same, for those whose value may be the next word. */
  dropsWithValue?: RegExp;
  /** If, in this project, it looks for tests in folders whose names start with a dot: how to keep it out of `folder`. */
  howToHide?(folder: string, project: Project): Promise<string | undefined>;
  /** Absent: a contract runs the command as it was typed. */
  verifier?: VerifierUse;
  suite: SuiteUse;
}

/** How a contract's script runs it. Locks hold the names that this gives, so they must never change. */
export interface VerifierUse {
  /** What makes it name every case. `serial` differs for each command of the script. */
  flags(serial: number): string[];
  /** Lines for the top of the script. `pathOf` gives the path of one of `files`. */
  preamble?(pathOf: (file: string) => string): string[];
  /** Further parts of the contract, by name. */
  files?: Record<string, string>;
  /** It writes JUnit XML, and Gavel then reads no cases from the script's output. */
  writesReport?: boolean;
}

/** How Gavel runs it with no contract. Results go to files in $GAVEL_RESULTS, or are printed. */
export interface SuiteUse {
  flags(serial: number): string[];
  /** A linter of the runner's own, and the flags that switch it off. */
  linter?: { name: string; offFlags: string[]; mayHaveFailed(faults: RunFault[]): boolean };
  /** The flags must come before the runner's other arguments. */
  flagsFirst?: boolean;
  env?: Record<string, string>;
  /** The source of a reporter, which `flags` names with `reporterPath`. */
  reporter?: string;
  /** Further files for $GAVEL_RESULTS, by name, and a line of shell that makes the runner load them. */
  files?: Record<string, string>;
  preamble?: string;
  /** The JUnit files that it leaves, from its folder. */
  reports?: string;
  /** For a runner that tells of a crash only in its log. */
  watchForCrash?(): CrashWatch;
  /** Where its JUnit gives a case's groups twice, which of the two to keep. */
  groupsFrom?: "class" | "suites";
  /** The argument that keeps it out of a folder. */
  leavesOut?(folder: string): string;
  /** It reports each assertion, and the case is the test around them. */
  reportsAssertions?: boolean;
  /** For a compiled language: the flags with which it runs no test, or the `only` arguments that it then gets, and where its compiler keeps a cache. */
  compiles?: { flags?: string[]; only?: string[]; caches(folder: string): string[] };
  /** The arguments that make it run only these files, which count from its folder. */
  select?(files: string[]): string[];
  /** Where that selects more than those files: the arguments that keep it to the cases in these texts. */
  selectCases?(texts: string[], words: string[]): string[];
  /** Where it takes no files: the arguments that keep it to the cases whose names hold `part`. */
  selectName?(part: string, words: string[]): string[];
  /** Whether each test file has a process of its own. `settings` is the text of the runner's settings. */
  isolatesFiles?(words: string[], settings: string): boolean;
  /** The test files of each folder have a process of their own. */
  isolatesFolders?: boolean;
}

export const programOf = (word = ""): string => path.posix.basename(word).replace(/\.([cm]?js|exe)$|@[\w.^~-]+$/, "");

export const isProgram = (pattern: RegExp) => (words: string[], at: number) => pattern.test(programOf(words[at]));

export const isTestSubcommand = (program: string) => (words: string[], at: number) =>
  /^t(est)?$/.test(words[at] ?? "") && words.slice(0, at).some((word) => programOf(word) === program);

/** A `detect` for a runner that is an npm package. */
export const ifDependency = (name: string, command: string) => async (project: Project) => {
  const { dependencies, devDependencies } = await readManifest(project, ".");
  return name in { ...dependencies, ...devDependencies } ? command : undefined;
};

/** The text of the files at the root that fit `settings`, and of the manifests that may hold settings too. */
export function rootSettings(project: Project, settings: RegExp, manifests: string[]): Promise<string[]> {
  const own = project.paths(/^[^/]*$/).filter((file) => settings.test(file));
  return Promise.all([...own, ...manifests].map((file) => project.text(file)));
}

/** A `howToHide` for a runner of JavaScript, which a script or a dependency that fits `use` gives away. */
export const unlessExcluded =
  (use: RegExp, settings: RegExp, fix: (folder: string) => string) => async (folder: string, project: Project) => {
    const { scripts, devDependencies } = await readManifest(project, ".");
    const isUsed = [...Object.values(scripts), ...Object.keys(devDependencies)].some((sign) => use.test(sign));
    const texts = await rootSettings(project, settings, ["package.json"]);
    return isUsed && !texts.some((text) => text.includes(folder.slice(1))) ? fix(folder) : undefined;
  };
