import { type Finding, isError } from "../core/findings.ts";
import { canonicalJson, digestOf } from "../core/hash.ts";

/**
 * What tells one failure from another: the error codes with their checkpoints and failing case names.
 * Order, wording and warnings do not count. It is `null` when nothing is an error.
 */
export function signatureOf(findings: readonly Finding[]): string | null {
  const facts = findings
    .filter(isError)
    .flatMap(({ code, checkpoint = null, cases = [] }) =>
      [null, ...cases].map((name) => canonicalJson([code, checkpoint, name])),
    );
  return facts.length === 0 ? null : digestOf([...new Set(facts)].sort());
}
