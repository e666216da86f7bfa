import { asWarning, error, type Finding, warning } from "../core/findings.ts";
import { someOf } from "../core/text.ts";
import type { Contract } from "../law/contract.ts";
import { casesNotIn } from "../law/lock.ts";
import { findingsOfLayers, type Layer } from "../verify/layers.ts";
import { binding, passedNames } from "../verify/ruling.ts";
import { namesOf } from "../verify/run.ts";

/**
 * Rule 5 for a done checkpoint that fails: is that this pull request's doing? `there` holds the same layers
 * as `here`, from the protected tree. Returns the findings that count.
 */
export function blame(contract: Contract, here: Layer[], there: Layer[], strictBecause?: string): Finding[] {
  const { id } = contract;
  const failures = findingsOfLayers(here);
  const place = { checkpoint: id, path: failures[0]?.path };
  const { broken, cases } = losses(contract, here, there);
  if (broken.length > 0 || cases.length > 0) {
    const what = cases.length > 0 ? cases : broken.map((name) => `the ${name} layer`);
    const message = ["this change breaks what holds on the protected ref", ...someOf(what, 10)].join("\n");
    return [
      ...failures,
      error("regression", message, { fix: `Mend the change. Reproduce: gavel verify ${id}`, ...place, cases }),
    ];
  }
  const passedNone = namesOf(here.at(-1)?.run, "passed").length === 0;
  const counts = strictBecause ?? (passedNone ? "no case passed, as on a broken machine" : undefined);
  const fix = `Mend ${id} on the protected ref, in a pull request of its own.`;
  if (counts)
    return [
      ...failures,
      error("pre-existing", `it fails on the protected ref too, and still counts: ${counts}`, { fix, ...place }),
    ];
  return [
    ...failures.map(asWarning),
    warning("pre-existing", "it fails in the same way on the protected ref", { fix, ...place }),
  ];
}

function losses({ checkpoint, lock }: Contract, here: Layer[], there: Layer[]): { broken: string[]; cases: string[] } {
  const [now, then] = [here.at(-1), there.at(-1)];
  const broken = now && then?.findings.length === 0 ? [now.name] : [];
  // A case that is in neither the lock nor the protected tree's failures cannot be an old failure.
  const known = new Set([...namesOf(then?.run, "failed"), ...(lock?.cases ?? [])]);
  const newlyFailing = namesOf(now?.run, "failed").filter((name) => !known.has(name));
  const lost = binding(casesNotIn(namesOf(then?.run, "passed"), passedNames(now?.run)), checkpoint);
  return { broken, cases: [...new Set([...lost, ...newlyFailing])] };
}
