// The code changed, and no test shows it.
import { errorFinding, type Finding, warningFinding } from "../../core/findings.ts";
import { formatList, plural, truncateList } from "../../core/text.ts";
import { placeOfCase } from "../places.ts";
import { isAuxiliary } from "./changed-code.ts";
import type { StrengthInput } from "./input.ts";

const FIX = "Add a test that fails on the old code and passes on the new.";

export async function findUnproved({ change, code, pairing, proved, onOldCode }: StrengthInput): Promise<Finding[]> {
  const isRequired = change.after.suite.require.includes("proof");
  const files = code.map(({ path }) => path).filter((path) => isRequired || !isAuxiliary(path));
  // Where the old code cannot be set up, every case looks new, and none was tried on it.
  const added = onOldCode?.cases.length ? pairing.added.filter(({ status }) => status === "passed") : [];
  if (files.length === 0 || proved.length > 0) return [];
  if (!added[0]) {
    const message = `no test shows what the change of ${formatList(files, 3)} does, and this suite requires one`;
    return isRequired ? [errorFinding("unproved", message, { fix: FIX, path: files[0] })] : [];
  }
  const cases = added.map(({ name }) => name);
  const headline = `${plural(cases.length, "new test passes", "new tests pass")} on the old code too, so nothing shows what the change does`;
  const details = { fix: FIX, ...(await placeOfCase(added[0], change.after.sources)), cases };
  return [
    (isRequired ? errorFinding : warningFinding)("unproved", [headline, ...truncateList(cases)].join("\n"), details),
  ];
}
