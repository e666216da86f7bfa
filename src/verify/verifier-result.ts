import { errorFinding, type Finding, withKind } from "../core/findings.ts";
import { fitsWildcard, plural, truncateList } from "../core/text.ts";
import type { Contract } from "../law/contract.ts";
import { casesNotIn } from "../law/lock.ts";
import type { Checkpoint } from "../law/settings.ts";
import { failureLines } from "./failure-lines.ts";
import { errorExcerpt, fixFor, namesOf, type Run } from "./run.ts";

const NO_SPACE = /\bENOSPC\b|no space left on device|disk quota exceeded/i;

/** A verifier passes only if it exits 0, nothing in it fails, and every locked case passed. */
export function passes(run: Run, locked: readonly string[]): boolean {
  return endedWell(run) && unrunCases(run, locked).length === 0;
}

/** Why the run does not pass; nothing if it does. */
export function verifierFindings(run: Run, contract: Contract, locked: readonly string[]): Finding[] {
  if (run.unreadable && run.timedOutAfter === undefined) return run.unreadable;
  const { id, verifier } = contract;
  const findings: Finding[] = [];
  const place = { checkpoint: id, path: verifier.path };
  const failed = namesOf(run, "failed");
  if (!endedWell(run)) {
    const line =
      verifier.kind === "black-box" ? verifier.cases.find(({ name }) => name === failed[0])?.line : undefined;
    const message = [headline(run), ...details(run)].join("\n");
    const finding = errorFinding("verifier", message, {
      fix: fixFor(run, `Reproduce: gavel verify ${id}`),
      ...place,
      line,
      cases: failed,
    });
    findings.push(run.buildFailed ? withKind(finding, { name: "build-failed" }) : finding);
  }
  const missing = unrunCases(run, locked);
  // A run that broke down before its first case has lost them all, and that is no news.
  if (missing.length > 0 && (endedWell(run) || run.cases.length > 0)) {
    const skipped = new Set(namesOf(run, "skipped"));
    const lines = truncateList(
      missing.map((name) => `${name}: ${skipped.has(name) ? "skipped" : "not reported"}`),
      10,
    );
    const message = [`${plural(missing.length, "locked case")} did not run`, ...lines].join("\n");
    const fix = [
      `Every case in the lock must run and pass. Reproduce: gavel verify ${id}`,
      `If you renamed or removed one on purpose, run: gavel amend ${id} --because "<why>"`,
    ].join("\n");
    findings.push(errorFinding("case-missing", message, { fix, ...place, cases: missing }));
  }
  return findings;
}

/** The names that a lock may hold: all but the optional ones. */
export function withoutOptionalCases(names: string[], { optionalCases }: Checkpoint): string[] {
  return names.filter((name) => !optionalCases.some((pattern) => fitsWildcard(name, pattern)));
}

/** The cases and parents that passed. */
export const passedNames = (run: Run | undefined): string[] => [
  ...namesOf(run, "passed"),
  ...(run?.passedParents ?? []),
];

/** How a command went wrong, to follow its name. */
export function endingOf({ timedOutAfter, exitCode }: Run): string {
  return timedOutAfter === undefined ? `exited with ${exitCode}` : `ran over its limit of ${timedOutAfter} s`;
}

/** As the system words it, and not in the name of a test. */
export function ranOutOfSpace(run: Run | undefined): boolean {
  const names = [...new Set(run?.cases.map(({ name }) => name.split(" > ").at(-1) as string))];
  const complaints = run?.output.split("\n").filter((line) => NO_SPACE.test(line)) ?? [];
  return complaints.some((line) => !names.some((name) => NO_SPACE.test(name) && line.includes(name)));
}

function endedWell(run: Run): boolean {
  return run.exitCode === 0 && !run.unreadable && run.faults.length === 0 && namesOf(run, "failed").length === 0;
}

export function unrunCases(run: Run, locked: readonly string[]): string[] {
  return casesNotIn(locked, [...passedNames(run), ...namesOf(run, "failed")]);
}

function headline(run: Run): string {
  if (run.buildFailed) return `the build ${endingOf(run)}`;
  const [passed, failed] = [namesOf(run, "passed").length, namesOf(run, "failed").length];
  if (failed > 0 && run.timedOutAfter === undefined) return `${passed} of ${plural(passed + failed, "case")} pass`;
  return run.exitCode === 0 ? "the verifier reported a failure outside its cases" : `the verifier ${endingOf(run)}`;
}

function details(run: Run): string[] {
  const faults = truncateList(
    run.faults.map(({ text }) => text),
    3,
  );
  const known = [...failureLines(run.cases.filter(({ status }) => status === "failed")), ...faults];
  return known.length > 0 ? known : errorExcerpt(run.output);
}
