import { errorFinding, type Finding, warningFinding } from "../core/findings.ts";
import { byCodeUnit } from "../core/hash.ts";
import { clip, plural, truncateList } from "../core/text.ts";
import type { Mutant } from "../ledger/row.ts";

/** What came of one checkpoint's mutants. */
export interface Tally {
  checkpoint: string;
  mutants: Mutant[];
  /** How many the time bound kept from running. */
  notRun: number;
}

export function survivorsOf({ mutants }: Tally): Mutant[] {
  return mutants
    .filter(({ status }) => status === "survived")
    .sort((a, b) => byCodeUnit(a.path, b.path) || a.line - b.line || byCodeUnit(a.id, b.id));
}

/** Such as `score 80%: 8 killed, 2 survived, 1 unviable`. */
export function scoreLine(tally: Tally): string {
  const score = scoreOf(tally);
  const counts = (["killed", "survived", "unviable"] as const).map((status) => `${countOf(tally, status)} ${status}`);
  if (tally.notRun > 0) counts.push(`${tally.notRun} not run`);
  // Rounded down, so that a score under the minimum never reads as the minimum.
  return `${score === undefined ? "no score" : `score ${Math.floor(score * 10) / 10}%`}: ${counts.join(", ")}`;
}

export function scoreFindings(tally: Tally, minScore = 0): Finding[] {
  const { checkpoint, notRun } = tally;
  const score = scoreOf(tally);
  if (score === undefined) return [noScore(tally, minScore > 0)];
  const found = score < minScore ? errorFinding : warningFinding;
  const findings = survivorsOf(tally).map(({ id, path, line, description, diff }) => {
    const changed = diff
      .split("\n")
      .slice(3)
      .filter((text) => /^[+-]/.test(text));
    const lines = [
      `${description}: the verifier still passes`,
      ...truncateList(
        changed.map((text) => clip(text.trimEnd(), 200)),
        12,
      ),
    ];
    const fix = `Add a case that fails on it, and check with: gavel harden ${checkpoint} --mutant ${id}`;
    return found("mutant-survived", lines.join("\n"), { fix, checkpoint, path, line });
  });
  if (notRun === 0) return findings;
  const message = `time ran out with ${plural(notRun, "mutant")} to go, so the score rests on the others`;
  return [...findings, warningFinding("advice", message, { fix: "Raise --minutes.", checkpoint })];
}

function scoreOf(tally: Tally): number | undefined {
  const [killed, survived] = [countOf(tally, "killed"), countOf(tally, "survived")];
  return killed + survived === 0 ? undefined : (100 * killed) / (killed + survived);
}

const countOf = ({ mutants }: Tally, wanted: Mutant["status"]) =>
  mutants.filter(({ status }) => status === wanted).length;

function noScore({ checkpoint, mutants, notRun }: Tally, demanded: boolean): Finding {
  let [cause, fix] = ["no mutant builds", "Raise --max-mutants, or try another --seed."];
  if (notRun > 0) [cause, fix] = ["time ran out before a viable mutant ran", "Raise --minutes."];
  else if (mutants.length === 0) {
    cause = "the scope has no JavaScript, TypeScript, Python, Go or Rust to mutate";
    fix = "Name the checkpoints that have some. Test this one with wrong work of your own: see gavel fixture --help";
  }
  const message = `there is no score: ${cause}`;
  if (!demanded) return warningFinding("advice", message, { fix, checkpoint });
  return errorFinding(notRun > 0 ? "environment" : "invalid", message, { fix, checkpoint });
}
