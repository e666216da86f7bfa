import { CODES } from "../core/codes.ts";
import type { Finding } from "../core/findings.ts";
import { sha256 } from "../core/hash.ts";
import { CONFIG_PATHS } from "../law/paths.ts";
import type { OpenedLedger } from "../ledger/open.ts";
import { printable } from "../report/escape.ts";
import { jsonText, separator } from "./json.ts";
import { type ExportFormat, type Query, select, verdictOf } from "./query.ts";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const MOST_REMEMBERED = 10_000;

/** SARIF 2.1.0: a run for each ledger, and a result for each finding. */
export const sarif: ExportFormat = async function* (ledgers, query) {
  const nextRun = separator();
  yield `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[`;
  for (const [index, ledger] of ledgers.entries()) {
    const nextResult = separator();
    const codes = new Set<Finding["code"]>();
    yield `${nextRun()}\n{"results":[`;
    for await (const finding of findingsIn(ledger, query)) {
      codes.add(finding.code);
      yield `${nextResult()}\n${jsonText(resultOf(finding))}`;
    }
    // The rest of the run follows its results, since only they tell which rules it needs.
    const rest = { ...restOf(ledger, [...codes]), automationDetails: categoryOf(index, ledgers.length) };
    yield `\n],${jsonText(rest).slice(1)}`;
  }
  yield "\n]}\n";
};

/**
 * Code scanning refuses two runs of one category, which is an id up to its last slash. These count back from the
 * latest, so that the next upload replaces them. A lone run has none, which leaves the choice to whoever uploads it.
 */
function categoryOf(index: number, runs: number): { id: string } | undefined {
  const age = runs - 1 - index;
  return runs === 1 ? undefined : { id: age === 0 ? "gavel/latest/" : `gavel/earlier-${age}/` };
}

async function* findingsIn(ledger: OpenedLedger, query: Query): AsyncGenerator<Finding> {
  // Each round of a reproduction finds the same again. The memory of them is bounded, since a ledger's length is not.
  const seen = new Set<string>();
  for await (const { row } of select(ledger, query)) {
    for (const finding of row.attempt === undefined ? row.findings : []) {
      const digest = sha256(JSON.stringify(finding));
      if (!seen.has(digest)) yield finding;
      if (seen.size < MOST_REMEMBERED) seen.add(digest);
    }
  }
  yield* ledger.report?.findings ?? [];
  // Their place is the ledger, which is no file of the repository.
  yield* ledger.breaks.map((finding) => ({ ...finding, path: undefined, line: undefined }));
}

function resultOf({ code, level, message, fix, checkpoint, suite, path, line = 1, cases }: Finding) {
  // Code scanning drops a result that has no location.
  const parts = (path || CONFIG_PATHS[0]).split("/").map((part) => encodeURIComponent(Buffer.from(part).toString()));
  const physicalLocation = {
    artifactLocation: { uri: parts.join("/") },
    region: { startLine: Math.max(1, Math.trunc(line)) },
  };
  // A viewer would make a link of [text](address).
  const text = printable(`${message}\n${fix}`).replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]");
  return {
    ruleId: code,
    level,
    message: { text },
    locations: [{ physicalLocation }],
    properties: { checkpoint, suite, cases },
  };
}

function restOf(ledger: OpenedLedger, codes: Finding["code"][]) {
  const { plan, head } = ledger;
  const verdict = verdictOf(ledger);
  const rules = codes.map((id) => ({ id, shortDescription: { text: Object.hasOwn(CODES, id) ? CODES[id] : id } }));
  return {
    tool: { driver: { name: "Gavel", version: plan?.gavel, rules } },
    invocations: [{ executionSuccessful: verdict !== "error" && verdict !== "broken" }],
    properties: { verdict, mode: plan?.mode, base: plan?.base, head: plan?.head, ledger_head: head },
  };
}
