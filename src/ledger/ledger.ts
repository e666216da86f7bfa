import { createHash } from "node:crypto";
import os from "node:os";
import { isDeepStrictEqual } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { cached } from "../core/async.ts";
import { writeLine } from "../core/files.ts";
import type { Finding } from "../core/findings.ts";
import { jsonPieces } from "../core/json-pieces.ts";
import type { Secrets } from "../core/secrets.ts";
import { truncateMiddle } from "../core/text.ts";
import { LEDGER_FORMAT, type Plan, type Row, type RowInput } from "./row.ts";
import { checkRowsToWrite } from "./row-limit.ts";

export interface LedgerOptions {
  /** Rows are appended here as they come, so that a run that dies leaves them. */
  file?: string;
  mode: string;
  taskId: string;
  secrets: Secrets;
  onRow?(row: Row): void;
}

const SNIPPET_LENGTH = 4000;

/** Writes a hash-chained ledger. The first row is always the plan. */
export class Ledger {
  readonly rows: Row[] = [];
  readonly #options: LedgerOptions;
  readonly #firstOfCheck = new Map<string, Row>();
  #head: string | null = null;

  constructor(options: LedgerOptions) {
    this.#options = options;
  }

  /** The SHA-256 of the last line. */
  get head(): string | null {
    return this.#head;
  }

  plan(known: Partial<Plan>): void {
    if (this.rows.length > 0) throw new Error("the ledger has a plan already");
    checkRowsToWrite(known.required?.length ?? 0);
    const plan: Plan = {
      format: LEDGER_FORMAT,
      gavel: manifest.version,
      mode: this.#options.mode,
      complete: true,
      base: null,
      head: null,
      tree: null,
      sandbox: "none",
      system: `${os.type()} ${os.release()} ${os.arch()}`,
      law_digest: null,
      drift_digest: null,
      approvals: [],
      checkpoints: [],
      required: [],
      ...known,
    };
    this.#append({ phase: "after", check_name: "plan", passed: true, tree: plan.tree, plan });
  }

  record(draft: RowInput): void {
    if (this.rows.length === 0) throw new Error("the ledger has no plan yet");
    // The last row is kept for the reason why the run stops.
    checkRowsToWrite(this.rows.length + 2);
    this.#append(draft);
  }

  /** Records why the run ends here, before or after it had a plan. */
  recordAbort(findings: Finding[]): void {
    if (this.rows.length === 0) this.plan({ complete: false });
    this.#append({ phase: "after", check_name: "stopped", passed: false, findings });
  }

  #append(draft: RowInput): void {
    const { file, taskId, secrets, onRow } = this.#options;
    const { ts, task_id, phase, checkpoint, check_name, tool, command, exit_code, output_snippet, ...result } = masked(
      draft,
      secrets,
    );
    const { passed, findings = [], duration_ms, tree, contract, ...extras } = result;
    const row: Row = {
      seq: this.rows.length + 1,
      ts: ts ?? new Date().toISOString(),
      task_id: task_id ?? secrets.mask(taskId),
      phase,
      checkpoint: checkpoint ?? null,
      check_name,
      tool: tool ?? "gavel",
      command: command ?? null,
      exit_code: exit_code ?? null,
      output_snippet: truncateMiddle(output_snippet ?? "", SNIPPET_LENGTH),
      passed,
      findings,
      duration_ms: Math.round(duration_ms ?? 0),
      tree: tree ?? null,
      contract: contract ?? null,
      ...extras,
      prev: this.#head,
    };
    const hash = createHash("sha256");
    for (const piece of jsonPieces(row)) hash.update(piece);
    if (file) writeLine(file, "a", jsonPieces(row));
    this.#shareRepeats(row);
    this.rows.push(row);
    this.#head = hash.digest("hex");
    onRow?.(row);
  }

  /** A check that runs thousands of times mostly says the same, and that is kept in memory once. */
  #shareRepeats(row: Row): void {
    const first = cached(this.#firstOfCheck, `${row.phase} ${row.checkpoint} ${row.check_name}`, () => row);
    if (row.output_snippet === first.output_snippet) row.output_snippet = first.output_snippet;
    if (isDeepStrictEqual(row.findings, first.findings)) row.findings = first.findings;
  }
}

/** Ids, hashes and fixed words. A verdict rests on them, and `env.pass` may well hold a commit's id or the word "verifier". */
const STRUCTURAL = new Set(
  `approvals base change check_name checkpoint code codes commit contract digest drift_digest from hash head holds id key
  law_digest level mode needs phase replays required sandbox state status stopped suites to tree ts`.split(/\s+/),
);

/** On a finding, `suite` is an id. On a row it holds the names of cases. */
const isStructural = (key: string, value: unknown) =>
  STRUCTURAL.has(key) || (key === "suite" && typeof value === "string");

function masked<T>(value: T, secrets: Secrets): T {
  if (typeof value === "string") {
    const text = secrets.mask(value);
    // Thousands of findings share one text, and an equal copy for each would fill the memory.
    return text === value ? value : (text as T);
  }
  if (Array.isArray(value)) return value.map((item) => masked(item, secrets)) as T;
  if (value === null || typeof value !== "object") return value;
  // The spread keeps a finding's kind, which the loop passes over.
  const copy = { ...value };
  for (const key in copy) if (!isStructural(key, copy[key])) copy[key] = masked(copy[key], secrets);
  return copy;
}
