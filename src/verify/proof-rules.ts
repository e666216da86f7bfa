import { asWarning, errorFinding, type Finding, warningFinding } from "../core/findings.ts";
import { formatList } from "../core/text.ts";
import type { Contract } from "../law/contract.ts";
import type { Fixture } from "../law/fixtures.ts";
import type { EntryState } from "./entry-state.ts";
import { HOW_TO_NAME_CASES } from "./layers.ts";
import { errorExcerpt, namesOf, type Run } from "./run.ts";
import { passedNames, passes } from "./verifier-result.ts";

/** A fixture ran, did not apply, or reached beyond the scope. One that is on the protected ref already has `aged`. */
export type FixtureRun = { fixture: Fixture } & (
  | { run: Run }
  | { stale: string; aged: boolean }
  | { beyond: string[] }
);

export interface Evidence {
  /** On the entry state, or on the work if there is no entry state. */
  start: Run;
  trials: FixtureRun[];
  entry?: EntryState;
  /** The contract of a done checkpoint is being amended, and its fixtures may have aged. */
  amending: boolean;
}

const wrongRunsOf = ({ start, trials, entry }: Evidence): Run[] => [
  ...(entry ? [start] : []),
  ...trials.flatMap((trial) => ("run" in trial ? [trial.run] : [])),
];

/** The runs that name the lock's cases, and the others. One that passed nothing may have broken down, and names none. */
export function runsByUse(evidence: Evidence): { sources: Run[]; others: Run[] } {
  const telling = wrongRunsOf(evidence).filter((run) => namesOf(run, "passed").length > 0);
  return evidence.entry ? { sources: telling, others: [] } : { sources: [evidence.start], others: telling };
}

/** Steps 3 to 5 of the proof. `cases` are those for the lock. */
export function evaluateProof(
  contract: Contract,
  evidence: Evidence,
  cases: string[],
): { neverPassed: string[]; findings: Finding[] } {
  const { start, trials, entry, amending } = evidence;
  const wrongRuns = wrongRunsOf(evidence);
  const everPassed = new Set([start, ...wrongRuns].flatMap(passedNames));

  const findings = trials.flatMap((trial) => trialFindings(contract, trial, cases, amending));
  if (entry && passes(start, cases)) findings.unshift(notRed(contract, entry));
  const tellsApart = wrongRuns.some((run) => namesOf(run, "passed").length > 0 && namesOf(run, "failed").length > 0);
  if (!tellsApart || cases.length === 0) {
    const unreadable = wrongRuns.find((run) => run.unreadable)?.unreadable ?? [];
    const weak = [...unreadable, weakProof(contract, evidence, wrongRuns)];
    findings.push(...(amending && cases.length > 0 ? weak.map(asWarning) : weak));
  }
  return { neverPassed: [...new Set(cases)].filter((name) => !everPassed.has(name)).sort(), findings };
}

function trialFindings({ id, rubric }: Contract, trial: FixtureRun, cases: string[], amending: boolean): Finding[] {
  const { name, path } = trial.fixture;
  const place = { checkpoint: id, path };
  if ("stale" in trial) {
    const message = `the fixture ${name} does not apply: ${trial.stale}`;
    const fix = "Make it again from the code as it is now.";
    return [
      trial.aged
        ? warningFinding("stale-fixture", message, { fix, ...place })
        : errorFinding("invalid", message, { fix, ...place }),
    ];
  }
  if ("beyond" in trial) {
    const fix = "A fixture is wrong work, so keep it to the scope and the state file.";
    const finding = errorFinding(
      "weak-proof",
      `the fixture ${name} reaches outside the scope: ${formatList(trial.beyond)}`,
      {
        fix,
        ...place,
      },
    );
    return [amending ? asWarning(finding) : finding];
  }
  // With a rubric, the panel has the last word.
  if (rubric || !passes(trial.run, cases)) return [];
  return [
    errorFinding("fixture-accepted", `the verifier passes on the fixture ${name}`, {
      fix: "Add a case that this wrong work fails.",
      ...place,
    }),
  ];
}

const NOT_RED_FIXES: Record<EntryState["origin"], string> = {
  "working-tree":
    "Add a case that fails today. If the work is on this branch already, name the protected ref with --base; if it came before the contract, set adopted: true.",
  reverted: "Add a case that fails on the protected ref. If the work came before the contract, set adopted: true.",
  "lock-commit":
    "It shares a file with another claim, and the commit that added its lock holds the work too. Land them apart.",
};

function notRed({ id, verifier }: Contract, { origin }: EntryState): Finding {
  return errorFinding("not-red", "the verifier passes without the work", {
    fix: NOT_RED_FIXES[origin],
    checkpoint: id,
    path: verifier.path,
  });
}

function weakProof({ id, verifier }: Contract, { start }: Evidence, wrongRuns: Run[]): Finding {
  const headline =
    "no run passed one case and failed another, so nothing shows that the verifier tells right from wrong";
  const last = wrongRuns.at(-1) ?? start;
  const passedNone = wrongRuns.length > 0 && wrongRuns.every((run) => namesOf(run, "passed").length === 0);
  const cause =
    last.faults[0]?.text ?? last.cases.find(({ detail }) => detail)?.detail ?? errorExcerpt(last.output, 3).join("\n");
  const addFixture = `Add a fixture that gets some cases right: write wrong work, and save it with \`gavel fixture ${id} NAME\`.`;
  const namesNone = [start, ...wrongRuns].every((run) => run.cases.length === 0);
  const fix = namesNone
    ? `${addFixture} The verifier named no case in any run, as when it does not compile without the work. If it did run: ${HOW_TO_NAME_CASES}`
    : addFixture;
  const message = passedNone && cause ? `${headline}\nthe last run said: ${cause}` : headline;
  return errorFinding("weak-proof", message, { fix, checkpoint: id, path: verifier.path });
}
