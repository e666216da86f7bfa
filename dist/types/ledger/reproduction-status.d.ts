import type { Report } from "./verdict.ts";
/** A run: when it was, and of which commit. */
export interface RunStamp {
    ts: string;
    head: string;
}
/** The state of the recurring reproduction, as of one record. */
export interface ReproductionStatus {
    last_run: RunStamp;
    /** The latest run that passed as a whole. */
    last_reproduced: RunStamp | null;
    /** The checkpoints that passed. */
    holds: string[];
    /** The suites that passed, where there are any. */
    suites?: string[];
    failing: FailingCheckpoint[];
    next_action: string;
}
export interface FailingCheckpoint {
    /** `null` for what is no one checkpoint's, such as a suite or a law that cannot be read. */
    checkpoint: string | null;
    suite?: string;
    codes: string[];
    /** The first of the runs that have failed since it last held. */
    since: RunStamp;
}
/** The standing after a run, given the one before it. */
export declare function statusAfterRun(report: Report, run: RunStamp, before: ReproductionStatus | undefined): ReproductionStatus;
