import { allOf, cached } from "../core/async.ts";
import { Refusal } from "../core/errors.ts";
import { error } from "../core/findings.ts";
import { bothEnds } from "../core/text.ts";
import type { Contract } from "../law/contract.ts";
import type { Setup } from "../law/settings.ts";
import { lineAt } from "../law/source.ts";
import type { Draft, Mutant } from "../ledger/row.ts";
import { rowFor } from "../verify/layers.ts";
import { evidenceOf, gistOf } from "../verify/run.ts";
import { unifiedDiff } from "./diff.ts";
import type { Mutation, SourceFile } from "./mutants.ts";
import { applied } from "./mutators.ts";
import { statusOf } from "./status.ts";
import type { Change, Trial, Trials } from "./trials.ts";

/** A mutant has hung once it takes five times as long as the work, and three seconds more. */
const limitFor = ({ execution }: Trial) => (5 * execution.durationMs) / 1000 + 3;

/** Code in none of the languages. */
const WRECK = ")(\n";

export const checkNameOf = ({ id }: Mutation): string => `mutant:${id}`;

/** The mutants of one checkpoint whose work passes. */
export class Campaign {
  readonly contract: Contract;
  readonly #trials: Trials;
  readonly #unchanged: Trial;
  /** In seconds, from the slowest run of the work so far. */
  #limit: number;
  readonly #setup?: Setup;
  readonly #onlyThroughSetup = new Map<string, Promise<boolean>>();

  private constructor(trials: Trials, contract: Contract, unchanged: Trial, setup?: Setup) {
    this.contract = contract;
    this.#trials = trials;
    this.#unchanged = unchanged;
    this.#limit = limitFor(unchanged);
    this.#setup = setup;
  }

  static async open(trials: Trials, contract: Contract, setup?: Setup): Promise<Campaign> {
    return new Campaign(trials, contract, await timeWork(trials, contract), setup);
  }

  async passesSideBySide(copies: number): Promise<boolean> {
    const trials = await allOf(Array.from({ length: copies }, () => this.#trials.run(this.contract, Infinity)));
    const passed = trials.every((trial) => trial.passed);
    if (passed) this.#limit = Math.max(this.#limit, ...trials.map(limitFor));
    else await timeWork(this.#trials, this.contract);
    return passed;
  }

  /** Refuses if the work no longer passes: whatever broke, such as a full disk, will have seemed to kill mutants. */
  async confirm(): Promise<void> {
    await timeWork(this.#trials, this.contract);
  }

  /** Runs one mutant, and gives its row. */
  async run(mutation: Mutation): Promise<Draft> {
    const { id, file, edit, malformed } = mutation;
    const text = applied(file.text, edit);
    const trial = malformed ? undefined : await this.#trial(file, text);
    const mutant: Mutant = {
      id,
      checkpoint: this.contract.id,
      path: file.path,
      line: lineAt(file.text, edit.from),
      status: trial ? statusOf(trial, this.#unchanged, file) : "unviable",
      description: edit.description,
      diff: bothEnds(unifiedDiff(file.path, file.text, text), 10_000),
    };
    return {
      ...rowFor("mutation", this.contract, checkNameOf(mutation)),
      output_snippet: malformed ? "it does not parse" : "set-up fails on it",
      // A mutant is in no tree of git's, and a black box has not run all its cases.
      ...(trial && { ...evidenceOf({ ...trial.execution, tree: "" }), tree: null }),
      ...(this.contract.verifier.kind === "black-box" && { cases: undefined }),
      ...(trial?.timedOut && {
        output_snippet: `it hung, and was stopped after ${Math.round(trial.execution.durationMs / 1000)} s`,
      }),
      passed: mutant.status === "survived",
      mutant,
    };
  }

  /** Whether the work passes there too, with no case skipped for it. */
  async doesAsWell(trials: Trials): Promise<boolean> {
    const passedCases = ({ execution }: Trial) => execution.cases.filter(({ status }) => status === "passed").length;
    const trial = await trials.run(this.contract, this.#limit);
    return trial.passed && passedCases(trial) >= passedCases(this.#unchanged);
  }

  async #trial(file: SourceFile, text: string): Promise<Trial | undefined> {
    const setUpAgain = await this.#reachesOnlyThroughSetup(file);
    try {
      return await this.#patiently({ ...file, text, setUpAgain });
    } catch (thrown) {
      if (setUpAgain && thrown instanceof Refusal && /^set-up \(/.test(thrown.message)) return undefined;
      throw thrown;
    }
  }

  /** A machine that stalled or slowed down is no hang. So the work is timed again, and the mutant must hang twice. */
  async #patiently(change: Change): Promise<Trial> {
    const trial = await this.#trials.run(this.contract, this.#limit, change);
    if (!trial.timedOut) return trial;
    const now = await timeWork(this.#trials, this.contract);
    this.#limit = Math.max(this.#limit, limitFor(now));
    return this.#trials.run(this.contract, this.#limit, change);
  }

  /** Set-up may compile or install the work. It does if the verifier passes with the file wrecked after set-up. */
  async #reachesOnlyThroughSetup(file: SourceFile): Promise<boolean> {
    if (!this.#setup || this.#setup.inputs?.matches(file.path) === false) return false;
    return cached(this.#onlyThroughSetup, file.path, async () => {
      const wrecked = await this.#patiently({ ...file, text: WRECK });
      return wrecked.passed;
    });
  }
}

/** A verifier that now fails on the work would seem to kill every mutant. */
async function timeWork(trials: Trials, contract: Contract): Promise<Trial> {
  const trial = await trials.run(contract, Infinity);
  if (trial.passed) return trial;
  const message = ["the verifier passed on the work, and then failed on it", ...gistOf(trial.execution.output)];
  const fix = "Make it give the same result every time. Until then a failure says nothing of a mutant.";
  throw new Refusal([
    error("flaky", message.join("\n"), { fix, checkpoint: contract.id, path: contract.verifier.path }),
  ]);
}
