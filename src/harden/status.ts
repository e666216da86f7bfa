import type { Mutant } from "../ledger/row.ts";
import type { Language } from "../syntax/grammar.ts";
import type { SourceFile } from "./mutants.ts";
import type { MutantRun } from "./verifier-runs.ts";

/** How compilers, loaders and test runners say that the code never ran. */
const REFUSALS: Record<Language, RegExp[]> = {
  javascript: [
    /SyntaxError: .*\n.*\bat .*node:internal\/(modules|vm)/,
    /\berror TS\d+:|\bERR_(INVALID_TYPESCRIPT_SYNTAX|MODULE_NOT_FOUND)\b|Cannot find module/,
    /(Transform|Build) failed with \d+ error|Test suite failed to run|Failed Suites \d/,
  ],
  python: [
    /^(E +)?((Syntax|Indentation|Tab|ModuleNotFound)Error: |ImportError: (cannot import name|attempted relative))/m,
    /Failed to import test module|\d errors? during collection/,
  ],
  go: [/\.go:\d+:\d+: |\[(build|setup) failed\]/],
  rust: [/^error(\[E\d+\]: |: could not compile |: aborting due to )/m],
};

/** How running code says that it crashed, or an assertion that it failed. */
const CRASH =
  /^[#\s]*(at .*:\d+:\d+\)?$|Traceback \(most recent|goroutine \d+ |thread '.*' .*(panicked at|overflowed its stack)|FATAL ERROR: )/m;

type Place = Pick<SourceFile, "path" | "language">;

/** What became of a mutant of `file`. `unchanged` is the same contract's run on the work itself. */
export function mutantStatusOf(mutantRun: MutantRun, unchanged: MutantRun, file: Place): Mutant["status"] {
  if (mutantRun.passed) return "survived";
  if (mutantRun.execution.buildFailed) return "unviable";
  if (mutantRun.timedOut) return "killed";
  const isNew = (words: RegExp) => words.test(mutantRun.printed) && !words.test(unchanged.printed);
  if (REFUSALS[file.language].some(isNew)) return "unviable";
  if (mutantRun.execution.cases.some(({ status }) => status === "failed"))
    return mutantRun.casesRun === 0 && failedToLoad(mutantRun, file) ? "unviable" : "killed";

  // No case failed, so the verifier may have stopped at something other than behaviour.
  const lostCases = mutantRun.casesRun < unchanged.casesRun;
  const lostGroup = lostCases && mutantRun.execution.faults.some(({ part }) => part !== undefined);
  if (lostGroup || failedToLoad(mutantRun, file)) return "unviable";
  // A linter or a type checker speaks before the first case or after the last.
  return isNew(CRASH) || (lostCases && mutantRun.casesRun > 0) ? "killed" : "unviable";
}

/** Whether the top level of the file, or of the one that a black box calls, threw while it was imported. */
function failedToLoad({ printed, execution: { command } }: MutantRun, { path, language }: Place): boolean {
  const called = /^(\S+)#[\w$.]+$/.exec(command)?.[1];
  const frame =
    language === "python"
      ? /^", line \d+, in <module>/
      : /^:\d+:\d+\)?\n.*\bat (async )?(ModuleJob\.run|Module\._compile)/;
  const threw = (name: string) =>
    printed
      .split(`/${name}`)
      .slice(1)
      .some((rest) => frame.test(rest));
  if (called) return [path, called].map(nameOf).some(threw);
  return !isProgram(nameOf(path), command) && threw(nameOf(path));
}

/** A program's top level is its behaviour. */
const isProgram = (name: string, command: string) =>
  name === "__main__.py" ||
  command.includes(name) ||
  /\s-m\s+(?:\w+\.)*(\w+)/.exec(command)?.[1]?.concat(".py") === name;

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);
