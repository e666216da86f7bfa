import fs from "node:fs";
import path from "node:path";
import { Globs, globFault } from "../core/globs.ts";
import { shellQuote } from "../core/text.ts";
import type { Tree } from "../git/tree.ts";
import { shellArgv } from "../process/shell.ts";
import type { ProcessResult } from "../process/types.ts";
import { refuseMissingProgram } from "../workspace/missing-program.ts";
import type { Workspace } from "../workspace/types.ts";
import { askingNodeForTap, namesNodeReporter, refusedSecondReporter } from "./adapters/node-test.ts";
import { Lines } from "./formats/lines.ts";
import { SEPARATOR } from "./formats/names.ts";
import { OutputReader } from "./formats/output.ts";
import { readResults } from "./formats/results.ts";
import type { Case, CaseNameContext, CaseReport, RunFault } from "./formats/types.ts";
import { REPORTER_PRELUDE, reporterFile } from "./reporter.ts";
import { FAILED_LINTERS, STOPPED_EARLY, type SuiteCommand } from "./suite-command.ts";

export interface TestRequest {
  command: SuiteCommand;
  /** The tree that the workspace holds. */
  tree: Tree;
  timeoutSeconds: number;
  /** The most memory for each process, where the system can limit that. */
  memoryBytes?: number;
  /** JUnit files that the command leaves in the workspace. With these, no other result is read. */
  reports?: Globs;
  /** The project's own NODE_OPTIONS. */
  nodeOptions?: string;
}

export interface TestOutcome extends Omit<CaseReport, "passedParents"> {
  process: ProcessResult;
  /** A line of the command failed, and those after it did not run. */
  stoppedEarly: boolean;
}

/** Runs a project's tests in a workspace, and reads their cases. Throws `invalid` for a report that cannot be read. */
export async function runTests(workspace: Workspace, request: TestRequest): Promise<TestOutcome> {
  const { calls, text } = request.command;
  if (calls.length > 0 || namesNodeReporter(text)) return runOnce(workspace, request, {});
  const outcome = await runOnce(workspace, request, askingNodeForTap(request.nodeOptions));
  const { exitCode, stderr } = outcome.process;
  return refusedSecondReporter(exitCode, stderr.text) ? runOnce(workspace, request, {}) : outcome;
}

async function runOnce(workspace: Workspace, request: TestRequest, env: Record<string, string>): Promise<TestOutcome> {
  const { command, tree, timeoutSeconds, memoryBytes, reports } = request;
  const uses = command.calls.map(({ runner }) => runner.suite);
  const results = fs.mkdtempSync(path.join(workspace.outbox.outside, "results"));
  const inside = path.join(workspace.outbox.inside, path.basename(results));
  for (const { name, suite } of command.calls.map(({ runner }) => runner))
    if (suite.reporter) fs.writeFileSync(path.join(results, reporterFile(name)), REPORTER_PRELUDE + suite.reporter);
  for (const [name, text] of uses.flatMap(({ files = {} }) => Object.entries(files)))
    fs.writeFileSync(path.join(results, name), text);
  for (const stale of reportFiles(workspace, reports ?? runnersReports(command))) fs.rmSync(stale);

  const naming: CaseNameContext = {
    root: workspace.root,
    isFile: (file) => tree.has(file),
    groupsFrom: uses.every(({ groupsFrom }) => groupsFrom === uses[0]?.groupsFrom) ? uses[0]?.groupsFrom : undefined,
    foldAssertions: uses.some(({ reportsAssertions }) => reportsAssertions) ? "parent" : "heading",
  };
  const reader = new OutputReader(naming);
  const watches = [...new Set(uses)].flatMap((use) => use.watchForCrash?.() ?? []);
  const log = new Lines((line) => {
    for (const watch of watches) watch.read(line);
  });
  const enter = `cd ${shellQuote(`./${command.dir}`)} || exit`;
  const limit = memoryBytes ? `ulimit -d ${Math.floor(memoryBytes / 1024)} 2>/dev/null; ` : "";
  const preambles = [...new Set(uses.flatMap(({ preamble }) => (preamble ? `${preamble}; ` : [])))].join("");
  const script = `${limit}${preambles}export PATH="$PWD/node_modules/.bin:$PATH"; ${enter}; PATH="$PWD/node_modules/.bin:$PATH"\n${command.text}`;
  const process = await workspace.run({
    argv: shellArgv(script),
    env: Object.assign({ GAVEL_RESULTS: inside, GAVEL_REPORT: `${inside}.xml` }, env, ...uses.map((use) => use.env)),
    timeoutSeconds,
    onOutput(chunk, stream) {
      reader.write(chunk, stream);
      if (watches.length > 0 && stream === "stdout") log.write(chunk);
    },
  });
  log.end();
  const crashes = watches.flatMap((watch) => watch.crash() ?? []).map((text) => ({ text }));

  const parts = await readAll(workspace, request, results, reader, naming);
  const cases = parts.flatMap((part) => part.cases).map((one) => withFile(one, command, tree));
  const stoppedEarly = filesIn(results).some((file) => path.basename(file) === STOPPED_EARLY);
  if (cases.length === 0) refuseMissingProgram(workspace, process, {});
  return {
    cases,
    faults: [...parts.flatMap(({ faults }) => faults), ...crashes, ...failedLinters(results)],
    process,
    stoppedEarly,
  };
}

async function readAll(
  workspace: Workspace,
  { command, reports }: TestRequest,
  results: string,
  output: OutputReader,
  naming: CaseNameContext,
): Promise<CaseReport[]> {
  const readJUnit = async (file: string, label: string) =>
    (await import("./formats/junit.ts")).readJUnit(file, naming, label);
  const parts: CaseReport[] = [];
  for (const file of reportFiles(workspace, reports ?? runnersReports(command)))
    parts.push(await readJUnit(file, path.relative(workspace.written, file)));
  if (reports) return parts;
  if (fs.lstatSync(`${results}.xml`, { throwIfNoEntry: false }))
    return [await readJUnit(`${results}.xml`, "$GAVEL_REPORT")];
  for (const file of filesIn(results)) {
    if (file.endsWith(".jsonl")) parts.push(await readResults(file, naming));
    else if (file.endsWith(".trx")) parts.push((await import("./formats/trx.ts")).readTrx(file, naming));
    else if (file.endsWith(".xml")) parts.push(await readJUnit(file, "the runner's own path"));
  }
  // A runner that left no file prints its results. Beside those that did, what looks like TAP is the tests' own talk.
  return parts.length > 0 && parts.length >= command.calls.length ? parts : [...parts, output.end()];
}

function runnersReports({ calls }: SuiteCommand): Globs {
  const globs = calls.flatMap(({ runner, folder }) =>
    runner.suite.reports ? `${folder}/${runner.suite.reports}` : [],
  );
  return new Globs(globs.filter((glob) => !globFault(glob)));
}

/** Some runners put a case's file first in its name. */
function withFile(one: Case, { calls, dir }: SuiteCommand, tree: Tree): Case {
  const cut = one.name.indexOf(SEPARATOR);
  if (one.file !== undefined || cut < 0) return one;
  const folders = calls.length > 0 ? calls.map(({ folder }) => folder) : [dir];
  const files = new Set(folders.map((folder) => path.posix.join(folder, one.name.slice(0, cut))));
  const [file, rival] = [...files].filter((candidate) => tree.has(candidate));
  return file && !rival ? { ...one, file, name: one.name.slice(cut + SEPARATOR.length) } : one;
}

function failedLinters(results: string): RunFault[] {
  const list = filesIn(results).find((file) => path.basename(file) === FAILED_LINTERS);
  const names = list && fs.statSync(list).size < 10_000 ? fs.readFileSync(list, "utf8").split("\n") : [];
  return [...new Set(names.filter(Boolean))].map((linter) => ({ text: `${linter} failed`, linter }));
}

/** The regular files in a folder that the work could write to, so no link is followed. */
function filesIn(folder: string): string[] {
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const entries = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ name }) => path.join(folder, name)).sort();
}

function reportFiles({ written }: Workspace, reports: Globs): string[] {
  const under = (prefix: string, folder = ""): string[] =>
    fs.readdirSync(path.join(written, folder), { withFileTypes: true }).flatMap((entry) => {
      const file = folder + entry.name;
      if (!file.startsWith(prefix) && !prefix.startsWith(`${file}/`)) return [];
      if (entry.isDirectory()) return under(prefix, `${file}/`);
      return entry.isFile() && file.endsWith(".xml") ? [file] : [];
    });
  return reports.in({ under }).map((file) => path.join(written, file));
}
