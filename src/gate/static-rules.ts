import { cached } from "../core/async.ts";
import { errorFinding, type Finding, isError } from "../core/findings.ts";
import type { Store } from "../git/store.ts";
import type { Change } from "../git/tree.ts";
import { type Law, mismatches } from "../law/law.ts";
import { idleSettings } from "../law/no-effect.ts";
import { STATE_DIR } from "../law/paths.ts";
import type { CheckName } from "../ledger/check-name.ts";
import type { Approval, LawSummary, RowInput } from "../ledger/row.ts";
import { claimFindings } from "./claims.ts";
import { type Comparison, compare, digestOfChanges, verbFor } from "./comparison.ts";
import { type ContractChange, contractChanges, unjustified } from "./contract-changes.ts";
import type { ApprovalQuestion, Approver, ProposedChange } from "./request.ts";
import { findDrift } from "./scope.ts";

/** The outcome of rules 1 to 3, which run no code. */
export interface StaticResult {
  comparison: Comparison;
  contracts: ContractChange[];
  /** The contracts that do not match their locks. */
  edited: string[];
  lawDigest: string | null;
  driftDigest: string | null;
  approvals: Approval[];
  /** False while the law is invalid or its settings await approval: no code may run under those. */
  mayRun: boolean;
  rows: [law: RowInput, ...others: RowInput[]];
}

export async function applyStaticRules(
  store: Store,
  { base, head, author, approver, claims }: ProposedChange,
): Promise<StaticResult> {
  const comparison = await compare(store, base, head, claims);
  const { before, after, lawChanges, changedSettings } = comparison;
  const policy = before.configState === "read" ? before.config.approval : undefined;
  const row = (check_name: CheckName, findings: Finding[]): RowInput => ({
    phase: "after",
    check_name,
    tree: after.tree.id,
    passed: !findings.some(isError),
    findings,
  });

  const law = await seekApproval(
    approver,
    { kind: "law", policy },
    lawChanges,
    async (other) => (await compare(store, base, other)).lawChanges,
  );
  const mismatched = await mismatches(store, after);
  const edited = mismatched.flatMap(({ checkpoint }) => checkpoint ?? []);
  const contracts = contractChanges(comparison);
  const lawFindings = [
    ...after.problems,
    ...(law.awaited ? unapproved(comparison, law.awaited.how) : []),
    ...mismatched,
    ...unjustified(comparison, contracts, edited),
    ...(await idleSettings(store, after)),
  ];
  const lawRow = { ...row("law", lawFindings), law: summaryOf(comparison, contracts) };
  const reviewed = { comparison, contracts, edited, lawDigest: law.digest, approvals: law.approvals };
  // Without its checkpoints, every claim and every file would look wrong.
  if (after.configState === "unreadable") return { ...reviewed, driftDigest: null, mayRun: false, rows: [lawRow] };

  const settingsInDoubt = law.awaited !== undefined && changedSettings.some((key) => key !== "approval");
  const driftIn = (compared: Comparison) =>
    findDrift(store, compared, (settingsInDoubt ? compared.before : compared.after).config.settings, author);
  const drift = await driftIn(comparison);
  const { digest, approvals, awaited } = await seekApproval(approver, { kind: "drift", policy }, drift, async (other) =>
    driftIn(await compare(store, base, other)),
  );
  // Thousands of findings may share one text.
  const fixes = new Map<string, string>();
  const driftFindings = awaited
    ? drift.map(({ finding }) => ({
        ...finding,
        fix: cached(fixes, finding.fix, () => `${finding.fix}\n${awaited.how}`),
      }))
    : [];
  const scopeRow = { ...row("scope", driftFindings), output_snippet: drift.map(({ path }) => path).join("\n") };
  return {
    ...reviewed,
    driftDigest: digest,
    approvals: [...law.approvals, ...approvals],
    mayRun: !settingsInDoubt && after.problems.length === 0,
    rows: [lawRow, row("claims", claimFindings(comparison)), scopeRow],
  };
}

/** `changesAt` gives the same kind of changes for another head. Without any changes, nobody is asked. */
async function seekApproval(
  approver: Approver,
  { kind, policy }: Pick<ApprovalQuestion, "policy"> & { kind: "law" | "drift" },
  changes: Change[],
  changesAt: (head: string) => Promise<Change[]>,
): Promise<{ digest: string | null; approvals: Approval[]; awaited?: { how: string } }> {
  const digest = digestOfChanges(kind, changes);
  if (digest === null) return { digest, approvals: [] };
  const digestAt = async (head: string) => digestOfChanges(kind, await changesAt(head));
  const answer = await approver({ kind, digest, policy, digestAt });
  return answer.granted
    ? { digest, approvals: [{ kind, digest, by: answer.by }] }
    : { digest, approvals: [], awaited: answer };
}

function unapproved({ before, lawChanges, isLaw }: Comparison, howToApprove: string): Finding[] {
  return lawChanges.map((change) => {
    const message = isLaw(change.path)
      ? `this file decides how pull requests are judged, and is ${verbFor(change)} without approval`
      : "the state of a done checkpoint is deleted without approval";
    return errorFinding("law-unapproved", message, {
      fix: `${adviceOn(change.path, before)}\n${howToApprove}`,
      path: change.path,
    });
  });
}

/** Two honest kinds of pull request cannot help changing the law. */
function adviceOn(path: string, before: Law): string {
  if (before.configState === "missing")
    return "This pull request sets Gavel up. Like every change to Gavel's settings, it needs a person's approval.";
  if (!path.startsWith(".github/workflows/")) return "Undo the change, or have it approved.";
  return "This workflow is protected, so even Dependabot's bump of an action waits for a person. Read the change, and approve it if it is sound.";
}

function summaryOf(
  { changes, lawChanges, changedSettings, isLaw, after }: Comparison,
  contracts: ContractChange[],
): LawSummary {
  const scopes = [...after.config.checkpoints.values()].map(({ scope }) => scope);
  const isWork = (path: string) =>
    !isLaw(path) && !path.startsWith(`${STATE_DIR}/`) && scopes.some((scope) => scope.matches(path));
  return {
    files: lawChanges.map((change) => ({ path: change.path, change: verbFor(change) })),
    settings: changedSettings,
    contracts,
    with_work: lawChanges.length > 0 && changes.some(({ path }) => isWork(path)),
  };
}
