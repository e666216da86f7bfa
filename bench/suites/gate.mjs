import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { GAVEL, interleave, isInstalled, newFolder, printTable, RATIO_COLUMNS, ratioRow, run } from "../measure.mjs";
import { GATE, gatedProject, workFor, write } from "../project.mjs";

export default function gate() {
  const root = gatedProject({ files: 5000, checkpoints: 20, changed: 100, work: workFor(200) });
  const verifiers = fs
    .readdirSync(path.join(root, ".loop-cycle/contracts"))
    .filter((file) => file.endsWith(".verify.mjs"))
    .map((file) => `.loop-cycle/contracts/${file}`);
  const hooks = verifiers.map((file, index) => ({
    id: `v${index}`,
    name: file,
    entry: `node ${file}`,
    language: "system",
    pass_filenames: false,
    always_run: true,
  }));
  const configs = write(newFolder(), { "pre-commit.yml": JSON.stringify({ repos: [{ repo: "local", hooks }] }) });
  write(root, {
    "lefthook.yml": JSON.stringify({
      verify: { parallel: true, jobs: hooks.map(({ id, entry }) => ({ name: id, run: entry })) },
    }),
  });

  const commands = {
    "Sandboxed gate": [...GAVEL, ...GATE],
    "Without overlays": ["env", `PATH=${refusingOverlays()}:${process.env.PATH}`, ...GAVEL, ...GATE],
    "Warm shell loop": ["sh", "-ec", 'for file; do node "$file"; done', "sh", ...verifiers],
    "`xargs -P`": [
      "sh",
      "-c",
      `printf '%s\\n' "$@" | xargs -n 1 -P ${os.availableParallelism()} node`,
      "sh",
      ...verifiers,
    ],
    "pre-commit": ["pre-commit", "run", "--all-files", "--config", path.join(configs, "pre-commit.yml")],
    lefthook: ["lefthook", "run", "verify", "--force", "--no-auto-install"],
  };
  const installed = Object.entries(commands).filter(([, [program]]) => isInstalled(program));
  const whole = interleave(
    Object.fromEntries(installed.map(([name, command]) => [name, () => run(command, root)])),
    21,
  );
  const quick = interleave(
    {
      "`gate --static`": () => run([...GAVEL, ...GATE, "--static"], root),
      "`node -e 0`": () => run([process.execPath, "-e", "0"], root),
    },
    101,
  );

  printTable(RATIO_COLUMNS, [
    ratioRow(whole, "Sandboxed gate", "Warm shell loop", 0.85),
    ratioRow(whole, "Sandboxed gate", "pre-commit", 0.85),
    ratioRow(whole, "Sandboxed gate", "`xargs -P`", 1.5),
    ratioRow(whole, "Sandboxed gate", "lefthook", 1.5),
    ratioRow(whole, "Without overlays", "Warm shell loop", 0.95),
    ratioRow(whole, "Without overlays", "pre-commit", 0.95),
    ratioRow(whole, "Without overlays", "`xargs -P`", 1.85),
    ratioRow(whole, "Without overlays", "lefthook", 1.85),
    ratioRow(quick, "`gate --static`", "`node -e 0`", 6.5),
  ]);
}

/** A folder for the front of PATH, with an `unshare` and a `bwrap` that act as on a machine without overlays. */
function refusingOverlays() {
  const bwrap = run(["sh", "-c", "command -v bwrap"]).trim();
  const scripts = { unshare: "exit 1", bwrap: `grep -qa -e --overlay-src /dev/fd/3 || exec ${bwrap} "$@"; exit 1` };
  const folder = newFolder();
  for (const [name, script] of Object.entries(scripts)) {
    fs.writeFileSync(path.join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return folder;
}
