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

function emit(result) {
  descriptor ??= fs.openSync(results, "a");
  fs.writeSync(descriptor, JSON.stringify({ ...result, detail: result.detail?.slice(0, 2000) }) + "\n");
}

const shown = (value) => inspect(value, { depth: 8, breakLength: Infinity, compact: true, maxArrayLength: 1000 });

// Long values are cut to where they begin to differ.
function comparison(expected, actual) {
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const start = same > 80 ? same - 40 : 0;
  const cut = (text) => (start > 0 ? "…" : "") + text.slice(start, start + 120) + (text.length > start + 120 ? "…" : "");
  return "expected " + cut(expected) + ", got " + cut(actual);
}

function explain(error) {
  const isComparison = error?.showDiff || /^(deep)?(strict)?equal$/i.test(error?.operator);
  const values = isComparison && "expected" in error ? [error.expected, error.actual].map(shown) : [];
  if (values[0] !== values[1]) return comparison(...values);
  return error?.message ? (error.name ?? "Error") + ": " + error.message : String(error);
}
`;
