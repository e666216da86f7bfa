import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "gavel-bench-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => fs.mkdtempSync(path.join(scratch, "b"));

export const GAVEL = [process.execPath, path.resolve(import.meta.dirname, "../dist/cli.js")];

/** Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, and would flatter a run that does not get them. */
export const CLEAN_ENV = {
  PATH: process.env.PATH,
  HOME: newFolder(),
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Bench",
  GIT_AUTHOR_EMAIL: "bench@example.com",
  GIT_COMMITTER_NAME: "Bench",
  GIT_COMMITTER_EMAIL: "bench@example.com",
};

/** Runs a command that must succeed, and returns what it printed. */
export function run([program, ...args], cwd) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: CLEAN_ENV,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (status !== 0)
    throw error ?? new Error(`${[program, ...args].join(" ")} exited with ${status}\n${stdout}${stderr}`);
  return stdout;
}

/** The most memory, in MB, that a Node program's own process held. */
export function peakMemory([node, ...args], root) {
  const file = path.join(newFolder(), "peak");
  const probe = `import fs from "node:fs"; process.on("exit", () => fs.writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS)));`;
  run([node, "--import", `data:text/javascript,${encodeURIComponent(probe)}`, ...args], root);
  return Math.round(Number(fs.readFileSync(file, "utf8")) / 1024);
}

export const isInstalled = (program) => !spawnSync(program, ["--help"], { env: CLEAN_ENV }).error;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Times each contender once a round, after one round to warm up. Who goes first rotates. */
export function interleave(contenders, rounds) {
  const entries = Object.entries(contenders);
  const times = Object.fromEntries(entries.map(([name]) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const offset of entries.keys()) {
      const [name, contender] = entries[(round + offset) % entries.length];
      const started = performance.now();
      contender();
      if (round > 0) times[name].push(performance.now() - started);
    }
  }
  return times;
}

/** A row for `printTable`: the median and the range of the rounds' own ratios. */
export function ratioRow(times, work, against, most) {
  if (!times[against]) return [work, against, "not installed", "", `${most}×`, "not measured"];
  const ratios = times[work].map((ms, round) => ms / times[against][round]);
  const [low, middle, high] = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map((ratio) =>
    ratio.toFixed(2),
  );
  const both = [work, against].map((name) => `${Math.round(median(times[name]))} ms`).join(" / ");
  return [work, against, both, `${middle}× (${low} to ${high})`, `${most}×`, verdict(median(ratios) <= most)];
}

export const RATIO_COLUMNS = ["Work", "Against", "Medians", "Ratio", "At most", "Holds"];

export function verdict(holds) {
  if (!holds) process.exitCode = 1;
  return holds ? "yes" : "NO";
}

export function printTable(columns, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log([line(columns), `|${"---|".repeat(columns.length)}`, ...rows.map(line), ""].join("\n"));
}
