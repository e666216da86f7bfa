import { type Entry, Tree } from "../git/tree.ts";
import type { BlackBox, Contract } from "../law/contract.ts";
import type { Settings } from "../law/settings.ts";
import type { ProcessResult } from "../process/types.ts";
import { runBlackBox } from "../verify/black-box/black-box.ts";
import type { Executor } from "../verify/executor.ts";
import { type Execution, namesOf, type RunTarget } from "../verify/run.ts";
import { passes } from "../verify/verifier-result.ts";
import type { Workspace } from "../workspace/types.ts";

/** One file of the work, with other content. */
export interface MutatedFile {
  path: string;
  entry: Entry;
  text: string;
  /** Run set-up on the changed tree, and do not reuse what it made from the work. */
  setUpAgain?: boolean;
}

export interface MutantRun {
  passed: boolean;
  execution: Execution;
  /** How many of the contract's cases were seen to run; of a black box, to pass. */
  casesRun: number;
  timedOut: boolean;
  /** All that the last command printed, which a black box's `execution` leaves out. */
  printed: string;
}

/**
 * Runs a contract cold, as the gate does, but only until it has failed: a black box stops at its first failed case,
 * and no command outlasts the limit. It remembers no run, and writes no row.
 */
export class VerifierRuns {
  readonly #executor: Executor;
  readonly #target: RunTarget;

  constructor(executor: Executor, target: RunTarget) {
    this.#executor = executor;
    this.#target = target;
  }

  under(settings: Settings): VerifierRuns {
    return new VerifierRuns(this.#executor, { ...this.#target, settings });
  }

  async passesCheck(check: Settings["checks"][string]): Promise<boolean> {
    return (await this.#executor.check(check, this.#target)).exitCode === 0;
  }

  async run(contract: Contract, limitSeconds: number, change?: MutatedFile): Promise<MutantRun> {
    let { tree, settings } = this.#target;
    const files = new Map<string, Entry>();
    if (change) {
      const entry = { mode: change.entry.mode, oid: await this.#executor.store.write(change.text) };
      files.set(change.path, entry);
      if (change.setUpAgain) tree = new Tree(`${entry.oid} ${change.path}`, new Map([...tree.entries, ...files]));
    }
    let last: ProcessResult | undefined;
    const through = (workspace: Workspace): Workspace => ({
      ...workspace,
      async run(command) {
        last = await workspace.run({ ...command, timeoutSeconds: Math.min(command.timeoutSeconds, limitSeconds) });
        return last;
      },
    });
    const overrides = { files, through, runBlackBox: runUntilFailure };
    const execution = await this.#executor.runVerifier(contract, { tree, settings }, overrides);
    const locked = contract.lock?.cases ?? [];
    const seen = new Set(
      contract.verifier.kind === "script" ? namesOf(execution, "passed", "failed") : namesOf(execution, "passed"),
    );
    return {
      passed: passes(execution, locked),
      execution,
      casesRun: locked.filter((name) => seen.has(name)).length,
      timedOut: last?.timedOut ?? false,
      printed: `${last?.stdout.text ?? ""}\n${last?.stderr.text ?? ""}`,
    };
  }
}

/** The command and the output are those of the last case that ran. */
async function runUntilFailure(workspace: Workspace, id: string, verifier: BlackBox): Promise<Execution> {
  const runs: Execution[] = [];
  for (const one of verifier.cases) {
    runs.push(await runBlackBox(workspace, id, { ...verifier, cases: [one] }));
    if (runs.at(-1)?.exitCode !== 0) break;
  }
  return {
    ...(runs.at(-1) as Execution),
    cases: runs.flatMap(({ cases }) => cases),
    durationMs: runs.reduce((sum, { durationMs }) => sum + durationMs, 0),
  };
}
