import { CANNOT_RULE } from "../core/codes.ts";
import { type Finding, isError } from "../core/findings.ts";
import type { OpenedLedger } from "../ledger/open.ts";
import type { Row } from "../ledger/row.ts";
import { suiteOfRow } from "../ledger/suite-rows.ts";
import { isBad, resultOf, titleOf } from "../report/rows.ts";
import { content, findingText, inline } from "./markup.ts";
import { captionOf, type ExportFormat, type Query, select } from "./query.ts";

interface TestCase {
  name: string;
  classname: string;
  milliseconds: number;
  outcome?: "failure" | "error" | "skipped";
  message: string;
  findings: Finding[];
  output: string;
}

/** A suite for each ledger, and a case for each row. */
export const junit: ExportFormat = async function* (ledgers, query) {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="gavel">\n';
  for (const ledger of ledgers) {
    const counts = { tests: 0, failure: 0, error: 0, skipped: 0, milliseconds: 0 };
    for await (const { outcome, milliseconds } of casesOf(ledger, query)) {
      counts.tests++;
      counts.milliseconds += milliseconds;
      if (outcome) counts[outcome]++;
    }
    const { tests, failure: failures, error: errors, skipped } = counts;
    const totals = { tests, failures, errors, skipped, time: counts.milliseconds / 1000 };
    yield `  <testsuite${attributes({ name: captionOf(ledger), timestamp: ledger.ts.slice(0, 19), ...totals })}>\n`;
    for await (const one of casesOf(ledger, query)) yield element(one);
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
};

async function* casesOf(ledger: OpenedLedger, query: Query): AsyncGenerator<TestCase> {
  for await (const { row } of select(ledger, query)) {
    const suite = suiteOfRow(row);
    yield {
      name: titleOf(row),
      classname: row.checkpoint ?? (suite === undefined ? "gavel" : `suite:${suite}`),
      milliseconds: row.duration_ms,
      outcome: outcomeOf(row),
      message: (row.findings.find(isError) ?? row.findings[0])?.message.split("\n", 1)[0] ?? resultOf(row),
      findings: row.findings,
      output: row.output_snippet,
    };
  }
  // Without this, a ledger that has lost its failing row would read as all green.
  const findings = [...ledger.breaks, ...(ledger.report?.findings ?? [])];
  const message = "the ledger is not whole";
  if (findings.length > 0)
    yield { name: "ledger", classname: "gavel", milliseconds: 0, outcome: "error", message, findings, output: "" };
}

function outcomeOf(row: Row): TestCase["outcome"] {
  if (row.attempt !== undefined) return "skipped";
  if (row.findings.some((finding) => isError(finding) && CANNOT_RULE.has(finding.code))) return "error";
  return isBad(row) ? "failure" : undefined;
}

function element({ name, classname, milliseconds, outcome, message, findings, output }: TestCase): string {
  const detail = content(findings.map(findingText).join("\n\n"));
  const children = [
    outcome && `<${outcome}${attributes({ message })}>${detail}</${outcome}>`,
    output && `<system-out>${content(output)}</system-out>`,
    !outcome && detail && `<system-err>${detail}</system-err>`,
  ];
  const start = `<testcase${attributes({ name, classname, time: milliseconds / 1000 })}>`;
  return `    ${start}${children.filter(Boolean).join("")}</testcase>\n`;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${inline(String(value))}"`)
    .join("");
}
