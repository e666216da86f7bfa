import { cached } from "../core/async.ts";
import { diskFullError, GavelError } from "../core/errors.ts";
import type { Globs } from "../core/globs.ts";
import type { Entry, Tree } from "../git/tree.ts";
import type { Settings, Suite } from "../law/settings.ts";
import { settingsOfSuite } from "../law/suite-settings.ts";
import type { RowInput } from "../ledger/row.ts";
import { Project } from "../project/project.ts";
import type { RunFault } from "../runners/formats/types.ts";
import { runTests } from "../runners/run-tests.ts";
import { suiteCommand } from "../runners/suite-command.ts";
import { mayBelongToTests } from "../runners/test-files.ts";
import type { Executor } from "../verify/executor.ts";
import { executionOf, NO_CASES, type Run, type RunTarget, runToRowFields } from "../verify/run.ts";
import { ranOutOfSpace } from "../verify/verifier-result.ts";
import { variableIn } from "../workspace/environment.ts";
import type { Warming } from "../workspace/types.ts";

/** A tree, and how its tests are run. */
export interface SuiteTarget {
  tree: Tree;
  /** With the suite's own in them. */
  settings: Settings;
  suite: Suite;
  warming?: Warming;
  /** The scopes of the checkpoints that the change claims. Their contracts test that code, and the suite need not. */
  claimedScopes?: Globs[];
}

export function suiteTarget({ tree, settings }: RunTarget, suite: Suite): SuiteTarget {
  return { tree, settings: settingsOfSuite(settings, suite), suite };
}

export interface SuiteRun extends Run {
  /** Only some of the test files were run. */
  isNarrowed: boolean;
  /** Set-up failed, a program is missing, or the report is unreadable. That says nothing of the tests. */
  didNotStart?: boolean;
}

export interface SuiteRunOptions {
  /** Run only these test files, if the runner can be told so. */
  files?: string[];
  /** Nor the cases of other files in their folders, where the runner takes folders. */
  ownCases?: boolean;
  /** For a runner that takes no files: run only the cases whose names hold this. */
  named?: string;
  /** A fresh run with no other going, and with the linters. Only such a run confirms or excuses a failure. */
  alone?: boolean;
  /** Files that stand in for the tree's own, after set-up. */
  overlay?: ReadonlyMap<string, Entry>;
  /** For code that is expected to be wrong: less time than the suite has, and the most memory for each process. */
  limits?: { seconds?: number; bytes?: number };
}

/** Runs a suite on any tree, each time in a cold workspace. It decides nothing. */
export class SuiteRuns {
  readonly executor: Executor;
  readonly #shared = new Map<string, Promise<SuiteRun>>();

  constructor(executor: Executor) {
    this.executor = executor;
  }

  projectOf(tree: Tree): Project {
    const { store, scratch } = this.executor.context;
    return new Project(store, tree, scratch, store.checkout.root);
  }

  /** The whole command, on the tree that is being judged. If it cannot be started, Gavel cannot rule. */
  onCandidate(target: SuiteTarget, { alone }: SuiteRunOptions = {}): Promise<SuiteRun> {
    return this.#run(target, { alone, onlyTests: false, isCompared: false });
  }

  /** On a tree that the candidate is compared with. If the suite cannot be started there, that is the run's fault. */
  async onOther(target: SuiteTarget, options: SuiteRunOptions = {}, withLinters = false): Promise<SuiteRun> {
    try {
      return await this.#run(target, { ...options, onlyTests: !withLinters, isCompared: true });
    } catch (thrown) {
      if (!(thrown instanceof GavelError) || !(thrown.kind || thrown.findings[0]?.code === "invalid")) throw thrown;
      const ended = { exitCode: 1, durationMs: 0, output: thrown.message, faults: [{ text: thrown.message }] };
      return {
        ...NO_CASES,
        ...ended,
        tree: target.tree.id,
        tool: "sh",
        command: target.suite.run,
        isNarrowed: false,
        didNotStart: true,
      };
    }
  }

  async #run(
    target: SuiteTarget,
    how: SuiteRunOptions & { onlyTests: boolean; isCompared: boolean },
  ): Promise<SuiteRun> {
    const { suite, settings, warming } = target;
    const { files, ownCases, named, alone, overlay, limits, onlyTests, isCompared } = how;
    const seconds = Math.min(suite.timeout, limits?.seconds ?? Infinity);
    // A report that was committed must not pass for this run's.
    const stale = suite.reports?.in(target.tree).filter((file) => file.endsWith(".xml")) ?? [];
    const { tree } = await this.without(target, stale);
    const texts = ownCases && files ? await this.#textsOf(files, tree, overlay) : undefined;
    const command = await suiteCommand(this.projectOf(tree), { ...suite, files, texts, named, onlyTests });
    const nodeOptions = variableIn(settings.env, this.executor.context.env, "NODE_OPTIONS");
    const request = {
      command,
      tree,
      timeoutSeconds: seconds,
      memoryBytes: limits?.bytes,
      reports: suite.reports,
      nodeOptions,
    };
    const start = async (): Promise<SuiteRun> => {
      const testFiles = () => suite.tests?.in(tree) ?? tree.under("").filter(mayBelongToTests);
      const options = { testFiles, timeout: suite.timeout, commands: [command.text], alone, isCompared, warming };
      const run = await this.executor.run(
        { tree, settings },
        options,
        async (workspace) => {
          const { process, cases, faults, stoppedEarly } = await runTests(workspace, request);
          return {
            ...executionOf(process, command.calls[0]?.runner.name ?? "sh", suite.run, seconds),
            cases,
            faults,
            stoppedEarly,
          };
        },
        { files: overlay },
      );
      if (run.exitCode !== 0 && ranOutOfSpace(run)) throw diskFullError();
      return { ...run, tree: target.tree.id, isNarrowed: command.isNarrowed };
    };
    // Two rules may ask the same of one tree, as when a change touches only tests.
    const key = JSON.stringify([tree.id, command.text, suite, settings, limits]);
    const run = await (alone || overlay ? start() : cached(this.#shared, key, start));
    const linter = command.calls.map(({ runner }) => runner.suite.linter).find((own) => own?.mayHaveFailed(run.faults));
    if (onlyTests || !linter) return run;
    return withLinterApart(linter.name, run, await this.#run(target, { ...how, onlyTests: true }));
  }

  #textsOf(files: string[], tree: Tree, overlay?: ReadonlyMap<string, Entry>): Promise<string[]> {
    const entries = files.flatMap((file) => overlay?.get(file) ?? tree.get(file) ?? []);
    return Promise.all(entries.map(async ({ oid }) => (await this.executor.store.read(oid)).toString()));
  }

  /** The same target, less some files of its tree. */
  async without(target: SuiteTarget, files: string[]): Promise<SuiteTarget> {
    const tree = await this.executor.store.edit(target.tree, new Map(files.map((file) => [file, undefined])));
    return { ...target, tree };
  }
}

/** A runner's own linter keeps the tests of what it rejects from running. An old complaint must not excuse those. */
function withLinterApart(name: string, linted: SuiteRun, unlinted: SuiteRun): SuiteRun {
  const isLinters = ({ part }: RunFault) => part !== undefined && !unlinted.faults.some((other) => other.part === part);
  const complaints = linted.faults.filter(isLinters).map((fault) => ({ ...fault, linter: `${name} of ${fault.part}` }));
  if (complaints.length === 0) return linted;
  const others = linted.faults.filter(({ linter }) => linter);
  const output = `${linted.output}\n${unlinted.output}`;
  return { ...unlinted, output, faults: [...unlinted.faults, ...others, ...complaints] };
}

/** The fields of a ledger row that show a run. Gavel's reporters print nothing, so the failures are added. */
export function evidenceOf(run: SuiteRun): Partial<RowInput> {
  const failed = run.cases.filter(({ status }) => status === "failed").slice(0, 20);
  const lines = [
    ...failed.map(({ name, detail }) => `failed: ${name}${detail ? `: ${detail}` : ""}`),
    ...run.faults.slice(0, 20).map(({ text }) => text),
  ];
  return { ...runToRowFields(run), output_snippet: [...lines, run.output].join("\n").trim() };
}
