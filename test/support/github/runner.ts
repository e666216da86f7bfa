// Runs the bundled action as the runner does.
import fs from "node:fs";
import path from "node:path";
import { bundled } from "../bundle.ts";
import { newFolder, writeFiles } from "../folders.ts";
import { readRows, start } from "../repository.ts";
import { REPOSITORY, TOKEN } from "./server.ts";

export async function runAction(github, event, inputs = {}, { workspace = github.checkout(event.sha).root, env } = {}) {
  const temp = writeFiles(newFolder(), { event: JSON.stringify(event.payload), output: "", summary: "" });
  const read = (name) => fs.readFileSync(path.join(temp, name), "utf8");
  const given = Object.entries({ token: TOKEN, ...inputs }).map(([name, text]) => [
    `INPUT_${name.toUpperCase()}`,
    text,
  ]);
  const result = await start(process.execPath, [bundled("action.js")], {
    cwd: workspace,
    env: {
      ...Object.fromEntries(given),
      GITHUB_API_URL: github.apiUrl,
      GITHUB_SERVER_URL: github.serverUrl,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: path.join(temp, "event"),
      GITHUB_REF: event.ref,
      GITHUB_SHA: event.sha,
      GITHUB_OUTPUT: path.join(temp, "output"),
      GITHUB_STEP_SUMMARY: path.join(temp, "summary"),
      RUNNER_TEMP: temp,
      ...env,
    },
  }).done;
  const written = [...read("output").matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2/gm)];
  const outputs = Object.fromEntries(written.map(([, name, , value]) => [name, value]));
  if (!outputs.report) throw new Error(`no report: ${result.stdout}${result.stderr}`);
  const report = JSON.parse(fs.readFileSync(outputs.report, "utf8"));
  const errors = [...new Set(report.findings.filter(({ level }) => level === "error").map(({ code }) => code))].sort();
  return { ...result, outputs, report, errors, rows: readRows(outputs.ledger), summary: read("summary") };
}
