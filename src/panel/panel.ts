import { cached } from "../core/async.ts";
import { invalid, Refusal } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { sha256 } from "../core/hash.ts";
import type { Store } from "../git/store.ts";
import type { Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import { contractPath } from "../law/paths.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { JudgeVerdict, Review, Ruling } from "../ledger/review.ts";
import { JudgeClient } from "./client.ts";
import { type Dossier, loadDossier, refuseIfTooLarge } from "./dossier.ts";
import { advice, isEnough, rulingFindings, scoreLine } from "./findings.ts";
import { reconsider, sit } from "./procedure.ts";
import { nextSteps } from "./quality.ts";
import { rulingOn, type Standing, standingAnswer, standingRuling } from "./rulings.ts";

export interface PanelContext {
  store: Store;
  ledger: Ledger;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  earlierRulings?(): Promise<unknown[]>;
}

interface Sitting {
  contract: Contract;
  tree: Tree;
  dossier: Dossier;
  ruling: Ruling;
  recorded: boolean;
}

/** Has work judged by models, once for the same bytes, and records every verdict. */
export class Panel {
  readonly #context: PanelContext;
  readonly #rulings = new Map<string, Promise<Standing<Ruling>>>();

  constructor(context: PanelContext) {
    this.#context = context;
  }

  async judgeWork(contract: Contract, tree: Tree): Promise<void> {
    const sitting = await this.#rule(contract, tree, await this.#workOf(contract, tree));
    const { dossier, ruling } = sitting;
    const next_steps = nextSteps(contract.id, ruling.verdicts);
    this.#recordRuling(sitting, "", rulingFindings(dossier, ruling), { next_steps });
  }

  /** Whether wrong work gets past the panel. `name` starts the names of its rows. */
  async accepts(contract: Contract, tree: Tree, name: string): Promise<boolean> {
    const sitting = await this.#rule(contract, tree, await loadDossier(this.#context.store, contract, tree));
    this.#recordRuling(sitting, `${name}:`, []);
    return isEnough(sitting.dossier, sitting.ruling.verdicts);
  }

  /** Has these roles weigh a person's evidence. The ruling itself stands. */
  async appeal(contract: Contract, tree: Tree, roles: string[], evidence: string): Promise<void> {
    const { store, ledger } = this.#context;
    const dossier = await this.#workOf(contract, tree);
    refuseIfTooLarge(dossier, evidence);
    const sitting = await this.#rule(contract, tree, dossier);
    this.#recordRuling(sitting, "", []);
    const heard = appealedTo(sitting, roles);
    const answers = await this.#withClient(dossier, (client) =>
      Promise.all(
        heard.map((verdict) =>
          standingAnswer(store.checkout, { key: dossier.pins.key, verdict, evidence }, () =>
            reconsider(client, dossier, verdict, evidence),
          ),
        ),
      ),
    );
    for (const { value, recorded } of answers) this.#recordVerdict({ ...sitting, recorded }, "appeal:", value);
    const after = sitting.ruling.verdicts.map((verdict) => answers[heard.indexOf(verdict)]?.value ?? verdict);
    ledger.record({
      ...rowFor(sitting, "appeal"),
      output_snippet: `the evidence has the SHA-256 ${sha256(evidence)}`,
      passed: isEnough(dossier, after),
      findings: [advice(dossier, heard, after)],
    });
  }

  /** Judges who are shown nothing might pass it. */
  async #workOf(contract: Contract, tree: Tree): Promise<Dossier> {
    const dossier = await loadDossier(this.#context.store, contract, tree);
    if (dossier.artifacts.length > dossier.pictures.length) return dossier;
    const place = { checkpoint: contract.id, path: contractPath(contract.id, "artifacts.md") };
    throw invalid("no artifact is text that the judges can read", "List the work's text files as artifacts.", place);
  }

  async #rule(contract: Contract, tree: Tree, dossier: Dossier): Promise<Sitting> {
    const { value: ruling, recorded } = await cached(this.#rulings, dossier.pins.key, () => this.#recallOrSit(dossier));
    return { contract, tree, dossier, ruling, recorded };
  }

  async #recallOrSit(dossier: Dossier): Promise<Standing<Ruling>> {
    const { store, earlierRulings } = this.#context;
    const earlier = rulingOn(dossier, (await earlierRulings?.()) ?? []);
    if (earlier) return { value: earlier, recorded: true };
    return standingRuling(store.checkout, dossier, () => this.#withClient(dossier, (client) => sit(client, dossier)));
  }

  async #withClient<T>({ id, rubric }: Dossier, body: (client: JudgeClient) => Promise<T>): Promise<T> {
    const client = new JudgeClient(rubric.judge, this.#context.env.GAVEL_JUDGE_KEY, this.#context.signal);
    try {
      return await body(client);
    } catch (thrown) {
      throw thrown instanceof Refusal
        ? new Refusal(thrown.findings.map((finding) => ({ ...finding, checkpoint: id })))
        : thrown;
    } finally {
      client.close();
    }
  }

  #recordRuling(sitting: Sitting, prefix: string, findings: Finding[], more: Partial<Review> = {}): void {
    const { dossier, ruling, recorded } = sitting;
    for (const verdict of ruling.verdicts) this.#recordVerdict(sitting, `${prefix}judge:`, verdict);
    this.#context.ledger.record({
      ...rowFor(sitting, `${prefix}panel`),
      output_snippet: `${scoreLine(dossier, ruling.verdicts)}${recorded ? ", as recorded" : ""}`,
      passed: isEnough(dossier, ruling.verdicts),
      findings,
      review: { ...dossier.pins, recorded, ruling, ...more },
    });
  }

  #recordVerdict(sitting: Sitting, prefix: string, verdict: JudgeVerdict): void {
    const { dossier, recorded } = sitting;
    this.#context.ledger.record({
      ...rowFor(sitting, prefix + verdict.role),
      output_snippet: `${verdict.label} ${verdict.score}: ${verdict.critique}`,
      passed: verdict.score >= dossier.rubric.threshold,
      review: { ...dossier.pins, recorded, verdict },
    });
  }
}

/** Those named, or else those under the threshold, or else all. */
function appealedTo({ dossier, ruling: { verdicts } }: Sitting, roles: string[]): JudgeVerdict[] {
  if (roles.length > 0) return verdicts.filter(({ role }) => roles.includes(role));
  const doubters = verdicts.filter(({ score }) => score < dossier.rubric.threshold);
  return doubters.length > 0 ? doubters : verdicts;
}

function rowFor({ contract, tree, dossier }: Sitting, check_name: string) {
  return {
    phase: "review",
    checkpoint: contract.id,
    check_name,
    tool: dossier.pins.model,
    tree: tree.id,
    contract: contract.lock?.hash,
  } as const;
}
