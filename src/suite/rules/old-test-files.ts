// Which old tests can give another result on the new code than the candidate's tests did.
import path from "node:path";
import type { Case } from "../../runners/formats/types.ts";
import { isShared, type SuiteChange } from "../change.ts";
import { unreachedTests } from "../reached/unreached-tests.ts";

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

/** A test file can patch the code for those in its process, which helps only where they reach the change or failed before. */
export async function filesThatCannotDiffer(change: SuiteChange, expected: readonly Case[]): Promise<string[]> {
  const { before, after, oldTests, renames } = change;
  const runners = [...before.command.calls, ...after.command.calls].map(({ runner }) => runner);
  if (change.isRedefined || runners.length === 0 || renames.files.size + renames.names.size > 0) return [];
  const isTest = (file: string) => runners.some(({ tests }) => tests.test(file));
  const edited = after.tree.changesTo(oldTests.tree).map((one) => one.path);
  if (runners.every(({ suite }) => suite.isolatesFolders) && edited.every(isTest)) {
    const folders = new Set(edited.map((file) => path.posix.dirname(file)));
    return oldTests.tree.under("").filter((file) => isTest(file) && !folders.has(path.posix.dirname(file)));
  }
  const unreached = expected.some(({ status }) => status === "failed") ? [] : await unreachedTests(change);
  return unreached === "all" ? [] : unreached;
}
