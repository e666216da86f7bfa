import type { Code } from "./codes.ts";

export interface Location {
  checkpoint?: string;
  path?: string;
  line?: number;
}

export interface Finding extends Location {
  code: Code;
  level: "error" | "warning";
  /** What is wrong. The first line stands alone; further lines give detail. */
  message: string;
  /** What to do next. Never a weaker contract. */
  fix: string;
  /** The names of the cases that failed or are missing. */
  cases?: string[];
}

type Details = Omit<Finding, "code" | "level" | "message">;

export function errorFinding(code: Code, message: string, details: Details): Finding {
  return { code, level: "error", message, ...details };
}

export function warningFinding(code: Code, message: string, details: Details): Finding {
  return { code, level: "warning", message, ...details };
}

export const asWarning = (finding: Finding): Finding => ({ ...finding, level: "warning" });

export const isError = (finding: Finding): boolean => finding.level === "error";
