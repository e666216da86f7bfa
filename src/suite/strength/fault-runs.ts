import os from "node:os";
import type { Entry } from "../../git/tree.ts";
import type { Case } from "../../runners/formats/types.ts";
import { applied } from "../../syntax/mutators.ts";
import { failuresOf, splitByMatch } from "../failures.ts";
import { mayHoldInlineTests, mixInlineTests } from "../inline-tests.ts";
import type { SuiteRunOptions, SuiteTarget } from "../runs.ts";
import { type CodeFault, lineOf } from "./faults.ts";
import type { StrengthInput } from "./input.ts";

export interface FaultOutcome {
  /** One that does not compile, or whose tests cannot be run, is `unviable` and shows nothing. */
  status: "killed" | "survived" | "unviable";
  /** The cases that fail with it and pass without. */
  caughtBy: Case[];
  /** No other test was left out. */
  ranAll: boolean;
}

const NOT_COMPILED = /\[(build|setup) failed\]|^error: could not compile /m;

/** Runs tests on code with a fault in it, and keeps the count. */
export class FaultRuns {
  readonly #input: StrengthInput;
  readonly #memory: number;
  readonly #results = new Map<CodeFault, FaultOutcome["status"]>();

  constructor(input: StrengthInput) {
    this.#input = input;
    this.#memory = Math.max(2 ** 30, os.totalmem() / (4 * input.runs.executor.context.jobs));
  }

  get counts(): { tried: number; killed: number } {
    return {
      tried: this.#results.size,
      killed: [...this.#results.values()].filter((status) => status === "killed").length,
    };
  }

  /** A line for each fault, for the ledger. */
  get log(): string[] {
    return [...this.#results]
      .map(([fault, status]) => `${status} ${fault.path}:${lineOf(fault)} ${fault.edit.description}`)
      .sort();
  }

  /** Tries each choice of the candidate's test files in turn, until one catches the fault. No choice means all. */
  async withNewTests(fault: CodeFault, choices: (string[] | undefined)[], ownCases = false): Promise<FaultOutcome> {
    let outcome: FaultOutcome = { status: "survived", caughtBy: [], ranAll: false };
    for (const files of choices.filter((choice) => choice?.length !== 0)) {
      outcome = await this.#run(
        this.#input.change.after,
        { files, ownCases },
        fault.path,
        applied(fault.text, fault.edit),
      );
      if (outcome.status !== "survived" || outcome.ranAll) break;
    }
    this.#results.set(fault, outcome.status);
    return outcome;
  }

  async withOldTests(fault: CodeFault, files: string[], alone = false): Promise<FaultOutcome> {
    const { runs, change } = this.#input;
    const { path } = fault;
    const faulty = applied(fault.text, fault.edit);
    const old = mayHoldInlineTests(path) && (await runs.projectOf(change.oldTests.tree).text(path));
    return this.#run(change.oldTests, { files, alone }, path, old ? await mixInlineTests(path, faulty, old) : faulty);
  }

  /** The old cases that pass in a fresh run with no fault. */
  async passingOldTests(files: string[]): Promise<Case[]> {
    const { runs, change } = this.#input;
    const { cases } = await runs.onOther(change.oldTests, { files, alone: true });
    return cases.filter(({ status }) => status === "passed");
  }

  async #run(
    target: SuiteTarget,
    { files, ownCases, alone }: Pick<SuiteRunOptions, "files" | "ownCases" | "alone">,
    path: string,
    text: string,
  ): Promise<FaultOutcome> {
    const { runs } = this.#input;
    // The same files with no fault tell what fails anyway, and how long they take.
    const reference = await runs.onOther(target, { files, ownCases, limits: { bytes: this.#memory } });
    const ranAll = !reference.isNarrowed;
    if (!reference.cases.some(({ status }) => status === "passed"))
      return { status: ranAll ? "unviable" : "survived", caughtBy: [], ranAll };
    const entry = { mode: (target.tree.get(path) as Entry).mode, oid: await runs.executor.store.write(text) };
    // A fault may loop for ever or eat memory, and must then cost one short wait and nothing else.
    const limits = { seconds: Math.ceil(2 + (3 * reference.durationMs) / 1000), bytes: this.#memory };
    const overlay = new Map([[path, entry]]);
    const run = await runs.onOther(target, { files, ownCases, alone, overlay, limits });
    const isBuildFailure = run.buildFailed || (NOT_COMPILED.test(run.output) && !NOT_COMPILED.test(reference.output));
    if (run.didNotStart || isBuildFailure) return { status: "unviable", caughtBy: [], ranAll };
    const { unmatched } = splitByMatch(failuresOf(run), failuresOf(reference));
    const caughtBy = unmatched.flatMap((failure) => failure.case ?? []);
    return { status: unmatched.length > 0 ? "killed" : "survived", caughtBy, ranAll };
  }
}
