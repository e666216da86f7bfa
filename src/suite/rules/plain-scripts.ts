// A test that names no cases, such as a plain script, shows only in the exit status. So does a coverage threshold or a
// check of the format, and old tests need not meet those on new code.
import type { Case } from "../../runners/formats/types.ts";
import type { SuiteChange } from "../change.ts";
import type { SuiteRuns } from "../runs.ts";

/**
 * For old tests that fail by their exit status alone: a file with no cases, if they pass once all such files are as
 * the change has them. More tests, which is what a threshold wants, are then not what made the difference.
 */
export async function bentScript(
  runs: SuiteRuns,
  { before, after, oldTests, renames }: SuiteChange,
  expected: readonly Case[],
): Promise<string | undefined> {
  const withCases = new Set<string | undefined>();
  for (const one of expected) {
    const file = one.file ?? (await before.sources.locate(one))?.file ?? "";
    withCases.add(renames.files.get(file) ?? file);
  }
  const isNewTest = (file: string) => after.command.calls.some(({ runner }) => runner.tests.test(file));
  const edits = oldTests.tree
    .changesTo(after.tree)
    .filter(({ path, before: old }) => (old ? !withCases.has(path) : !isNewTest(path)));
  const edited = edits.find(({ before: old }) => old);
  if (!edited) return undefined;
  const tree = await runs.executor.store.edit(oldTests.tree, new Map(edits.map(({ path, after: now }) => [path, now])));
  return (await runs.onOther({ ...oldTests, tree })).exitCode === 0 ? edited.path : undefined;
}
