import { cached } from "../core/async.ts";
import { GavelError, invalidError } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { sha256 } from "../core/hash.ts";
import type { Store } from "../git/store.ts";
import type { Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import { contractPath } from "../law/paths.ts";
import type { CheckName, FixtureCheckName } from "../ledger/check-name.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { JudgeVerdict, PanelRecord, PanelRuling } from "../ledger/panel-rows.ts";
import { JudgeClient } from "./client.ts";
import { advice, isEnough, panelScoreLine, rulingFindings } from "./findings.ts";
import { loadPanelInput, type PanelInput, refuseIfTooLarge } from "./input.ts";
import { reconsider, runPanel } from "./procedure.ts";
import { nextSteps } from "./quality.ts";
import { type CachedRuling, cachedAnswer, cachedRuling, rulingOn } from "./rulings.ts";

export interface PanelContext {
  store: Store;
  ledger: Ledger;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  earlierRulings?(): Promise<unknown[]>;
}

type RowPrefix = "" | `${FixtureCheckName}:`;

interface RuledWork {
  contract: Contract;
  tree: Tree;
  input: PanelInput;
  ruling: PanelRuling;
  recorded: boolean;
}

/** Has work judged by models, once for the same bytes, and records every verdict. */
export class Panel {
  readonly #context: PanelContext;
  readonly #rulings = new Map<string, Promise<CachedRuling<PanelRuling>>>();

  constructor(context: PanelContext) {
    this.#context = context;
  }

  async judgeWork(contract: Contract, tree: Tree): Promise<void> {
    const ruled = await this.#rule(contract, tree, await this.#workOf(contract, tree));
    const { input, ruling } = ruled;
    const next_steps = nextSteps(contract.id, ruling.verdicts);
    this.#recordRuling(ruled, "", rulingFindings(input, ruling), { next_steps });
  }

  /** Whether wrong work gets past the panel. `name` starts the names of its rows. */
  async accepts(contract: Contract, tree: Tree, name: FixtureCheckName): Promise<boolean> {
    const ruled = await this.#rule(contract, tree, await loadPanelInput(this.#context.store, contract, tree));
    this.#recordRuling(ruled, `${name}:`, []);
    return isEnough(ruled.input, ruled.ruling.verdicts);
  }

  /** Has these roles weigh a person's evidence. The ruling itself stands. */
  async appeal(contract: Contract, tree: Tree, roles: string[], evidence: string): Promise<void> {
    const { store, ledger } = this.#context;
    const input = await this.#workOf(contract, tree);
    refuseIfTooLarge(input, evidence);
    const ruled = await this.#rule(contract, tree, input);
    this.#recordRuling(ruled, "", []);
    const appealed = appealedTo(ruled, roles);
    const answers = await this.#withClient(input, (client) =>
      Promise.all(
        appealed.map((verdict) =>
          cachedAnswer(store.checkout, { key: input.pins.key, verdict, evidence }, () =>
            reconsider(client, input, verdict, evidence),
          ),
        ),
      ),
    );
    for (const { value, recorded } of answers) this.#recordVerdict({ ...ruled, recorded }, "appeal:", value);
    const after = ruled.ruling.verdicts.map((verdict) => answers[appealed.indexOf(verdict)]?.value ?? verdict);
    ledger.record({
      ...rowFor(ruled, "appeal"),
      output_snippet: `the evidence has the SHA-256 ${sha256(evidence)}`,
      passed: isEnough(input, after),
      findings: [advice(input, appealed, after)],
    });
  }

  /** Judges who are shown nothing might pass it. */
  async #workOf(contract: Contract, tree: Tree): Promise<PanelInput> {
    const input = await loadPanelInput(this.#context.store, contract, tree);
    if (input.artifacts.length > input.pictures.length) return input;
    const place = { checkpoint: contract.id, path: contractPath(contract.id, "artifacts.md") };
    throw invalidError(
      "no artifact is text that the judges can read",
      "List the work's text files as artifacts.",
      place,
    );
  }

  async #rule(contract: Contract, tree: Tree, input: PanelInput): Promise<RuledWork> {
    const { value: ruling, recorded } = await cached(this.#rulings, input.pins.key, () => this.#recallOrRun(input));
    return { contract, tree, input, ruling, recorded };
  }

  async #recallOrRun(input: PanelInput): Promise<CachedRuling<PanelRuling>> {
    const { store, earlierRulings } = this.#context;
    const earlier = rulingOn(input, (await earlierRulings?.()) ?? []);
    if (earlier) return { value: earlier, recorded: true };
    return cachedRuling(store.checkout, input, () => this.#withClient(input, (client) => runPanel(client, input)));
  }

  async #withClient<T>({ id, rubric }: PanelInput, body: (client: JudgeClient) => Promise<T>): Promise<T> {
    const client = new JudgeClient(rubric.judge, this.#context.env.GAVEL_JUDGE_KEY, this.#context.signal);
    try {
      return await body(client);
    } catch (thrown) {
      throw thrown instanceof GavelError
        ? new GavelError(
            thrown.findings.map((finding) => ({ ...finding, checkpoint: id })),
            { cause: thrown },
          )
        : thrown;
    } finally {
      client.close();
    }
  }

  #recordRuling(ruled: RuledWork, prefix: RowPrefix, findings: Finding[], more: Partial<PanelRecord> = {}): void {
    const { input, ruling, recorded } = ruled;
    for (const verdict of ruling.verdicts) this.#recordVerdict(ruled, `${prefix}judge:`, verdict);
    this.#context.ledger.record({
      ...rowFor(ruled, `${prefix}panel`),
      output_snippet: `${panelScoreLine(input, ruling.verdicts)}${recorded ? ", as recorded" : ""}`,
      passed: isEnough(input, ruling.verdicts),
      findings,
      review: { ...input.pins, recorded, ruling, ...more },
    });
  }

  #recordVerdict(ruled: RuledWork, prefix: `${RowPrefix}judge:` | "appeal:", verdict: JudgeVerdict): void {
    const { input, recorded } = ruled;
    this.#context.ledger.record({
      ...rowFor(ruled, `${prefix}${verdict.role}`),
      output_snippet: `${verdict.label} ${verdict.score}: ${verdict.critique}`,
      passed: verdict.score >= input.rubric.threshold,
      review: { ...input.pins, recorded, verdict },
    });
  }
}

/** Those named, or else those under the threshold, or else all. */
function appealedTo({ input, ruling: { verdicts } }: RuledWork, roles: string[]): JudgeVerdict[] {
  if (roles.length > 0) return verdicts.filter(({ role }) => roles.includes(role));
  const doubters = verdicts.filter(({ score }) => score < input.rubric.threshold);
  return doubters.length > 0 ? doubters : verdicts;
}

function rowFor({ contract, tree, input }: RuledWork, check_name: CheckName) {
  return {
    phase: "review",
    checkpoint: contract.id,
    check_name,
    tool: input.pins.model,
    tree: tree.id,
    contract: contract.lock?.hash,
  } as const;
}
