var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  html: () => html
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_summarize_shared = require("./ledger-summarize.shared.js");
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_export_markup_shared = require("./export-markup.shared.js");
var import_export_query_shared = require("./export-query.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var SIGNS = { pass: "\u2713", fail: "\u2717", warn: "!", pending: "\u25CB" };
var BOX = { width: 168, height: 36 };
var STEP = { x: 216, y: 50 };
function chainPicture(checkpoints) {
  const places = layOut(checkpoints);
  const edges = checkpoints.flatMap(({ id: id2, needs }) => needs.flatMap((need) => {
    const [from, to] = [places.get(need), places.get(id2)];
    if (!from || !to) return [];
    const [x, y, endY] = [from.x + BOX.width, from.y + BOX.height / 2, to.y + BOX.height / 2];
    return `<path d="M${x} ${y}C${x + 24} ${y} ${to.x - 24} ${endY} ${to.x} ${endY}m-6 -4l6 4l-6 4"/>`;
  }));
  const nodes = checkpoints.map(({ id: id2, status, deliverable }) => {
    const { x, y } = places.get(id2);
    return `<g class="${status}" transform="translate(${x} ${y})"><title>${(0, import_export_markup_shared.inline)(`${id2}: ${deliverable}`)}</title>
<rect width="${BOX.width}" height="${BOX.height}" rx="8"/>
<text x="12" y="23"><tspan>${SIGNS[status]}</tspan> ${(0, import_export_markup_shared.inline)((0, import_cli_output_shared.clip)(id2, 18))}</text></g>`;
  });
  const furthest = (axis) => [...places.values()].reduce((most, place) => Math.max(most, place[axis]), 0);
  const size = `width="${furthest("x") + BOX.width + 1}" height="${furthest("y") + BOX.height + 1}"`;
  return `<svg role="img" aria-label="The checkpoints and what each needs" ${size}>${[...edges, ...nodes].join("\n")}</svg>`;
}
function layOut(checkpoints) {
  const places = /* @__PURE__ */ new Map();
  for (let waiting = checkpoints, column = 0; waiting.length > 0; column++) {
    const unplaced = new Set(waiting.map(({ id: id2 }) => id2));
    const ready = waiting.filter(({ needs }) => !needs.some((need) => unplaced.has(need)));
    for (const [row, { id: id2 }] of (ready.length > 0 ? ready : waiting).entries()) {
      places.set(id2, { x: 1 + column * STEP.x, y: 1 + row * STEP.y });
    }
    waiting = waiting.filter(({ id: id2 }) => !places.has(id2));
  }
  return places;
}
var FINDINGS_PER_CODE = 10;
function firstFindings(findings) {
  return (0, import_cli_output_shared.firstOfEachCode)(findings, FINDINGS_PER_CODE).map(({ shown, rest }) => findingCards(shown) + (rest ? `<p class="soft">\u2026 ${(0, import_export_markup_shared.inline)(rest)} in the ledger below.</p>` : "")).join("");
}
var findingCards = (findings) => findings.map(findingCard).join("");
function findingCard(finding) {
  const [headline = "", ...details] = finding.message.trimEnd().split(/\r?\n/);
  const mark = (0, import_cli_output_shared.isError)(finding) ? "fail" : "warn";
  const about = [...(0, import_cli_output_shared.placesOf)(finding), finding.code].map(import_export_markup_shared.inline).join(" \xB7 ");
  const lines = details.map((0, import_cli_output_shared.isDiff)(details) ? diffLine : import_export_markup_shared.content);
  return `<article class="finding ${mark}"><h3><b>${SIGNS[mark]}</b> ${(0, import_export_markup_shared.inline)(headline)}</h3><code class="soft">${about}</code>
<pre>${lines.join("\n")}</pre><p>${(0, import_export_markup_shared.content)(finding.fix)}</p></article>
`;
}
function diffLine(line) {
  const tag = line.startsWith("- ") ? "del" : line.startsWith("+ ") ? "ins" : void 0;
  return tag ? `<${tag}>${(0, import_export_markup_shared.content)(line)}</${tag}>` : (0, import_export_markup_shared.content)(line);
}
var MOST_RUNS = 30;
function subjectsOf(report) {
  const suites = report?.suites.map(({ id: id2, cases, status }) => ({ id: `suite:${id2}`, deliverable: status === "pending" ? "" : (0, import_cli_output_shared.plural)(cases, "case"), state: "suite", status: status === "skipped" ? "pending" : status }));
  return [...report?.checkpoints ?? [], ...suites ?? []];
}
function historyTable(ledgers, latest) {
  const runs = ledgers.map((ledger, index) => ({ ledger, index })).filter(({ ledger }) => ledger.breaks.length === 0 && (ledgers.length === 1 || !ledger.plan?.replays)).map((run) => ({ ...run, statuses: new Map(subjectsOf(run.ledger.report).map(({ id: id2, status }) => [id2, status])) }));
  const subjects = subjectsOf(runs.findLast(({ statuses }) => statuses.size > 0)?.ledger.report);
  if (subjects.length === 0) return "";
  const rows = subjects.map(({ id: id2, deliverable, state }) => {
    const own = runs.map((run) => ({ ...run, status: run.statuses.get(id2) ?? "pending" }));
    const marks = own.slice(-MOST_RUNS).map(({ ledger, index, status }) => {
      const title = (0, import_export_markup_shared.inline)(`${status}: ${(0, import_export_query_shared.captionOf)(ledger)}`);
      return `<a class="${status}" href="#run-${index}" title="${title}">${SIGNS[status]}</a>`;
    });
    const name = `<b>${(0, import_export_markup_shared.inline)(id2)}</b><br><span class="soft">${(0, import_export_markup_shared.inline)(deliverable)}</span>`;
    return `<tr><td>${name}</td><td class="runs">${marks.join("")}</td><td>${summary(own, state, latest)}</td></tr>`;
  });
  const span = runs.length > MOST_RUNS ? `The last ${MOST_RUNS} runs` : "Runs";
  return `<h2>History</h2><div class="card"><table>
<tr><th>Checkpoint or suite</th><th>${span}, oldest first</th><th>Now</th></tr>
${rows.join("\n")}
</table></div>`;
}
function summary(runs, state, latest) {
  const ran = runs.filter(({ status }) => status !== "pending");
  const last = ran.at(-1);
  if (!last) return `<span class="badge pending">${(0, import_export_markup_shared.inline)(state)}, not run</span>`;
  const now = last.status;
  const since = ran[ran.findLastIndex(({ status }) => status !== now) + 1]?.ledger.ts ?? "";
  const passes = ran.filter(({ status }) => status === "pass").length;
  const badge2 = last.ledger === latest ? `<span class="badge ${now}">${now === "pass" ? "holds" : "fails"} since ${(0, import_export_markup_shared.inline)(since.slice(0, 10))}</span>` : `<span class="badge pending">not run since ${(0, import_export_markup_shared.inline)(last.ledger.ts.slice(0, 10))}</span>`;
  return `${badge2}<br>
<span class="soft">passed ${passes} of ${(0, import_cli_output_shared.plural)(ran.length, "run")}</span>`;
}
var MOST_NAMES = 30;
function whatHappenedToTests(report, rows) {
  const suites = (0, import_cli_output_shared.outline)(report, rows).suites.map(({ mark, name, note }) => `<p class="suite ${mark}"><b>${SIGNS[mark]}</b> <code>${(0, import_export_markup_shared.inline)(name)}</code> ${(0, import_export_markup_shared.inline)(note)}</p>`);
  const news = (0, import_cli_output_shared.testNews)(report).map(({ word, meaning, items }) => {
    const names = (0, import_cli_output_shared.truncateList)(items, MOST_NAMES).map((item) => `<li>${(0, import_export_markup_shared.inline)(item)}</li>`);
    return `<h3>${items.length} ${word} <span class="soft">(${meaning})</span></h3><ul>${names.join("")}</ul>`;
  });
  const newsCard = news.length > 0 ? `<div class="card news">${news.join("")}</div>` : "";
  return suites.join("") + firstFindings((0, import_cli_output_shared.testFindings)(report)) + newsCard;
}
var NOTHING = "Nothing. Gavel found no error or warning.";
var MOST_FINDINGS = 5e3;
var TELLING_ROW = /^(plan$|stopped$|verifier$|check:)/;
async function reviewOf(ledger) {
  if (!ledger.report || ledger.breaks.length > 0) return "";
  const { findings, rows } = await evidenceIn(ledger);
  const report = { ...ledger.report, findings: [...findings, ...ledger.report.findings] };
  const notes = [...(0, import_cli_output_shared.decisionsOn)(report), (0, import_cli_output_shared.partialNote)(report, rows) ?? []].flat();
  const paragraphs = (notes.length > 0 ? notes : [NOTHING]).map((text) => `<p>${(0, import_export_markup_shared.inline)(text)}</p>`);
  const tone = report.verdict === "pass" && notes.length > 0 ? "warn" : report.verdict;
  return [(0, import_export_markup_shared.section)("What you must decide", `<div class="decision ${tone}">${paragraphs.join("")}</div>`), (0, import_export_markup_shared.section)("What happened to the tests", whatHappenedToTests(report, rows)), (0, import_export_markup_shared.section)(report.suites.length > 0 ? "Other findings" : "Findings", firstFindings((0, import_cli_output_shared.otherFindings)(report)))].join("\n");
}
async function evidenceIn({ lines }) {
  const findings = /* @__PURE__ */ new Map();
  const kinds = /* @__PURE__ */ new Set();
  const rows = /* @__PURE__ */ new Map();
  for await (const { row } of lines()) {
    if (row.attempt !== void 0) continue;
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
var STYLE = `
:root {
  color-scheme: light dark;
  --page: #f7f7f5; --card: #fff; --ink: #1f2328; --soft: #626a73; --line: #dfe1e3; --well: #f3f4f5;
  --pass: #1a7f37; --pass-bg: #e3f6e7; --fail: #c9222e; --fail-bg: #fdebea; --warn: #8a5c00; --warn-bg: #fdf3d0;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111417; --card: #191d22; --ink: #e6e9ec; --soft: #97a0aa; --line: #2f353c; --well: #111417;
    --pass: #5bc873; --pass-bg: #15301d; --fail: #ff8178; --fail-bg: #3d1a1a; --warn: #e0b341; --warn-bg: #372c10;
  }
}
* { box-sizing: border-box; }
body { max-width: 66rem; margin: 0 auto; padding: 2.5rem 1.25rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; letter-spacing: -0.01em; }
h2 { margin: 2.25rem 0 0.6rem; font-size: 1.05rem; }
code, pre { font: 0.84rem/1.5 ui-monospace, Menlo, Consolas, monospace; }
pre { max-height: 20rem; overflow-y: auto; margin: 0.5rem 0; padding: 0.6rem 0.8rem; border-radius: 6px; background: var(--well); white-space: pre-wrap; }
.soft, dt, th { color: var(--soft); font-weight: normal; }
.pass { --tone: var(--pass); --tone-bg: var(--pass-bg); }
.fail, .broken, .error { --tone: var(--fail); --tone-bg: var(--fail-bg); }
.warn, .halted { --tone: var(--warn); --tone-bg: var(--warn-bg); }
.pending { --tone: var(--soft); --tone-bg: var(--well); }
.badge { padding: 0.15em 0.7em; border-radius: 1em; background: var(--tone-bg); color: var(--tone); font-size: 0.8em;
  font-weight: 600; white-space: nowrap; }
header { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4rem 0.9rem; margin-bottom: 1.25rem; }
header .badge { font-size: 1rem; }
header p { flex-basis: 100%; margin: 0; }
.card { margin-bottom: 0.6rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); overflow-x: auto; }
dl { display: grid; grid-template-columns: max-content 1fr; align-items: baseline; gap: 0.3rem 1.25rem; margin: 0; padding: 1rem; }
dd { margin: 0; }
h3 { margin: 0; font-size: 1rem; font-weight: 600; }
.decision { padding: 0.2rem 1rem; border-radius: 10px; background: var(--tone-bg); font-size: 1.05rem; }
.decision p { margin: 0.7rem 0; }
.suite { margin: 0 0 0.6rem; }
.suite code { font-weight: 600; }
.suite b, .finding b { color: var(--tone); }
.finding { margin: 0.6rem 0; padding: 0.8rem 1rem; border: 1px solid var(--line); border-left: 4px solid var(--tone);
  border-radius: 6px; background: var(--card); }
.finding pre { max-height: none; }
.finding p { margin: 0.5rem 0 0; white-space: pre-line; }
.finding :empty { display: none; }
ins, del { text-decoration: none; }
ins { color: var(--pass); }
del { color: var(--fail); }
.news { padding: 0.8rem 1rem 0; }
.news ul { margin: 0.2rem 0 0.8rem; padding-left: 1.25rem; }
svg { display: block; margin: 1rem; }
svg rect { fill: var(--tone-bg); stroke: var(--tone); }
svg .pending rect { stroke-dasharray: 4 3; }
svg text { fill: var(--ink); font-size: 13px; }
svg tspan { fill: var(--tone); }
svg path { fill: none; stroke: var(--soft); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.55rem 1rem; text-align: left; }
th { font-size: 0.84rem; }
td { border-top: 1px solid var(--line); }
td .badge { white-space: normal; box-decoration-break: clone; }
.runs a { display: inline-block; width: 14px; height: 22px; margin-right: 2px; border-radius: 3px; vertical-align: middle;
  background: var(--tone); color: var(--card); font: 10px/22px system-ui; text-align: center; text-decoration: none; }
.runs .pending { background: var(--line); color: var(--soft); }
.card > div { scroll-margin-top: 3.5rem; }
summary { padding: 0.45rem 1rem; cursor: pointer; }
summary:hover { background: var(--well); }
.card > summary { padding-block: 0.7rem; }
.row { border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 2.4rem; }
.row > summary { display: grid; grid-template-columns: 3.2rem 1.4rem 1fr 1fr 5rem; }
.row > summary b { color: var(--tone); }
.row > summary :last-child { text-align: right; }
.row > div { padding: 0 1rem 0.6rem; }
.row dl { padding: 0.3rem 0; font-size: 0.84rem; }
label { display: inline-block; margin: 0 0 0.7rem 0.3rem; }
#trouble:checked ~ .card .row.pass { display: none; }
@media (max-width: 40rem) {
  body { padding: 1.25rem 0.75rem 2rem; }
  dl { grid-template-columns: 1fr; gap: 0; }
  dd + dt { margin-top: 0.5rem; }
  th, td { padding-inline: 0.5rem; }
  .row > summary { grid-template-columns: 1.8rem 1.2rem 1fr auto; }
  .row > summary :nth-child(4) { grid-area: 2 / 3 / 3 / 5; }
}
`;
var html = async function* (ledgers, query) {
  const latest = (0, import_ledger_summarize_shared.latestRun)(ledgers);
  const checkpoints = latest.report?.checkpoints ?? [];
  const count = ledgers.length > 1 ? ` The latest of ${(0, import_cli_output_shared.plural)(ledgers.length, "recorded run")}.` : "";
  yield `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Gavel: ${(0, import_export_markup_shared.inline)((0, import_export_query_shared.captionOf)(latest))}</title><style>${STYLE}</style></head><body>
<header><h1>Gavel</h1>${badge(latest)}<p class="soft">${(0, import_export_markup_shared.inline)((0, import_export_query_shared.captionOf)(latest))}.${count}</p></header>
${findingCards(ledgers.flatMap(({ breaks }) => breaks))}${await reviewOf(latest)}
${(0, import_export_markup_shared.section)("Checkpoints", checkpoints.length > 0 ? `<div class="card">${chainPicture(checkpoints)}</div>` : "")}
${ledgers.length > 1 || checkpoints.length > 0 ? historyTable(ledgers, latest) : ""}
<h2>The run</h2><div class="card">${overview(latest)}</div>
<h2>The ledger: a row for each check</h2><input type="checkbox" id="trouble"><label for="trouble">Only failures and warnings</label>
`;
  for (const [index, ledger] of [...ledgers.entries()].reverse()) {
    yield `<details class="card"${ledger === latest ? " open" : ""}><summary>${badge(ledger)} ${(0, import_export_markup_shared.inline)((0, import_export_query_shared.captionOf)(ledger))}
<span class="soft">\xB7 ${(0, import_cli_output_shared.plural)(ledger.rows, "row")}</span></summary><div id="run-${index}">
${findingCards(ledger.report?.findings ?? [])}`;
    for await (const line of (0, import_export_query_shared.select)(ledger, query)) yield rowBlock(line);
    yield "</div></details>\n";
  }
  yield "</body></html>\n";
};
var badge = (ledger) => `<span class="badge ${(0, import_export_query_shared.verdictOf)(ledger)}">${(0, import_export_query_shared.verdictOf)(ledger)}</span>`;
function overview({ plan, report, standing, task, head, breaks }) {
  const reproduced = standing?.last_reproduced;
  return facts({ Task: (0, import_export_markup_shared.inline)(task), "Next action": standing && (0, import_export_markup_shared.inline)(standing.next_action), "Last reproduced": reproduced && `${id(reproduced.head.slice(0, 12))}, ${(0, import_export_markup_shared.inline)((0, import_export_query_shared.timeOf)(reproduced.ts))}`, Confidence: breaks.length === 0 && report && report.confidence + (report.complete ? "" : "; not every rule was applied"), Base: id(plan?.base), Head: id(plan?.head), Tree: id(plan?.tree), Approvals: (0, import_export_markup_shared.inline)(report?.approvals.map(({ kind, by }) => `${kind} by ${by}`).join(", ") ?? ""), "Ran on": plan && (0, import_export_markup_shared.inline)(`${plan.system}; sandbox: ${plan.sandbox}; Gavel ${plan.gavel}`), "Hash chain": `${breaks.length === 0 ? "intact" : "broken"}, ending at ${id(head)}` });
}
function rowBlock({ row, hash }) {
  const warned = row.findings.length > 0 ? "warn" : "pass";
  const mark = (0, import_cli_output_shared.isBad)(row) ? "fail" : warned;
  const time = row.duration_ms > 0 ? (0, import_cli_output_shared.duration)(row.duration_ms) : "";
  const output = [row.command && `$ ${row.command}`, row.output_snippet].filter(Boolean).join("\n");
  const about = facts({ Time: (0, import_export_markup_shared.inline)(row.ts), Exit: row.exit_code !== null && String(row.exit_code), Tree: id(row.tree), Contract: id(row.contract), Hash: id(hash) });
  return `<details class="row ${mark}"><summary><span class="soft">${row.seq}</span>
<b>${SIGNS[mark]}</b><span>${(0, import_export_markup_shared.inline)((0, import_cli_output_shared.titleOf)(row))}</span><span class="soft">${(0, import_export_markup_shared.inline)((0, import_cli_output_shared.resultOf)(row))}</span>
<span class="soft">${time}</span></summary>
<div>${findingCards(row.findings)}${output && `<pre>${(0, import_export_markup_shared.content)(output)}</pre>`}${about}</div></details>
`;
}
function facts(values) {
  const pairs = Object.entries(values).map(([name, value]) => value ? `<dt>${name}</dt><dd>${value}</dd>` : "");
  return `<dl>${pairs.join("")}</dl>`;
}
var id = (hash) => hash ? `<code>${(0, import_export_markup_shared.inline)(hash)}</code>` : "";
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  html
});
