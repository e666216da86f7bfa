import { type Finding } from "../core/findings.ts";
import { type PanelSuggestion } from "./panel-rows.ts";
import type { LawEvent, LoopEnd, Mutant, Plan, PlannedCheckpoint, Row, RowKey } from "./row.ts";
import { type SuiteReport } from "./suite-rows.ts";
export type Verdict = "pass" | "fail" | "error" | "halted";
export type Status = "pass" | "fail" | "pending";
/** `report.json`. */
export interface Report extends Pick<Plan, "mode" | "complete" | "base" | "head" | "tree" | "sandbox" | "sandbox_note" | "law_digest" | "drift_digest" | "approvals"> {
    version: 1;
    verdict: Verdict;
    confidence: "high" | "medium" | "low";
    tests_digest: string | null;
    ledger_head: string | null;
    suites: SuiteReport[];
    checkpoints: (PlannedCheckpoint & {
        status: Status;
    } & Pick<Row, "never_passed">)[];
    findings: Finding[];
    loop?: LoopEnd;
    mutants?: Mutant[];
    events?: LawEvent[];
    next_steps?: PanelSuggestion[];
}
export declare const EXIT_STATUS: Record<Verdict, number>;
/** The verdict, from the rows alone. */
export declare function reportOf(all: readonly Row[], ledgerHead: string | null): Report;
/** All but those of a loop's earlier attempts. */
export declare const countingRows: (rows: readonly Row[]) => Row[];
export declare function planOf(rows: readonly Row[]): Plan;
export declare const nameOf: ({ phase, checkpoint, check_name }: RowKey) => string;
/** Whether a command that judges work has ruled without running a verifier, a suite or a check. */
export declare function ranNothing(rows: readonly Row[]): boolean;
