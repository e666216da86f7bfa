import fs from "node:fs";
import path from "node:path";
import { BUG_FILE } from "../core/bugs.ts";
import { environmentError, invalidError, messageOf } from "../core/errors.ts";
import { CLAIM_PREFIX } from "../core/scratch.ts";
import { type Claims, type Lease, type LeaseOwner, leaseOwner, takeLease } from "../process/lease.ts";

export type OutFiles = Record<"folder" | "report" | "ledger" | "summary", string>;

/** A folder that no other run writes to until it is released. */
export interface OutFolder extends Lease {
  files: OutFiles;
  /** The default folder, if another run had that. */
  insteadOf?: string;
}

/** Whoever named a folder will look there, so no other will do. */
export async function openNamedFolder(cwd: string, out: string): Promise<OutFolder> {
  if (out === "") throw invalidError("--out is empty", "Name a folder, or leave the flag out.");
  const folder = path.resolve(cwd, out);
  const opened = await open(folder);
  if ("files" in opened) return opened;
  throw environmentError(
    `process ${opened.pid} is writing its results to ${folder}`,
    "Wait for that run to end, or give --out a folder of its own.",
  );
}

/** `usual`, or else the first of `usual-2`, `usual-3` and so on that no run is using. */
export async function openDefaultFolder(usual: string): Promise<OutFolder> {
  for (let number = 1; ; number++) {
    const opened = await open(number === 1 ? usual : `${usual}-${number}`);
    if ("files" in opened) return number === 1 ? opened : { ...opened, insteadOf: usual };
  }
}

/** Removes the results in a folder, unless a run is still writing them. */
export function clearIdleFolder(folder: string): void {
  if (!leaseOwner(claimsIn(folder))) clearResults(folder);
}

/** Removes an older run's results first, so that a crash cannot leave a pass that is not this run's. */
async function open(folder: string): Promise<OutFolder | LeaseOwner> {
  let lease: Lease | undefined;
  try {
    const taken = await takeLease(claimsIn(folder), folder).catch((thrown) => {
      // On a full disk there is no room for a claim, and the old results must still go.
      clearIdleFolder(folder);
      throw thrown;
    });
    if ("pid" in taken) return taken;
    lease = taken;
    clearResults(folder);
    return { ...lease, files: { folder, ...filesIn(folder) } };
  } catch (thrown) {
    lease?.release();
    throw environmentError(
      `cannot write to ${folder}: ${messageOf(thrown)}`,
      "Give --out a folder that has room, and that you may write to.",
      { cause: thrown },
    );
  }
}

function clearResults(folder: string): void {
  for (const file of [...Object.values(filesIn(folder)), path.join(folder, BUG_FILE)]) fs.rmSync(file, { force: true });
}

const claimsIn = (folder: string): Claims => ({ folder, prefix: CLAIM_PREFIX });

const filesIn = (folder: string) => ({
  report: path.join(folder, "report.json"),
  ledger: path.join(folder, "ledger.jsonl"),
  summary: path.join(folder, "summary.md"),
});
