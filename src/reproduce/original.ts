import * as z from "zod/mini";
import { GavelError, invalidError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { latestRun, withFile } from "../ledger/open.ts";
import type { Row } from "../ledger/row.ts";
import { planOf, reportOf } from "../ledger/verdict.ts";

const objectId = z.string().check(z.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/));
const name = z.optional(z.string());
const count = (most: number) => z.int().check(z.gte(1), z.lte(most));

/** All that a replay takes from a ledger. Anyone may have written that, so only whole ids get as far as git. */
const replayable = z.discriminatedUnion("mode", [
  z.object({ mode: z.literal("reproduce"), head: objectId, tree: objectId, times: z.optional(count(999_999)) }),
  z.object({
    mode: z.literal(["gate", "collect"]),
    base: objectId,
    head: objectId,
    tree: objectId,
    author: name,
    branch: name,
    uncommitted: z.optional(z.boolean()),
    static: z.optional(z.boolean()),
    shard: z.optional(z.object({ index: count(9999), count: count(9999) })),
    queue: z.optional(
      z
        .array(
          z.object({
            name: z.string(),
            base: objectId,
            head: objectId,
            author: name,
            branch: name,
            authored_head: z.optional(objectId),
          }),
        )
        .check(z.minLength(1), z.maxLength(LIMITS.checkpoints)),
    ),
    approvals: z.array(z.object({ kind: z.string(), digest: z.string(), by: z.string() })),
  }),
]);

/** A ledger that is to be replayed. */
export interface Original {
  rows: Row[];
  /** The hash of its last line. */
  end: string;
  subject: z.output<typeof replayable>;
}

/** Of a file that holds several records, the latest run. */
export function loadOriginal(file: string): Promise<Original> {
  return withFile(file, undefined, async (ledgers) => {
    const { breaks, lines, head } = latestRun(ledgers);
    if (breaks.length > 0) throw new GavelError(breaks);
    const rows: Row[] = [];
    // Only a tool's output is ever shown, and the rest may be large.
    for await (const { row } of lines())
      rows.push(row.check_name.startsWith("tool:") ? row : { ...row, output_snippet: "" });
    return { rows, end: head, subject: subjectOf(rows, file) };
  });
}

function subjectOf(rows: Row[], path: string): Original["subject"] {
  const plan = planOf(rows);
  const refuse = (message: string, fix: string) => invalidError(message, fix, { path, line: 1 });
  if (plan.replays !== undefined)
    throw refuse("this ledger is itself of a replay", "Name the ledger that it replayed.");
  if (!["gate", "collect", "reproduce"].includes(plan.mode)) {
    throw refuse(`a ledger of \`${plan.mode}\` cannot be replayed`, "Name one of gate, collect or reproduce.");
  }
  if (plan.head === null) {
    throw refuse("this run stopped before it had judged anything", "Name the ledger of a run that gave a verdict.");
  }
  const parsed = replayable.safeParse({ ...plan, approvals: reportOf(rows, null).approvals });
  if (parsed.success) return parsed.data;
  throw refuse(`the plan has no valid ${parsed.error.issues[0]?.path.join(".")}`, "Name a ledger that Gavel wrote.");
}
