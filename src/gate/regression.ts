import { asWarning, errorFinding, type Finding, warningFinding } from "../core/findings.ts";
import { truncateList } from "../core/text.ts";
import type { Contract } from "../law/contract.ts";
import { casesNotIn } from "../law/lock.ts";
import { findingsOfLayers, type Layer } from "../verify/layers.ts";
import { namesOf, type Run } from "../verify/run.ts";
import { passedNames, unrunCases, withoutOptionalCases } from "../verify/verifier-result.ts";

/**
 * Rule 5 for a done checkpoint that fails: is that this pull request's doing? `there` holds the same layers
 * as `here`, from the protected tree. Returns the findings that count.
 */
export function classifyFailure(contract: Contract, here: Layer[], there: Layer[], strictBecause?: string): Finding[] {
  const { id } = contract;
  const [now, then] = [here.at(-1), there.at(-1)] as [Layer, Layer];
  const failures = findingsOfLayers(here);
  const place = { checkpoint: id, path: failures[0]?.path };

  const cases = brokenCases(contract, now.run, then.run);
  if (cases.length > 0 || then.findings.length === 0 || breaksDownAnew(now.run, then.run)) {
    const named = now.name === "sealed" ? [] : cases;
    const message = [
      "this checkpoint passes on the protected ref, and the change breaks it",
      ...truncateList(named, 10),
    ].join("\n");
    const fix = failures.every(({ code }) => code === "case-missing")
      ? `Bring the cases back. If you renamed or removed them on purpose, run: gavel amend ${id} --because "<why>"`
      : `Fix the change. Reproduce: gavel verify ${id}`;
    return [...failures, errorFinding("regression", message, { fix, ...place, cases: named })];
  }
  const fix = `Fix ${id} on the protected ref, in a pull request of its own.`;
  const counts = strictBecause ?? nothingPassed(now);
  return counts
    ? [
        ...failures,
        errorFinding("pre-existing", `it fails on the protected ref too, and still counts: ${counts}`, {
          fix,
          ...place,
        }),
      ]
    : [
        ...failures.map(asWarning),
        warningFinding("pre-existing", "it fails in the same way on the protected ref", { fix, ...place }),
      ];
}

function brokenCases({ checkpoint, lock }: Contract, now?: Run, then?: Run): string[] {
  // A case that is in neither the lock nor the protected tree's failures cannot be an old failure.
  const known = new Set([...namesOf(then, "failed"), ...(lock?.cases ?? [])]);
  const newlyFailing = namesOf(now, "failed").filter((name) => !known.has(name));
  const lost = withoutOptionalCases(casesNotIn(namesOf(then, "passed"), passedNames(now)), checkpoint);
  // A case that failed before is excused only while it is still there to fail.
  const unrun = (run?: Run) => (run ? unrunCases(run, lock?.cases ?? []) : []);
  const dropped = then ? casesNotIn(unrun(now), unrun(then)) : [];
  return [...new Set([...lost, ...newlyFailing, ...dropped])];
}

/** A hang or a crash is a failure that no case shows. */
function breaksDownAnew(now?: Run, then?: Run): boolean {
  const breakdowns = (run?: Run) => [
    Number(run?.timedOutAfter !== undefined),
    Number(run !== undefined && run.exitCode !== 0 && namesOf(run, "failed").length === 0),
    run?.faults.length ?? 0,
  ];
  const before = breakdowns(then);
  return breakdowns(now).some((count, kind) => count > (before[kind] ?? 0));
}

function nothingPassed({ name, run }: Layer): string | undefined {
  if (!run) return "it keeps the verifier from running";
  return name === "verifier" && namesOf(run, "passed").length === 0
    ? "no case passed, as on a broken machine"
    : undefined;
}
