import type { LimitFunction } from "p-limit";
import type { Tree } from "../git/tree.ts";
import type { Law } from "../law/law.ts";
import type { Context } from "../verify/context.ts";
import type { Journal } from "./journal.ts";
import type { Maker } from "./presets.ts";
import type { RunFolder } from "./runs.ts";
import type { Workshop } from "./workshop.ts";
import type { Worktree } from "./worktree.ts";

/** What the steps of a run work with, from its start or resume to its end. */
export interface Shift {
  /** Its signal also aborts when the time is up. */
  context: Context;
  run: RunFolder;
  journal: Journal;
  maker: Maker;
  /** The makers' repositories that are ready, by checkpoint. */
  benches: Map<string, Bench>;
  /** Steps that read the branch's tip and may move it take turns. */
  atTip: LimitFunction;
}

/** A maker's repository, and what it began as. */
export interface Bench {
  workshop: Workshop;
  worktree: Worktree;
  base: string;
  /** That of `base`. */
  law: Law;
  /** `base` with the work of earlier attempts, and with the files that are withheld. */
  start: Tree;
}
