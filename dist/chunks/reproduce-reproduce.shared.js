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
  DEFAULT_TIMES: () => DEFAULT_TIMES,
  reproduce: () => reproduce
});
module.exports = __toCommonJS(stdin_exports);
var import_reproduce_history_shared = require("./reproduce-history.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var subjectKey = ({ checkpoint, suite }) => JSON.stringify([checkpoint, suite]);
function statusAfterRun(report, run, before) {
  const errors = report.findings.filter(import_cli_output_shared.isError);
  const withStatus = (all, wanted) => all.filter(({ status }) => status === wanted).map(({ id }) => id);
  const [holds, suites] = [withStatus(report.checkpoints, "pass"), withStatus(report.suites, "pass")];
  const earlier = new Map(before?.failing.map((failure) => [subjectKey(failure), failure]));
  const subjects = [...errors, ...withStatus(report.checkpoints, "fail").map((checkpoint) => ({ checkpoint }))];
  const failed = new Map(subjects.map((subject) => [subjectKey(subject), subject]));
  const failing = [...failed].map(([key, { checkpoint = null, suite }]) => ({ checkpoint, suite, codes: [...new Set(errors.filter((found) => subjectKey(found) === key).map(({ code }) => code))], since: earlier.get(key)?.since ?? run }));
  const isUnseen = ({ checkpoint, suite }) => suite === void 0 ? checkpoint !== null && !holds.includes(checkpoint) : !suites.includes(suite);
  const unseen = [...earlier.values()].filter((failure) => report.verdict === "error" && !failed.has(subjectKey(failure)) && isUnseen(failure));
  return { last_run: run, last_reproduced: report.verdict === "pass" ? run : before?.last_reproduced ?? null, holds, suites: report.suites.length > 0 ? suites : void 0, failing: [...failing, ...unseen], next_action: nextAction(errors[0] ?? report.findings[0]) };
}
function nextAction(finding) {
  if (!finding) return "Nothing to do.";
  const subject = finding.checkpoint ?? finding.suite;
  return subject ? `${subject}: ${finding.fix}` : finding.fix;
}
var DEFAULT_TIMES = 2;
async function reproduce(context, { commit, times, notes }) {
  const { ledger, store, signal } = context;
  const past = await (0, import_reproduce_history_shared.loadHistory)(store, notes);
  try {
    await (0, import_reproduce_history_shared.runChain)(context, commit, times ?? DEFAULT_TIMES);
  } catch (thrown) {
    signal.throwIfAborted();
    ledger.recordAbort(context.explain(thrown));
  }
  const report = (0, import_cli_output_shared.reportOf)(ledger.rows, ledger.head);
  const standing = statusAfterRun(report, { ts: ledger.rows[0].ts, head: commit }, past.standing);
  ledger.record({ phase: "after", check_name: "standing", tree: report.tree, output_snippet: inWords(standing), passed: true, findings: report.verdict === "pass" ? [] : sinceItReproduced(past, ledger.rows), standing });
}
function sinceItReproduced({ reproduced }, rows) {
  if (!reproduced) return [];
  const [then, now] = [(0, import_cli_output_shared.planOf)(reproduced.rows), (0, import_cli_output_shared.planOf)(rows)];
  const fix = then.tree === now.tree ? "The files are the same, so look for the cause outside the repository." : `See what has changed since: git log --stat ${reproduced.head.slice(0, 12)}..${now.head?.slice(0, 12)}`;
  const message = [(0, import_reproduce_history_shared.lastReproduced)(reproduced), ...(0, import_reproduce_history_shared.environmentChanges)(reproduced.rows, rows)].join("\n");
  return [(0, import_cli_output_shared.warningFinding)("not-reproduced", message, { fix })];
}
function inWords({ holds, suites = [], failing, next_action }) {
  return [`holds: ${[...holds, ...suites.map((id) => `the suite ${id}`)].join(", ") || "nothing"}`, ...failing.map(({ checkpoint, suite, since }) => `failing since ${since.ts}: ${checkpoint ?? (suite ? `the suite ${suite}` : "the run itself")}`), `next: ${next_action}`].join("\n");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  DEFAULT_TIMES,
  reproduce
});
