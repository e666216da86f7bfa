import type { Finding } from "../core/findings.ts";
import type { OpenedLedger } from "../ledger/open.ts";
import type { Row } from "../ledger/row.ts";
import { decisionsOn } from "../report/decision.ts";
import { partialNote } from "../report/outline.ts";
import { otherFindings } from "../report/tests.ts";
import { firstFindings } from "./html-findings.ts";
import { whatHappenedToTests } from "./html-tests.ts";
import { inline, section } from "./markup.ts";

const NOTHING = "Nothing. Gavel found no error or warning.";
/** A ledger may be larger than the memory. */
const MOST_FINDINGS = 5000;
/** One row of each of these kinds shows how much of the run took place. */
const TELLING_ROW = /^(plan$|stopped$|verifier$|check:)/;

/** The top of the page, for a reviewer: what to decide, what happened to the tests, and what else was found. */
export async function reviewOf(ledger: OpenedLedger): Promise<string> {
  // What a broken ledger says cannot be relied on.
  if (!ledger.report || ledger.breaks.length > 0) return "";
  const { findings, rows } = await evidenceIn(ledger);
  const report = { ...ledger.report, findings: [...findings, ...ledger.report.findings] };
  const notes = [...decisionsOn(report), partialNote(report, rows) ?? []].flat();
  const paragraphs = (notes.length > 0 ? notes : [NOTHING]).map((text) => `<p>${inline(text)}</p>`);
  const tone = report.verdict === "pass" && notes.length > 0 ? "warn" : report.verdict;
  return [
    section("What you must decide", `<div class="decision ${tone}">${paragraphs.join("")}</div>`),
    section("What happened to the tests", whatHappenedToTests(report, rows)),
    section(report.suites.length > 0 ? "Other findings" : "Findings", firstFindings(otherFindings(report))),
  ].join("\n");
}

/** An opened ledger's report lacks the findings that its rows hold. */
async function evidenceIn({ lines }: OpenedLedger): Promise<{ findings: Finding[]; rows: Row[] }> {
  const findings = new Map<string, Finding>();
  const kinds = new Set<string>();
  const rows = new Map<string, Row>();
  for await (const { row } of lines()) {
    if (row.attempt !== undefined) continue;
    const key = row.suite ? `suite:${row.suite.id}` : TELLING_ROW.exec(row.check_name)?.[0];
    if (key) rows.set(key, row);
    for (const finding of row.findings) {
      const kind = `${finding.level} ${finding.code}`;
      if (findings.size < MOST_FINDINGS || !kinds.has(kind)) findings.set(JSON.stringify(finding), finding);
      kinds.add(kind);
    }
  }
  return { findings: [...findings.values()], rows: [...rows.values()] };
}
