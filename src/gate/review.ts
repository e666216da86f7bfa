import { error, type Finding, isError } from "../core/findings.ts";
import type { Store } from "../git/store.ts";
import { mismatches } from "../law/law.ts";
import { STATE_DIR } from "../law/paths.ts";
import type { Approval, Draft, LawSummary } from "../ledger/row.ts";
import { claimFindings } from "./claims.ts";
import { type Comparison, compare, digestOfChanges, verbFor } from "./comparison.ts";
import { type ContractChange, contractChanges, unjustified } from "./contract-changes.ts";
import type { ApprovalAnswer, ApprovalQuestion, Submission } from "./request.ts";
import { findDrift } from "./scope.ts";

/** The outcome of rules 1 to 3, which run no code. */
export interface Review {
  comparison: Comparison;
  contracts: ContractChange[];
  /** The contracts that do not match their locks. */
  edited: string[];
  lawDigest: string | null;
  driftDigest: string | null;
  approvals: Approval[];
  /** False while the law is invalid or its settings await approval: no code may run under those. */
  mayRun: boolean;
  rows: [law: Draft, ...others: Draft[]];
}

export async function review(store: Store, { base, head, author, approver, claims }: Submission): Promise<Review> {
  const comparison = await compare(store, base, head, claims);
  const { before, after, lawChanges, changedSettings } = comparison;
  const approvals: Approval[] = [];
  const ask = async (
    kind: Approval["kind"],
    digest: string | null,
    digestAt: ApprovalQuestion["digestAt"],
  ): Promise<string | undefined> => {
    if (digest === null) return undefined;
    const policy = before.configState === "read" ? before.config.approval : undefined;
    const answer: ApprovalAnswer = await approver({ kind, digest, policy, digestAt });
    if (!answer.granted) return answer.how;
    approvals.push({ kind, digest, by: answer.by });
    return undefined;
  };
  const row = (check_name: string, findings: Finding[]): Draft => ({
    phase: "after",
    check_name,
    tree: after.tree.id,
    passed: !findings.some(isError),
    findings,
  });

  const lawDigest = digestOfChanges("law", lawChanges);
  const howToApproveLaw = await ask("law", lawDigest, async (other) =>
    digestOfChanges("law", (await compare(store, base, other)).lawChanges),
  );
  const mismatched = await mismatches(store, after);
  const edited = mismatched.flatMap(({ checkpoint }) => checkpoint ?? []);
  const contracts = contractChanges(comparison);
  const lawFindings = [
    ...after.problems,
    ...(howToApproveLaw === undefined ? [] : unapproved(comparison, howToApproveLaw)),
    ...mismatched,
    ...unjustified(comparison, contracts, edited),
  ];
  const lawRow = { ...row("law", lawFindings), law: summaryOf(comparison, contracts) };
  const reviewed = { comparison, contracts, edited, lawDigest, approvals };
  // Without its checkpoints, every claim and every file would look wrong.
  if (after.configState === "unreadable") return { ...reviewed, driftDigest: null, mayRun: false, rows: [lawRow] };

  const settingsInDoubt = howToApproveLaw !== undefined && changedSettings.some((key) => key !== "approval");
  const driftIn = (compared: Comparison) =>
    findDrift(store, compared, (settingsInDoubt ? compared.before : compared.after).config.settings, author);
  const drift = await driftIn(comparison);
  const driftDigest = digestOfChanges("drift", drift);
  const howToApproveDrift = await ask("drift", driftDigest, async (other) =>
    digestOfChanges("drift", await driftIn(await compare(store, base, other))),
  );
  const driftFindings =
    howToApproveDrift === undefined
      ? []
      : drift.map(({ finding }) => ({ ...finding, fix: `${finding.fix}\n${howToApproveDrift}` }));
  const scopeRow = { ...row("scope", driftFindings), output_snippet: drift.map(({ path }) => path).join("\n") };
  return {
    ...reviewed,
    driftDigest,
    mayRun: !settingsInDoubt && after.problems.length === 0,
    rows: [lawRow, row("claims", claimFindings(comparison)), scopeRow],
  };
}

function unapproved({ lawChanges, isLaw }: Comparison, howToApprove: string): Finding[] {
  return lawChanges.map((change) => {
    const message = isLaw(change.path)
      ? `this file is law, and is ${verbFor(change)} without approval`
      : "the state of a done checkpoint is deleted without approval";
    return error("law-unapproved", message, {
      fix: `Undo the change, or have it approved.\n${howToApprove}`,
      path: change.path,
    });
  });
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
