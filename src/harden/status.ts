import type { Mutant } from "../ledger/row.ts";
import type { Language } from "./grammar.ts";
import type { SourceFile } from "./mutants.ts";
import type { Trial } from "./trials.ts";

/** How compilers, loaders and test runners say that the code never ran. */
const REFUSALS: Record<Language, RegExp[]> = {
  javascript: [
    /SyntaxError: .*\n.*\bat .*node:internal\/(modules|vm)/,
    /\berror TS\d+:|\bERR_(INVALID_TYPESCRIPT_SYNTAX|MODULE_NOT_FOUND)\b|Cannot find module/,
    /(Transform|Build) failed with \d+ error|Test suite failed to run|Failed Suites \d/,
  ],
  python: [
    /^(E +)?(Syntax|Indentation|Tab|Import|ModuleNotFound)Error: /m,
    /Failed to import test module|\d errors? during collection/,
  ],
  go: [/\.go:\d+:\d+: |\[(build|setup) failed\]/],
  rust: [/^error(\[E\d+\]: |: could not compile |: aborting due to )/m],
};

/** What became of a mutant of `file`. `unchanged` is the same contract's run on the work itself. */
export function statusOf(
  trial: Trial,
  unchanged: Trial,
  file: Pick<SourceFile, "path" | "language">,
): Mutant["status"] {
  if (trial.passed) return "survived";
  if (trial.execution.buildFailed) return "unviable";
  if (trial.timedOut) return "killed";
  const isNew = (refusal: RegExp) => refusal.test(trial.printed) && !refusal.test(unchanged.printed);
  if (REFUSALS[file.language].some(isNew)) return "unviable";
  return trial.casesRun === 0 && failedToLoad(trial, file) ? "unviable" : "killed";
}

/** Whether the file's top level threw while it was imported. */
function failedToLoad(
  { printed, execution }: Trial,
  { path, language }: Pick<SourceFile, "path" | "language">,
): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  // A program's top level is its behaviour. A `call` names the file too, but with # and a function.
  if (execution.command.includes(name) && !execution.command.includes(`${name}#`)) return false;
  const frame =
    language === "python"
      ? /^", line \d+, in <module>/
      : /^:\d+:\d+\)?\n.*\bat (async )?(ModuleJob\.run|Module\._compile)/;
  return printed
    .split(`/${name}`)
    .slice(1)
    .some((rest) => frame.test(rest));
}
