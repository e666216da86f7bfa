import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import {
  environmentError,
  findingsFromError,
  GavelError,
  invalidError,
  messageOf,
  valueOrError,
} from "../core/errors.ts";
import { sweepDeadScratch } from "../core/scratch.ts";
import { Secrets } from "../core/secrets.ts";
import { type Checkout, currentBranch, findCheckout } from "../git/checkout.ts";
import { withStore } from "../git/store.ts";
import { Ledger } from "../ledger/ledger.ts";
import type { Row } from "../ledger/row.ts";
import { countingRows, type Report, reportOf } from "../ledger/verdict.ts";
import { renderSummary } from "../report/summary.ts";
import type { Context } from "../verify/context.ts";
import type { SandboxMode } from "../workspace/types.ts";

export interface CommandOptions {
  mode: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** Default: the branch. */
  taskId?: string;
  /** Default: `.git/gavel/<mode>`. */
  out?: string;
  jobs?: number;
  sandbox?: SandboxMode;
  secrets?: Secrets;
  onRow?(row: Row): void;
}

export interface CommandResult {
  report: Report;
  rows: Row[];
  /** The job summary, in Markdown. */
  summary: string;
  /** Absent when there was nowhere to write. */
  files?: OutFiles;
}

type OutFiles = Record<"folder" | "report" | "ledger" | "summary", string>;

/**
 * Runs one judging command from start to end. Whatever `work` throws, the outcome is a ledger,
 * the report computed from it, and no temporary folder.
 */
export async function runCommand(
  options: CommandOptions,
  work: (context: Context) => Promise<void>,
): Promise<CommandResult> {
  const { mode, env, signal, onRow, secrets = new Secrets(env) } = options;
  const checkout = await valueOrError(() => findCheckout(options.cwd, env, signal));
  const files = await valueOrError(() => prepareOut(options, checkout));
  const written = files instanceof GavelError ? undefined : files;
  const taskId = options.taskId ?? (checkout instanceof GavelError ? undefined : currentBranch(checkout)) ?? mode;
  const ledger = new Ledger({ file: written?.ledger, mode, taskId, secrets, onRow });
  try {
    if (checkout instanceof GavelError) throw checkout;
    if (files instanceof GavelError) throw files;
    const { jobs = os.availableParallelism(), sandbox = "auto" } = options;
    await withStore(checkout, (store, scratch) => {
      sweepDeadScratch();
      return work({ store, ledger, secrets, env, scratch, out: files.folder, jobs, sandbox, signal });
    });
    // A loop that is cancelled has halted, and says so itself.
    if (!ledger.rows.at(-1)?.loop) signal.throwIfAborted();
  } catch (thrown) {
    ledger.recordAbort(findingsFromError(signal.aborted ? signal.reason : thrown));
  }
  const report = reportOf(ledger.rows, ledger.head);
  const summary = renderSummary(report, countingRows(ledger.rows));
  if (written) {
    fs.writeFileSync(written.summary, summary);
    fs.writeFileSync(written.report, `${JSON.stringify(report, null, 2)}\n`);
  }
  return { report, rows: ledger.rows, summary, files: written };
}

/** A signal that Ctrl-C or a request to stop aborts. The process then ends by itself, once it has cleaned up. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => controller.abort(environmentError(`the run was cancelled (${name})`, "Run it again.")));
  }
  return controller.signal;
}

/** Removes an older run's results first, so that a crash cannot leave a pass that is not this run's. */
function prepareOut({ out, cwd, mode }: CommandOptions, checkout: Checkout | GavelError): OutFiles {
  if (out === "") throw invalidError("--out is empty", "Name a folder, or leave the flag out.");
  let folder: string;
  if (out !== undefined) folder = path.resolve(cwd, out);
  else if (checkout instanceof GavelError) throw checkout;
  else folder = path.join(checkout.gitDir, "gavel", mode);
  try {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
    clearResults(folder);
  } catch (thrown) {
    throw environmentError(
      `cannot write to ${folder}: ${messageOf(thrown)}`,
      "Give --out a folder that you may write to.",
      { cause: thrown },
    );
  }
  return { folder, ...filesIn(folder) };
}

export function clearResults(folder: string): void {
  for (const file of Object.values(filesIn(folder))) fs.rmSync(file, { force: true });
}

const filesIn = (folder: string) => ({
  report: path.join(folder, "report.json"),
  ledger: path.join(folder, "ledger.jsonl"),
  summary: path.join(folder, "summary.md"),
});
