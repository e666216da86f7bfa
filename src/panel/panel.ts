import { cached } from "../core/async.ts";
import { Refusal } from "../core/errors.ts";
import { error, type Finding, isError, warning } from "../core/findings.ts";
import { clip } from "../core/text.ts";
import type { Store } from "../git/store.ts";
import type { Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import { rubricPath } from "../law/paths.ts";
import type { Ledger } from "../ledger/ledger.ts";
import type { JudgeVerdict, Review, Ruling } from "../ledger/review.ts";
import { JudgeClient } from "./client.ts";
import { type Dossier, loadDossier, refuseIfTooLarge } from "./dossier.ts";
import { reconsider, sit } from "./procedure.ts";
import { medianScore, nextSteps } from "./quality.ts";
import { keepRuling, keptRuling, rulingOn } from "./rulings.ts";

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
  readonly #rulings = new Map<string, Promise<Pick<Sitting, "ruling" | "recorded">>>();

  constructor(context: PanelContext) {
    this.#context = context;
  }

  async judgeWork(contract: Contract, tree: Tree): Promise<void> {
    const sitting = await this.#rule(contract, tree);
    this.#recordRuling(sitting, "", findingsOf(sitting), {
      next_steps: nextSteps(contract.id, sitting.ruling.verdicts),
    });
  }

  /** Whether wrong work gets past the panel. `name` starts the names of its rows. */
  async accepts(contract: Contract, tree: Tree, name: string): Promise<boolean> {
    const sitting = await this.#rule(contract, tree);
    this.#recordRuling(sitting, `${name}:`, []);
    return isEnough(sitting);
  }

  /** Has these roles, by default those under the threshold, weigh a person's evidence. The ruling itself stands. */
  async appeal(contract: Contract, tree: Tree, roles: string[], evidence: string): Promise<void> {
    refuseIfTooLarge(await loadDossier(this.#context.store, contract, tree), evidence);
    const sitting = await this.#rule(contract, tree);
    const { dossier, ruling } = sitting;
    this.#recordRuling(sitting, "", []);
    const isNamed = ({ role, score }: JudgeVerdict) =>
      roles.length > 0 ? roles.includes(role) : score < dossier.rubric.threshold;
    const verdicts = await this.#withClient(dossier, (client) =>
      Promise.all(
        ruling.verdicts.map((verdict) => (isNamed(verdict) ? reconsider(client, dossier, verdict, evidence) : verdict)),
      ),
    );
    const moves = ruling.verdicts.flatMap((before, index) => {
      const after = verdicts[index] as JudgeVerdict;
      if (!isNamed(before)) return [];
      this.#recordVerdict({ ...sitting, recorded: false }, "appeal:", after);
      return [`${before.role}: ${before.score} to ${after.score}, on: ${clip(before.key_concern, 300)}`];
    });
    const message = [`with this evidence the ${scoreLine(dossier, verdicts)}`, ...moves].join("\n");
    const fix =
      "This is advice to the approver. The gate keeps the recorded ruling until the work or the contract changes.";
    const findings = [warning("advice", message, { fix, checkpoint: contract.id, path: rubricPath(contract.id) })];
    this.#context.ledger.record({
      ...rowFor(sitting, "appeal"),
      passed: medianScore(verdicts) >= dossier.rubric.threshold,
      findings,
    });
  }

  async #rule(contract: Contract, tree: Tree): Promise<Sitting> {
    const dossier = await loadDossier(this.#context.store, contract, tree);
    return {
      contract,
      tree,
      dossier,
      ...(await cached(this.#rulings, dossier.pins.key, () => this.#recallOrSit(dossier))),
    };
  }

  async #recallOrSit(dossier: Dossier): Promise<Pick<Sitting, "ruling" | "recorded">> {
    const { store, earlierRulings } = this.#context;
    const earlier = rulingOn(dossier, (await earlierRulings?.()) ?? []) ?? keptRuling(store.checkout, dossier);
    if (earlier) return { ruling: earlier, recorded: true };
    const ruling = await this.#withClient(dossier, (client) => sit(client, dossier));
    keepRuling(store.checkout, ruling);
    return { ruling, recorded: false };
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
      passed: isEnough(sitting) && !findings.some(isError),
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

const isEnough = ({ dossier, ruling }: Sitting) => medianScore(ruling.verdicts) >= dossier.rubric.threshold;

const scoreLine = ({ rubric }: Dossier, verdicts: JudgeVerdict[]) =>
  `panel's median is ${medianScore(verdicts)}, and ${rubric.threshold} is needed`;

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

function findingsOf(sitting: Sitting): Finding[] {
  const { dossier, ruling } = sitting;
  const { model, maker } = dossier.rubric.judge;
  const place = { checkpoint: dossier.id, path: rubricPath(dossier.id) };
  const findings: Finding[] = [];
  if (!isEnough(sitting)) {
    const concerns = ruling.verdicts.map(
      ({ role, score, key_concern }) => `${role} (${score}): ${clip(key_concern, 300)}`,
    );
    const message = [
      `the ${scoreLine(dossier, ruling.verdicts)}`,
      `biggest gap: ${ruling.biggest_gap}`,
      ...concerns,
    ].join("\n");
    const fix = `Close the biggest gap. If a judge lacks a fact, run: gavel appeal ${dossier.id} --evidence FILE`;
    findings.push(error("panel", message, { fix, ...place, path: dossier.artifacts[0]?.path ?? place.path }));
  }
  if (ruling.uniform) {
    const fix = "Read the work yourself: roles that always agree add nothing to one another.";
    findings.push(
      warning("panel", "the panel is uniform: every role gave the same score, three times over", { fix, ...place }),
    );
  }
  if (maker?.toLowerCase() === model.toLowerCase()) {
    findings.push(
      warning("same-model", `the judge, ${model}, is the maker's own model`, {
        fix: "Have another model judge.",
        ...place,
      }),
    );
  }
  return findings;
}
