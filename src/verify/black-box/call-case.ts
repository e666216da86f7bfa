import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { stringify } from "lossless-json";
import type { Location } from "../../core/findings.ts";
import { LIMITS } from "../../core/limits.ts";
import { clip } from "../../core/text.ts";
import type { BlackBoxCase } from "../../law/black-box.ts";
import type { Command, ProcessResult } from "../../process/types.ts";
import { missingProgramError } from "../../workspace/missing-program.ts";
import type { Workspace } from "../../workspace/types.ts";
import { errorExcerpt } from "../run.ts";
import { JAVASCRIPT_CALLER, PYTHON_CALLER } from "./callers.ts";
import { jsonOf, matchesJson, parseExactly } from "./json-match.ts";

export interface PreparedCall {
  command: Command;
  /** What the function gave, if that fails the case. */
  miss(ending: ProcessResult): string | undefined;
}

/** The result comes back in a file, so that the work may print what it likes. */
export function prepareCall(workspace: Workspace, one: BlackBoxCase, target: string, place: Location): PreparedCall {
  const file = target.slice(0, target.lastIndexOf("#"));
  const python = file.endsWith(".py");
  const programs = python ? ["python3", "python"] : ["node"];
  const program = programs.find((name) => workspace.hasProgram(name));
  if (!program) throw missingProgramError(workspace, programs[0] as string, place);

  // An earlier case could have planted a link under a name that it can guess.
  const name = randomUUID();
  const result = path.join(workspace.outbox.outside, name);
  fs.writeFileSync(`${result}.args`, jsonOf(one.args), { flag: "wx" });
  const caller = python ? ["-c", PYTHON_CALLER] : ["--input-type=module", "--eval", JAVASCRIPT_CALLER];
  const argv = [program, ...caller, file, target.slice(file.length + 1), path.join(workspace.outbox.inside, name)];
  return {
    command: { argv, stdin: one.stdin, timeoutSeconds: one.timeout },
    miss: (ending) => missOf(one, ending, readResult(result)),
  };
}

export const callLineFor = (one: BlackBoxCase, target: string): string => `${target}(${jsonOf(one.args).slice(1, -1)})`;

interface Result {
  returns?: unknown;
  throws?: unknown;
}

function missOf(
  one: BlackBoxCase,
  { exitCode, stderr }: ProcessResult,
  result: Result | undefined,
): string | undefined {
  if (!result || exitCode !== 0)
    return [`exited with ${exitCode} and no result`, ...errorExcerpt(stderr.text, 1)].join(": ");
  if (typeof result.throws === "string") {
    const expected = typeof one.throws === "string" ? result.throws.includes(one.throws) : one.throws !== undefined;
    return expected ? undefined : `threw ${clip(result.throws, 200)}`;
  }
  const right = one.returns !== undefined && matchesJson(result.returns, one.returns, one.within);
  return right ? undefined : `got ${clip(stringify(result.returns) ?? "nothing", 200)}`;
}

function readResult(file: string): Result | undefined {
  const stat = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size > LIMITS.fileBytes) return undefined;
  return parseExactly(fs.readFileSync(file, "utf8")) as Result | undefined;
}
