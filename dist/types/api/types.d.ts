import type { ProjectStatus } from "../setup/status/types.ts";
export interface ProjectOptions {
    /** A folder of the repository. Default: the current one. */
    cwd?: string;
    /** Takes the place of `process.env`, so it needs a `PATH`. */
    env?: Record<string, string | undefined>;
    /** Cancels the call. */
    signal?: AbortSignal;
}
export interface JudgeOptions extends ProjectOptions {
    /** Where report.json, ledger.jsonl and summary.md go, from `cwd`. Default: they are not written. */
    out?: string;
    /** How many runs go side by side. Default: one for each core. */
    jobs?: number;
    /** Whether to run the work in bubblewrap. Default: `auto`. */
    sandbox?: "auto" | "required" | "off";
}
export interface ChangeOptions extends JudgeOptions {
    /** The protected ref. Default: origin's default branch, else main or master. */
    base?: string;
    /** The change. Default: the working tree, with uncommitted files. */
    head?: string;
    /** Who made the change, for `exempt`. */
    author?: string;
    /** The change's branch, which may bear an agent's mark. Default: that of `head`. */
    branch?: string;
    /** Digests that a person has approved. */
    approve?: readonly string[];
}
export interface CheckOptions extends ChangeOptions {
    /** The command that runs the tests. Default: the protected ref's suites, or what `init` would write. */
    test?: string;
    /** The most faults that are put into the code, in place of each suite's own `mutants`. */
    mutants?: number;
}
export interface GateOptions extends ChangeOptions {
    /** Check the law, claims and scope only, and run no code. */
    static?: boolean;
    /** Run one share of the checkpoints, such as `2/4`. */
    shard?: string;
}
export interface VerifyOptions extends JudgeOptions {
    /** The checkpoints. Default: all that are done. */
    ids?: readonly string[];
}
/** What `gavel status --json` prints. */
export interface StatusReport extends ProjectStatus {
    version: 1;
}
