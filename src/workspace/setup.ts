import { createHash } from "node:crypto";
import { cached } from "../core/async.ts";
import { environmentError, type GavelError } from "../core/errors.ts";
import type { Globs } from "../core/globs.ts";
import { digestOf } from "../core/hash.ts";
import { plural } from "../core/text.ts";
import { shellArgv, strictCommand } from "../process/shell.ts";
import type { ProcessResult } from "../process/types.ts";
import { makeFolder } from "./files/disk.ts";
import type { FileMap, FileSource } from "./files/file-map.ts";
import { createFiles } from "./files/writer.ts";
import type { Machine } from "./machine.ts";
import { keepOutputs, type Outputs } from "./outputs.ts";
import { clearRunDir, newRunDir, openRunDir, workOf } from "./run-dir.ts";
import type { Setup, SetupRun, WorkspaceRequest } from "./types.ts";

/** Runs `setup.run` once for each distinct command, environment and content of its inputs. */
export class Setups {
  readonly #machine: Machine;
  readonly #onRun: (run: SetupRun) => void;
  readonly #digests = new Map<string, string>();
  readonly #outputs = new Map<string, Promise<Outputs>>();

  constructor(machine: Machine, onRun: (run: SetupRun) => void) {
    this.#machine = machine;
    this.#onRun = onRun;
  }

  /** `tracked` lists the request's tree. */
  outputsFor(request: WorkspaceRequest, tracked: FileMap): Promise<Outputs> | undefined {
    const { setup, env } = request.settings;
    if (!setup) return undefined;
    const inputs = cached(this.#digests, JSON.stringify([request.tree.id, setup.inputs]), () =>
      digestOfFiles(inputsOf(tracked, setup.inputs)),
    );
    const key = digestOf([setup.run, setup.outputs?.patterns, env, inputs]);
    return cached(this.#outputs, key, () => this.#run(request, setup, inputsOf(tracked, setup.inputs)));
  }

  async #run(
    { tree, settings, isCompared = false }: WorkspaceRequest,
    setup: Setup,
    inputs: [string, FileSource][],
  ): Promise<Outputs> {
    const machine = this.#machine;
    const dir = newRunDir(machine);
    makeFolder(workOf(dir));
    await createFiles({ store: machine.store, signal: machine.signal, root: workOf(dir) }, inputs, new Set());
    const runDir = openRunDir(machine, { dir, lower: [] }, settings, "setup");
    const result = await runDir.run({ argv: shellArgv(strictCommand(setup.run)), timeoutSeconds: setup.timeout });
    this.#onRun({ command: setup.run, tree: tree.id, isCompared, result });
    if (result.exitCode !== 0) throw setupFailed(setup, result);
    clearRunDir(dir);
    return keepOutputs(machine, dir, new Map(inputs), setup.outputs);
  }
}

const inputsOf = (tracked: FileMap, globs?: Globs) => [...tracked].filter(([path]) => globs?.matches(path) ?? true);

function digestOfFiles(files: [string, FileSource][]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(JSON.stringify(file));
  return hash.digest("hex");
}

function setupFailed(
  { run, inputs, timeout }: Setup,
  { exitCode, timedOut, stdout, stderr }: ProcessResult,
): GavelError {
  const how = timedOut ? `ran past its limit of ${plural(timeout, "second")}` : `exited with ${exitCode}`;
  const ends = [stdout, stderr].map(({ text }) => text.trimEnd().split("\n").slice(-12).join("\n").slice(-1000));
  const fix = timedOut
    ? "Raise `setup.timeout` in loop.yml, or make the command faster."
    : `Make it pass in a fresh clone${inputs ? " that holds only `setup.inputs`" : ""}. ` +
      "Name any variable that it needs in `env.pass`.";
  return environmentError([`set-up (${run}) ${how}`, ...ends].filter(Boolean).join("\n"), fix, {
    kind: { name: "setup-failed" },
  });
}
