import { type Finding, isError } from "../core/findings.ts";
import { clip, plural, truncateMiddle } from "../core/text.ts";
import type { Row } from "../ledger/row.ts";
import type { Report } from "../ledger/verdict.ts";
import { approverSection } from "./approver.ts";
import { renderChain } from "./chain.ts";
import { decisionsOn } from "./decision.ts";
import { DETAILS, type Detail, leftOut } from "./detail.ts";
import { firstOfEachCode, isDiff, placesOf, tally } from "./findings.ts";
import { blocks, code, fenced, folded, prose, sentence, table } from "./markdown.ts";
import { type Mark, type Outline, outline, partialNote, sandboxNote } from "./outline.ts";
import { duration, hasTellingOutput, isBad, resultOf, titleOf } from "./rows.ts";
import { otherFindings, testFindings, testNews } from "./tests.ts";

/** GitHub drops a job summary of more than 1 MiB whole. This leaves room for a note after it. */
const JOB_SUMMARY_BYTES = 1_000_000;

const SIGNS: Record<Mark, string> = { pass: "✅", fail: "❌", warn: "⚠️", pending: "⏳" };
const HEADINGS = {
  pass: "✅ Gavel: pass",
  fail: "❌ Gavel: fail",
  error: "🛑 Gavel: error",
  halted: "✋ Gavel: halted",
};

/** The report in Markdown, with as much detail as fits in `maxBytes`. */
export function renderSummary(report: Report, rows: readonly Row[], maxBytes = JOB_SUMMARY_BYTES): string {
  const entries = outline(report, rows);
  const heading = headingOf(report, rows);
  for (const detail of DETAILS) {
    const page = `${blocks(
      heading,
      testsSection(report, entries.suites, detail),
      findingsSection(otherFindings(report), detail),
      nextStepsSection(report, detail),
      approverSection(report, rows, detail),
      checkpointsSection(entries.checkpoints, detail),
      rulesSection(entries, detail),
      evidenceSection(rows, detail),
      footer(report),
    )}\n`;
    if (Buffer.byteLength(page) <= maxBytes) return page;
  }
  return `${blocks(heading, "The rest is too long for this page. Read the report and the ledger.", footer(report))}\n`;
}

function headingOf(report: Report, rows: readonly Row[]): string {
  const facts = [
    report.verdict === "error" && "could not judge",
    tally(report.findings),
    report.verdict === "pass" && `confidence **${report.confidence}**`,
    prose(clip(sandboxNote(report), 500)),
  ];
  const partial = partialNote(report, rows);
  return blocks(
    `## ${HEADINGS[report.verdict]}`,
    [code(`gavel ${report.mode}`), ...facts.filter(Boolean)].join(" · "),
    ...decisionsOn(report).map((text) => `**${text}**`),
    partial && `> [!NOTE]\n> ${partial}`,
  );
}

/** What happened to the tests, the worst first. */
function testsSection(report: Report, suites: Outline["suites"], detail: Detail): string | undefined {
  const findings = testFindings(report);
  if (suites.length + findings.length === 0) return undefined;
  const news = testNews(report).map(({ word, meaning, items }) => {
    const shown = items
      .slice(0, detail.findingsPerCode > 5 ? 5 : 1)
      .map((item) => (word === "not checked" ? prose : code)(clip(item, 200)));
    const rest = items.length > shown.length ? `, and ${items.length - shown.length} more` : "";
    return `- **${word}** (${meaning}): ${shown.join(", ")}${rest}`;
  });
  return blocks(
    "### Tests",
    ...suites.map(({ mark, name, note }) => `${SIGNS[mark]} ${code(clip(name, 100))} ${prose(note)}`),
    ...findingBlocks(findings, detail),
    news.join("\n"),
  );
}

function findingsSection(findings: Finding[], detail: Detail): string | undefined {
  return findings.length === 0 ? undefined : blocks("### Findings", ...findingBlocks(findings, detail));
}

function findingBlocks(findings: Finding[], detail: Detail): string[] {
  return firstOfEachCode(findings, detail.findingsPerCode).map(({ shown, rest }) =>
    blocks(...shown.map((finding) => findingBlock(finding, detail)), rest && `… ${rest} in the report.`),
  );
}

function findingBlock(finding: Finding, { text }: Detail): string {
  const [first = "", ...details] = clip(finding.message, text).trimEnd().split(/\r?\n/);
  const places = placesOf(finding).map((place) => ` ${code(clip(place, text))}`);
  const fix = clip(finding.fix, text).split(/\r?\n/).filter(Boolean).map(fixLine);
  return blocks(
    `${SIGNS[isError(finding) ? "fail" : "warn"]} **${finding.code}**${places.join("")}: ${sentence(first)}`,
    details.length > 0 && fenced(details.join("\n"), isDiff(details) ? "diff" : "text"),
    fix.map((line) => `> ${line}`).join("\n>\n"),
  );
}

/** A command is set as code, so that it can be copied as it is. */
function fixLine(line: string): string {
  const at = line.search(/(?<=Reproduce: ).|--approve \w+$/);
  return at < 0 ? sentence(line) : `${sentence(line.slice(0, at))} ${code(line.slice(at))}`.trimStart();
}

function nextStepsSection({ next_steps }: Report, detail: Detail): string | undefined {
  const items = next_steps?.map(
    ({ checkpoint, role, text }) => `- ${code(checkpoint)} ${prose(`${role}: ${clip(text, detail.text)}`)}`,
  );
  return items && blocks("### Draft next steps, from the judges", items.join("\n"));
}

function checkpointsSection(checkpoints: Outline["checkpoints"], { items }: Detail): string | undefined {
  if (checkpoints.length === 0) return undefined;
  const urgency = ({ mark, checkpoint }: (typeof checkpoints)[number]) =>
    (mark === "fail" ? 2 : 0) + (checkpoint.claimed || mark === "warn" ? 1 : 0);
  const ordered = checkpoints.length > items ? checkpoints.toSorted((a, b) => urgency(b) - urgency(a)) : checkpoints;
  const cells = ordered
    .slice(0, items)
    .map(({ mark, name, note, milliseconds, checkpoint }) => [
      `${SIGNS[mark]} ${checkpoint.status}`,
      code(clip(name, 100)),
      prose(clip(checkpoint.deliverable.replace(/\s+/g, " "), 160)),
      prose(note),
      milliseconds > 0 ? duration(milliseconds) : "",
    ]);
  return blocks(
    "### Checkpoints",
    table(["Status", "Checkpoint", "Deliverable", "Result", "Time"], cells),
    leftOut(checkpoints.length, items, "checkpoint"),
    renderChain(checkpoints),
  );
}

function rulesSection({ rules, checks }: Outline, { items }: Detail): string | undefined {
  const all = [...rules, ...checks];
  if (all.length === 0) return undefined;
  const cells = all
    .slice(0, items)
    .map(({ mark, name, note }) => [SIGNS[mark], code(clip(name, 100)), prose(clip(note, 160))]);
  return blocks("### Rules and checks", table(["", "Name", "Result"], cells), leftOut(all.length, items, "check"));
}

function evidenceSection(rows: readonly Row[], detail: Detail): string | undefined {
  const checks = rows.filter((row) => !row.plan && row.check_name !== "stopped");
  if (checks.length === 0) return undefined;
  const badFirst = checks.toSorted((a, b) => Number(isBad(b)) - Number(isBad(a)));
  const sign = (row: Row) => SIGNS[isBad(row) ? "fail" : "pass"];
  const outputs = badFirst
    .filter(hasTellingOutput)
    .slice(0, detail.outputs)
    .map((row) => {
      const command = row.command ? `$ ${clip(row.command, 500)}\n` : "";
      const title = `${sign(row)} ${clip(titleOf(row), 200)}: ${resultOf(row)}`;
      return folded(title, fenced(command + truncateMiddle(row.output_snippet, detail.text)));
    });
  const cells = badFirst
    .slice(0, detail.items)
    .toSorted((a, b) => a.seq - b.seq)
    .map((row) => [
      String(row.seq),
      `${sign(row)} ${code(clip(titleOf(row), 200))}`,
      resultOf(row),
      String(row.exit_code ?? ""),
      duration(row.duration_ms),
    ]);
  const ledger = blocks(
    table(["Row", "Check", "Result", "Exit", "Time"], cells),
    leftOut(checks.length, detail.items, "row"),
  );
  return blocks("### Evidence", ...outputs, folded(`The ledger: ${plural(checks.length, "check")}`, ledger));
}

function footer({ base, head, tree, ledger_head }: Report): string {
  const ids = Object.entries({ base, head, tree }).flatMap(([name, id]) =>
    id ? [`${name} ${code(id.slice(0, 12))}`] : [],
  );
  return [...ids, ...(ledger_head ? [`ledger head ${code(ledger_head)}`] : [])].join(" · ");
}
