// What the package exports.
import { oldNodeMessage } from "../core/node-version.ts";
import type { Report } from "../ledger/verdict.ts";
import type { CheckOptions, GateOptions, ProjectOptions, StatusReport, VerifyOptions } from "./types.ts";

export type { Finding } from "../core/findings.ts";
export type { Report, Verdict } from "../ledger/verdict.ts";
export type * from "./types.ts";

const tooOld = oldNodeMessage();
if (tooOld) throw new Error(tooOld);

const library = () => import("./library.ts");

/** Judges a change against the protected ref. A run that cannot rule resolves too, with the verdict `error`. */
export async function gate(options: GateOptions = {}): Promise<Report> {
  return (await library()).gateReport(options);
}

/** Judges a change by the repository's own tests, with no configuration. It resolves as `gate` does. */
export async function check(options: CheckOptions = {}): Promise<Report> {
  return (await library()).checkReport(options);
}

/** Runs contracts on the working tree, cold. A run that cannot rule resolves too, with the verdict `error`. */
export async function verify(options: VerifyOptions = {}): Promise<Report> {
  return (await library()).verifyReport(options);
}

/** The checkpoints and the next step. If they cannot be read, it rejects with an error whose `findings` say why. */
export async function status(options: ProjectOptions = {}): Promise<StatusReport> {
  return (await library()).statusReport(options);
}
