// A changed line of code has a fault that no test catches.
import pLimit from "p-limit";
import { allOrThrow, cached } from "../../core/async.ts";
import { type Finding, warningFinding } from "../../core/findings.ts";
import { definitionAt, definitionsOf } from "../../syntax/definitions.ts";
import { parseFile } from "../../syntax/tokens.ts";
import { type ChangedCode, isAuxiliary } from "./changed-code.ts";
import type { FaultRuns } from "./fault-runs.ts";
import { type CodeFault, diffOf, faultsIn, lineOf, rankOf } from "./faults.ts";
import type { StrengthInput } from "./input.ts";

const FIX = "Add a test that fails with this fault, or remove code that nothing needs.";
const NEAREST_FILES = 3;
const LEAST_SECONDS = 20;

/** The faults on each changed line, the likeliest to survive first. */
export async function faultsOnChangedLines(code: ChangedCode[]): Promise<CodeFault[][]> {
  const lines: CodeFault[][] = [];
  for (const { path, text, lines: numbers } of code.filter(
    (file) => file.lines.length > 0 && !isAuxiliary(file.path),
  )) {
    const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1), text.length + 1];
    const faults = (await faultsIn(path, text)).sort((a, b) => a.edit.from - b.edit.from);
    let next = 0;
    for (const number of numbers) {
      const own: CodeFault[] = [];
      for (; (faults[next]?.edit.from ?? Infinity) < (starts[number] ?? 0); next++)
        if ((faults[next] as CodeFault).edit.from >= (starts[number - 1] ?? 0)) own.push(faults[next] as CodeFault);
      // On new code, a branch that no test takes says more than a result that is a little off.
      const order = (fault: CodeFault) => (fault.edit.kind === "condition" ? -1 : rankOf(fault));
      if (own.length > 0) lines.push(own.sort((a, b) => order(a) - order(b)));
    }
  }
  return lines;
}

/** Tries up to `budget` faults, dealt out evenly among the lines. A line is left at its first survivor. */
export async function findUnpinned(
  input: StrengthInput,
  faultRuns: FaultRuns,
  lines: CodeFault[][],
  budget: number,
): Promise<{ findings: Finding[]; untried: number }> {
  const { candidate, runs } = input;
  const chosen = new Set(
    lines
      .flatMap((faults) => faults.map((fault, turn) => ({ fault, turn })))
      .sort((a, b) => a.turn - b.turn || rankOf(a.fault) - rankOf(b.fault))
      .slice(0, budget)
      .map(({ fault }) => fault),
  );
  // A survivor has run every test that reaches it, which may be the whole suite. These are only warnings.
  const deadline = performance.now() + Math.max(LEAST_SECONDS * 1000, candidate.durationMs / 2);
  const reach = new Map<string, Promise<string[]>>();
  const inTurn = pLimit(runs.executor.context.jobs);
  let untried = 0;
  const tryLine = async (faults: CodeFault[]): Promise<Finding[]> => {
    let survivor: number | undefined;
    // The faults of one line run side by side too. Only the first survivor counts, so the finding is always the same.
    const tries = faults.map((fault, index) =>
      inTurn(async () => {
        if (survivor !== undefined && survivor < index) return;
        if (!chosen.has(fault) || performance.now() > deadline) return void untried++;
        const reaching = await cached(reach, fault.path, () => input.graph.reaching(fault.path, input.testFiles));
        const { status } = await faultRuns.withNewTests(fault, await choicesFor(fault, reaching, input), true);
        if (status === "survived") survivor = Math.min(index, survivor ?? index);
      }),
    );
    await allOrThrow(tries);
    const fault = faults[survivor ?? -1];
    if (!fault) return [];
    const message = [`no test fails if you ${fault.edit.description} on this line`, ...diffOf(fault)].join("\n");
    return [warningFinding("unpinned", message, { fix: FIX, path: fault.path, line: lineOf(fault) })];
  };
  const findings = await allOrThrow(lines.map(tryLine));
  return { findings: findings.flat(), untried };
}

/** First the changed tests, then a few that name the function, and then the others that reach it. If none seems to, all. */
async function choicesFor(fault: CodeFault, reaching: string[], { change, changedTests, testFiles }: StrengthInput) {
  if (reaching.length === 0) return [undefined];
  const parsed = await parseFile(fault.path, fault.text);
  const name = parsed && definitionAt(definitionsOf(parsed), fault.edit.from)?.name;
  const naming: string[] = [];
  for (const file of reaching)
    if (name && (await change.after.sources.project.text(file)).includes(name)) naming.push(file);
  const changed = reaching.filter((file) => changedTests.includes(file)).slice(0, NEAREST_FILES);
  const near = naming.filter((file) => !changed.includes(file)).slice(0, NEAREST_FILES);
  const rest = reaching.filter((file) => !changed.includes(file) && !near.includes(file));
  return [changed, near, rest.length > testFiles.length / 2 ? undefined : rest];
}
