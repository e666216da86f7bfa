import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { CLEAN_ENV, GAVEL, newFolder, printTable, run, verdict } from "../measure.mjs";
import { commit, gatedProject, git, repository } from "../project.mjs";
import { appendLedger } from "./ledger.mjs";

const MOST_MEGABYTES = 250;
const LAW = { ".loop-cycle/loop.yml": "version: 1\ngoal: Be measured\ncheckpoints: {}\n" };

/** Peak memory on large input within the limits, and how soon input past them is refused. */
export default function limits() {
  const drifting = gateOn([500, 100]);
  const large = {
    "50,000 drifting files": drifting(1),
    "The same with `--json`": drifting(1, "--json"),
    ...recording(),
  };
  printTable(
    ["Work", "Time", "Gavel's own peak memory", "At most", "Holds"],
    Object.entries(large).map(([work, { seconds, megabytes }]) => [
      work,
      `${seconds} s`,
      `${megabytes} MB`,
      `${MOST_MEGABYTES} MB`,
      verdict(megabytes < MOST_MEGABYTES),
    ]),
  );
  const refused = {
    "200,500 changed files": gateOn([500, 401])(2),
    "A tree of 10⁹ files": gateOn([1000, 1000, 1000])(2),
  };
  printTable(
    ["Refused", "Time", "Gavel's own peak memory"],
    Object.entries(refused).map(([work, { seconds, megabytes }]) => [work, `${seconds} s`, `${megabytes} MB`]),
  );
}

/** A gate on a commit that adds folders within folders, of these widths. No file of them is ever on disk. */
function gateOn(widths) {
  const root = repository(LAW);
  const mktree = (input) => spawnSync("git", ["mktree"], { cwd: root, env: CLEAN_ENV, input }).stdout.toString().trim();
  let entry = `100644 blob ${git(root, "rev-parse", `HEAD:${Object.keys(LAW)[0]}`).trim()}`;
  for (const width of widths)
    entry = `040000 tree ${mktree(Array.from({ length: width }, (_, n) => `${entry}\tgenerated-module-${n}\n`).join(""))}`;
  const tree = mktree(`${git(root, "ls-tree", "HEAD")}${entry}\tvendor\n`);
  const head = git(root, "commit-tree", "-p", "HEAD", "-m", "Many", tree).trim();
  return (status, ...flags) => measured(["gate", "--base", "main", "--head", head, ...flags], root, status);
}

function recording() {
  const root = gatedProject({ files: 200, checkpoints: 25, changed: 1, work: "" });
  const out = newFolder();
  run([...GAVEL, "reproduce", "--times", "1", "--out", out], root);
  const sample = fs.readFileSync(path.join(out, "ledger.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
  const onto = (runs) => {
    const note = path.join(newFolder(), "note");
    for (let day = 0; day < runs; day++) appendLedger(note, sample, 100_000 / runs, day);
    git(root, "notes", "--ref", "gavel", "add", "-f", "-C", git(root, "hash-object", "-w", note).trim());
    return measured(["reproduce", "--record", "--times", "1"], root, 0);
  };
  const results = {
    "`reproduce --record` onto 100,000 rows of 1,000 runs": onto(1000),
    "The same onto 100,000 rows of one run": onto(1),
  };
  // With its artifact gone, each run of a checkpoint is two rows and starts no process.
  git(root, "rm", "--quiet", "-r", "src");
  git(commit(root), "update-ref", "-d", "refs/notes/gavel");
  const own = measured(["reproduce", "--record", "--times", "2000", "--jobs", "25"], root, 1);
  return { ...results, "`reproduce --record` that writes 100,000 rows": own };
}

function measured(args, cwd, expected) {
  const probe = `process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;
  const argv = ["--import", `data:text/javascript,${encodeURIComponent(probe)}`, GAVEL[1], ...args];
  const started = performance.now();
  const { status, stderr } = spawnSync(GAVEL[0], argv, { cwd, env: CLEAN_ENV, maxBuffer: 1 << 28 });
  if (status !== expected) throw new Error(`gavel ${args.join(" ")} exited with ${status}\n${stderr}`);
  return { seconds: ((performance.now() - started) / 1000).toFixed(1), megabytes: Math.round(Number(stderr) / 1024) };
}
