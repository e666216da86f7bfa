import { invalidError } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import { FORMATS, type FormatName } from "../export/formats.ts";
import type { Query } from "../export/query.ts";
import { knownHead } from "../ledger/integrity.ts";
import { withLedgers } from "../ledger/open.ts";
import { renderFindings } from "../report/terminal.ts";
import type { PlainOptions } from "./options.ts";
import { printJson, useColor } from "./output.ts";

const JSON_FORMATS: FormatName[] = ["json", "sarif", "in-toto"];
const BATCH_LENGTH = 16_384;

export async function verifyLedgers(
  file: string | undefined,
  options: PlainOptions & { head?: string },
): Promise<void> {
  const { head, json } = options;
  if (file === undefined && head !== undefined)
    throw invalidError("--head was given without a ledger file", "Name the ledger.jsonl that must end with this hash.");
  const ledgers = await withLedgers({ file, head, cwd: process.cwd(), env: process.env }, async (all) => all);
  const findings = ledgers.flatMap(({ breaks }) => breaks);
  const rows = ledgers.reduce((sum, ledger) => sum + ledger.rows, 0);
  const ledger_head = ledgers.at(-1)?.head;
  const known = file === undefined ? undefined : knownHead(file, head);
  const verdict = findings.length === 0 ? "pass" : "fail";
  const counts = { ledgers: ledgers.length, rows };
  if (json) printJson({ version: 1, mode: "ledger", verdict, ...counts, ledger_head, head_checked: !!known, findings });
  else if (findings.length > 0) printFindings(findings, process.stdout);
  else if (file === undefined || ledgers.length > 1)
    process.stdout.write(`ok  ${plural(rows, "row")} in ${plural(ledgers.length, "ledger")}, each chain intact\n`);
  else {
    const end = known ? `as ${known.source} says` : "which nothing confirms: give --head to rule out lost last rows";
    process.stdout.write(`ok  ${plural(rows, "row")}, chain intact\n    It ends at ${ledger_head}, ${end}.\n`);
  }
  process.exitCode = findings.length === 0 ? 0 : 1;
}

export async function showLedgers(
  file: string | undefined,
  { json, format = json ? "json" : "table", ...query }: PlainOptions & Query & { format?: FormatName },
): Promise<void> {
  if (json && !JSON_FORMATS.includes(format)) {
    throw invalidError(`--format ${format} is not one JSON document`, "Leave out --json or --format.");
  }
  const render = await FORMATS[format]();
  const breaks = await withLedgers({ file, cwd: process.cwd(), env: process.env }, async (ledgers) => {
    await print(render(ledgers, query));
    return ledgers.flatMap((ledger) => ledger.breaks);
  });
  if (breaks.length > 0) printFindings(breaks, process.stderr);
  process.exitCode = breaks.length === 0 ? 0 : 1;
}

function printFindings(findings: Finding[], stream: NodeJS.WriteStream): void {
  stream.write(`${renderFindings(findings, { color: useColor(stream) })}\n`);
}

/** Waits for the reader, so that a slow one fills no buffer, and stops when it has gone. */
async function print(pieces: AsyncIterable<string>): Promise<void> {
  const write = (text: string) => new Promise((resolve) => process.stdout.write(text, (fault) => resolve(!fault)));
  let batch = "";
  for await (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    if (!(await write(batch))) return;
    batch = "";
  }
  await write(batch);
}
