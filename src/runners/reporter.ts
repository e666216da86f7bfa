/** The file that holds a runner's reporter, in $GAVEL_RESULTS. */
export const reporterFile = (runner: string): string => `${runner.replace(/\W/g, "-")}-reporter.cjs`;

/** The same as a word of a shell command. */
export const reporterPath = (runner: string): string => `"$GAVEL_RESULTS/${reporterFile(runner)}"`;

/** What every reporter starts with. `emit` writes one line of the format that formats/results.ts reads. */
export const REPORTER_PRELUDE = String.raw`
const fs = require("node:fs");
const path = require("node:path");
const { inspect } = require("node:util");

const results = path.join(__dirname, require("node:crypto").randomUUID() + ".jsonl");
let descriptor;
// Values are written whole only while this lasts, since a report has a limit.
let roomForValues = 1000000;

// A detail is text, or what comparison returns.
function emit({ detail, ...result }) {
  descriptor ??= fs.openSync(results, "a");
  const { text, values } = typeof detail === "string" ? { text: detail } : (detail ?? {});
  fs.writeSync(descriptor, JSON.stringify({ ...result, detail: text?.slice(0, 2000), values }) + "\n");
}

// Small values are easier to compare side by side, and others a line at a time.
function shown(values) {
  const all = (layout) => values.map((value) => inspect(value, { depth: 8, maxArrayLength: 1000, ...layout }));
  const flat = all({ breakLength: Infinity, compact: true });
  return flat.every((text) => text.length <= 30) ? flat : all({ breakLength: 0, compact: false, sorted: true });
}

function comparison(...values) {
  const size = values.join("").length;
  const isDiff = values.some((text) => text.includes("\n")) && size <= roomForValues;
  if (isDiff) roomForValues -= size;
  return isDiff ? { values } : sideBySide(...values.map((text) => text.replace(/\n\s*/g, " ")));
}

// Long values are cut to where they begin to differ.
function sideBySide(expected, actual) {
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const start = same > 80 ? same - 40 : 0;
  const cut = (text) => (start > 0 ? "…" : "") + text.slice(start, start + 120) + (text.length > start + 120 ? "…" : "");
  return "expected " + cut(expected) + ", got " + cut(actual);
}

function explain(error) {
  const isComparison = error?.showDiff || /^(deep)?(strict)?equal$/i.test(error?.operator);
  const values = isComparison && "expected" in error ? shown([error.expected, error.actual]) : [];
  if (values[0] !== values[1]) return comparison(...values);
  return error?.message ? (error.name ?? "Error") + ": " + error.message : String(error);
}
`;
