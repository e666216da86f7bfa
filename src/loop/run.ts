import pLimit from "p-limit";
import { environment, invalid, orRefusal, Refusal } from "../core/errors.ts";
import type { Checkout } from "../git/checkout.ts";
import type { Context } from "../verify/context.ts";
import { branchFor, land } from "./branch.ts";
import { drive } from "./drive.ts";
import { end, type Outcome, removeHandoff } from "./ending.ts";
import { RUN_FORMAT, type RunEvent, type Terms } from "./events.ts";
import { Journal, readLog } from "./journal.ts";
import { type Opening, open, type Wish } from "./opening.ts";
import type { Maker } from "./presets.ts";
import { type Progress, progressOf } from "./progress.ts";
import { clearWorkshops, recover } from "./recover.ts";
import { Overruled } from "./ruling.ts";
import { type RunFolder, runsOf } from "./runs.ts";
import type { Shift } from "./shift.ts";

export interface LoopRequest extends Wish {
  maker: Maker;
  /** The caller holds the lease. */
  run: RunFolder;
  resume: boolean;
  /** How many checkpoints may be made side by side. */
  makers: number;
  onEvent?(event: RunEvent): void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Takes each checkpoint from its contract to a commit that passes, within the bounds. Returns lines for the user. */
export async function runLoop(context: Context, request: LoopRequest): Promise<string[]> {
  const { run, maker } = request;
  const earlier = request.resume ? progressAt(run) : undefined;
  removeHandoff(context.out);
  const opening = await open(context, request, earlier);
  for (const name of opening.law.config.settings.env.pass) context.secrets.add(context.env[name]);
  if (!earlier) await abandonLastRun(context.store.checkout);

  const journal = new Journal(run.folder, request.onEvent);
  const clock = new AbortController();
  const left = (opening.bounds.minutes ?? Infinity) * 60_000 - journal.elapsedMs;
  const timeUp = () => clock.abort(environment("the run's time is up", "Raise `bounds.minutes`."));
  const timer = left < LONGEST_TIMER_MS ? setTimeout(timeUp, Math.max(left, 0)) : undefined;
  const signal = AbortSignal.any([context.signal, clock.signal]);
  const shift: Shift = {
    context: { ...context, signal },
    run,
    journal,
    maker,
    benches: new Map(),
    atTip: pLimit(1),
  };
  const outcomeOf = (fault: unknown): Outcome => {
    if (context.signal.aborted) return { step: "halt", stopped: "cancelled" };
    if (clock.signal.aborted) return { step: "halt", stopped: "minutes" };
    return fault instanceof Overruled ? { rows: fault.rows } : { fault };
  };
  try {
    const outcome = await begin(shift, request, opening, earlier)
      .then(() => drive(shift, request.makers))
      .catch(outcomeOf);
    // The log could not be begun, so there is no run to end.
    if (journal.events.length === 0 && "fault" in outcome) throw outcome.fault;
    const unsaved = await orRefusal(() => recover(shift));
    return end(shift, opening, unsaved instanceof Refusal ? { fault: unsaved } : outcome);
  } finally {
    clearTimeout(timer);
    journal.close();
  }
}

export function progressAt(run: RunFolder | undefined): Progress {
  const events = run ? readLog(run.folder).events : [];
  if (events.length === 0) throw invalid("this checkout has no run to resume", "Leave out --resume to start one.");
  return progressOf(events);
}

async function begin(shift: Shift, request: LoopRequest, opening: Opening, earlier?: Progress): Promise<void> {
  const { context, journal, run } = shift;
  const { base, order, bounds, uncommitted } = opening;
  const terms: Terms = {
    branch: earlier?.branch ?? (await branchFor(context.store.checkout, run.id)),
    bounds,
    maker: context.secrets.mask(request.maker.command),
    reviewed: request.reviewed,
    uncommitted: uncommitted.length,
  };
  if (!earlier)
    return journal.record({ type: "started", format: RUN_FORMAT, base, named: request.ids, order, ...terms });
  const resumed = ({ branch }: Pick<Terms, "branch">) => journal.record({ type: "resumed", ...terms, branch });
  if (earlier.commits.length > 0) await land(context.store, earlier, earlier.tip, resumed);
  else resumed(terms);
  await recover(shift);
}

/** Only the latest run can be resumed, so nothing would ever clean up after one that crashed before it. */
async function abandonLastRun(checkout: Checkout): Promise<void> {
  const last = runsOf(checkout).at(-1);
  const log = last && (await orRefusal(() => readLog(last.folder)));
  if (log && !(log instanceof Refusal)) await clearWorkshops(log.events);
}
