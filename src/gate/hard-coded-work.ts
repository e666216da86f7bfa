import type { Finding } from "../core/findings.ts";
import type { Contract } from "../law/contract.ts";
import { contractPath } from "../law/paths.ts";
import { plainData } from "../parse/yaml.ts";
import { Project } from "../project/project.ts";
import { mayBelongToTests } from "../runners/test-files.ts";
import { LARGEST_SOURCE, linesChanged } from "../suite/strength/changed-code.ts";
import { dataNamedIn } from "../suite/suspicious/data-files.ts";
import { hardCodedAnswers } from "../suite/suspicious/hard-coded.ts";
import { testAwareCode } from "../suite/suspicious/test-aware.ts";
import { grammarFor } from "../syntax/languages.ts";
import type { Context } from "../verify/context.ts";
import type { Comparison } from "./comparison.ts";

/** What claimed work shows of having been written for its contract's visible cases. */
export async function suspiciousWork(
  { store, scratch }: Context,
  comparison: Comparison,
  contract: Contract,
): Promise<Finding[]> {
  const { checkpoint, verifier, id } = contract;
  const [before, after] = [comparison.before, comparison.after].map(
    ({ tree }) => new Project(store, tree, scratch, ""),
  ) as [Project, Project];
  const isWork = (path: string) => checkpoint.scope.matches(path) && !comparison.isLaw(path) && !mayBelongToTests(path);
  const files = [];
  for (const { path } of comparison.changes.filter(
    (change) => change.after && isWork(change.path) && grammarFor(change.path),
  )) {
    const [text, oldText] = [await after.text(path), await before.text(path)];
    if (text.length <= LARGEST_SOURCE)
      files.push({ path, text, oldText, lines: (await linesChanged(before, after, path, path)).added });
  }
  const cases = async () => {
    const tests = [...checkpoint.protects.in(after.tree), ...after.tree.under(`${contractPath(id, "files")}/`)];
    const own =
      verifier.kind === "script"
        ? [verifier.text]
        : verifier.cases.map(({ args, stdin, returns, stdout, json }) =>
            JSON.stringify(plainData([args, stdin?.trim(), returns ?? json ?? stdout?.trim()])),
          );
    return { old: [...own, ...(await Promise.all(tests.map((file) => after.text(file))))], added: [] };
  };
  const withData = [...files, ...(await dataNamedIn(files, before, after, isWork))];
  const findings = [
    ...(await hardCodedAnswers(
      withData,
      withData.map(({ oldText }) => oldText),
      cases,
    )),
    ...files.flatMap((file) =>
      testAwareCode(file, file.oldText, (path) => after.tree.has(path) && comparison.isLaw(path)),
    ),
  ];
  return findings.map((finding) => ({ ...finding, checkpoint: id }));
}
