import { randomUUID } from "node:crypto";
import * as z from "zod/mini";
import type { Secrets } from "../../core/secrets.ts";
import { plural } from "../../core/text.ts";
import type { Row } from "../../ledger/row.ts";
import type { Report } from "../../ledger/verdict.ts";
import { type Annotation, annotationsOf } from "../../report/annotations.ts";
import { tally } from "../../report/findings.ts";
import { renderSummary } from "../../report/summary.ts";
import type { Client } from "../api/client.ts";
import { type Channel, GATE_CHANNEL } from "./channel.ts";

export interface CheckRunRequest {
  head: string;
  report: Report;
  rows: readonly Row[];
  /** When false, what did not pass is `neutral`. */
  enforce: boolean;
  /** The runner masks nothing that is sent to the API. */
  secrets: Secrets;
  /** What later runs are to know, from `encodeRunState`. */
  runState?: string;
  channel?: Channel;
}

const MOST_ANNOTATIONS = 500;
const PER_REQUEST = 50;
/** GitHub allows 65,535. */
const SUMMARY_BYTES = 65_000;
const accessTo = (name: string) => ({ purpose: `write the check run "${name}"`, permission: "checks: write" });

const checkRun = z.object({
  id: z.number(),
  external_id: z.nullish(z.string()),
  output: z.optional(z.object({ text: z.nullish(z.string()) })),
});

/**
 * Posts the findings and the rows as a check run. GitHub appends annotations, so each request also says in the run's
 * text how many there are by then. After an unclear failure, that text tells whether to send the request again.
 */
export async function postCheckRun(client: Client, request: CheckRunRequest): Promise<void> {
  const { head, report, rows, enforce, secrets, runState, channel = GATE_CHANNEL } = request;
  const name = channel.checkRun;
  const all = annotationsOf(report, rows);
  const shown = all.slice(0, MOST_ANNOTATIONS);
  const title = [report.verdict, tally(report.findings), !report.complete && "not complete"]
    .filter(Boolean)
    .join(" · ");
  const rest = all.length > shown.length ? `\n… and ${plural(all.length - shown.length, "more annotation")}.\n` : "";
  const summary = secrets.mask(renderSummary(report, rows, SUMMARY_BYTES)) + rest;
  const failure = enforce ? "failure" : "neutral";
  const conclusion = report.verdict === "pass" ? "success" : failure;
  const external_id = randomUUID();

  let id: number | undefined;
  for (let start = 0; start < shown.length; start += PER_REQUEST) {
    const annotations = shown.slice(start, start + PER_REQUEST).map(inApiForm);
    const count = `${start + annotations.length} of ${all.length} findings and checks are shown as annotations.`;
    const text = runState ? `${count}\n\n${runState}` : count;
    const output = { title, summary, text, annotations };
    const write =
      id === undefined
        ? {
            route: "POST /repos/{owner}/{repo}/check-runs",
            params: { name, head_sha: head, external_id, status: "completed", conclusion, output },
          }
        : { route: "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}", params: { check_run_id: id, output } };
    const recover = async () => {
      const found = await findCheckRun(client, name, head, external_id);
      return found?.output?.text === text ? found : undefined;
    };
    ({ id } = await client.send({ ...accessTo(name), ...write, reply: checkRun, recover }));
  }
}

async function findCheckRun(client: Client, name: string, head: string, externalId: string) {
  const pages = client.pages({
    ...accessTo(name),
    route: "GET /repos/{owner}/{repo}/commits/{ref}/check-runs",
    params: { ref: head, check_name: name, filter: "all" },
    reply: z.object({ check_runs: z.array(checkRun) }),
  });
  for await (const { check_runs } of pages) {
    const found = check_runs.find((run) => run.external_id === externalId);
    if (found) return found;
  }
  return undefined;
}

function inApiForm({ level, path, line, title, message, details }: Annotation) {
  const annotation_level = level === "error" ? "failure" : level;
  return { path, start_line: line, end_line: line, annotation_level, title, message, raw_details: details };
}
