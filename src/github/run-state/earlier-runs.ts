import { allOrThrow, cached } from "../../core/async.ts";
import { GavelError, valueOrError } from "../../core/errors.ts";
import type { Client } from "../api/client.ts";
import { type Push, readPushes } from "../api/queries.ts";
import type { PullRequest } from "../event.ts";
import { GATE_CHANNEL } from "../publish/channel.ts";
import type { KeptRuling } from "./format.ts";
import { RunStateReader, type RunStates } from "./read.ts";

/** A commit, with its pull request and the head that it replaced, as far as those are known. */
export interface PullHead {
  head: string;
  pull?: PullRequest;
  before?: string;
}

/** `runs` is oldest first. */
export interface RunHistory extends RunStates {
  /** The head pushed before this one. */
  previous?: string;
  /** The earlier heads that `runs` has all the news of. */
  covered: string[];
}

interface Search {
  /** A static run passes on nothing of the other runs' failures, so only run states of the same kind cover a head. */
  static: boolean;
  /** How many heads may be asked for beyond the recent ones. Default: what the bounds are worth. */
  further?: number;
  /** Whether to ask again for the recent heads. */
  afresh?: boolean;
}

/** So many earlier heads are always read, since a run may end, or be run again, after that of a later head. */
const RECENT_HEADS = 5;

/** Reads what earlier runs left on their check runs. Nothing is asked for twice, unless `afresh`. */
export class EarlierRuns {
  readonly #client: Client;
  readonly #repository: string;
  readonly #reader: RunStateReader;
  readonly #onHead = new Map<string, Promise<RunStates>>();
  readonly #pushes = new Map<number, Promise<Push[] | GavelError>>();

  constructor(client: Client, repository: string, channel = GATE_CHANNEL) {
    this.#client = client;
    this.#repository = repository;
    this.#reader = new RunStateReader(client, channel.checkRun);
  }

  /** The runs on a commit, on the recent heads of its pull request, and on older ones that no run state covers. */
  async of(tip: PullHead, { static: kind, further = 2, afresh }: Search): Promise<RunHistory> {
    const log = await this.#pushesTo(tip);
    const earlier = headsBefore(tip, log instanceof GavelError ? [] : log);
    const recent = [tip.head, ...earlier.slice(0, RECENT_HEADS)];
    if (afresh) for (const head of recent) this.#onHead.delete(head);

    const read: RunStates[] = [];
    const covered = new Set<string>();
    const take = async (head: string) => {
      const runStates = await cached(this.#onHead, head, () => this.#reader.on(head));
      read.push(runStates);
      if (!runStates.gap) covered.add(head);
      for (const { attempt } of runStates.runs)
        if (attempt?.pull === tip.pull?.number && attempt?.static === kind)
          for (const other of attempt.covered ?? []) covered.add(other);
    };
    await allOrThrow(recent.map(take));
    for (const head of earlier.slice(RECENT_HEADS))
      if (!covered.has(head) && (this.#onHead.has(head) || further-- > 0)) await take(head);

    const runs = read.flatMap(({ runs }) => runs).sort((a, b) => a.id - b.id);
    // A fork's log may be closed to the token, and a fork's runs cannot keep a ruling anyway.
    const lost = log instanceof GavelError && runs.length === 0 && tip.pull?.head.repo?.full_name === this.#repository;
    return {
      runs,
      previous: earlier[0],
      covered: earlier.filter((head) => covered.has(head)),
      gap: lost ? log : read.find(({ gap }) => gap)?.gap,
    };
  }

  /** Oldest first, so that of two runs that sat at once the first to end binds. Throws if any may be missing. */
  async rulings(tips: PullHead[], afresh = false): Promise<KeptRuling[]> {
    const search = { static: false, further: Infinity, afresh };
    const all = (await allOrThrow(tips.map((tip) => this.#withLatest(tip)))).flat();
    const histories = await allOrThrow(all.map((tip) => valueOrError(() => this.of(tip, search))));
    const runs = histories.flatMap((history) => {
      if (history instanceof GavelError) throw mayHaveRuled(history);
      if (history.gap) throw mayHaveRuled(history.gap);
      return history.runs;
    });
    return runs.sort((a, b) => a.id - b.id).flatMap(({ rulings }) => rulings);
  }

  /** A re-run of an old head is bound by the rulings on later ones too. */
  async #withLatest(tip: PullHead): Promise<PullHead[]> {
    const log = await this.#pushesTo(tip);
    const heads = log instanceof GavelError ? [] : log.map(({ after }) => after).filter(isCommit);
    const [latest] = heads;
    return latest && heads.indexOf(tip.head) > 0 ? [tip, { head: latest, pull: tip.pull }] : [tip];
  }

  async #pushesTo({ pull }: PullHead): Promise<Push[] | GavelError> {
    if (!pull?.head.repo) return [];
    const { repo, ref } = pull.head;
    const latestPage = () => readPushes(this.#client, repo.full_name, ref, Infinity);
    return cached(this.#pushes, pull.number, () => valueOrError(latestPage));
  }
}

/** Newest first, as `pushes` is. The log may lag, so the event has the first word. */
function headsBefore({ head, before }: PullHead, pushes: Push[]): string[] {
  const at = before === pushes[0]?.after ? 0 : pushes.findIndex(({ after }) => after === head);
  const logged = pushes.slice(Math.max(at, 0)).flatMap((push) => [push.after, push.before]);
  return [...new Set(before ? [before, ...logged] : logged)].filter((id) => id !== head && isCommit(id));
}

/** Zeros stand for a branch that did not exist. */
const isCommit = (id: string) => !/^0+$/.test(id);

function mayHaveRuled(cause: GavelError): GavelError {
  const why = "The panel may have ruled on this work before, so no new ruling counts. Its rulings take `checks: read`.";
  return new GavelError(
    cause.findings.map((finding) => ({ ...finding, message: `${finding.message}\n${why}` })),
    { cause },
  );
}
