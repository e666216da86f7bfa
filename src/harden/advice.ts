import fs from "node:fs";
import path from "node:path";
import { type Finding, warning } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import type { Store } from "../git/store.ts";
import type { Tree } from "../git/tree.ts";
import { Globs, isExclusion } from "../law/globs.ts";
import type { Law } from "../law/law.ts";
import type { Checkpoint } from "../law/settings.ts";
import { listHistory, type Recorded, soundRows } from "../ledger/history.ts";
import { readLedger } from "../ledger/read.ts";
import type { Row } from "../ledger/row.ts";

/** What the recorded history holds of one checkpoint, under the contract that it has now. */
export interface Past {
  /** Runs of the verifier on real work, and not on a fixture or an entry state. */
  runs: number;
  failures: number;
  /** The attempts at it, for each agent loop or pull request. */
  attempts: Map<string, Set<string>>;
}

const MANY_ITERATIONS = 3;

export async function readPasts(store: Store, law: Law): Promise<Map<string, Past>> {
  const pasts = new Map<string, Past>(
    [...law.locks.keys()].map((id) => [id, { runs: 0, failures: 0, attempts: new Map() }]),
  );
  const seen = new Set<string>();
  for (const ledger of [...(await listHistory(store)), ...lastLoop(store)]) {
    const rows = (await soundRows(ledger)) ?? [];
    const last = rows.at(-1)?.prev ?? "";
    if (seen.has(last)) continue;
    seen.add(last);
    for (const row of rows) {
      const past = pasts.get(row.checkpoint ?? "");
      if (past && row.contract === law.locks.get(row.checkpoint ?? "")?.hash) takeIn(past, row, rows[0] as Row);
    }
  }
  return pasts;
}

/** An agent loop leaves its ledger in the git directory, whether or not anyone has recorded it. */
function lastLoop({ checkout }: Store): Recorded[] {
  const file = path.join(checkout.gitDir, "gavel", "run", "ledger.jsonl");
  return fs.existsSync(file) ? [{ commit: "", ts: "", lines: () => readLedger(file) }] : [];
}

function takeIn(past: Past, row: Row, { plan, ts }: Row): void {
  if (row.phase !== "after") return;
  if (row.check_name === "verifier") {
    past.runs++;
    if (!row.passed) past.failures++;
  }
  const claimed = plan?.checkpoints.some(({ id, claimed }) => claimed && id === row.checkpoint);
  const attempt = (task: string, name: string) =>
    past.attempts.set(task, (past.attempts.get(task) ?? new Set<string>()).add(name));
  if (row.attempt !== undefined) attempt(`${row.task_id} ${ts}`, String(row.attempt));
  else if (claimed && plan?.mode === "gate" && plan.head) attempt(row.task_id, plan.head);
}

export function adviceFromPast({ id }: Checkpoint, { runs, failures, attempts }: Past): Finding[] {
  const findings: Finding[] = [];
  const iterations = [...attempts.values()].reduce((most, { size }) => Math.max(most, size), 0);
  if (iterations > MANY_ITERATIONS) {
    const fix =
      "Before this law is used again, split the checkpoint, or put in its spec what the early attempts missed.";
    findings.push(warning("advice", `it took ${iterations} iterations`, { fix, checkpoint: id }));
  }
  if (runs > 0 && failures === 0) {
    const message = `in ${plural(runs, "recorded run")}, the verifier never failed outside its proof`;
    const fix = "Only its mutants show what it can catch. Add a case for each that survives.";
    findings.push(warning("advice", message, { fix, checkpoint: id }));
  }
  return findings;
}

/** `before` is the tree before the work, which may have been to delete what a glob matched. */
export function adviceOnScope(law: Law, { id, scope, line }: Checkpoint, before?: Tree): Finding[] {
  const trees = before ? [law.tree, before] : [law.tree];
  return scope.patterns
    .filter((pattern) => !isExclusion(pattern) && trees.every((tree) => new Globs([pattern]).in(tree).length === 0))
    .map((pattern) =>
      warning("advice", `the work is done, and ${pattern} in its scope matches no file`, {
        fix: `Any pull request may add files there. If none should, remove it and run: gavel amend ${id} --because "<why>"`,
        checkpoint: id,
        path: law.configPath,
        line,
      }),
    );
}
