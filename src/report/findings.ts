import { type Finding, isError } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import { groupBy } from "./rows.ts";

export interface FindingGroup {
  shown: Finding[];
  /** Such as `and 12 more drift findings`, when some are left out. */
  rest?: string;
}

export function errorsFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
}

/**
 * The first few findings of each code, so that a thousand of one kind cannot hide one of another. Advice that several
 * in a row share is given once, under the last of them.
 */
export function firstOfEachCode(findings: readonly Finding[], most: number): FindingGroup[] {
  const kindOf = (finding: Finding) => `${finding.code} ${isError(finding) ? "finding" : "warning"}`;
  const groups = [...groupBy(errorsFirst(findings), kindOf)];
  const shown = groups.flatMap(([, all]) => all.slice(0, most));
  const following = new Map(shown.map((finding, at) => [finding, shown[at + 1]]));
  return groups.map(([kind, all]) => ({
    shown: all.slice(0, most).map((finding) => withoutAdviceOf(following.get(finding), finding)),
    rest: all.length > most ? `and ${plural(all.length - most, `more ${kind}`)}` : undefined,
  }));
}

function withoutAdviceOf(next: Finding | undefined, finding: Finding): Finding {
  const repeated = new Set(next?.fix.split("\n"));
  return {
    ...finding,
    fix: finding.fix
      .split("\n")
      .filter((line) => !repeated.has(line))
      .join("\n"),
  };
}

/** The checkpoint and the file, as far as the finding names them. */
export function placesOf({ checkpoint, suite, path, line }: Finding): string[] {
  return [checkpoint, path && line ? `${path}:${line}` : (path ?? suite)].filter((place) => place !== undefined);
}

/** Whether a finding's details hold a diff, of code or of an assertion's values. */
export const isDiff = (details: readonly string[]): boolean => details.some((line) => /^[-+] /.test(line));

/** Such as `2 errors, 1 warning`; empty when there are none. */
export function tally(findings: readonly Finding[]): string {
  const errors = findings.filter(isError).length;
  const warnings = findings.length - errors;
  return [errors > 0 && plural(errors, "error"), warnings > 0 && plural(warnings, "warning")]
    .filter(Boolean)
    .join(", ");
}
