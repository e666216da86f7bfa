import { randomUUID } from "node:crypto";
import * as core from "@actions/core";
import type { CommandResult } from "../command/run-command.ts";
import { explainError, wantsStacks } from "../core/bugs.ts";
import { messageOf } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import type { Secrets } from "../core/secrets.ts";
import type { Row } from "../ledger/row.ts";
import { fairOrder, findingAnnotation } from "../report/annotations.ts";
import { printable } from "../report/escape.ts";
import { progressLine } from "../report/progress.ts";
import { renderTerminal } from "../report/terminal.ts";

/** The runner keeps no more of each level for one step. */
const ANNOTATIONS_PER_LEVEL = 10;
const PROGRESS_EVERY_MS = 5000;

/** Shows a judgement in the job: its log, annotations, outputs and summary. */
export async function publish({ report, rows, summary, files }: CommandResult, secrets: Secrets): Promise<void> {
  log(secrets.mask(renderTerminal(report, rows, { color: false })));
  annotate(report.findings);
  const { verdict, confidence } = report;
  const outputs = { verdict, confidence, halted: "", report: files?.report ?? "", ledger: files?.ledger ?? "" };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  try {
    await core.summary.addRaw(secrets.mask(summary)).write();
  } catch (thrown) {
    notice(`cannot write the job summary: ${messageOf(thrown)}`);
  }
}

/** Prints text while the runner obeys no command. */
function log(text: string): void {
  const resume = randomUUID();
  core.info(`::stop-commands::${resume}\n${text.trimEnd()}\n::${resume}::`);
}

export function logStack(stack: string): void {
  if (wantsStacks(process.env)) log(printable(stack));
}

/** For what is thrown before or after the verdict. */
export const explainInJob = (thrown: unknown, secrets: Secrets): Finding[] =>
  explainError(thrown, { secrets, onBug: logStack });

export const notice = (text: string): void => core.notice(printable(text), { title: "Gavel" });

/** For work that the verdict stands without. `loss` is a sentence that says what is missing if it fails. */
export async function orNotice<T>(work: () => Promise<T>, secrets: Secrets, loss: string): Promise<T | undefined> {
  try {
    return await work();
  } catch (thrown) {
    for (const { message, fix } of explainInJob(thrown, secrets))
      notice(secrets.mask(`${message}\n${loss} The verdict stands. ${fix}`));
    return undefined;
  }
}

/** Logs how far a long run has come. */
export function progressLogger(): (row: Row) => void {
  const rows: Row[] = [];
  let shownAt = performance.now();
  return (row) => {
    rows.push(row);
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    core.info(progressLine(rows));
  };
}

function annotate(findings: Finding[]): void {
  const ordered = fairOrder(findings);
  for (const [level, write] of Object.entries({ error: core.error, warning: core.warning })) {
    for (const finding of ordered.filter((found) => found.level === level).slice(0, ANNOTATIONS_PER_LEVEL)) {
      const { title, message, path, line } = findingAnnotation(finding);
      write(message, { title, file: path, startLine: line });
    }
  }
}
