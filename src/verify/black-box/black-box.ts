import type { Location } from "../../core/findings.ts";
import { clip, truncateMiddle } from "../../core/text.ts";
import type { BlackBoxCase } from "../../law/black-box.ts";
import type { BlackBox } from "../../law/contract.ts";
import type { Case } from "../../runners/formats/types.ts";
import { refuseMissingProgram } from "../../workspace/missing-program.ts";
import type { Workspace } from "../../workspace/types.ts";
import { type Execution, NO_CASES } from "../run.ts";
import { callLineFor, prepareCall } from "./call-case.ts";
import { commandFor, commandLineFor, commandMiss } from "./command-case.ts";

/** Starts the work afresh for each case, and compares here, out of its reach. */
export async function runBlackBox(workspace: Workspace, id: string, verifier: BlackBox): Promise<Execution> {
  const started = performance.now();
  const results: CaseResult[] = [];
  for (const one of verifier.cases)
    results.push(await runCase(workspace, one, { checkpoint: id, path: verifier.path }));
  const failed = results.filter(({ status }) => status === "failed");
  const lines = [...failed, ...results.filter(({ status }) => status === "passed")].map(({ log }) => log);
  return {
    ...NO_CASES,
    tool: "black-box",
    command: [...new Set(verifier.cases.map(({ run, call }) => (run ?? call ?? "").trim()))].join("\n"),
    exitCode: failed.length > 0 ? 1 : 0,
    durationMs: performance.now() - started,
    output: truncateMiddle(lines.join("\n"), 16_000),
    cases: results.map(({ name, status, detail }) => ({ name, status, detail })),
  };
}

type CaseResult = Case & { log: string };

async function runCase(workspace: Workspace, one: BlackBoxCase, place: Location): Promise<CaseResult> {
  const { name, call, run = "" } = one;
  const prepared = call ? prepareCall(workspace, one, call, place) : undefined;
  const ending = await workspace.run(prepared?.command ?? commandFor(one, run));
  if (one.exit !== ending.exitCode) refuseMissingProgram(workspace, ending, place);
  let detail: string | undefined;
  if (ending.timedOut) detail = `ran over its limit of ${one.timeout} s`;
  else detail = prepared ? prepared.miss(ending) : commandMiss(one, ending);
  if (detail === undefined) return { name, status: "passed", log: `ok - ${name}` };
  const typed = call ? callLineFor(one, call) : `$ ${commandLineFor(one, run)}`;
  return { name, status: "failed", detail, log: `not ok - ${name}\n  ${clip(typed, 500)}\n  ${detail}` };
}
