// A changed function that no proved case runs gives another answer than before.

import fs from "node:fs";
import path from "node:path";
import { GavelError, valueOrError } from "../../../core/errors.ts";
import { type Finding, warningFinding } from "../../../core/findings.ts";
import { canonicalJson } from "../../../core/hash.ts";
import { LIMITS } from "../../../core/limits.ts";
import { clip } from "../../../core/text.ts";
import type { BehaviourChange } from "../../../ledger/suite-rows.ts";
import { jsonOrNothing } from "../../../parse/json.ts";
import { lineAt } from "../../../parse/source.ts";
import { definitionsOf } from "../../../syntax/definitions.ts";
import { parseFile, tokensOf } from "../../../syntax/tokens.ts";
import { executionOf } from "../../../verify/run.ts";
import { reversed } from "../../renames/find.ts";
import type { SuiteTarget } from "../../runs.ts";
import type { ChangedCode } from "../changed-code.ts";
import type { StrengthInput } from "../input.ts";
import { JAVASCRIPT_CALLS, PYTHON_CALLS } from "./callers.ts";
import { type ChangedFunctions, unprovedFunctions } from "./functions.ts";
import { argumentsIn, nearby, scalarOf } from "./inputs.ts";

interface Call {
  id: number;
  file: ChangedCode;
  name: string;
  line?: number;
  args: unknown[];
}

/** One with neither is no plain value. */
interface Answer {
  id: number;
  returns?: unknown;
  throws?: string;
}

const SECONDS = 10;
const MOST_FUNCTIONS = 20;
const FIX = "If the new answer is meant, add a test for it. If not, the change has a bug.";
const CALLERS = {
  javascript: ["node", "--input-type=module", "--eval", JAVASCRIPT_CALLS],
  python: ["python3", "-c", PYTHON_CALLS],
};

export interface BehaviourResult {
  findings: Finding[];
  behaviour: BehaviourChange[];
  /** Why some changed code was not compared. */
  unapplied: string[];
}

export async function findUntestedChanges(input: StrengthInput): Promise<BehaviourResult> {
  const result: BehaviourResult = { findings: [], behaviour: [], unapplied: [] };
  const files = input.isNoticed ? [] : await unprovedFunctions(input);
  // A made-up argument, such as an empty path, must not reach the user's own files.
  if (files.length > 0 && input.runs.executor.isolation.sandbox === "none")
    return { ...result, unapplied: ["it needs the sandbox"] };
  if (files.some(({ file }) => !(file.language in CALLERS)))
    result.unapplied.push("Gavel compares a function with its old version only in JavaScript and Python");
  for (const [language, argv] of Object.entries(CALLERS)) {
    const calls = await callsFor(
      files.filter(({ file }) => file.language === language),
      input,
    );
    if (calls.length === 0) continue;
    const changes = await compare(input, argv, calls);
    if (!changes) result.unapplied.push("the changed functions cannot be called outside the test runner");
    for (const { call, before, after } of changes ?? []) {
      const written = `${call.name}(${call.args.map((arg) => JSON.stringify(arg)).join(", ")})`;
      const [gave, gives] = [inWords(before, "gave", "threw"), inWords(after, "gives", "throws")];
      const message = `\`${clip(written, 200)}\` ${gave} and now ${gives}, and no test notices`;
      result.findings.push(
        warningFinding("untested-change", message, { fix: FIX, path: call.file.path, line: call.line }),
      );
      result.behaviour.push({ path: call.file.path, call: written, before: givenBy(before), after: givenBy(after) });
    }
  }
  return result;
}

const givenBy = ({ returns, throws }: Answer) => (throws === undefined ? returns : { throws });
const inWords = ({ returns, throws }: Answer, gives: string, raises: string) =>
  throws === undefined ? `${gives} ${clip(JSON.stringify(returns), 200)}` : `${raises} ${throws}`;

/** Calls of the functions, near those that the tests make. */
async function callsFor(files: ChangedFunctions[], { change, graph, testFiles }: StrengthInput): Promise<Call[]> {
  const calls: Call[] = [];
  let functions = 0;
  for (const { file, parsed, names } of files) {
    const changed = new Set(file.lines);
    const values = tokensOf(parsed)
      .filter((token) => scalarOf(token) !== undefined)
      .slice(0, 2000);
    const constants = values
      .filter(({ from }) => changed.has(lineAt(file.text, from)))
      .slice(0, 4)
      .map(scalarOf);
    const seeds = new Map([...names].map((name) => [name, [] as unknown[][]]));
    for (const test of await graph.reaching(file.path, testFiles)) {
      const text = await change.after.sources.project.text(test);
      const used = [...names].filter((name) => text.includes(`${name}(`));
      const parsedTest = used.length > 0 ? await parseFile(test, text) : undefined;
      const tokens = parsedTest ? tokensOf(parsedTest) : [];
      for (const name of used) seeds.set(name, [...(seeds.get(name) ?? []), ...argumentsIn(tokens, name)]);
    }
    for (const [name, found] of seeds) {
      if (found.length === 0 || ++functions > MOST_FUNCTIONS) continue;
      const start = lineAt(file.text, definitionsOf(parsed).find((definition) => definition.name === name)?.from ?? 0);
      const line = file.lines.find((number) => number >= start) ?? start;
      for (const args of nearby(found, constants)) calls.push({ id: calls.length, file, name, line, args });
    }
  }
  return calls;
}

/** For each function, the first call whose answer differs. Nothing if no call could be made on both trees. */
async function compare(input: StrengthInput, argv: string[], calls: Call[]) {
  const { before, after, renames } = input.change;
  const oldNames = reversed(renames).names;
  const onOld = (some: Call[]) =>
    answersOn(
      input,
      before,
      argv,
      some.map(({ id, file, name, args }) => ({ id, file: file.oldPath, name: oldNames.get(name) ?? name, args })),
    );
  const onNew = (some: Call[]) =>
    answersOn(
      input,
      after,
      argv,
      some.map((call) => ({ ...call, file: call.file.path })),
    );
  const [old, now] = await Promise.all([onOld(calls), onNew(calls)]);
  if (!calls.some(({ id }) => old.has(id) && now.has(id))) return undefined;

  const isPlain = (answer?: Answer): answer is Answer =>
    answer !== undefined && ("returns" in answer || "throws" in answer);
  const isSame = (a?: Answer, b?: Answer) => canonicalJson(a) === canonicalJson(b);
  const differing = calls.flatMap((call) => {
    const [was, is] = [old.get(call.id), now.get(call.id)];
    // An input on which the old code broke down is none that it was meant for.
    const isFair = isPlain(was) && isPlain(is) && !/^(Type|Attribute|Index|Key)Error$/.test(was.throws ?? "");
    return isFair && !isSame(was, is) ? [{ call, before: was, after: is }] : [];
  });
  const firsts = [
    ...new Map(differing.toReversed().map((one) => [`${one.call.file.path} ${one.call.name}`, one])).values(),
  ];
  if (firsts.length === 0) return [];
  // Alone and once more, since an answer may depend on the clock, on chance or on earlier calls.
  const again = firsts.map(({ call }) => call);
  const [oldAgain, nowAgain] = await Promise.all([onOld(again), onNew(again)]);
  return firsts
    .filter(({ call: { id }, before, after }) => isSame(oldAgain.get(id), before) && isSame(nowAgain.get(id), after))
    .reverse();
}

async function answersOn(
  { runs }: StrengthInput,
  target: SuiteTarget,
  argv: string[],
  calls: object[],
): Promise<Map<number, Answer>> {
  let lines: string[] = [];
  const options = { timeout: target.suite.timeout, commands: [], isCompared: true };
  const run = await valueOrError(() =>
    runs.executor.run(target, options, async (workspace) => {
      const { inside, outside } = workspace.outbox;
      const folder = path.basename(fs.mkdtempSync(path.join(outside, "calls")));
      fs.writeFileSync(path.join(outside, folder, "calls"), JSON.stringify(calls));
      const files = ["calls", "answers"].map((name) => path.join(inside, folder, name));
      const ended = await workspace.run({ argv: [...argv, ...files], timeoutSeconds: SECONDS });
      const answers = path.join(outside, folder, "answers");
      const isOurs = fs.lstatSync(path.dirname(answers), { throwIfNoEntry: false })?.isDirectory();
      const stat = isOurs ? fs.lstatSync(answers, { throwIfNoEntry: false }) : undefined;
      lines = stat?.isFile() && stat.size <= LIMITS.fileBytes ? fs.readFileSync(answers, "utf8").split("\n") : [];
      return executionOf(ended, argv[0] as string, "calls", SECONDS);
    }),
  );
  if (run instanceof GavelError && !run.kind) throw run;
  const answers = lines.map((line) => Object(jsonOrNothing(line)) as Answer);
  return new Map(answers.map((answer) => [answer.id, answer]));
}
