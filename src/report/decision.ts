import { CANNOT_RULE, type Code } from "../core/codes.ts";
import { type Finding, isError } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import type { Approval } from "../ledger/row.ts";
import type { Report } from "../ledger/verdict.ts";

/** What only a person can let through, with the nouns that count it. */
const APPROVABLE: Partial<Record<Code, [one: string, many: string]>> = {
  "expectation-changed": ["old test that fails on the new code", "old tests that fail on the new code"],
  "test-removed": ["removed or skipped test", "removed or skipped tests"],
  "test-weakened": ["weakened test", "weakened tests"],
  "law-unapproved": ["change to Gavel's settings or contracts", "changes to Gavel's settings or contracts"],
  drift: ["file changed outside the allowed scope", "files changed outside the allowed scope"],
};

/** What each kind of approval is about, in a reader's words. */
export const APPROVAL_SUBJECTS: Record<Approval["kind"], string> = {
  tests: "the tests",
  law: "the settings or contracts",
  drift: "the files outside the scope",
};

/** What the reader of a report must do about it, in a sentence or two for each matter. It quotes no user's text. */
export function decisionsOn({ verdict, findings }: Report): string[] {
  const errors = findings.filter(isError);
  if (errors.some(({ code }) => CANNOT_RULE.has(code)))
    return ["Gavel could not finish, so there is no verdict on the code. Fix the cause below, and run it again."];
  if (verdict === "halted") return ["The agent stopped before its work was done. Its handoff says how to go on."];
  const awaiting = counted(errors);
  const blocking = errors.filter(({ code }) => !APPROVABLE[code]).length;
  if (errors.length > 0)
    return [
      awaiting && `Is this intended: ${awaiting}? If so, approve it. If not, have it undone.`,
      blocking > 0 &&
        `${plural(blocking, awaiting ? "other error" : "error")} must be fixed. No approval lets ${blocking > 1 ? "them" : "it"} pass.`,
    ].filter((sentence): sentence is string => Boolean(sentence));
  if (findings.length === 0) return [];
  const allowed = counted(findings);
  const warnings = `Nothing blocks, but read ${findings.length > 1 ? plural(findings.length, "warning") : "the warning"} below.`;
  return [allowed ? `${warnings} Gavel let this through: ${allowed}.` : warnings];
}

function counted(findings: Finding[]): string {
  return Object.entries(APPROVABLE)
    .flatMap(([code, nouns]) => {
      const own = findings.filter((finding) => finding.code === code);
      const count = own.reduce((sum, { cases }) => sum + (cases?.length || 1), 0);
      return count > 0 ? [plural(count, ...nouns)] : [];
    })
    .join(", ");
}
