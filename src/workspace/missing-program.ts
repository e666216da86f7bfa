import { environmentError, type GavelError } from "../core/errors.ts";
import type { Location } from "../core/findings.ts";
import type { ProcessResult } from "../process/types.ts";
import type { Workspace } from "./types.ts";

const NOT_FOUND = 127;

/** How sh, bash, pyenv and env say it. A name with a slash is a file of the work, which may rightly be absent. */
const COMPLAINT = /: ([\w.+-]+): (?:command )?not found$|env: ['‘]?([\w.+-]+)['’]?: No such file or directory$/gm;

/** A run that ended for want of a program says nothing of the work, and above all is not red. */
export function refuseMissingProgram(workspace: Workspace, result: ProcessResult, place: Location): void {
  const error = result.exitCode === NOT_FOUND && findMissingProgram(workspace, result, place);
  if (error) throw error;
}

/** The error for a program that the run asked for in vain, even if it then went on. */
export function findMissingProgram(
  workspace: Workspace,
  { stderr }: ProcessResult,
  place: Location,
): GavelError | undefined {
  const asked = [...stderr.text.matchAll(COMPLAINT)].map(([, byShell, byEnv]) => byShell ?? byEnv ?? "");
  const program = asked.find((name) => !workspace.hasProgram(name));
  return program === undefined ? undefined : missingProgramError(workspace, program, place);
}

export function missingProgramError(workspace: Workspace, program: string, place: Location): GavelError {
  const folder = ["node_modules/.bin", ".venv/bin"].find((bin) => workspace.hasProgram(`./${bin}/${program}`));
  const fix = folder
    ? `It is in ${folder}. Put that on PATH with \`env: { path: [${folder}] }\` in loop.yml.`
    : "Install it. If it is a dependency of the project, install it with `setup` in loop.yml: the tests run in a fresh copy, without untracked files.";
  return environmentError(`${program} is not on PATH`, fix, { ...place, kind: { name: "missing-program", program } });
}
