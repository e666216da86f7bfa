import { GavelError, invalidError } from "../core/errors.ts";
import { latestRun, type OpenedLedger } from "../ledger/open.ts";
import type { Report } from "../ledger/verdict.ts";
import { jsonText } from "./json.ts";
import { type ExportFormat, isNarrowed } from "./query.ts";

/** An in-toto statement with the Test Result predicate. It is of one run: in a history, the latest that is no replay. */
export const inToto: ExportFormat = async function* (ledgers, query) {
  if (isNarrowed(query)) {
    throw invalidError("an in-toto statement is of a whole run", "Leave out --phase, --checkpoint and --failed.");
  }
  const ledger = latestRun(ledgers);
  const { plan, report, breaks, head: ledger_head } = ledger;
  if (plan?.replays !== undefined)
    throw invalidError("a replay passes when a failure comes back", "Attest the ledger that it replayed.");
  if (breaks.length > 0 || !plan || !report) throw new GavelError(breaks);
  // A freeze passes before the work exists, and an audit runs nothing. A reader who checks only the result is misled.
  if (!["gate", "collect", "reproduce"].includes(plan.mode)) {
    throw invalidError(
      `a ledger of \`${plan.mode}\` is no verdict on the chain`,
      "Name one of gate, collect or reproduce.",
    );
  }
  if (plan.tree === null) throw invalidError("this run stopped before it had a tree to judge", "Name another ledger.");

  const { verdict, confidence, complete, mode, base, head, tree, sandbox, approvals, checkpoints, suites } = report;
  const committed = head !== null && !plan.uncommitted;
  const tests = [...checkpoints, ...suites.map(({ id, status }) => ({ id: `suite:${id}`, status }))];
  const withStatus = (wanted: string) => tests.filter(({ status }) => status === wanted).map(({ id }) => id);
  const contracts = checkpoints.flatMap(({ id, hash }) =>
    hash ? [{ name: `contract:${id}`, digest: { sha256: hash.replace("sha256:", "") } }] : [],
  );
  const annotations = { gavel: plan.gavel, mode, verdict, confidence, complete, base, head, tree, sandbox, approvals };
  const statement = {
    _type: "https://in-toto.io/Statement/v1",
    subject: [
      ...(committed ? [{ name: "head", digest: { gitCommit: head } }] : []),
      { name: "tree", digest: { gitTree: tree } },
    ],
    predicateType: "https://in-toto.io/attestation/test-result/v0.1",
    predicate: {
      result: resultOf(report, await excusesTests(ledger)),
      // actions/attest signs the predicate under a subject of its own, so the commits are named here too.
      configuration: [{ name: "ledger_head", digest: { sha256: ledger_head }, annotations }, ...contracts],
      passedTests: withStatus("pass"),
      failedTests: withStatus("fail"),
    },
  };
  yield `${jsonText(statement, 2)}\n`;
};

/** A suite with a failure that the protected ref has too passes the gate, but its tests have not passed. */
async function excusesTests({ report, lines }: OpenedLedger): Promise<boolean> {
  if (!report?.suites.length) return false;
  for await (const { row } of lines())
    if (row.findings.some(({ code, suite }) => code === "pre-existing" && suite !== undefined)) return true;
  return false;
}

function resultOf({ verdict, complete, checkpoints }: Report, excused: boolean): string {
  if (verdict !== "pass") return "FAILED";
  return complete && !excused && checkpoints.every(({ status }) => status !== "fail") ? "PASSED" : "WARNED";
}
