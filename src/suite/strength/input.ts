import { readManifest } from "../../project/package-json.ts";
import type { Project } from "../../project/project.ts";
import type { Case } from "../../runners/formats/types.ts";
import { isShared, type SuiteChange } from "../change.ts";
import { mayHoldInlineTests } from "../inline-tests.ts";
import type { Pairing } from "../pairing.ts";
import type { SuiteRun, SuiteRuns } from "../runs.ts";
import { type ChangedCode, changedCode } from "./changed-code.ts";
import { ImportGraph } from "./import-graph.ts";

/** What the four rules have found out about a change whose suite passes. */
export interface RuleResults {
  candidate: SuiteRun;
  pairing: Pairing;
  proved: Case[];
  /** The run of the new tests on the old code, if there was one. */
  onOldCode?: SuiteRun;
  /** An old test fails on the new code, and so has shown already that the behaviour changes. */
  isNoticed: boolean;
}

/** A change's code and tests, and which reach which. */
export interface Survey {
  runs: SuiteRuns;
  change: SuiteChange;
  code: ChangedCode[];
  graph: ImportGraph;
  /** The candidate's files that the runner takes as tests. */
  testFiles: string[];
  /** Those of them that the change adds or edits. */
  changedTests: string[];
}

/** What the search for weak tests works with. */
export type StrengthInput = Survey & RuleResults;

/** `cases` are the candidate's, which are needed only if they name their files. */
export async function surveyChange(runs: SuiteRuns, change: SuiteChange, cases: readonly Case[]): Promise<Survey> {
  const { project } = change.after.sources;
  const testFiles = await testFilesOf(change, cases);
  return {
    runs,
    change,
    code: await changedCode(change),
    graph: new ImportGraph(project, (await readManifest(project, change.after.suite.dir)).name),
    testFiles,
    changedTests: testFiles.filter((file) => change.oldTests.tree.get(file)?.oid !== project.tree.get(file)?.oid),
  };
}

/** The runner's own word, if it says which file each case is in. */
async function testFilesOf(change: SuiteChange, cases: readonly Case[]): Promise<string[]> {
  const reported = new Set(cases.flatMap(({ file }) => file ?? []));
  if (reported.size > 0) return [...reported].sort();
  const { tree, command, sources } = change.after;
  const files: string[] = [];
  for (const file of tree.under(command.dir === "." ? "" : `${command.dir}/`)) {
    const isTest = change.side.has(file) && command.calls.some(({ runner }) => runner.tests.test(file));
    if (isTest ? !(await isShared(file, sources.project)) : await holdsInlineTests(file, sources.project))
      files.push(file);
  }
  return files;
}

async function holdsInlineTests(file: string, project: Project): Promise<boolean> {
  return mayHoldInlineTests(file) && (await project.text(file)).includes("#[test]");
}
