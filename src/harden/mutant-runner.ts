import { allOrThrow, cached } from "../core/async.ts";
import { GavelError } from "../core/errors.ts";
import { errorFinding } from "../core/findings.ts";
import { truncateMiddle } from "../core/text.ts";
import type { Contract } from "../law/contract.ts";
import type { CheckName } from "../ledger/check-name.ts";
import type { Mutant, RowInput } from "../ledger/row.ts";
import { lineAt } from "../parse/source.ts";
import { applied } from "../syntax/mutators.ts";
import { rowFor } from "../verify/layers.ts";
import { errorExcerpt, runToRowFields } from "../verify/run.ts";
import type { Setup } from "../workspace/types.ts";
import { unifiedDiff } from "./diff.ts";
import type { Mutation, SourceFile } from "./mutants.ts";
import { mutantStatusOf } from "./status.ts";
import type { MutantRun, MutatedFile, VerifierRuns } from "./verifier-runs.ts";

/** A mutant has hung once it takes five times as long as the work, and three seconds more. */
const limitFor = ({ execution }: MutantRun) => (5 * execution.durationMs) / 1000 + 3;

/** Code in none of the languages. */
const UNPARSABLE_SOURCE = ")(\n";

export const checkNameOf = ({ id }: Mutation): CheckName => `mutant:${id}`;

/** The mutants of one checkpoint whose work passes. */
export class MutantRunner {
  readonly contract: Contract;
  readonly #verifierRuns: VerifierRuns;
  readonly #unchanged: MutantRun;
  /** In seconds, from the slowest run of the work so far. */
  #limit: number;
  readonly #setup?: Setup;
  readonly #onlyThroughSetup = new Map<string, Promise<boolean>>();

  private constructor(verifierRuns: VerifierRuns, contract: Contract, unchanged: MutantRun, setup?: Setup) {
    this.contract = contract;
    this.#verifierRuns = verifierRuns;
    this.#unchanged = unchanged;
    this.#limit = limitFor(unchanged);
    this.#setup = setup;
  }

  static async open(verifierRuns: VerifierRuns, contract: Contract, setup?: Setup): Promise<MutantRunner> {
    return new MutantRunner(verifierRuns, contract, await timeWork(verifierRuns, contract), setup);
  }

  async passesSideBySide(copies: number): Promise<boolean> {
    const runs = await allOrThrow(
      Array.from({ length: copies }, () => this.#verifierRuns.run(this.contract, Infinity)),
    );
    const passed = runs.every((mutantRun) => mutantRun.passed);
    if (passed) this.#limit = Math.max(this.#limit, ...runs.map(limitFor));
    else await timeWork(this.#verifierRuns, this.contract);
    return passed;
  }

  /** Refuses if the work no longer passes: whatever broke, such as a full disk, will have seemed to kill mutants. */
  async confirm(): Promise<void> {
    await timeWork(this.#verifierRuns, this.contract);
  }

  /** Runs one mutant, and gives its row. */
  async run(mutation: Mutation): Promise<RowInput> {
    const { id, file, edit, malformed } = mutation;
    const text = applied(file.text, edit);
    const mutantRun = malformed ? undefined : await this.#runMutant(file, text);
    const mutant: Mutant = {
      id,
      checkpoint: this.contract.id,
      path: file.path,
      line: lineAt(file.text, edit.from),
      status: mutantRun ? mutantStatusOf(mutantRun, this.#unchanged, file) : "unviable",
      description: edit.description,
      diff: truncateMiddle(unifiedDiff(file.path, file.text, text), 10_000),
    };
    return {
      ...rowFor("mutation", this.contract, checkNameOf(mutation)),
      output_snippet: malformed ? "it does not parse" : "set-up fails on it",
      // A mutant is in no tree of git's, and a black box has not run all its cases.
      ...(mutantRun && { ...runToRowFields({ ...mutantRun.execution, tree: "" }), tree: null }),
      ...(this.contract.verifier.kind === "black-box" && { cases: undefined }),
      ...(mutantRun?.timedOut && {
        output_snippet: `it hung, and was stopped after ${Math.round(mutantRun.execution.durationMs / 1000)} s`,
      }),
      passed: mutant.status === "survived",
      mutant,
    };
  }

  /** Whether the work passes there too, with no case skipped for it. */
  async doesAsWell(verifierRuns: VerifierRuns): Promise<boolean> {
    const passedCases = ({ execution }: MutantRun) =>
      execution.cases.filter(({ status }) => status === "passed").length;
    const mutantRun = await verifierRuns.run(this.contract, this.#limit);
    return mutantRun.passed && passedCases(mutantRun) >= passedCases(this.#unchanged);
  }

  async #runMutant(file: SourceFile, text: string): Promise<MutantRun | undefined> {
    const setUpAgain = await this.#isUsedOnlyThroughSetup(file);
    try {
      return await this.#runConfirmingHang({ ...file, text, setUpAgain });
    } catch (thrown) {
      if (setUpAgain && thrown instanceof GavelError && thrown.kind?.name === "setup-failed") return undefined;
      throw thrown;
    }
  }

  /** A machine that stalled or slowed down is no hang. So the work is timed again, and the mutant must hang twice. */
  async #runConfirmingHang(change: MutatedFile): Promise<MutantRun> {
    const mutantRun = await this.#verifierRuns.run(this.contract, this.#limit, change);
    if (!mutantRun.timedOut) return mutantRun;
    const now = await timeWork(this.#verifierRuns, this.contract);
    this.#limit = Math.max(this.#limit, limitFor(now));
    return this.#verifierRuns.run(this.contract, this.#limit, change);
  }

  /** Set-up may compile or install the work. It does if the verifier passes when the file is garbled after set-up. */
  async #isUsedOnlyThroughSetup(file: SourceFile): Promise<boolean> {
    if (!this.#setup || this.#setup.inputs?.matches(file.path) === false) return false;
    return cached(this.#onlyThroughSetup, file.path, async () => {
      const unparsable = await this.#runConfirmingHang({ ...file, text: UNPARSABLE_SOURCE });
      return unparsable.passed;
    });
  }
}

/** A verifier that now fails on the work would seem to kill every mutant. */
async function timeWork(verifierRuns: VerifierRuns, contract: Contract): Promise<MutantRun> {
  const mutantRun = await verifierRuns.run(contract, Infinity);
  if (mutantRun.passed) return mutantRun;
  const message = [
    "the verifier passed on the work, and then failed on it",
    ...errorExcerpt(mutantRun.execution.output),
  ];
  const fix = "Make it give the same result every time. Until then a failure says nothing of a mutant.";
  throw new GavelError([
    errorFinding("flaky", message.join("\n"), { fix, checkpoint: contract.id, path: contract.verifier.path }),
  ]);
}
