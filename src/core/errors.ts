import type { Code } from "./codes.ts";
import { errorFinding, type FailureKind, type Finding, KIND, type Location, withKind } from "./findings.ts";

/** Gavel cannot go on, and the findings say why. Anything else that is thrown is a fault of the machine or a bug. */
export class GavelError extends Error {
  readonly findings: Finding[];

  constructor(findings: Finding[], options?: ErrorOptions) {
    super(findings.map((finding) => finding.message).join("\n"), options);
    this.findings = findings;
  }

  get kind(): FailureKind | undefined {
    return this.findings[0]?.[KIND];
  }
}

export interface ErrorDetails extends Location {
  kind?: FailureKind;
  /** What was caught. Leave it out if it may quote a secret. */
  cause?: unknown;
}

export function invalidError(message: string, fix: string, details: ErrorDetails = {}): GavelError {
  return errorWithCode("invalid", message, fix, details);
}

export function environmentError(message: string, fix: string, details: ErrorDetails = {}): GavelError {
  return errorWithCode("environment", message, fix, details);
}

function errorWithCode(code: Code, message: string, fix: string, { kind, cause, ...place }: ErrorDetails): GavelError {
  const finding = withKind(errorFinding(code, message, { fix, ...place }), kind);
  return new GavelError([finding], cause === undefined ? {} : { cause });
}

export function diskFullError(place: Location = {}): GavelError {
  return environmentError(
    "the disk is full",
    "Free some space, or point TMPDIR at a larger disk, and run again.",
    place,
  );
}

/** Explains whatever was thrown, with no stack trace. */
export function findingsFromError(thrown: unknown): Finding[] {
  if (thrown instanceof GavelError) return thrown.findings;
  const code = systemCode(thrown);
  if (code === "ENOSPC" || code === "EDQUOT") return diskFullError().findings;
  const fix = code
    ? "Check that the path exists and that this user may use it, then run again."
    : "This is a bug in Gavel. Please report it with the command that you ran.";
  return environmentError(messageOf(thrown), fix).findings;
}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

/** The `ENOENT` or the like of a failed system call. */
export function systemCode(thrown: unknown): string | undefined {
  return thrown instanceof Error && "syscall" in thrown && "code" in thrown ? String(thrown.code) : undefined;
}

/** The result of `work`, or the `GavelError` that it threw. */
export async function valueOrError<T>(work: () => T | Promise<T>): Promise<T | GavelError> {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof GavelError) return thrown;
    throw thrown;
  }
}
