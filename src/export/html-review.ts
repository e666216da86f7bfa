import type { Finding } from "../core/findings.ts";
import type { OpenedLedger } from "../ledger/open.ts";
import type { Row } from "../ledger/row.ts";
import { decisionsOn } from "../report/decision.ts";
import { otherFindings } from "../report/tests.ts";
import { firstFindings } from "./html-findings.ts";
import { whatHappenedToTests } from "./html-tests.ts";
import { section } from "./markup.ts";

/** A ledger may be larger than the memory. */
const MOST_FINDINGS = 5000;

/** The top of the page, for a reviewer: what to decide, what happened to the tests, and what else was found. */
export async function reviewOf(ledger: OpenedLedger): Promise<string> {
  // What a broken ledger says cannot be relied on.
  if (!ledger.report || ledger.breaks.length > 0) return "";
  const { findings, suiteRows } = await evidenceIn(ledger);
  const report = { ...ledger.report, findings: [...findings, ...ledger.report.findings] };
  const decisions = decisionsOn(report);
  const idle = report.complete
    ? "Nothing. Gavel found no error or warning."
    : "Nothing yet: not every rule was applied.";
  const paragraphs = (decisions.length > 0 ? decisions : [idle]).map((text) => `<p>${text}</p>`);
  const tone = report.verdict === "pass" && decisions.length > 0 ? "warn" : report.verdict;
  return [
    section("What you must decide", `<div class="decision ${tone}">${paragraphs.join("")}</div>`),
    section("What happened to the tests", whatHappenedToTests(report, suiteRows)),
    section(report.suites.length > 0 ? "Other findings" : "Findings", firstFindings(otherFindings(report))),
  ].join("\n");
}

/** An opened ledger's report lacks the findings that its rows hold. */
async function evidenceIn({ lines }: OpenedLedger): Promise<{ findings: Finding[]; suiteRows: Row[] }> {
  const findings = new Map<string, Finding>();
  const kinds = new Set<string>();
  const suiteRows = new Map<string, Row>();
  for await (const { row } of lines()) {
    if (row.attempt !== undefined) continue;
    if (row.suite) suiteRows.set(row.suite.id, row);
    for (const finding of row.findings) {
      const kind = `${finding.level} ${finding.code}`;
      if (findings.size < MOST_FINDINGS || !kinds.has(kind)) findings.set(JSON.stringify(finding), finding);
      kinds.add(kind);
    }
  }
  return { findings: [...findings.values()], suiteRows: [...suiteRows.values()] };
}
