import { createHash } from "node:crypto";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { saveFile } from "../core/files.ts";
import type { Store } from "../git/store.ts";
import { type Entry, Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import type { Law } from "../law/law.ts";
import { contractFiles } from "../law/lock.ts";
import type { Settings } from "../law/settings.ts";
import { shellArgv } from "../process/shell.ts";
import type { Ending } from "../process/types.ts";
import { runBlackBox } from "../verify/black-box.ts";
import type { Context } from "../verify/context.ts";
import { passes } from "../verify/ruling.ts";
import { type Execution, executionOf, namesOf, subjectOf } from "../verify/run.ts";
import { askingForTap, namesReporter, refusedSecondReporter, runScript } from "../verify/script.ts";
import type { Workspace, Workspaces } from "../workspace/types.ts";
import { openWorkspaces } from "../workspace/workspaces.ts";

/** One file of the work, with other content. */
export interface Change {
  path: string;
  entry: Entry;
  text: string;
  /** Run set-up on the changed tree, and do not reuse what it made from the work. */
  setUpAgain?: boolean;
}

export interface Trial {
  passed: boolean;
  /** For a black box, of the last case that ran. */
  execution: Execution;
  /** How many of the contract's cases were seen to run before it ended. */
  casesRun: number;
  timedOut: boolean;
  /** All that the last command printed, which a black box's `execution` leaves out. */
  printed: string;
  durationMs: number;
}

/**
 * Runs a contract cold, as the gate does, but only until it has failed: a black box stops at its first failed case,
 * and no command outlasts the limit. It remembers no run, and writes no row.
 */
export class Trials {
  readonly #context: Context;
  readonly #law: Law;
  readonly #workspaces: Workspaces;
  /** The contracts whose runner names a reporter out of sight. */
  readonly #ownReporter: Set<string>;

  private constructor(context: Context, law: Law, workspaces: Workspaces, ownReporter = new Set<string>()) {
    this.#ownReporter = ownReporter;
    this.#context = context;
    this.#law = law;
    this.#workspaces = workspaces;
  }

  static async open(context: Context, law: Law): Promise<Trials> {
    return new Trials(context, law, await openWorkspaces({ ...context, onSetup: () => {} }));
  }

  /** The same workspaces, with other settings. */
  under(settings: Settings): Trials {
    const law = { ...this.#law, config: { ...this.#law.config, settings } };
    return new Trials(this.#context, law, this.#workspaces, this.#ownReporter);
  }

  async unchanged(contract: Contract): Promise<Trial> {
    const trial = await this.run(contract, Infinity);
    if (!refusedSecondReporter(trial.execution)) return trial;
    this.#ownReporter.add(contract.id);
    return this.run(contract, Infinity);
  }

  run(contract: Contract, limitSeconds: number, change?: Change): Promise<Trial> {
    let { tree, settings } = subjectOf(this.#law);
    const overlay = new Map(contract.overlay);
    if (change) {
      const entry = { mode: change.entry.mode, oid: writeBlob(this.#context.store, change.text) };
      overlay.set(change.path, entry);
      if (change.setUpAgain)
        tree = new Tree(`${entry.oid} ${change.path}`, new Map(tree.entries).set(change.path, entry));
    }
    return this.#workspaces.use({ tree, settings, overlay }, async (workspace) => {
      const started = performance.now();
      let last: Ending | undefined;
      const outcome = await this.#buildAndVerify(contract, {
        ...workspace,
        async run(command) {
          last = await workspace.run({ ...command, timeoutSeconds: Math.min(command.timeoutSeconds, limitSeconds) });
          return last;
        },
      });
      const printed = `${last?.stdout.text ?? ""}\n${last?.stderr.text ?? ""}`;
      return { ...outcome, timedOut: last?.timedOut ?? false, printed, durationMs: performance.now() - started };
    });
  }

  async #buildAndVerify(
    contract: Contract,
    workspace: Workspace,
  ): Promise<Pick<Trial, "passed" | "execution" | "casesRun">> {
    const { id, checkpoint, verifier, lock } = contract;
    const subject = subjectOf(this.#law);
    const { build } = subject.settings;
    if (build !== undefined) {
      const ending = await workspace.run({ argv: shellArgv(build), timeoutSeconds: checkpoint.timeout });
      const execution = { ...executionOf(ending, "sh", build, checkpoint.timeout), buildFailed: true };
      if (ending.exitCode !== 0) return { passed: false, execution, casesRun: 0 };
      await workspace.restore([...contractFiles(subject.tree, checkpoint), ...contract.overlay.keys()]);
    }
    if (verifier.kind === "black-box") {
      for (let casesRun = 0; ; casesRun++) {
        const execution = await runBlackBox(workspace, id, {
          ...verifier,
          cases: verifier.cases.slice(casesRun, casesRun + 1),
        });
        const passed = execution.exitCode === 0;
        if (!passed || casesRun + 1 === verifier.cases.length) return { passed, execution, casesRun };
      }
    }
    const ownReporter = namesReporter(verifier) || this.#ownReporter.has(id);
    const env = ownReporter ? {} : askingForTap(subject.settings, this.#context.env);
    const run = { ...(await runScript(workspace, contract, verifier, subject, env)), tree: subject.tree.id };
    const locked = lock?.cases ?? [];
    const reported = new Set(namesOf(run, "passed", "failed"));
    return {
      passed: passes(run, locked),
      execution: run,
      casesRun: locked.filter((name) => reported.has(name)).length,
    };
  }
}

/** Writes a loose object into the private store. A git process would cost as much as the rest of a mutant. */
function writeBlob({ dir, checkout }: Store, text: string): string {
  const object = Buffer.from(`blob ${Buffer.byteLength(text)}\0${text}`);
  const oid = createHash(checkout.objectFormat).update(object).digest("hex");
  saveFile(path.join(dir, "objects", oid.slice(0, 2), oid.slice(2)), deflateSync(object, { level: 1 }));
  return oid;
}
