import type { NextStep } from "../result.ts";
export interface Overlap {
    checkpoints: string[];
    /** Files that they share, and globs of one that reach into the others. */
    paths: string[];
}
export interface CheckpointStatus {
    id: string;
    state: "draft" | "frozen" | "done";
    /** The contract differs from its lock. */
    changed: boolean;
    deliverable: string;
    scope: readonly string[];
    needs: string[];
    /** Its prerequisites that are not done. */
    waits_for: string[];
}
export interface SuiteStatus {
    id: string;
    run: string;
    dir: string;
    scope: readonly string[];
}
export interface ProjectStatus {
    goal: string;
    suites: SuiteStatus[];
    /** Each after those that it needs. */
    checkpoints: CheckpointStatus[];
    overlaps: Overlap[];
    next: NextStep;
}
