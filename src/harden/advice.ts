import { type Finding, warningFinding } from "../core/findings.ts";
import { Globs, isExclusion } from "../core/globs.ts";
import { plural } from "../core/text.ts";
import type { Tree } from "../git/tree.ts";
import type { Law } from "../law/law.ts";
import type { Checkpoint } from "../law/settings.ts";
import type { CheckpointHistory } from "./history.ts";

const MANY_ITERATIONS = 3;

export function adviceFromHistory({ id }: Checkpoint, { runs, failures, iterations }: CheckpointHistory): Finding[] {
  const findings: Finding[] = [];
  if (iterations > MANY_ITERATIONS) {
    const fix =
      "Before this contract is used again, split the checkpoint, or put in its spec what the early attempts missed.";
    findings.push(warningFinding("advice", `it took ${iterations} iterations`, { fix, checkpoint: id }));
  }
  if (runs > 0 && failures === 0) {
    const message = `in ${plural(runs, "recorded run")}, the verifier never failed outside its proof`;
    const fix = "Only its mutants show what it can catch. Add a case for each that survives.";
    findings.push(warningFinding("advice", message, { fix, checkpoint: id }));
  }
  return findings;
}

/** `before` is the tree before the work, which may have been to delete what a glob matched. */
export function adviceOnScope(law: Law, { id, scope, line }: Checkpoint, before?: Tree): Finding[] {
  const trees = before ? [law.tree, before] : [law.tree];
  return scope.patterns
    .filter((pattern) => !isExclusion(pattern) && trees.every((tree) => new Globs([pattern]).in(tree).length === 0))
    .map((pattern) =>
      warningFinding("advice", `the work is done, and ${pattern} in its scope matches no file`, {
        fix: `Any pull request may add files there. If none should, remove it and run: gavel amend ${id} --because "<why>"`,
        checkpoint: id,
        path: law.configPath,
        line,
      }),
    );
}
