import { environment, type Refusal } from "../core/errors.ts";
import type { Place } from "../core/findings.ts";
import type { Ending } from "../process/types.ts";
import type { Workspace } from "../workspace/types.ts";

const NOT_FOUND = 127;

/** How sh, bash, env and pyenv say it. A name with a slash is a file of the work, which may rightly be absent. */
const COMPLAINT = /(?:^|: )['‘]?([\w.+-]+)['’]?: (?:(?:command )?not found|No such file or directory)$/gm;

/** A run that failed for want of a program says nothing of the work, and above all is not red. */
export function refuseMissingProgram(workspace: Workspace, ending: Ending, place: Place): void {
  if (ending.exitCode !== NOT_FOUND) return;
  for (const [, program = ""] of ending.stderr.text.matchAll(COMPLAINT)) {
    if (!workspace.hasProgram(program)) throw missingProgram(program, place);
  }
}

export function missingProgram(program: string, place: Place): Refusal {
  const fix =
    "Install it. If it is a dependency of the project, install it with `setup` in loop.yml: a cold run has no untracked file.";
  return environment(`${program} is not on PATH`, fix, place);
}
