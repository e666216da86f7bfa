import fs from "node:fs";
import path from "node:path";
import { environmentError, type GavelError } from "../core/errors.ts";
import { clip } from "../core/text.ts";
import type { Mount } from "./mounts.ts";
import { findProgram } from "./programs.ts";
import { type Sandbox, trySandboxed } from "./sandbox.ts";

export interface Probe {
  /** The folders in which to look for bubblewrap. */
  path: string[];
  /** What the sandbox will see of this machine. */
  mounts(): Mount[];
  scratch: string;
  signal?: AbortSignal;
  /** What earlier probes of the same command found, by their conditions. The loop judges many times. */
  known?: Map<string, Sandbox>;
}

/**
 * Best first. When an overlay that bubblewrap mounted ends, the kernel flushes the whole disk below it,
 * which takes longer than most verifiers. Only our own mount can say `volatile`.
 */
const OVERLAYS = ["unshare", "bubblewrap", undefined] as const;

/** Some file systems take the mount, and then cannot put a new folder in the place of an old one. */
const TEST_SCRIPT = "rm -r folder && mkdir folder";

/** Tries the real thing, since versions tell nothing of what the kernel allows. Otherwise says why not, in a line. */
export async function findSandbox(probe: Probe): Promise<Sandbox | { reason: string }> {
  if (process.platform !== "linux") return { reason: "bubblewrap runs only on Linux" };
  const searched = probe.path.join(":");
  const bwrap = findProgram("bwrap", { cwd: "/", env: { PATH: searched } });
  if (!bwrap) return { reason: "bubblewrap is not installed" };
  const conditions = JSON.stringify([bwrap, searched, fs.statSync(probe.scratch).dev, probe.mounts()]);
  const known = probe.known?.get(conditions);
  if (known) return known;
  let reason = "";
  for (const overlays of OVERLAYS) {
    const sandbox = { bwrap, path: `${searched}:/usr/bin:/bin`, overlays };
    const fault = await faultOf(sandbox, probe);
    if (fault === undefined) {
      probe.known?.set(conditions, sandbox);
      return sandbox;
    }
    reason = `bubblewrap does not work here: ${fault}`;
  }
  return { reason };
}

export function sandboxRequired(reason: string): GavelError {
  const fix =
    "On Linux, install bubblewrap 0.8 or later: `sudo apt-get install bubblewrap`. On Ubuntu 24.04 also run " +
    "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. A container must allow user namespaces.\n" +
    "A critical checkpoint requires the sandbox, and so do the Action's seal-key and judge-key.";
  return environmentError(`the sandbox is required, but ${reason}`, fix);
}

async function faultOf(sandbox: Sandbox, { mounts, signal, ...probe }: Probe): Promise<string | undefined> {
  const scratch = fs.mkdtempSync(path.join(probe.scratch, "p"));
  const [upper, lower] = [path.join(scratch, "upper"), path.join(scratch, "lower")];
  fs.mkdirSync(upper);
  fs.mkdirSync(path.join(lower, "folder"), { recursive: true });
  const layers = sandbox.overlays ? { writable: upper, lower: [lower] } : { writable: lower, lower: [] };
  const env = { PATH: sandbox.path };
  const spec = { ...layers, mounts: mounts(), root: "/probe", cwd: "/probe", scratch, env, network: false, signal };
  const { ending, started } = await trySandboxed(sandbox, spec, {
    argv: ["sh", "-c", TEST_SCRIPT],
    timeoutSeconds: 20,
  });
  if (started && ending.exitCode === 0) return undefined;
  if (ending.timedOut) return "it hangs";
  return clip(ending.stderr.text.trim().split("\n")[0] || "it ran no command", 120);
}
