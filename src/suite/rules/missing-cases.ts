// Rule 3: no case goes missing.
import { cached } from "../../core/async.ts";
import { errorFinding, type Finding } from "../../core/findings.ts";
import { plural, truncateList } from "../../core/text.ts";
import type { Case } from "../../runners/formats/types.ts";
import type { SuiteChange } from "../change.ts";
import type { Pairing } from "../pairing.ts";
import { placeOfCase } from "../places.ts";

const FIX = "Restore the test. If it is flaky or in the way, fix it instead of dropping it.";

/** The old cases that ran, and are now skipped or gone with none in their place. */
export function missingCases({ partners, gone }: Pairing): Case[] {
  const skipped = [...partners].filter(([old, now]) => old.status !== "skipped" && now.status === "skipped");
  return [...gone, ...skipped.map(([old]) => old)];
}

/** One finding for each test as it is written, and one for a whole file that is gone. */
export async function missingFindings(missing: Case[], { partners }: Pairing, change: SuiteChange): Promise<Finding[]> {
  const { before, after } = change;
  const groups = new Map<unknown, Case[]>();
  for (const one of missing) {
    const test = await before.sources.locate(one);
    const file = test?.file ?? one.file;
    const isFileGone = file !== undefined && !after.tree.has(file) && !partners.has(one);
    cached(groups, isFileGone || !test ? `${file} ${partners.has(one)}` : test, () => []).push(one);
  }
  const findings: Finding[] = [];
  for (const cases of groups.values()) {
    const [first, second] = cases as [Case, ...Case[]];
    const skipped = partners.get(first);
    const place = await (skipped ? placeOfCase(skipped, after.sources) : placeOfCase(first, before.sources));
    const names = cases.map(({ name }) => name);
    const isStillWritten =
      !skipped && place.path && after.tree.get(place.path)?.oid === before.tree.get(place.path)?.oid;
    const fate = skipped ? "now skipped" : isStillWritten ? "no longer run" : "gone";
    const message = second
      ? [`${plural(names.length, "test")} are ${fate}`, ...truncateList(names, 10)].join("\n")
      : `the test "${first.name}" is ${fate}`;
    findings.push(errorFinding("test-removed", message, { fix: FIX, ...place, cases: names }));
  }
  return findings;
}
