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
  renderFindings: () => renderFindings,
  renderTerminal: () => renderTerminal
});
module.exports = __toCommonJS(stdin_exports);
var import_report_outline_shared = require("./report-outline.shared.js");
var import_report_findings_shared = require("./report-findings.shared.js");
var import_report_rows_shared = require("./report-rows.shared.js");
var import_report_escape_shared = require("./report-escape.shared.js");
var import_core_codes_shared = require("./core-codes.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var require_picocolors = (0, import_runtime_shared.__commonJS)({
  "node_modules/picocolors/picocolors.js"(exports, module2) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module2.exports = createColors();
    module2.exports.createColors = createColors;
  }
});
var import_picocolors = (0, import_runtime_shared.__toESM)(require_picocolors(), 1);
var FINDINGS_PER_CODE = 5;
var LINES_PER_FINDING = 30;
var LINE_LENGTH = 1e3;
var NAME_WIDTH = 32;
var INDENT = " ".repeat(6);
function renderTerminal(report, rows, { color }) {
  const colors = import_picocolors.default.createColors(color);
  const { rules, checkpoints, checks } = (0, import_report_outline_shared.outline)(report, rows);
  const paragraphs = [
    entryLines([...rules, ...checkpoints, ...checks], colors),
    ...(0, import_report_outline_shared.unprovenCases)(rows).map(
      ({ checkpoint, cases }) => [
        `note  ${(0, import_report_escape_shared.oneLine)(checkpoint)}  no run has passed these cases yet, so check that right work can:`,
        ...(0, import_core_text_shared.someOf)(cases, LINES_PER_FINDING).map((name) => INDENT + (0, import_report_escape_shared.oneLine)((0, import_core_text_shared.clip)(name, LINE_LENGTH)))
      ].join("\n")
    ),
    renderFindings(report.findings, { color }),
    report.next_steps?.map(({ checkpoint, role, text }) => `draft ${(0, import_report_escape_shared.oneLine)(`${checkpoint}  ${role}: ${(0, import_core_text_shared.clip)(text, LINE_LENGTH)}`)}`).join("\n"),
    (0, import_report_outline_shared.awaitedDigests)(report).map(({ kind, digest }) => `${`${kind} digest`.padEnd(12)}  ${digest}`).join("\n"),
    verdictLines(report, rows, colors)
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}
`;
}
function renderFindings(findings, { color }) {
  const colors = import_picocolors.default.createColors(color);
  return (0, import_report_findings_shared.firstOfEachCode)(findings, FINDINGS_PER_CODE).flatMap(({ shown, rest }) => [
    ...shown.map((finding) => findingLines(finding, colors)),
    ...rest ? [colors.dim(`${INDENT}\u2026 ${rest}`)] : []
  ]).join("\n\n");
}
function entryLines(entries, colors) {
  const marks = {
    pass: colors.green("ok  "),
    fail: colors.red("FAIL"),
    warn: colors.yellow("warn"),
    pending: colors.dim("--  ")
  };
  const longest = entries.reduce((most, { name }) => Math.max(most, (0, import_report_escape_shared.oneLine)(name).length), 0);
  return entries.map(({ mark, name, note, milliseconds }) => {
    const time = milliseconds >= 50 ? colors.dim(`  (${(0, import_report_rows_shared.duration)(milliseconds)})`) : "";
    const padded = (0, import_report_escape_shared.oneLine)(name).padEnd(Math.min(longest, NAME_WIDTH));
    return `${marks[mark]}  ${padded}  ${(0, import_report_escape_shared.oneLine)((0, import_core_text_shared.clip)(note, 120))}${time}`.trimEnd();
  }).join("\n");
}
function findingLines(finding, colors) {
  const linesOf = (text) => {
    const lines = (0, import_core_text_shared.someOf)(text.trimEnd().split(/\r?\n/), LINES_PER_FINDING);
    return lines.map((line) => (0, import_report_escape_shared.printable)((0, import_core_text_shared.clip)(line, LINE_LENGTH)));
  };
  const [first = "", ...details] = linesOf(finding.message);
  const places = (0, import_report_findings_shared.placesOf)(finding).map((place) => colors.bold((0, import_report_escape_shared.oneLine)(place)));
  const fix = finding.fix ? linesOf(finding.fix).map((line) => colors.cyan(line)) : [];
  const heading = [labelOf(finding, colors), ...places, finding.code, first].join("  ");
  return [heading, ...[...details, ...fix].map((line) => `${INDENT}${line}`.trimEnd())].join("\n");
}
function labelOf(finding, colors) {
  if (!(0, import_core_findings_shared.isError)(finding)) return colors.yellow("WARN");
  return colors.red(import_core_codes_shared.CANNOT_RULE.has(finding.code) ? "STOP" : "FAIL");
}
function verdictLines(report, rows, colors) {
  const paint = { pass: colors.green, fail: colors.red, error: colors.red, halted: colors.yellow }[report.verdict];
  const facts = [
    report.verdict === "error" && "could not rule",
    (0, import_report_findings_shared.tally)(report.findings),
    `confidence ${report.confidence}`,
    (report.sandbox_note || rows.some((row) => row.command)) && (0, import_report_escape_shared.oneLine)((0, import_report_outline_shared.sandboxNote)(report))
  ];
  const verdict = colors.bold(paint(report.verdict.toUpperCase()));
  const line = `${verdict}  gavel ${(0, import_report_escape_shared.oneLine)(report.mode)} \xB7 ${facts.filter(Boolean).join(" \xB7 ")}`;
  return [(0, import_report_outline_shared.partialNote)(report, rows), line].filter(Boolean).join("\n");
}
