import type { Report } from "../ledger/verdict.ts";
import type { CheckOptions, GateOptions, ProjectOptions, StatusReport, VerifyOptions } from "./types.ts";
export type { Finding } from "../core/findings.ts";
export type { Report, Verdict } from "../ledger/verdict.ts";
export type * from "./types.ts";
/** Judges a change against the protected ref. A run that cannot rule resolves too, with the verdict `error`. */
export declare function gate(options?: GateOptions): Promise<Report>;
/** Judges a change by the repository's own tests, with no configuration. It resolves as `gate` does. */
export declare function check(options?: CheckOptions): Promise<Report>;
/** Runs contracts on the working tree, cold. A run that cannot rule resolves too, with the verdict `error`. */
export declare function verify(options?: VerifyOptions): Promise<Report>;
/** The checkpoints and the next step. If they cannot be read, it rejects with an error whose `findings` say why. */
export declare function status(options?: ProjectOptions): Promise<StatusReport>;
