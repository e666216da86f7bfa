import { randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { saveFile } from "../../core/files.ts";
import { isAlive } from "../../core/scratch.ts";
import type { Checkout } from "../../git/checkout.ts";
import { runsFolder } from "../../ledger/saved-rows.ts";
import { readProcessStat } from "../../process/proc-stat.ts";

/** The process that runs a checkout's loop. */
export interface LockOwner {
  pid: number;
  /** The host and namespace in which `pid` means something. */
  machine: string;
  /** When the process began, where the system tells: an id may be given out again. */
  born: string | null;
  /** Where its report goes. */
  out: string;
}

export interface RunLock {
  release(): void;
}

const RENEW_MS = 5000;

/** An owner on another machine counts as gone once it has not renewed for this long. */
const EXPIRY_MS = 60_000;

/**
 * The sole right to this checkout's runs, or who has it. Each contender posts a claim and then looks for others,
 * so two never both win, and a dead owner's claim needs no taking over.
 */
export async function takeRunLock(checkout: Checkout, out: string): Promise<RunLock | LockOwner> {
  const claim = path.join(claimsOf(checkout), `${randomUUID()}.json`);
  const self: LockOwner = { pid: process.pid, machine: thisMachine(), born: processStartTime(process.pid), out };
  for (let tries = 1; ; tries++) {
    saveFile(claim, JSON.stringify(self));
    const rival = lockOwnerOf(checkout, claim);
    if (!rival) break;
    fs.rmSync(claim);
    if (tries === 4) return rival;
    // The rival may be a contender that steps back too.
    await sleep(Math.random() * 100);
  }
  for (const dead of claimFiles(checkout).filter((file) => !liveOwnerIn(file))) fs.rmSync(dead, { force: true });
  const timer = setInterval(() => fs.utimes(claim, new Date(), new Date(), () => {}), RENEW_MS).unref();
  return {
    release() {
      clearInterval(timer);
      fs.rmSync(claim, { force: true });
    },
  };
}

export function lockOwnerOf(checkout: Checkout, except?: string): LockOwner | undefined {
  return claimFiles(checkout)
    .filter((file) => file !== except)
    .map(liveOwnerIn)
    .find(Boolean);
}

const claimsOf = (checkout: Checkout) => path.join(runsFolder(checkout), "lease");

function claimFiles(checkout: Checkout): string[] {
  const folder = claimsOf(checkout);
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".json")).map((name) => path.join(folder, name));
}

function liveOwnerIn(file: string): LockOwner | undefined {
  try {
    const owner: LockOwner = JSON.parse(fs.readFileSync(file, "utf8"));
    if (owner.machine !== thisMachine()) return Date.now() - fs.statSync(file).mtimeMs < EXPIRY_MS ? owner : undefined;
    return isAlive(owner.pid) && processStartTime(owner.pid) === owner.born ? owner : undefined;
  } catch {
    // It was given back meanwhile.
    return undefined;
  }
}

function thisMachine(): string {
  const namespace = "/proc/self/ns/pid";
  return fs.existsSync(namespace) ? `${os.hostname()} ${fs.readlinkSync(namespace)}` : os.hostname();
}

/** Nothing for a process that has ended, even if its parent has yet to notice. */
function processStartTime(pid: number): string | null {
  const stat = readProcessStat(pid);
  return stat && stat.state !== "Z" ? stat.startTime : null;
}
