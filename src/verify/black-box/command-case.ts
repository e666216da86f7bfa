import { testWithTimeout } from "../../core/deadline.ts";
import { LIMITS, megabytes } from "../../core/limits.ts";
import { clip, shellQuote } from "../../core/text.ts";
import type { BlackBoxCase } from "../../law/black-box.ts";
import { UnquotedScalar } from "../../parse/yaml.ts";
import { shellArgv } from "../../process/shell.ts";
import type { Command, ProcessResult } from "../../process/types.ts";
import { errorExcerpt } from "../run.ts";
import { matchesJson, parseExactly } from "./json-match.ts";

/** How to start a `run:` case. */
export function commandFor(one: BlackBoxCase, run: string): Command {
  const args = argsOf(one);
  const script = args.length === 0 || usesArgs(run) ? run : `${run.replace(/(\s+#[^'"\n]*|;)?\s*$/, "")} "$@"`;
  return { argv: shellArgv(script, args), stdin: one.stdin, timeoutSeconds: one.timeout, keepBytes: LIMITS.fileBytes };
}

/** The case as a person would type it. */
export function commandLineFor(one: BlackBoxCase, run: string): string {
  const command = usesArgs(run) ? ["sh", "-c", shellQuote(run.trim()), "sh"] : [run.trim()];
  return [...command, ...argsOf(one).map(shellQuote)].join(" ");
}

/** What the work gave, if that fails the case. It never tells what was expected, since a maker will read it. */
export function commandMiss(one: BlackBoxCase, { exitCode, stdout, stderr }: ProcessResult): string | undefined {
  const printed = tidy(stdout.text);
  if (exitCode !== (one.exit ?? 0)) return [`exited with ${exitCode}`, ...errorExcerpt(stderr.text, 1)].join(": ");
  if ([one.stdout, one.json, one.matches].some((expected) => expected !== undefined) && stdout.cut) {
    return `printed more than ${megabytes(LIMITS.fileBytes)}`;
  }
  const wrong =
    (one.stdout !== undefined && printed !== tidy(one.stdout)) ||
    (one.json !== undefined && !matchesJson(parseExactly(printed), one.json, one.within)) ||
    (one.matches !== undefined &&
      !testWithTimeout(() => [printed, stdout.text].some((text) => RegExp(one.matches ?? "").test(text))));
  if (wrong) return `got ${quoted(printed)}`;
  if (one.stderr !== undefined && !stderr.text.replaceAll("\r\n", "\n").includes(one.stderr)) {
    return `got ${quoted(tidy(stderr.text))} on stderr`;
  }
  return undefined;
}

const argsOf = ({ args }: BlackBoxCase) => args.map((arg) => (arg instanceof UnquotedScalar ? arg.typed : String(arg)));

/** Outside single quotes, where `$1` is awk's and not the shell's. */
function usesArgs(run: string): boolean {
  const expanded = run.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, (part) =>
    part.startsWith('"') ? part.replace(/\\./gs, "") : "",
  );
  return /\$\{?[@*1-9]/.test(expanded);
}

const tidy = (text: string) =>
  text
    .split(/\r\n|\n/)
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();

const quoted = (text: string) => JSON.stringify(clip(text, 200));
