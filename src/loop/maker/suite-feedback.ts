import path from "node:path";
import { saveFile } from "../../core/files.ts";
import type { Finding } from "../../core/findings.ts";
import type { Store } from "../../git/store.ts";
import { isRegular } from "../../git/tree.ts";
import type { Law } from "../../law/law.ts";
import { isInLawDir } from "../../law/paths.ts";
import { NEEDS_TESTS_APPROVAL } from "../../ledger/suite-rows.ts";
import { isTestFile } from "../../runners/test-files.ts";
import { withheldUnder } from "./hidden-paths.ts";

export const OLD_TESTS_ADVICE =
  "The tests that were there before you are run as they were, so changing, skipping or deleting one does not help. " +
  "Put each back, and make the code pass it. If the spec asks for another answer, dispute the contract.";

export const isAboutOldTest = ({ code }: Finding): boolean => NEEDS_TESTS_APPROVAL.includes(code);

/**
 * Whether a suite's finding is of one test or file that the maker has, so that its values are no secret. Withheld data,
 * such as a snapshot, may be what any test expects.
 */
export function isOfOpenTest({ path: file, line, cases = [] }: Finding, law: Law): boolean {
  const isWithheld = withheldUnder(law);
  // With no line, the path of a failing case is only a guess.
  const isPlaced = cases.length === 1 && (line !== undefined || cases[0] === file);
  if (file === undefined || !isPlaced || isWithheld(file)) return false;
  return [...law.tree.entries.keys()].every((other) => isInLawDir(other) || isTestFile(other) || !isWithheld(other));
}

/**
 * Writes the files whose tests the last attempt changed or dropped, as they were, and tells if there are any. After a
 * resume the maker's own repository no longer has them.
 */
export async function saveOldTests(store: Store, law: Law, findings: Finding[], folder: string): Promise<boolean> {
  const isWithheld = withheldUnder(law);
  const named = new Set(findings.filter(isAboutOldTest).flatMap((finding) => finding.path ?? []));
  const files = [...law.tree.entries].filter(
    ([file, entry]) => named.has(file) && isRegular(entry) && !isWithheld(file),
  );
  for (const [file, { oid }] of files) saveFile(path.join(folder, file), await store.read(oid));
  return files.length > 0;
}
