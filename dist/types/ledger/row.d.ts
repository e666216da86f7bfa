import type { Finding } from "../core/findings.ts";
import type { CheckName } from "./check-name.ts";
import type { PanelRecord } from "./panel-rows.ts";
import type { ReproductionStatus } from "./reproduction-status.ts";
import type { SuiteFacts, TestsApproval } from "./suite-rows.ts";
export declare const LEDGER_FORMAT = 1;
export type Phase = "baseline" | "after" | "review" | "proof" | "control" | "mutation";
/** What tells one check from another. */
export interface RowKey {
    phase: Phase;
    checkpoint: string | null;
    check_name: CheckName;
}
/** One line of a ledger. */
export interface Row extends RowKey {
    seq: number;
    ts: string;
    task_id: string;
    tool: string;
    command: string | null;
    exit_code: number | null;
    output_snippet: string;
    /** The check's own result. A verifier that rightly rejects a fixture has not passed. */
    passed: boolean;
    findings: Finding[];
    duration_ms: number;
    tree: string | null;
    /** The hash of the contract that was applied. */
    contract: string | null;
    /** How many cases ended each way, on a row that ran a verifier. */
    cases?: {
        passed: number;
        failed: number;
        skipped: number;
    };
    /** On a `lock` row: the locked cases that no run of the proof passed. */
    never_passed?: string[];
    /** In an agent loop, the attempt that this row is of. Such a row is history, and no part of the verdict. */
    attempt?: number;
    /** On the last row of an agent loop. */
    loop?: LoopEnd;
    /** On a `mutation` row. */
    mutant?: Mutant;
    /** On a row of an audit. */
    event?: LawEvent;
    /** On a `review` row. */
    review?: PanelRecord;
    /** On the last row of a record. */
    standing?: ReproductionStatus;
    /** On the candidate's row of a suite. */
    suite?: SuiteFacts;
    /** On the `tests` row. */
    tests?: TestsApproval;
    /** On the first row only. */
    plan?: Plan;
    /** On the `law` row. */
    law?: LawSummary;
    /** The SHA-256 of the line before, without its line end. */
    prev: string | null;
}
/** A row before the ledger has numbered and chained it. */
export type RowInput = Pick<Row, "phase" | "check_name" | "passed"> & Partial<Omit<Row, "seq" | "prev">>;
/** What was to be judged, and which rows must follow for there to be a verdict. */
export interface Plan {
    format: number;
    gavel: string;
    /** The command: `gate`, `freeze`, `verify` and so on. */
    mode: string;
    /** False when not every rule was applied: a static gate, or one shard. */
    complete: boolean;
    base: string | null;
    head: string | null;
    tree: string | null;
    /** The name of the branch that was taken as the base, where the user named none. */
    assumed_base?: string;
    /** The tree holds changes that `head` does not. */
    uncommitted?: boolean;
    author?: string;
    branch?: string;
    /** The pull requests of a merge queue, first to last. */
    queue?: {
        name: string;
        base: string;
        head: string;
        author?: string;
        branch?: string;
        authored_head?: string;
    }[];
    /** The gate stopped after rule 3, and ran no code. */
    static?: boolean;
    shard?: {
        index: number;
        count: number;
    };
    sandbox: "bubblewrap" | "none";
    /** Why `auto` found no sandbox. */
    sandbox_note?: string;
    /** The operating system and the processor. Each tool that runs has a row `tool:<name>` with its version. */
    system: string;
    /** How often `reproduce` runs each checkpoint. */
    times?: number;
    /** The head of the ledger that `reproduce` replays. */
    replays?: string;
    law_digest: string | null;
    drift_digest: string | null;
    approvals: Approval[];
    checkpoints: PlannedCheckpoint[];
    /** The ids of the suites. */
    suites?: string[];
    /** A key that is listed twice needs two rows. */
    required: RowKey[];
}
export interface Approval {
    kind: "law" | "drift" | "tests";
    digest: string;
    /** A login, or `--approve`. */
    by: string;
}
export interface PlannedCheckpoint {
    id: string;
    deliverable: string;
    state: "draft" | "frozen" | "done";
    needs: string[];
    claimed: boolean;
    hash: string | null;
}
/** What an approver is asked to approve. */
export interface LawSummary {
    files: {
        path: string;
        change: "added" | "changed" | "deleted";
    }[];
    /** The top-level keys of loop.yml that changed. */
    settings: string[];
    contracts: {
        checkpoint: string;
        change: "frozen" | "amended" | "reopened" | "retired";
        from: string | null;
        to: string | null;
        /** The reasons of its new amendments. */
        reasons: string[];
    }[];
    /** The work changes too, so the law may have been fitted to it. */
    with_work: boolean;
}
export declare const LOOP_ENDINGS: readonly ["done", "iterations", "tokens", "minutes", "spin", "drift", "dispute", "review", "cancelled"];
export interface LoopEnd {
    stopped: (typeof LOOP_ENDINGS)[number];
    /** The attempts of the whole run. */
    iterations: number;
    /** Where the work that passed is. */
    branch: string | null;
    tokens: number;
    minutes: number;
}
export interface Mutant {
    /** The same for the same change to the same file. */
    id: string;
    checkpoint: string;
    path: string;
    line: number;
    /** One that does not build is `unviable`, and counts neither way. */
    status: "killed" | "survived" | "unviable";
    description: string;
    diff: string;
}
/** One freeze, amendment, reopening or retirement. */
export interface LawEvent {
    checkpoint: string;
    change: "frozen" | "amended" | "reopened" | "retired";
    from: string | null;
    to: string | null;
    commit: string;
    author: string;
    date: string;
    reason: string | null;
    /** Who changed the lock, where that landed apart from its amendment. */
    applied?: {
        commit: string;
        author: string;
        date: string;
    };
    /** What the contract stopped demanding, a line for each kind. */
    weakened: string[];
}
