import fs from "node:fs";
import path from "node:path";
import { environmentError } from "../../core/errors.ts";
import { saveFile } from "../../core/files.ts";
import { LIMITS } from "../../core/limits.ts";
import { removeTree } from "../../core/scratch.ts";
import { truncateMiddle } from "../../core/text.ts";
import type { Store } from "../../git/store.ts";
import { loadContract } from "../../law/contract.ts";
import { saveRows } from "../../ledger/saved-rows.ts";
import { jsonOrNothing } from "../../parse/json.ts";
import type { ProcessResult } from "../../process/types.ts";
import { executionOf } from "../../verify/run.ts";
import type { LoopContext, MakerRepository } from "../context.ts";
import { briefFor } from "../maker/brief.ts";
import { ensureHistory, type MakerDir, notesOf, runIn } from "../maker/maker-dir.ts";
import { isCount } from "../maker/presets.ts";
import { collectWork } from "../maker/repository.ts";
import { saveOldTests } from "../maker/suite-feedback.ts";
import type { CheckpointProgress, Progress } from "../state/progress.ts";
import { makerLogOf } from "../state/run-folder.ts";
import { saveWork } from "./patches.ts";

const NOTE_BYTES = 16_000;

/** How a shell says that it could not start a program. */
const UNSTARTED = [126, 127];

/** Spends one iteration. It is recorded at once, so that no other decision comes between this one and its cost. */
export async function attempt(
  loop: LoopContext,
  progress: Progress,
  checkpoint: CheckpointProgress,
  repository: MakerRepository,
): Promise<void> {
  const { context, eventLog, maker, run } = loop;
  const { makerDir, law } = repository;
  const notes = notesIn(makerDir);
  const number = progress.attempts + 1;
  removeTree(notesOf(makerDir));
  eventLog.record({ type: "attempt-started", checkpoint: checkpoint.id, attempt: number, base: repository.base });
  const contract = await loadContract(context.store, law, checkpoint.id);
  const folder = path.join(notes.GAVEL_NOTES, "old-tests");
  const oldTests = (await saveOldTests(context.store, law, checkpoint.verdict?.findings ?? [], folder))
    ? folder
    : undefined;
  const brief = briefFor({ law, contract, progress, state: checkpoint, disputeFile: notes.GAVEL_DISPUTE, oldTests });
  saveFile(notes.GAVEL_BRIEF, brief);
  await ensureHistory(makerDir, context.env, context.signal);

  const env = { ...notes, GAVEL_CHECKPOINT: checkpoint.id, GAVEL_ATTEMPT: String(checkpoint.attempts + 1) };
  // The time limit is the run's, and comes through the signal.
  const command = { env, stdin: brief, timeoutSeconds: Infinity, keepBytes: LIMITS.fileBytes };
  const result = await runIn(makerDir, maker.command, command, context);
  const output = context.secrets.mask(`${result.stdout.text}${result.stderr.text}`);
  saveFile(makerLogOf(run, number), output);
  const changed = await endAttempt(loop, context.store, checkpoint.id, number, repository, result);
  if (!changed && UNSTARTED.includes(result.exitCode ?? 0)) {
    const fix = "It runs in a repository of its own, so name a program on PATH, a committed file or an absolute path.";
    throw environmentError(`the maker could not be started\n${truncateMiddle(output.trim(), 500)}`, fix, {
      checkpoint: checkpoint.id,
    });
  }
}

/** Keeps what a maker left, whether it ended or was cut off. Tells whether it changed anything. */
export async function endAttempt(
  { context: { secrets }, eventLog, maker, run }: LoopContext,
  store: Store,
  checkpoint: string,
  attempt: number,
  repository: MakerRepository,
  result?: ProcessResult,
): Promise<boolean> {
  const notes = notesIn(repository.makerDir);
  const { tree, forbidden } = await collectWork(store, run, checkpoint, repository);
  await saveWork(store, run, attempt, repository.law.tree, tree);
  const changed = tree.id !== repository.start.id || forbidden.length > 0;
  const printed = result && maker.tokensIn?.(result.stdout.text);
  const written = tokensIn(readNote(notes.GAVEL_USAGE));
  const exit_code = result?.exitCode ?? null;
  saveRows(run, `maker-${attempt}`, [
    {
      ts: new Date().toISOString(),
      phase: "after",
      checkpoint,
      check_name: "maker",
      tool: "sh",
      command: secrets.mask(maker.command),
      exit_code,
      output_snippet: result && secrets.mask(executionOf(result, "sh", maker.command, 0).output),
      passed: exit_code === 0,
      duration_ms: result?.durationMs,
      tree: tree.id,
    },
  ]);
  eventLog.record({
    type: "attempt-ended",
    checkpoint,
    attempt,
    exit_code,
    // The agent can write the note itself, so it may add to what its tool printed but not take away.
    tokens: printed === undefined ? written : Math.max(printed, written ?? 0),
    interrupted: !result || (!changed && UNSTARTED.includes(exit_code ?? 0)),
    changed,
    forbidden,
    dispute: secrets.mask(readNote(notes.GAVEL_DISPUTE)).trim() || undefined,
  });
  return changed;
}

function notesIn(makerDir: MakerDir) {
  const folder = notesOf(makerDir);
  return {
    GAVEL_NOTES: folder,
    GAVEL_BRIEF: path.join(folder, "brief.md"),
    GAVEL_USAGE: path.join(folder, "usage.json"),
    GAVEL_DISPUTE: path.join(folder, "dispute.md"),
  };
}

/** The start of a regular file. A link could lead to the answers, and a pipe might never end. */
function readNote(file: string): string {
  if (!fs.existsSync(file) || !fs.lstatSync(file).isFile()) return "";
  const fd = fs.openSync(file, "r");
  try {
    const start = Buffer.alloc(NOTE_BYTES);
    return new TextDecoder().decode(start.subarray(0, fs.readSync(fd, start)));
  } finally {
    fs.closeSync(fd);
  }
}

function tokensIn(note: string): number | null {
  const tokens = (jsonOrNothing(note) as { tokens?: unknown } | null | undefined)?.tokens;
  return isCount(tokens) ? tokens : null;
}
