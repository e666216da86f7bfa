import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { findingsFromError, GavelError, systemCode } from "./errors.ts";
import type { Finding } from "./findings.ts";
import type { Secrets } from "./secrets.ts";

export const BUG_FILE = "bug.txt";

export interface BugOptions {
  secrets: Secrets;
  /** Where the stack goes. Default: a new temporary folder. */
  folder?: string;
  /** Gets the stack too, with secrets masked. */
  onBug?(stack: string): void;
}

/** The findings for whatever was thrown. A bug in Gavel also leaves its stack in a file, which the finding names. */
export function explainError(thrown: unknown, { secrets, folder, onBug }: BugOptions): Finding[] {
  const findings = findingsFromError(thrown);
  if (thrown instanceof GavelError || systemCode(thrown)) return findings;
  const stack = secrets.mask(stackOf(thrown));
  onBug?.(stack);
  return findings.map((finding) => ({ ...finding, fix: `${finding.fix} ${saveStack(stack, folder)}` }));
}

/** GitHub sets `RUNNER_DEBUG` when a job is run with debug logging. */
export const wantsStacks = (env: NodeJS.ProcessEnv): boolean =>
  [env.GAVEL_DEBUG, env.RUNNER_DEBUG].some((value) => value && value !== "0");

/** Not `util.inspect`, which would add whatever an error holds, such as a request with its headers. */
function stackOf(thrown: unknown): string {
  // A set visits what is added on the way, and ends a chain that leads back to itself.
  const chain = new Set([thrown]);
  for (const link of chain) if (link instanceof Error && link.cause !== undefined) chain.add(link.cause);
  return [...chain].map((link) => (link instanceof Error && link.stack) || String(link)).join("\nCaused by: ");
}

/** Returns a sentence that says how to get at the stack. */
function saveStack(stack: string, folder?: string): string {
  try {
    const file = path.join(folder ?? fs.mkdtempSync(path.join(os.tmpdir(), "gavel-bug-")), BUG_FILE);
    // A loop can meet more than one.
    fs.appendFileSync(file, `${stack}\n\n`);
    return `The stack is in ${file}`;
  } catch {
    // The bug must still be reported.
    return "Set GAVEL_DEBUG=1 to see the stack.";
  }
}
