import path from "node:path";
import { Globs, globFault } from "../core/globs.ts";
import { shellQuote } from "../core/text.ts";
import { after, replacing, simpleCommands, type Word } from "../parse/shell-words.ts";
import type { Splice } from "../parse/splice.ts";
import { stopsAtFailure } from "../process/shell.ts";
import type { Project } from "../project/project.ts";
import { flagEdits, type Rewrites, type RewrittenCommand, type RunnerCall, rewriteCommand } from "./rewrite-command.ts";
import { programOf } from "./runner.ts";
import { LAUNCHERS, type PlacedCommand, programAt } from "./shell-command.ts";

export interface SuiteCommandOptions {
  run: string;
  /** Where it runs, from the root. */
  dir: string;
  /** Leave out linters and type checkers, which have no say about a tree that nobody wrote. */
  onlyTests?: boolean;
  /** Run no other test files than these, where the runner can be told so. */
  files?: string[];
  /** What those files hold. With it, a runner that takes whole folders leaves out the cases of their neighbours. */
  texts?: string[];
  /** For a runner that takes no files: run only the cases whose names hold this. */
  named?: string;
}

/** A suite's command for one tree, made to name its cases. */
export interface SuiteCommand extends RewrittenCommand {
  dir: string;
  /** It runs only some of the test files. */
  isNarrowed: boolean;
}

/** The file in $GAVEL_RESULTS that lists the linters which failed. */
export const FAILED_LINTERS = "failed-linters";

/** The file in $GAVEL_RESULTS that is left if a command of several lines does not get to its last. */
export const STOPPED_EARLY = "stopped-early";

const FAILED_RUNNER = '"$GAVEL_RESULTS/failed-runner"';

const LINTERS =
  /^(eslint|prettier|(semi|ts-)?standard|xo|biome|oxlint|jshint|jslint|stylelint|markdownlint(-cli2)?|tsd|tstyche|dtslint|attw|publint|knip|ruff|flake8|black|mypy|pylint|pyright|golangci-lint|staticcheck)$/;
const TAP_FORMATTERS = /^(tap-(spec|dot|min|nyc|arc|diff|difflet|summary|mocha-reporter)|faucet|tnyan)$/;
/** Flags that take no value, and after which test files often follow. */
const SWITCHES = /^(--(test|run|recursive|coverage|typecheck|verbose|doctest-modules)|-[vqsxJ]+|-race)$/;

export async function suiteCommand(project: Project, options: SuiteCommandOptions): Promise<SuiteCommand> {
  const { run, dir, onlyTests = false, files, texts, named } = options;
  const rewrite = (runner: Rewrites["runner"]) =>
    rewriteCommand(project, stoppingCommand(run), dir, {
      runner,
      other: (command) => otherEdits(command, onlyTests),
    });
  const { calls, others } = await rewrite(() => []);
  const [call, second] = calls;
  const isNarrowed = files !== undefined && call !== undefined && !second && canSelect(call, files);
  // A runner that fails, perhaps as it always has, must not keep the next from running. And a pipe would hide its status.
  const defersFailure =
    second !== undefined || (call !== undefined && stopsAtFailure(run)) || others.some(isTapFormatter);
  const { text, ...rest } = await rewrite((one) => [
    ...(defersFailure ? goingOn(one.words, `: > ${FAILED_RUNNER}`) : []),
    ...runnerEdits(project, one, onlyTests, isNarrowed ? { files, texts, named } : { named }),
  ]);
  // Before `&&`, the shell would ignore `set -e`.
  const deferring = `(${text}\n); [ $? = 0 ] && [ ! -e ${FAILED_RUNNER} ]`;
  return { ...rest, text: defersFailure ? deferring : text, dir, isNarrowed };
}

/** An old failure on one line must not hide that the tests of the next never ran. */
function stoppingCommand(run: string): string {
  if (!stopsAtFailure(run)) return run;
  const mark = `"$GAVEL_RESULTS/${STOPPED_EARLY}"`;
  const lines = run.trimEnd().split("\n");
  const last = lines.findLastIndex(
    (line, at) => !/^\s*(#|$)/.test(line) && !/(\\|&&|\|)\s*$/.test(lines[at - 1] ?? ""),
  );
  const head = lines.slice(0, last).join("\n");
  // Inside a block or a quote no line can be added, so there only getting past the end counts.
  const standsAlone =
    simpleCommands(head) && !head.includes("<<") && !/^\s*(fi\b|done\b|esac\b|[)}])/.test(lines[last] ?? "");
  const marked = standsAlone
    ? lines.toSpliced(last, 0, `rm ${mark}`)
    : [...lines, `gavel_status=$?; rm ${mark}; exit $gavel_status`];
  return `set -e; : > ${mark}; ${marked.join("\n")}`;
}

const isTapFormatter = ({ words }: PlacedCommand): boolean =>
  TAP_FORMATTERS.test(programOf(words.find(({ value }) => value !== "npx")?.value));

function canSelect({ runner, folder, words }: RunnerCall, files: string[]): boolean {
  // Some runners read an argument as a pattern.
  const isPlain = (file: string) => /^\w[\w./@+-]*$/.test(path.posix.relative(folder, file));
  // Without --test, node runs its first argument only.
  const takesFiles = !runner.suite.flagsFirst || words.some(({ value }) => value === "--test");
  return runner.suite.select !== undefined && takesFiles && files.length > 0 && files.every(isPlain);
}

function runnerEdits(
  project: Project,
  call: RunnerCall,
  onlyTests: boolean,
  { files, texts, named }: Pick<SuiteCommandOptions, "files" | "texts" | "named">,
): Splice[] {
  const { runner, folder, words, at, serial } = call;
  const { linter, flagsFirst, select, selectCases, selectName } = runner.suite;
  const values = words.map(({ value }) => value);
  const flags = [...runner.suite.flags(serial), ...(onlyTests && linter ? linter.offFlags : [])];
  const selection = [
    ...((files && select?.(files.map((file) => path.posix.relative(folder, file)))) ?? []),
    ...((texts && selectCases?.(texts, values)) ?? []),
    ...(named === undefined ? [] : (selectName?.(named, values) ?? [])),
  ];
  const replaced = files ? targetsOf(project, call).map(({ word }) => word) : [];
  const edits = flagEdits(call, [...selection.map(shellQuote), ...(flagsFirst ? [] : flags)], replaced);
  return flagsFirst ? [...edits, after(words[at] as Word, ` ${flags.join(" ")}`)] : edits;
}

/** The arguments that tell the runner where its tests are, with the files that each covers. */
export function targetsOf({ tree }: Project, call: RunnerCall): { word: Word; glob: string; files: string[] }[] {
  const { runner, folder, words, at } = call;
  return words.flatMap((word, index) => {
    const previous = words[index - 1]?.value ?? "";
    const mayBeValue = /^-[^=]*$/.test(previous) && !SWITCHES.test(previous) && !runner.drops?.test(previous);
    if (index <= at || word.value.startsWith("-") || mayBeValue) return [];
    const glob = path.posix.join(folder, word.value.replace(/::.*|\/\.\.\.$/s, ""));
    const files = globFault(glob) ? [] : new Globs([glob]).in(tree);
    return files.length > 0 ? [{ word, glob, files }] : [];
  });
}

function otherEdits(command: PlacedCommand, onlyTests: boolean): Splice[] {
  const { words } = command;
  const values = words.map(({ value }) => value);
  if (isTapFormatter(command)) return [replacing(words, "cat")];
  const linter = linterIn(values);
  if (!linter) return [];
  if (onlyTests) return [replacing(words, "true")];
  // A linter that fails still fails the suite, but no longer keeps the tests from running.
  return goingOn(words, `echo ${shellQuote(linter)} >> "$GAVEL_RESULTS/${FAILED_LINTERS}"`);
}

/** The edits that make a command succeed, and run `note` if it would have failed. */
function goingOn(words: Word[], note: string): Splice[] {
  const [{ start }, last] = [words[0], words.at(-1)] as [Word, Word];
  return [{ start, end: start, text: "{ " }, after(last, ` || ${note}; }`)];
}

/** The name of the program, if the command only reads the code. */
export function linterIn(words: string[]): string | undefined {
  const programs = words.slice(programAt(words)).map(programOf);
  const [program = "", subcommand = ""] = programs;
  if (/^(go vet|cargo (clippy|fmt))$/.test(`${program} ${subcommand}`)) return `${program} ${subcommand}`;
  const isLinter = (name: string) => LINTERS.test(name) || (/^(vue-)?tsc$/.test(name) && words.includes("--noEmit"));
  return programs.slice(0, LAUNCHERS.test(program) ? 3 : 1).find(isLinter);
}

/** The command that compiles a suite's tests and runs none, and the folders that then hold the compilers' caches. */
export async function compileCommand(project: Project, { run, dir }: SuiteCommandOptions) {
  const { text, calls } = await rewriteCommand(project, run, dir, {
    runner(call) {
      const { compiles } = call.runner.suite;
      if (!compiles) return [replacing(call.words, "true")];
      return flagEdits(call, compiles.only ?? compiles.flags ?? [], compiles.only && call.words);
    },
    other: (command) => otherEdits(command, true),
  });
  const caches = calls.flatMap(({ runner, folder }) => runner.suite.compiles?.caches(folder) ?? []);
  return caches.length > 0 ? { text, caches } : undefined;
}
