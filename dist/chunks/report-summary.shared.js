var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  cancellation: () => cancellation,
  clearResults: () => clearResults,
  judge: () => judge,
  renderSummary: () => renderSummary
});
module.exports = __toCommonJS(stdin_exports);
var import_report_markdown_shared = require("./report-markdown.shared.js");
var import_core_secrets_shared = require("./core-secrets.shared.js");
var import_package_shared = require("./package.shared.js");
var import_ledger_verdict_shared = require("./ledger-verdict.shared.js");
var import_git_checkout_shared = require("./git-checkout.shared.js");
var import_git_blobs_shared = require("./git-blobs.shared.js");
var import_core_scratch_shared = require("./core-scratch.shared.js");
var import_report_outline_shared = require("./report-outline.shared.js");
var import_report_findings_shared = require("./report-findings.shared.js");
var import_report_rows_shared = require("./report-rows.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var import_node_path = __toESM(require("node:path"));
var DETAILS = [
  { findingsPerCode: 25, items: 300, outputs: 60, text: 4e3 },
  { findingsPerCode: 10, items: 100, outputs: 15, text: 2e3 },
  { findingsPerCode: 5, items: 30, outputs: 5, text: 1e3 },
  { findingsPerCode: 1, items: 10, outputs: 0, text: 200 }
];
function leftOut(total, shown, noun) {
  return total > shown ? `\u2026 and ${(0, import_core_text_shared.plural)(total - shown, `more ${noun}`)} in the ledger.` : void 0;
}
function approverSection(report, rows, detail) {
  const laws = rows.flatMap(({ law }) => law && law.files.length + law.contracts.length > 0 ? [law] : []);
  const digests = [
    ...(0, import_report_outline_shared.awaitedDigests)(report).map(({ kind, digest }) => `- Awaiting approval: ${kind} digest ${(0, import_report_markdown_shared.code)(digest)}`),
    ...report.approvals.slice(0, detail.items).map(({ kind, digest, by }) => `- Approved by ${(0, import_report_markdown_shared.code)(by)}: ${kind} digest ${(0, import_report_markdown_shared.code)(digest)}`)
  ];
  if (laws.length === 0 && digests.length === 0) return void 0;
  const contracts = laws.flatMap((law) => law.contracts);
  const settings = [...new Set(laws.flatMap((law) => law.settings))];
  const files = laws.flatMap((law) => law.files);
  return (0, import_report_markdown_shared.blocks)(
    "### For the approver",
    laws.some((law) => law.with_work) && "> [!WARNING]\n> The law and the work change in one pull request, so the law may have been fitted to the work. Read the change to the law first, and by itself.",
    digests.join("\n"),
    ...contracts.slice(0, detail.items).map((contract) => contractBlock(contract, report, rows, detail)),
    leftOut(contracts.length, detail.items, "changed contract"),
    settings.length > 0 && `**Changed settings:** ${(0, import_core_text_shared.listOf)(settings.map(import_report_markdown_shared.code), detail.items)}`,
    files.length > 0 && "**Changed files of the law:**",
    files.slice(0, detail.items).map(({ path: path2, change }) => `- ${(0, import_report_markdown_shared.code)((0, import_core_text_shared.clip)(path2, detail.text))} ${change}`).join("\n"),
    leftOut(files.length, detail.items, "file")
  );
}
function contractBlock({ checkpoint, change, from, to, reasons }, report, rows, detail) {
  const hashes = [from, to].flatMap((hash) => hash ? [(0, import_report_markdown_shared.code)(hash.replace("sha256:", "").slice(0, 12))] : []);
  const own = rows.filter((row) => row.checkpoint === checkpoint);
  const proof = (0, import_report_outline_shared.proofNote)(own);
  const weakened = report.findings.filter((found) => found.code === "weakened" && found.checkpoint === checkpoint);
  const quoted = (texts) => (0, import_report_markdown_shared.fenced)((0, import_core_text_shared.clip)(texts.join("\n\n"), detail.text));
  return (0, import_report_markdown_shared.blocks)(
    `#### ${(0, import_report_markdown_shared.code)(checkpoint)} is ${change}${hashes.length > 0 ? ` (${hashes.join(" \u2192 ")})` : ""}`,
    reasons.length > 0 && (0, import_report_markdown_shared.blocks)("**Reason:**", quoted(reasons)),
    reasons.length === 0 && change !== "frozen" && "**Reason:** none is given.",
    change !== "retired" && `**Proof:** ${(0, import_report_markdown_shared.prose)(proof) || "not part of this run"}.`,
    ...(0, import_report_outline_shared.unprovenCases)(own).map(
      ({ cases }) => (0, import_report_markdown_shared.blocks)("**No run has passed these cases yet:**", quoted([cases.join("\n")]))
    ),
    weakened.length > 0 && (0, import_report_markdown_shared.blocks)("**Weakened:**", quoted(weakened.map(({ message }) => message)))
  );
}
var MOST_NODES = 60;
var MOST_EDGES = 300;
var LOOKS = {
  pass: { sign: "\u2713", style: "fill:#dafbe1,stroke:#1a7f37,color:#1f2328" },
  fail: { sign: "\u2717", style: "fill:#ffebe9,stroke:#cf222e,color:#1f2328" },
  warn: { sign: "!", style: "fill:#fff8c5,stroke:#9a6700,color:#1f2328" },
  pending: { sign: "\u25CB", style: "fill:#f6f8fa,stroke:#818b98,color:#1f2328,stroke-dasharray:4" }
};
function renderChain(checkpoints) {
  if (checkpoints.length === 0 || checkpoints.length > MOST_NODES) return void 0;
  const nodes = new Map(checkpoints.map(({ name }, index) => [name, `n${index}`]));
  const edges = checkpoints.flatMap(
    ({ name, checkpoint }) => checkpoint.needs.filter((need) => nodes.has(need)).map((need) => `${nodes.get(need)} --> ${nodes.get(name)}`)
  );
  if (edges.length > MOST_EDGES) return void 0;
  const lines = [
    ...checkpoints.map(({ name, mark }) => `${nodes.get(name)}["${LOOKS[mark].sign} ${label(name)}"]:::${mark}`),
    ...edges,
    ...[...new Set(checkpoints.map(({ mark }) => mark))].map((mark) => `classDef ${mark} ${LOOKS[mark].style}`)
  ];
  return ["```mermaid", "flowchart LR", ...lines.map((line) => `  ${line}`), "```"].join("\n");
}
var label = (name) => (0, import_core_text_shared.clip)(name, 40).replace(/[^A-Za-z0-9-]/gu, (sign) => `#${sign.codePointAt(0)};`);
var JOB_SUMMARY_BYTES = 1e6;
var SIGNS = { pass: "\u2705", fail: "\u274C", warn: "\u26A0\uFE0F", pending: "\u23F3" };
var HEADINGS = {
  pass: "\u2705 Gavel: pass",
  fail: "\u274C Gavel: fail",
  error: "\u{1F6D1} Gavel: error",
  halted: "\u270B Gavel: halted"
};
function renderSummary(report, rows, maxBytes = JOB_SUMMARY_BYTES) {
  const entries = (0, import_report_outline_shared.outline)(report, rows);
  const heading = headingOf(report, rows);
  for (const detail of DETAILS) {
    const page = `${(0, import_report_markdown_shared.blocks)(
      heading,
      findingsSection(report.findings, detail),
      nextStepsSection(report, detail),
      approverSection(report, rows, detail),
      checkpointsSection(entries.checkpoints, detail),
      rulesSection(entries, detail),
      evidenceSection(rows, detail),
      footer(report)
    )}
`;
    if (Buffer.byteLength(page) <= maxBytes) return page;
  }
  return `${(0, import_report_markdown_shared.blocks)(heading, "The rest is too long for this page. Read the report and the ledger.", footer(report))}
`;
}
function headingOf(report, rows) {
  const facts = [
    report.verdict === "error" && "could not rule",
    (0, import_report_findings_shared.tally)(report.findings),
    `confidence **${report.confidence}**`,
    (0, import_report_markdown_shared.prose)((0, import_core_text_shared.clip)((0, import_report_outline_shared.sandboxNote)(report), 500))
  ];
  const partial = (0, import_report_outline_shared.partialNote)(report, rows);
  return (0, import_report_markdown_shared.blocks)(
    `## ${HEADINGS[report.verdict]}`,
    [(0, import_report_markdown_shared.code)(`gavel ${report.mode}`), ...facts.filter(Boolean)].join(" \xB7 "),
    partial && `> [!NOTE]
> ${partial}`
  );
}
function findingsSection(findings, detail) {
  if (findings.length === 0) return void 0;
  const groups = (0, import_report_findings_shared.firstOfEachCode)(findings, detail.findingsPerCode).map(
    ({ shown, rest }) => (0, import_report_markdown_shared.blocks)(...shown.map((finding) => findingBlock(finding, detail)), rest && `\u2026 ${rest} in the report.`)
  );
  return (0, import_report_markdown_shared.blocks)("### Findings", ...groups);
}
function findingBlock(finding, { text }) {
  const [first = "", ...details] = (0, import_core_text_shared.clip)(finding.message, text).trimEnd().split(/\r?\n/);
  const places = (0, import_report_findings_shared.placesOf)(finding).map((place) => ` ${(0, import_report_markdown_shared.code)((0, import_core_text_shared.clip)(place, text))}`);
  const fix = (0, import_core_text_shared.clip)(finding.fix, text).split(/\r?\n/).filter(Boolean).map(fixLine);
  return (0, import_report_markdown_shared.blocks)(
    `${SIGNS[(0, import_core_findings_shared.isError)(finding) ? "fail" : "warn"]} **${finding.code}**${places.join("")}: ${(0, import_report_markdown_shared.sentence)(first)}`,
    details.length > 0 && (0, import_report_markdown_shared.fenced)(details.join("\n")),
    fix.map((line) => `> ${line}`).join("\n>\n")
  );
}
function fixLine(line) {
  const command = /^Reproduce: (.+)$/.exec(line)?.[1];
  return command ? `Reproduce: ${(0, import_report_markdown_shared.code)(command)}` : (0, import_report_markdown_shared.sentence)(line);
}
function nextStepsSection({ next_steps }, detail) {
  const items = next_steps?.map(
    ({ checkpoint, role, text }) => `- ${(0, import_report_markdown_shared.code)(checkpoint)} ${(0, import_report_markdown_shared.prose)(`${role}: ${(0, import_core_text_shared.clip)(text, detail.text)}`)}`
  );
  return items && (0, import_report_markdown_shared.blocks)("### Draft next steps, from the judges", items.join("\n"));
}
function checkpointsSection(checkpoints, { items }) {
  if (checkpoints.length === 0) return void 0;
  const urgency = ({ mark, checkpoint }) => (mark === "fail" ? 2 : 0) + (checkpoint.claimed || mark === "warn" ? 1 : 0);
  const ordered = checkpoints.length > items ? checkpoints.toSorted((a, b) => urgency(b) - urgency(a)) : checkpoints;
  const cells = ordered.slice(0, items).map(({ mark, name, note, milliseconds, checkpoint }) => [
    `${SIGNS[mark]} ${checkpoint.status}`,
    (0, import_report_markdown_shared.code)((0, import_core_text_shared.clip)(name, 100)),
    (0, import_report_markdown_shared.prose)((0, import_core_text_shared.clip)(checkpoint.deliverable.replace(/\s+/g, " "), 160)),
    (0, import_report_markdown_shared.prose)(note),
    milliseconds > 0 ? (0, import_report_rows_shared.duration)(milliseconds) : ""
  ]);
  return (0, import_report_markdown_shared.blocks)(
    "### Checkpoints",
    (0, import_report_markdown_shared.table)(["Status", "Checkpoint", "Deliverable", "Result", "Time"], cells),
    leftOut(checkpoints.length, items, "checkpoint"),
    renderChain(checkpoints)
  );
}
function rulesSection({ rules, checks }, { items }) {
  const all = [...rules, ...checks];
  if (all.length === 0) return void 0;
  const cells = all.slice(0, items).map(({ mark, name, note }) => [SIGNS[mark], (0, import_report_markdown_shared.code)((0, import_core_text_shared.clip)(name, 100)), (0, import_report_markdown_shared.prose)((0, import_core_text_shared.clip)(note, 160))]);
  return (0, import_report_markdown_shared.blocks)("### Rules and checks", (0, import_report_markdown_shared.table)(["", "Name", "Result"], cells), leftOut(all.length, items, "check"));
}
function evidenceSection(rows, detail) {
  const checks = rows.filter((row) => !row.plan && row.check_name !== "stopped");
  if (checks.length === 0) return void 0;
  const badFirst = checks.toSorted((a, b) => Number((0, import_report_rows_shared.isBad)(b)) - Number((0, import_report_rows_shared.isBad)(a)));
  const sign = (row) => SIGNS[(0, import_report_rows_shared.isBad)(row) ? "fail" : "pass"];
  const outputs = badFirst.filter((row) => row.output_snippet.trim() !== "").slice(0, detail.outputs).map((row) => {
    const command = row.command ? `$ ${(0, import_core_text_shared.clip)(row.command, 500)}
` : "";
    const title = `${sign(row)} ${(0, import_core_text_shared.clip)((0, import_report_rows_shared.titleOf)(row), 200)}: ${(0, import_report_rows_shared.resultOf)(row)}`;
    return (0, import_report_markdown_shared.folded)(title, (0, import_report_markdown_shared.fenced)(command + (0, import_core_text_shared.bothEnds)(row.output_snippet, detail.text)));
  });
  const cells = badFirst.slice(0, detail.items).toSorted((a, b) => a.seq - b.seq).map((row) => [
    String(row.seq),
    `${sign(row)} ${(0, import_report_markdown_shared.code)((0, import_core_text_shared.clip)((0, import_report_rows_shared.titleOf)(row), 200))}`,
    (0, import_report_rows_shared.resultOf)(row),
    String(row.exit_code ?? ""),
    (0, import_report_rows_shared.duration)(row.duration_ms)
  ]);
  const ledger = (0, import_report_markdown_shared.blocks)(
    (0, import_report_markdown_shared.table)(["Row", "Check", "Result", "Exit", "Time"], cells),
    leftOut(checks.length, detail.items, "row")
  );
  return (0, import_report_markdown_shared.blocks)("### Evidence", ...outputs, (0, import_report_markdown_shared.folded)(`The ledger: ${(0, import_core_text_shared.plural)(checks.length, "check")}`, ledger));
}
function footer({ base, head, tree, ledger_head }) {
  const ids = Object.entries({ base, head, tree }).flatMap(
    ([name, id]) => id ? [`${name} ${(0, import_report_markdown_shared.code)(id.slice(0, 12))}`] : []
  );
  return [...ids, ...ledger_head ? [`ledger head ${(0, import_report_markdown_shared.code)(ledger_head)}`] : []].join(" \xB7 ");
}
async function judge(options, work) {
  const { mode, env, signal, onRow, secrets = new import_core_secrets_shared.Secrets(env) } = options;
  const checkout = await (0, import_core_errors_shared.orRefusal)(() => (0, import_git_checkout_shared.findCheckout)(options.cwd, env, signal));
  const files = await (0, import_core_errors_shared.orRefusal)(() => prepareOut(options, checkout));
  const written = files instanceof import_core_errors_shared.Refusal ? void 0 : files;
  const taskId = options.taskId ?? (checkout instanceof import_core_errors_shared.Refusal ? void 0 : (0, import_git_checkout_shared.currentBranch)(checkout)) ?? mode;
  const ledger = new import_package_shared.Ledger({ file: written?.ledger, mode, taskId, secrets, onRow });
  try {
    if (checkout instanceof import_core_errors_shared.Refusal) throw checkout;
    if (files instanceof import_core_errors_shared.Refusal) throw files;
    const { jobs = import_node_os.default.availableParallelism(), sandbox = "auto" } = options;
    await (0, import_git_blobs_shared.withStore)(checkout, (store, scratch) => {
      (0, import_core_scratch_shared.sweepDeadScratch)();
      return work({ store, ledger, secrets, env, scratch, out: files.folder, jobs, sandbox, signal });
    });
    if (!ledger.rows.at(-1)?.loop) signal.throwIfAborted();
  } catch (thrown) {
    ledger.abandon((0, import_core_errors_shared.findingsOf)(signal.aborted ? signal.reason : thrown));
  }
  const report = (0, import_ledger_verdict_shared.reportOf)(ledger.rows, ledger.head);
  const summary = renderSummary(report, (0, import_ledger_verdict_shared.countingRows)(ledger.rows));
  if (written) {
    import_node_fs.default.writeFileSync(written.summary, summary);
    import_node_fs.default.writeFileSync(written.report, `${JSON.stringify(report, null, 2)}
`);
  }
  return { report, rows: ledger.rows, summary, files: written };
}
function cancellation() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => controller.abort((0, import_core_errors_shared.environment)(`the run was cancelled (${name})`, "Run it again.")));
  }
  return controller.signal;
}
function prepareOut({ out, cwd, mode }, checkout) {
  if (out === "") throw (0, import_core_errors_shared.invalid)("--out is empty", "Name a folder, or leave the flag out.");
  let folder;
  if (out !== void 0) folder = import_node_path.default.resolve(cwd, out);
  else if (checkout instanceof import_core_errors_shared.Refusal) throw checkout;
  else folder = import_node_path.default.join(checkout.gitDir, "gavel", mode);
  try {
    import_node_fs.default.mkdirSync(folder, { recursive: true });
    import_node_fs.default.accessSync(folder, import_node_fs.default.constants.W_OK);
    clearResults(folder);
  } catch (thrown) {
    throw (0, import_core_errors_shared.environment)(`cannot write to ${folder}: ${(0, import_core_errors_shared.messageOf)(thrown)}`, "Give --out a folder that you may write to.");
  }
  return { folder, ...filesIn(folder) };
}
function clearResults(folder) {
  for (const file of Object.values(filesIn(folder))) import_node_fs.default.rmSync(file, { force: true });
}
var filesIn = (folder) => ({
  report: import_node_path.default.join(folder, "report.json"),
  ledger: import_node_path.default.join(folder, "ledger.jsonl"),
  summary: import_node_path.default.join(folder, "summary.md")
});
