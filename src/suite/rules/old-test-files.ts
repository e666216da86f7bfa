// Which old tests can give another result on the new code than the candidate's tests did.
import path from "node:path";
import type { Case } from "../../runners/formats/types.ts";
import { isShared, type SuiteChange } from "../change.ts";

/** The changed test files, where each has a process of its own. Nothing if others can be affected too. */
export async function filesThatCanDiffer(
  change: SuiteChange,
  expected: readonly Case[],
): Promise<string[] | undefined> {
  const { before, after, oldTests, side } = change;
  const calls = [...before.command.calls, ...after.command.calls];
  const isIsolated = calls.every(({ runner, words }) =>
    runner.suite.isolatesFiles?.(
      words.map(({ value }) => value),
      side.settings,
    ),
  );
  if (change.isRedefined || calls.length === 0 || !isIsolated) return undefined;
  const withCases = new Set(expected.map(({ file }) => file));
  const files: string[] = [];
  for (const { path, before: now, after: old } of after.tree.changesTo(oldTests.tree)) {
    const isTest = calls.some(({ runner }) => runner.tests.test(path) && !runner.settings?.test(path));
    if (old ? !withCases.has(path) : !isTest) return undefined;
    if (await isShared(path, (now ? after : before).sources.project)) return undefined;
    if (old) files.push(path);
  }
  return files;
}

/**
 * The test files in folders with no changed test, where each folder has a process of its own. In a shared process all must
 * run: a new file can patch the code for the others, and imports do not tell which of them use it.
 */
export function filesThatCannotDiffer({ before, after, oldTests, renames, isRedefined }: SuiteChange): string[] {
  const runners = [...before.command.calls, ...after.command.calls].map(({ runner }) => runner);
  const isIsolated = runners.length > 0 && runners.every(({ suite }) => suite.isolatesFolders);
  const isTest = (file: string) => runners.some(({ tests }) => tests.test(file));
  const edited = after.tree.changesTo(oldTests.tree).map((one) => one.path);
  if (isRedefined || !isIsolated || renames.files.size + renames.names.size > 0 || !edited.every(isTest)) return [];
  const folders = new Set(edited.map((file) => path.posix.dirname(file)));
  return oldTests.tree.under("").filter((file) => isTest(file) && !folders.has(path.posix.dirname(file)));
}
