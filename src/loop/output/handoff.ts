import type { Finding } from "../../core/findings.ts";
import { plural, truncateList } from "../../core/text.ts";
import { blocks, code, fenced, prose, sentence, table } from "../../report/markdown.ts";
import { renderFindings } from "../../report/terminal.ts";
import type { Stopped } from "../state/events.ts";
import { type CheckpointProgress, isFinished, type Progress } from "../state/progress.ts";

/** A run that is not done, for the person who takes over. */
export interface Handoff {
  stopped: Exclude<Stopped, "done">;
  /** The checkpoint that stopped it. */
  checkpoint?: CheckpointProgress;
  progress: Progress;
  minutes: number;
  findings: Finding[];
  /** The last attempt at each unfinished checkpoint, and the name of its copy beside the handoff. */
  patches: { id: string; base: string; file: string; text: string }[];
}

const LONGEST_PATCH = 20_000;
const RESUME = "run the same command with `--resume`";

/** Why the run stopped, and what to do next. */
export function explain({ stopped, checkpoint, progress }: Handoff): { why: string; next: string } {
  const id = checkpoint?.id ?? "";
  const { iterations, tokens, minutes } = progress.bounds;
  const raise = (bound: string) => `raise \`bounds.${bound}\` in loop.yml, commit that, and ${RESUME}`;
  const unmetered = checkpoint?.haltReasons.includes("unmetered");
  const [why, next] = {
    iterations: [`${id} has had its ${plural(iterations, "attempt")}`, `Finish it by hand, or ${raise("iterations")}`],
    tokens: unmetered
      ? [
          "the run has a token bound, and the maker reported no token use",
          `Use \`--preset\`, or have the maker write \`{"tokens": N}\` to \`$GAVEL_USAGE\`. Then ${RESUME}`,
        ]
      : [`the budget of ${plural(tokens ?? 0, "token")} is spent`, `Finish by hand, or ${raise("tokens")}`],
    minutes: [`the time limit of ${minutes} min is reached`, `Finish by hand, or ${raise("minutes")}`],
    spin: [
      `${id} failed in the same way twice in a row`,
      "See whether the spec says what the failing cases ask. Finish it by hand, or `--resume` with another maker",
    ],
    drift: [
      `the maker of ${id} changed files that it may not`,
      `If the work needs them, amend the scope and start a new run. Otherwise ${RESUME}, which undoes those changes`,
    ],
    dispute: [
      `the maker contests the contract of ${id}`,
      `If it is right, edit the contract, run \`gavel amend ${id} --because "<why>"\` and start a new run. Otherwise ${RESUME}`,
    ],
    review: [
      `${id} is next, and is irreversible`,
      `Review its contract and the work so far. Then run the same command with \`--resume --reviewed ${id}\``,
    ],
    cancelled: ["the run was cancelled", `To go on, ${RESUME}`],
    fail: [
      "a contract could not be proved, or the whole chain does not pass",
      "Fix what the findings name, and start a new run",
    ],
    error: [
      "Gavel could not judge",
      `Fix what the findings name, and ${RESUME}. If that takes a commit, start a new run`,
    ],
  }[stopped];
  return { why: `${why}.`, next: `${next}.` };
}

export function renderHandoff(handoff: Handoff): string {
  const { stopped, progress, minutes, findings, patches } = handoff;
  const { checkpoints, bounds, branch, commits } = progress;
  const { why, next } = explain(handoff);
  const done = checkpoints.filter(isFinished);
  const begun = checkpoints.filter((checkpoint) => !isFinished(checkpoint) && checkpoint.attempts > 0);
  const ahead = checkpoints.filter((checkpoint) => !isFinished(checkpoint) && checkpoint.attempts === 0);
  const named = (some: CheckpointProgress[]) =>
    truncateList(
      some.map(({ id }) => code(id)),
      100,
    ).join(", ");
  const text = blocks(
    `# Handoff: ${stopped}`,
    `The loop stopped: ${sentence(why)}`,
    ...checkpoints.map(({ id, work, haltReasons }) =>
      haltReasons.includes("dispute") ? blocks(`The maker of ${code(id)} says:`, fenced(work?.dispute ?? "")) : "",
    ),
    "## Next action",
    sentence(next),
    "## Done",
    done.length > 0 ? `${named(done)}.` : "No checkpoint yet.",
    commits.length > 0 && `The branch ${code(branch)} holds the locks and the work that passed.`,
    "## In progress",
    begun.map((checkpoint) => `- ${code(checkpoint.id)}: ${describeProgress(checkpoint)}`).join("\n") || "Nothing.",
    ahead.length > 0 && `Not begun: ${named(ahead)}.`,
    "## Open findings",
    findings.length > 0 ? fenced(renderFindings(findings, { color: false })) : "None.",
    "## Budget spent",
    table(
      ["Of", "Spent", "Bound"],
      [
        ["Iterations", String(progress.attempts), `${bounds.iterations} for each checkpoint`],
        ["Tokens", String(progress.tokens), String(bounds.tokens ?? "none")],
        ["Minutes", String(minutes), String(bounds.minutes ?? "none")],
      ],
    ),
    "## The last attempt",
    patches.map(patchSection).join("\n\n") || "There is no change that is not on the branch.",
  );
  return `${text}\n`;
}

function describeProgress({ attempts, stage, work, verdict }: CheckpointProgress): string {
  const judged = stage === "attempt" && verdict?.attempt === work?.attempt;
  return `${plural(attempts, "attempt")}, and the last ${judged ? "did not pass" : "has no verdict"}.`;
}

export function patchSection({ id, base, file, text }: Handoff["patches"][number]): string {
  return blocks(
    `That of ${prose(id)} is ${code(file)}, beside this page. It applies to ${code(base)} with \`git apply\`.`,
    text.length <= LONGEST_PATCH && fenced(text, "diff"),
  );
}
