import { plural } from "../core/text.ts";
import { latestRun, type OpenedLedger } from "../ledger/open.ts";
import type { Line } from "../ledger/read.ts";
import { duration, isBad, resultOf, titleOf } from "../report/rows.ts";
import { chainPicture, SIGNS } from "./html-chain.ts";
import { findingCards } from "./html-findings.ts";
import { historyTable } from "./html-history.ts";
import { reviewOf } from "./html-review.ts";
import { STYLE } from "./html-style.ts";
import { content, inline, section } from "./markup.ts";
import { captionOf, type ExportFormat, select, timeOf, verdictOf } from "./query.ts";

/** One page that runs no script and loads nothing. What a reviewer needs of the latest run comes first. */
export const html: ExportFormat = async function* (ledgers, query) {
  const latest = latestRun(ledgers);
  const checkpoints = latest.report?.checkpoints ?? [];
  const count = ledgers.length > 1 ? ` The latest of ${plural(ledgers.length, "recorded run")}.` : "";
  yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Gavel: ${inline(captionOf(latest))}</title><style>${STYLE}</style></head><body>
<header><h1>Gavel</h1>${badge(latest)}<p class="soft">${inline(captionOf(latest))}.${count}</p></header>
${findingCards(ledgers.flatMap(({ breaks }) => breaks))}${await reviewOf(latest)}
${section("Checkpoints", checkpoints.length > 0 ? `<div class="card">${chainPicture(checkpoints)}</div>` : "")}
${ledgers.length > 1 || checkpoints.length > 0 ? historyTable(ledgers, latest) : ""}
<h2>The run</h2><div class="card">${overview(latest)}</div>
<h2>The ledger: a row for each check</h2><input type="checkbox" id="trouble"><label for="trouble">Only failures and warnings</label>\n`;
  for (const [index, ledger] of [...ledgers.entries()].reverse()) {
    yield `<details class="card"${ledger === latest ? " open" : ""}><summary>${badge(ledger)} ${inline(captionOf(ledger))}
<span class="soft">· ${plural(ledger.rows, "row")}</span></summary><div id="run-${index}">
${findingCards(ledger.report?.findings ?? [])}`;
    for await (const line of select(ledger, query)) yield rowBlock(line);
    yield "</div></details>\n";
  }
  yield "</body></html>\n";
};

const badge = (ledger: OpenedLedger): string => `<span class="badge ${verdictOf(ledger)}">${verdictOf(ledger)}</span>`;

function overview({ plan, report, standing, task, head, breaks }: OpenedLedger): string {
  const reproduced = standing?.last_reproduced;
  return facts({
    Task: inline(task),
    "Next action": standing && inline(standing.next_action),
    "Last reproduced": reproduced && `${id(reproduced.head.slice(0, 12))}, ${inline(timeOf(reproduced.ts))}`,
    Confidence:
      breaks.length === 0 && report && report.confidence + (report.complete ? "" : "; not every rule was applied"),
    Base: id(plan?.base),
    Head: id(plan?.head),
    Tree: id(plan?.tree),
    Approvals: inline(report?.approvals.map(({ kind, by }) => `${kind} by ${by}`).join(", ") ?? ""),
    "Ran on": plan && inline(`${plan.system}; sandbox: ${plan.sandbox}; Gavel ${plan.gavel}`),
    "Hash chain": `${breaks.length === 0 ? "intact" : "broken"}, ending at ${id(head)}`,
  });
}

function rowBlock({ row, hash }: Line): string {
  const warned = row.findings.length > 0 ? "warn" : "pass";
  const mark = isBad(row) ? "fail" : warned;
  const time = row.duration_ms > 0 ? duration(row.duration_ms) : "";
  const output = [row.command && `$ ${row.command}`, row.output_snippet].filter(Boolean).join("\n");
  const about = facts({
    Time: inline(row.ts),
    Exit: row.exit_code !== null && String(row.exit_code),
    Tree: id(row.tree),
    Contract: id(row.contract),
    Hash: id(hash),
  });
  return `<details class="row ${mark}"><summary><span class="soft">${row.seq}</span>
<b>${SIGNS[mark]}</b><span>${inline(titleOf(row))}</span><span class="soft">${inline(resultOf(row))}</span>
<span class="soft">${time}</span></summary>
<div>${findingCards(row.findings)}${output && `<pre>${content(output)}</pre>`}${about}</div></details>\n`;
}

/** The values are HTML already. Those that are empty are left out. */
function facts(values: Record<string, string | false | null | undefined>): string {
  const pairs = Object.entries(values).map(([name, value]) => (value ? `<dt>${name}</dt><dd>${value}</dd>` : ""));
  return `<dl>${pairs.join("")}</dl>`;
}

const id = (hash: string | null | undefined): string => (hash ? `<code>${inline(hash)}</code>` : "");
