import { environmentError, GavelError } from "../core/errors.ts";
import { asWarning, errorFinding, type Finding, isError } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import { compare } from "../gate/comparison.ts";
import { weakened } from "../gate/weakening.ts";
import type { Store } from "../git/store.ts";
import { RETIRED } from "../law/amendment.ts";
import { loadLaw } from "../law/law.ts";
import { isOfNewerLock } from "../law/lock.ts";
import { lockPath, statePath } from "../law/paths.ts";
import type { LawEvent, RowKey } from "../ledger/row.ts";
import type { Context } from "../verify/context.ts";
import { describeEvent } from "./event.ts";
import { type AuditStep, type ExplainedChange, type MatchedAmendments, matchAmendments } from "./match-amendments.ts";
import { type Revision, revisionsOf, shallowEnd } from "./revisions.ts";

const HISTORY: RowKey = { phase: "after", checkpoint: null, check_name: "history" };

interface Entry {
  event: LawEvent;
  revision: Revision;
  findings: Finding[];
}

/** Goes through the law's history up to `head`. Each event gets a row, oldest first. */
export async function audit({ store, ledger }: Context, head: string): Promise<void> {
  const { tree, problems } = await loadLaw(store, await store.tree(head));
  ledger.plan({ head, tree: tree.id, required: [HISTORY] });
  if (problems.some(isOfNewerLock)) throw new GavelError(problems.filter(isOfNewerLock));
  const start = await shallowEnd(store, head);
  const revisions: Revision[] = [];
  for await (const revision of revisionsOf(store, head, start)) revisions.push(revision);
  const { explainedChanges, spare, rewrites } = matchAmendments(revisions);

  const entries: Entry[] = [];
  for (const explained of explainedChanges) entries.push(...(await entriesOf(store, explained)));
  for (const step of spare) entries.push(await entryOf(store, step));
  const position = new Map(revisions.map((revision, index) => [revision, index]));
  entries.sort((a, b) => (position.get(a.revision) ?? 0) - (position.get(b.revision) ?? 0));

  for (const { event, findings } of entries) {
    const { checkpoint, change: check_name, to: contract } = event;
    const passed = !findings.some(isError);
    ledger.record({
      ...HISTORY,
      checkpoint,
      check_name,
      contract,
      output_snippet: describeEvent(event),
      passed,
      findings,
      event,
    });
  }
  const findings = [...rewrites.map(rewriteFinding), ...(start ? historyMissing(start) : [])];
  const output_snippet = `${plural(entries.length, "event")} in the law's history`;
  ledger.record({ ...HISTORY, output_snippet, passed: !findings.some(isError), findings });
}

async function entriesOf(store: Store, explained: ExplainedChange): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const step of explained.steps) entries.push(await entryOf(store, step));
  const last = entries.pop() ?? (await bareEntry(store, explained));
  const losses = await lossesIn(store, explained);
  const applied = last.revision === explained.revision ? undefined : await authorOfChange(store, explained);
  const event = { ...last.event, applied, weakened: losses.flatMap(({ message }) => message.split("\n").slice(1)) };
  return [...entries, { ...last, event, findings: [...last.findings, ...losses] }];
}

async function entryOf(
  store: Store,
  { checkpoint, from, to, reopened, reason, path, revision }: AuditStep,
): Promise<Entry> {
  const hashes = { checkpoint, from, to: to === RETIRED ? null : to, reopened };
  const written = await authorship(store, revision, [path]);
  return {
    event: { checkpoint, change: changeOf(hashes), from, to: hashes.to, ...written, reason, weakened: [] },
    revision,
    findings: [],
  };
}

/** A change of a lock that no amendment stands behind. Only a first freeze needs none. */
async function bareEntry(store: Store, { lockChange, revision }: ExplainedChange): Promise<Entry> {
  const { checkpoint, from, to } = lockChange;
  const change = changeOf(lockChange);
  const written = await authorOfChange(store, { lockChange, revision });
  const event = { checkpoint, change, from, to, ...written, reason: null, weakened: [] };
  if (change === "frozen") return { event, revision, findings: [] };
  const wording = { amended: "changed", reopened: "was reopened", retired: "was removed" }[change];
  const message = [
    `the frozen contract ${wording} in ${written.commit.slice(0, 12)}, by ${written.author}, with no amendment`,
    `from: ${from}`,
    `to: ${to ?? RETIRED}`,
    ...(lockChange.reopened ? ["reopened: true"] : []),
  ].join("\n");
  const fix =
    "Find out how it got past the gate. If the change is right, add an amendment with these keys and the reason.";
  return {
    event,
    revision,
    findings: [errorFinding("law-unjustified", message, { fix, checkpoint, path: lockPath(checkpoint) })],
  };
}

function changeOf({ from, to, reopened }: ExplainedChange["lockChange"]): LawEvent["change"] {
  if (from === null) return "frozen";
  if (to === null) return "retired";
  return reopened ? "reopened" : "amended";
}

function authorOfChange(
  store: Store,
  { lockChange: { checkpoint, from, to }, revision }: Omit<ExplainedChange, "steps">,
) {
  return authorship(store, revision, [from === to ? statePath(checkpoint) : lockPath(checkpoint)]);
}

/** The commit that wrote these files. Behind a merge, that is one of the branch and not the merge itself. */
async function authorship(store: Store, { commit: landed }: Revision, paths: string[]) {
  const format = "--format=%H%x00%aN%x00%aI";
  const args = ["--literal-pathspecs", "rev-list", "--max-count=1", "--no-commit-header", "--encoding=UTF-8", format];
  const [commit, author = "", date = ""] = (await store.git([...args, landed, "--", ...paths])).split("\0");
  return { commit: commit || landed, author, date };
}

async function lossesIn(
  store: Store,
  { lockChange, revision: { commit, previous } }: ExplainedChange,
): Promise<Finding[]> {
  if (lockChange.from === null || lockChange.from === lockChange.to || previous === undefined) return [];
  const comparison = await compare(store, previous, commit);
  store.forget(comparison.before.tree);
  return weakened(comparison, lockChange.checkpoint).map((finding) => ({
    ...finding,
    message: `since ${commit.slice(0, 12)}, ${finding.message}`,
    fix: "Check that the amendment's reason accounts for each of these.",
  }));
}

function rewriteFinding({ path, revision, restored }: MatchedAmendments["rewrites"][number]): Finding {
  const message = `an earlier amendment was edited or deleted in ${revision.commit.slice(0, 12)}`;
  const finding = errorFinding("law-unjustified", message, { fix: "Restore it: amendments are append-only.", path });
  return restored ? asWarning({ ...finding, fix: "It has been restored since." }) : finding;
}

function historyMissing(start: string): Finding[] {
  return environmentError(
    `this clone is shallow, so the history up to ${start.slice(0, 12)} is missing`,
    "Run `git fetch --unshallow`. In a workflow, check out with `fetch-depth: 0`.",
  ).findings;
}
