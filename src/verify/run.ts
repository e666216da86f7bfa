import { stripVTControlCharacters } from "node:util";
import type { GavelError } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { clip, truncateList, truncateMiddle } from "../core/text.ts";
import type { Tree } from "../git/tree.ts";
import type { Law } from "../law/law.ts";
import type { Settings } from "../law/settings.ts";
import type { RowInput } from "../ledger/row.ts";
import type { ProcessResult } from "../process/types.ts";
import type { Case, CaseReport } from "../runners/formats/types.ts";

/** A tree, and the settings that it runs under. */
export interface RunTarget {
  tree: Tree;
  settings: Settings;
}

export const targetOf = ({ tree, config }: Law): RunTarget => ({ tree, settings: config.settings });

/** What happened in one cold run of a verifier or a check. Whether that is a pass is decided elsewhere. */
export interface Run extends CaseReport {
  tree: string;
  tool: string;
  command: string;
  exitCode: number | null;
  /** The limit in seconds, if the whole run went over it. */
  timedOutAfter?: number;
  buildFailed?: boolean;
  /** The cases are from JUnit, where a name that is repeated may be one case that was tried again. */
  mayListReruns?: boolean;
  /** A line of a suite's command failed, and those after it did not run. */
  stoppedEarly?: boolean;
  /** It failed after trying to reach a network that the sandbox keeps from it. */
  wantedNetwork?: boolean;
  /** Why the verifier's report could not be read. */
  unreadable?: Finding[];
  /** The script went on although a program that it asked for is missing. */
  missingProgram?: GavelError;
  durationMs: number;
  output: string;
}

export type Execution = Omit<Run, "tree">;

export const NO_CASES: CaseReport = { cases: [], passedParents: [], faults: [] };

export function executionOf(ending: ProcessResult, tool: string, command: string, timeout: number): Execution {
  return {
    ...NO_CASES,
    tool,
    command,
    exitCode: ending.exitCode,
    timedOutAfter: ending.timedOut ? timeout : undefined,
    durationMs: ending.durationMs,
    output: truncateMiddle(
      [ending.stdout.text, ending.stderr.text]
        .map((text) => text.trimEnd())
        .filter(Boolean)
        .join("\n"),
      16_000,
    ),
  };
}

export function namesOf(run: Run | undefined, ...statuses: Case["status"][]): string[] {
  return run?.cases.filter(({ status }) => statuses.includes(status)).map(({ name }) => name) ?? [];
}

/** The fields of a ledger row that show a run. */
export function runToRowFields(run: Run): Partial<RowInput> {
  const count = (status: Case["status"]) => namesOf(run, status).length;
  return {
    tool: run.tool,
    command: run.command,
    exit_code: run.exitCode,
    output_snippet: [...(run.output.length > 3000 ? failuresOf(run) : []), run.output].join("\n"),
    duration_ms: run.durationMs,
    tree: run.tree,
    ...(run.cases.length > 0 && {
      cases: { passed: count("passed"), failed: count("failed"), skipped: count("skipped") },
    }),
  };
}

/** The lines of the output that most likely say what went wrong. */
export function errorExcerpt(output: string, most = 6): string[] {
  const lines = stripVTControlCharacters(output)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "" && !/^\s+at |^Node\.js v\d/.test(line));
  const cause = lines.findIndex((line) => /^(# )?[\w.]*(Error|Exception)\b[^:]*:/.test(line));
  return (cause < 0 ? lines.slice(-most) : lines.slice(cause, cause + 1)).map((line) => line.slice(0, 300));
}

/** To stand before a long output, of which only the two ends are kept. */
function failuresOf({ cases }: Run): string[] {
  const failed = cases.filter(({ status }) => status === "failed");
  return truncateList(failed.map(({ name, detail }) => clip(`failed: ${name}${detail ? `: ${detail}` : ""}`, 300)));
}

const NO_CONNECTION =
  /\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|ECONNREFUSED)\b|network is unreachable|connection refused|could(n't| not) (resolve host|connect to server)|failure in name resolution|name or service not known|fetch failed|connection failed/i;

export function triedToConnect({ exitCode, output, cases, faults }: Execution): boolean {
  const said = [output, ...cases.flatMap(({ detail }) => detail ?? [])];
  // A linter's failure is a fault, and leaves the exit status to the tests.
  return (exitCode !== 0 || faults.length > 0) && said.some((text) => NO_CONNECTION.test(text));
}

/** How to mend a run that failed, with a hint where Gavel's way of running it may be the cause. */
export function fixFor({ wantedNetwork, stoppedEarly }: Run, fix: string): string {
  const stopped =
    "The command stopped before its last line, so even an old failure counts. Give each line a suite of its own.";
  const hint =
    "The sandbox has no network, and does not reach this machine's own ports. If the command needs a server, list it under `services`, or set `network: true` in loop.yml.";
  return [wantedNetwork && hint, stoppedEarly && stopped, fix].filter(Boolean).join("\n");
}
