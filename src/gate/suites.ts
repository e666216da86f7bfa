import { allOrThrow, cached } from "../core/async.ts";
import { GavelError, valueOrError } from "../core/errors.ts";
import { asWarning, type Finding, isError } from "../core/findings.ts";
import type { Globs } from "../core/globs.ts";
import { canonicalJson, digestOf } from "../core/hash.ts";
import { mergedTree } from "../git/merge.ts";
import type { Tree } from "../git/tree.ts";
import type { ApprovalPolicy, Suite } from "../law/settings.ts";
import type { RowInput } from "../ledger/row.ts";
import { NEEDS_TESTS_APPROVAL } from "../ledger/suite-rows.ts";
import { digestOfTestSide } from "../suite/change.ts";
import { judgeSuite, type SuiteJudgement } from "../suite/judge-suite.ts";
import { judgeReached } from "../suite/reached/judge-reached.ts";
import { SuiteRuns, suiteTarget } from "../suite/runs.ts";
import { isUntouched, skippedRows } from "../suite/skipping.ts";
import { warmingFor } from "../suite/warming.ts";
import type { Executor } from "../verify/executor.ts";
import type { RunTarget } from "../verify/run.ts";
import { findAgentMark } from "./agent-marks.ts";
import type { ProposedChange } from "./request.ts";
import { isAmong } from "./scope.ts";

/** One pull request, with the trees and the settings by which its suites judge it. */
export interface SuitesRequest {
  change: ProposedChange & { name?: string };
  before: RunTarget;
  /** Its settings are the protected ones, or have been approved. */
  after: RunTarget;
  policy: ApprovalPolicy | undefined;
  claimedScopes?: Globs[];
}

const needsApproval = ({ code }: Finding) => NEEDS_TESTS_APPROVAL.includes(code);

/** Judges a pull request by every suite, settles what awaits approval, and records the rows. */
export async function judgeBySuites(executor: Executor, request: SuitesRequest): Promise<void> {
  const { change, after, policy } = request;
  const { store, ledger } = executor;
  const runs = new SuiteRuns(executor);
  const judgements = new Map<string, Promise<(SuiteJudgement | GavelError)[]>>();
  const judge = (tree: Tree) =>
    cached(judgements, tree.id, () => judgeAll(runs, { ...request, after: { ...after, tree } }));

  const results = await judge(after.tree);
  executor.context.signal.throwIfAborted();
  const rows = results.flatMap((result): RowInput[] =>
    result instanceof GavelError
      ? [{ phase: "after", check_name: "stopped", passed: false, findings: result.findings }]
      : result.rows,
  );
  const digest = await testsDigest(results);
  const awaiting = rows.flatMap(({ findings = [] }) => findings.filter(needsApproval));
  const { isExempt, note } = await exemption(executor, request, awaiting);

  // A label stands for the digest that the labelled head gave, and only running that head tells what it was.
  const digestAt = async (head: string) => testsDigest(await judge(await mergedTree(store, change.base, head)));
  const asks = digest !== null && !awaiting.every(isExempt);
  const answer = asks ? await change.approver({ kind: "tests", digest, policy, digestAt }) : undefined;
  const settle = (finding: Finding): Finding => {
    if (!needsApproval(finding)) return finding;
    if (isExempt(finding))
      return {
        ...asWarning(finding),
        fix: `Check that this is meant. It does not block, since ${change.author} is exempt.`,
      };
    if (answer?.granted) return { ...asWarning(finding), fix: `Approved by ${answer.by}.` };
    return { ...finding, fix: [finding.fix, note, answer?.how].filter(Boolean).join("\n") };
  };
  for (const row of rows) {
    const findings = row.findings?.map(settle) ?? [];
    const passed = findings.length > 0 ? !findings.some(isError) : row.passed;
    ledger.record({ ...row, task_id: change.name, findings, passed });
  }
  const approval = digest !== null && answer?.granted ? { kind: "tests" as const, digest, by: answer.by } : undefined;
  ledger.record({
    phase: "after",
    check_name: "tests",
    task_id: change.name,
    tree: after.tree.id,
    passed: true,
    tests: { digest, approval },
  });
}

/** A suite that is new to loop.yml has no other definition for the protected tree. */
function judgeAll(runs: SuiteRuns, request: SuitesRequest): Promise<(SuiteJudgement | GavelError)[]> {
  const { before, after, claimedScopes } = request;
  const judge = runs.executor.context.onlyReached ? judgeReached : judgeSuite;
  const judgeOne = async ([id, suite]: [string, Suite]) => {
    const old = before.settings.suites[id];
    const was = suiteTarget(old ? before : { ...after, tree: before.tree }, old ?? suite);
    const is = suiteTarget(after, suite);
    const result = await valueOrError(async (): Promise<SuiteJudgement> => {
      if (old && (await isUntouched(runs, was, is))) return { rows: skippedRows(id, is) };
      const warming = await warmingFor(runs.projectOf(was.tree), was);
      return judge(runs, id, { ...was, warming }, { ...is, warming, claimedScopes });
    });
    return result instanceof GavelError
      ? new GavelError(result.findings.map((finding) => ({ ...finding, suite: id })))
      : result;
  };
  return allOrThrow(Object.entries(after.settings.suites).map(judgeOne));
}

/** It covers the changed test side, and the code and the cases of each finding that needs approval. */
async function testsDigest(results: (SuiteJudgement | GavelError)[]): Promise<string | null> {
  const judged = results.filter((result): result is SuiteJudgement => !(result instanceof GavelError));
  const findings = judged.flatMap(({ rows }) => rows.flatMap(({ findings = [] }) => findings.filter(needsApproval)));
  if (findings.length === 0) return null;
  const facts = findings.flatMap(({ suite, code, cases = [] }) =>
    cases.map((name) => canonicalJson([suite, code, name])),
  );
  return digestOf({
    tests: await allOrThrow(judged.flatMap(({ change }) => (change ? [digestOfTestSide(change)] : []))),
    findings: facts.sort(),
  });
}

/** An author who is exempt for a file may change its tests, unless an agent had a hand in the change. */
async function exemption(
  { store }: Executor,
  { change, after }: SuitesRequest,
  awaiting: Finding[],
): Promise<{ isExempt(finding: Finding): boolean; note?: string }> {
  const rules = after.settings.exempt.filter(({ authors }) => isAmong(change.author, authors));
  const isExempt = ({ path = "" }: Finding) => rules.some(({ paths }) => paths.matches(path));
  const mark = awaiting.some(isExempt) ? await findAgentMark(store, change) : undefined;
  if (mark === undefined) return { isExempt };
  return {
    isExempt: () => false,
    note: `${change.author} is not exempt here, since the change looks like an agent's: ${mark}.`,
  };
}
