import { plural } from "../../core/text.ts";
import type { Contract } from "../../law/contract.ts";
import type { Law } from "../../law/law.ts";
import { contractPath, LAW_DIR, statePath } from "../../law/paths.ts";
import { blocks, fenced } from "../../report/markdown.ts";
import type { CheckpointProgress, Progress } from "../state/progress.ts";

export interface Assignment {
  law: Law;
  contract: Contract;
  progress: Progress;
  state: CheckpointProgress;
  disputeFile: string;
  /** A folder with the tests that the last attempt changed or dropped, as they were. */
  oldTests?: string;
}

/** All that a maker is told. It may have no memory of an earlier attempt, so each brief stands alone. */
export function briefFor({ law, contract, progress, state, disputeFile, oldTests }: Assignment): string {
  const { id, checkpoint, spec, artifacts } = contract;
  const { goal, open, protects, build, checks, suites } = law.config.settings;
  const commands = [...(build ? [build] : []), ...Object.values(checks).map(({ run }) => run)];
  const tests = Object.values(suites).map(({ dir, run }) => (dir === "." ? run : `(cd ${dir} && ${run})`));
  const { iterations, tokens } = progress.bounds;
  const text = blocks(
    `# ${id}: ${checkpoint.deliverable}`,
    `The project's goal: ${goal}`,
    `This is attempt ${state.attempts + 1} of at most ${iterations}.` +
      (tokens === undefined ? "" : ` The run has ${plural(Math.floor(tokens - progress.tokens), "token")} left.`),
    state.verdict?.feedback &&
      blocks("## The biggest gap", "Your earlier work is in place. It did not pass:", state.verdict.feedback),
    oldTests && `The old tests are in \`${oldTests}\`, as they were.`,
    "## The spec",
    spec.trim(),
    "## Done means",
    list([
      `\`${statePath(id)}\` holds JSON that satisfies \`${contractPath(id, "schema.json")}\`.`,
      `These exist: ${quoted(artifacts.map(({ pattern }) => pattern))}.`,
      "A verifier that you cannot see passes on a fresh copy of your files. Files that git ignores are not copied.",
      "Every checkpoint that is done already still passes.",
    ]),
    commands.length > 0 && blocks("These commands of the project must pass too:", fenced(commands.join("\n"), "sh")),
    tests.length > 0 &&
      blocks(
        "The project's tests run too. Those that pass now must go on passing, and so must any that you add. " +
          "Do not change what an existing test expects, and do not skip or delete one.",
        fenced(tests.join("\n"), "sh"),
      ),
    "## Scope",
    `You may change only ${quoted([...checkpoint.scope.patterns, ...open.patterns, statePath(id)])}.`,
    `Do not touch anything else, and above all not ${quoted([`${LAW_DIR}/`, ...protects.patterns, ...checkpoint.protects.patterns])}, ` +
      "but for your state file. Some of these files are withheld from you: do not create them. " +
      "Any other change halts the run, so remove your scratch files. You need not commit.",
    "## If the contract is wrong",
    "If the spec cannot be met, contradicts itself or the feedback, or needs a file outside the scope, do not work " +
      `around it. Write your reason to \`${disputeFile}\` (\`$GAVEL_DISPUTE\`) and stop. A person will read it.`,
  );
  return `${text}\n`;
}

const list = (items: string[]) => items.map((item) => `- ${item}`).join("\n");

const quoted = (items: string[]) => items.map((item) => `\`${item}\``).join(", ");
