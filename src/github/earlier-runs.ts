import * as z from "zod/mini";
import { allOf, cached } from "../core/async.ts";
import { environment, orRefusal, Refusal } from "../core/errors.ts";
import { CHECK_RUN_NAME } from "./check-run.ts";
import { ApiRefusal, type Client } from "./client.ts";
import type { PullRequest } from "./event.ts";
import { type Push, readPushes } from "./facts.ts";
import { decodeMemo, type Memo } from "./memo.ts";

/** A commit, with its pull request and the head that it replaced, as far as those are known. */
export interface Tip {
  head: string;
  pull?: PullRequest;
  before?: string;
}

export interface EarlierRun extends Memo {
  id: number;
  head: string;
}

export interface Past {
  /** Oldest first. */
  runs: EarlierRun[];
  /** The head pushed before this one. */
  previous?: string;
  /** Another head has been pushed since. */
  superseded: boolean;
  /** Why some runs may be missing. */
  gap?: Refusal;
}

/** So many earlier heads are always read, since a run may end, or be run again, after that of a later head. */
const RECENT_HEADS = 5;
/** Further heads are read only until one has a memo, which tells of those before it. */
const MOST_HEADS = { bounds: 7, rulings: 100 };

const listing = z.object({
  check_runs: z.array(
    z.object({ id: z.number(), name: z.string(), output: z.nullish(z.object({ text: z.nullish(z.string()) })) }),
  ),
});

/** Reads what earlier runs left on their check runs. Nothing is asked for twice. */
export class EarlierRuns {
  readonly #client: Client;
  readonly #repository: string;
  readonly #onHead = new Map<string, Promise<Pick<Past, "runs" | "gap">>>();
  readonly #pushes = new Map<number, Promise<Push[] | Refusal>>();

  constructor(client: Client, repository: string) {
    this.#client = client;
    this.#repository = repository;
  }

  /** The runs on a commit, and on the heads that its pull request had before. */
  async of(tip: Tip, mostHeads = MOST_HEADS.bounds): Promise<Past> {
    const own = await this.#on(tip.head);
    const log = tip.pull ? await this.#pushesTo(tip.pull) : [];
    const { earlier, superseded } = placeIn(log instanceof Refusal ? [] : log, tip);
    const read = [own, ...(await allOf(earlier.slice(0, RECENT_HEADS).map((head) => this.#on(head))))];
    const isBlank = () => read.every(({ runs }) => runs.length === 0);
    for (const head of earlier.slice(RECENT_HEADS, mostHeads)) if (isBlank()) read.push(await this.#on(head));
    // A fork's log may be closed to the token, and a fork's runs cannot keep a ruling anyway.
    const lost = log instanceof Refusal && isBlank() && tip.pull?.head.repo?.full_name === this.#repository;
    return {
      runs: read.flatMap(({ runs }) => runs).sort((a, b) => a.id - b.id),
      previous: earlier[0],
      superseded,
      gap: lost ? log : read.find(({ gap }) => gap)?.gap,
    };
  }

  /** Oldest first, so that of two runs that sat at once the first to end binds. Throws if any may be missing. */
  async rulings(tips: Tip[]): Promise<unknown[]> {
    const pasts = await allOf(tips.map((tip) => orRefusal(() => this.of(tip, MOST_HEADS.rulings))));
    const runs = pasts.flatMap((past) => {
      if (past instanceof Refusal) throw mayHaveRuled(past);
      if (past.gap) throw mayHaveRuled(past.gap);
      return past.runs;
    });
    return runs.sort((a, b) => a.id - b.id).flatMap(({ rulings }) => rulings);
  }

  #pushesTo({ number, head }: PullRequest): Promise<Push[] | Refusal> {
    const latestPage = async () => (head.repo ? readPushes(this.#client, head.repo.full_name, head.ref, Infinity) : []);
    return cached(this.#pushes, number, () => orRefusal(latestPage));
  }

  #on(head: string): Promise<Pick<Past, "runs" | "gap">> {
    return cached(this.#onHead, head, async () => {
      const memos = (await readCheckRuns(this.#client, head))
        .filter(({ name }) => name === CHECK_RUN_NAME)
        .map(({ id, output }) => ({ id, memo: decodeMemo(output?.text ?? "") }));
      return {
        runs: memos.flatMap(({ id, memo }) => (typeof memo === "object" ? [{ ...memo, id, head }] : [])),
        gap: memos.some(({ memo }) => memo === "damaged") ? damaged(head) : undefined,
      };
    });
  }
}

/** `pushes` and `earlier` are newest first. The log may lag, so the event has the first word. */
function placeIn(pushes: Push[], { head, before }: Tip): { earlier: string[]; superseded: boolean } {
  const at = before === pushes[0]?.after ? -1 : pushes.findIndex(({ after }) => after === head);
  const logged = pushes.slice(Math.max(at, 0)).flatMap((push) => [push.after, push.before]);
  const heads = new Set(before ? [before, ...logged] : logged);
  return { earlier: [...heads].filter((id) => id !== head && !/^0+$/.test(id)), superseded: at > 0 };
}

async function readCheckRuns(client: Client, head: string): Promise<z.infer<typeof listing>["check_runs"]> {
  try {
    const { check_runs } = await client.send({
      route: "GET /repos/{owner}/{repo}/commits/{ref}/check-runs",
      params: { ref: head, check_name: CHECK_RUN_NAME, filter: "all", per_page: 100 },
      reply: listing,
      purpose: "read the earlier check runs",
      permission: "checks: read",
    });
    return check_runs;
  } catch (thrown) {
    // GitHub's answer for a commit that it does not have.
    if (thrown instanceof ApiRefusal && thrown.status === 422) return [];
    throw thrown;
  }
}

function damaged(head: string): Refusal {
  return environment(
    `the text of a check run "${CHECK_RUN_NAME}" on ${head.slice(0, 12)} is damaged`,
    "Find out who edited it. To start afresh, open a pull request from a new branch with a new commit.",
  );
}

function mayHaveRuled({ findings }: Refusal): Refusal {
  const why = "The panel may have ruled on this work before, so it does not sit. Its rulings take `checks: read`.";
  return new Refusal(findings.map((finding) => ({ ...finding, message: `${finding.message}\n${why}` })));
}
