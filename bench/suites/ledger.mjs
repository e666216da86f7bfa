import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { CLEAN_ENV, GAVEL, newFolder, printTable, run, verdict } from "../measure.mjs";
import { gatedProject, workFor } from "../project.mjs";

const ROWS = 100_000;
const MOST_MEGABYTES = 150;
const FORMATS = ["table", "jsonl", "json", "csv", "sql", "junit", "sarif", "in-toto", "html"];

/** Peak memory on 100,000 rows: in one file, and as a history of 1,000 runs. */
export default function ledger() {
  const root = gatedProject({ files: 10, checkpoints: 20, changed: 1, work: workFor(20) });
  const out = newFolder();
  run([...GAVEL, "reproduce", "--times", "1", "--out", out], root);
  const sample = fs.readFileSync(path.join(out, "ledger.jsonl"), "utf8").trim().split("\n").map(JSON.parse);

  const [file, note] = ["ledger.jsonl", "note"].map((name) => path.join(newFolder(), name));
  appendLedger(file, sample, ROWS, 0);
  for (let day = 0; day < 1000; day++) appendLedger(note, sample, ROWS / 1000, day);
  run(["git", "notes", "--ref", "gavel", "add", "-C", run(["git", "hash-object", "-w", note], root).trim()], root);

  const commands = [["verify"], ...FORMATS.map((format) => ["show", "--format", format])];
  const rows = commands.map((command) => {
    const peaks = [[file], []].map((source) => peakMemory(["ledger", ...command, ...source], root));
    const cells = peaks.map((peak) => `${peak} MB`);
    return [command.join(" "), ...cells, `${MOST_MEGABYTES} MB`, verdict(Math.max(...peaks) < MOST_MEGABYTES)];
  });
  const size = Math.round(fs.statSync(file).size / 2 ** 20);
  printTable(["gavel ledger", `A file of ${size} MB`, "The history", "At most", "Holds"], rows);
}

/** A real run's rows over and over, each with its own output, and every tenth with a finding. */
export function appendLedger(file, [plan, ...checks], count, day) {
  const ts = new Date(Date.UTC(2024, 0, 1 + day)).toISOString();
  const standing = checks.pop();
  const handle = fs.openSync(file, "a");
  for (let seq = 1, prev = null; seq <= count; seq++) {
    const finding = { code: "verifier", level: "error", message: `case ${seq} fails`, fix: "Mend it." };
    const row = { 1: plan, [count]: standing }[seq] ?? checks[seq % checks.length];
    const more = { output_snippet: `ok ${seq} - a <case>\n`.repeat(40), findings: seq % 10 === 0 ? [finding] : [] };
    const line = JSON.stringify({ ...row, ...more, seq, ts, prev });
    prev = createHash("sha256").update(line).digest("hex");
    fs.writeSync(handle, `${line}\n`);
  }
  fs.closeSync(handle);
}

function peakMemory(args, cwd) {
  const probe = `process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;
  const argv = ["--import", `data:text/javascript,${encodeURIComponent(probe)}`, GAVEL[1], ...args];
  const { status, stderr } = spawnSync(GAVEL[0], argv, { cwd, env: CLEAN_ENV, stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`gavel ${args.join(" ")} exited with ${status}\n${stderr}`);
  return Math.round(Number(stderr) / 1024);
}
