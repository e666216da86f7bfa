import { createHash } from "node:crypto";
import { cached, once } from "../../core/async.ts";
import { environmentError, GavelError, valueOrError } from "../../core/errors.ts";
import type { Globs } from "../../core/globs.ts";
import { digestOf } from "../../core/hash.ts";
import { plural } from "../../core/text.ts";
import { type Entry, MODE } from "../../git/tree.ts";
import { inFolder, shellArgv, strictCommand } from "../../process/shell.ts";
import type { ProcessResult } from "../../process/types.ts";
import { makeFolder } from "../files/disk.ts";
import { type FileMap, type FileSource, layered } from "../files/file-map.ts";
import type { TreeLister } from "../files/tree-lister.ts";
import { createFiles } from "../files/writer.ts";
import { lastWords } from "../last-words.ts";
import type { Machine } from "../machine.ts";
import { clearRunDir, newRunDir, openRunDir, workOf } from "../run-dir.ts";
import type { EnvSettings, Setup, Warming, WorkspaceRequest, WorkspacesOptions } from "../types.ts";
import { cachedOutputs } from "./cached-outputs.ts";
import { keepOutputs, type Outputs } from "./outputs.ts";
import { ToolchainIds } from "./toolchain-id.ts";

type Options = Pick<WorkspacesOptions, "onSetup" | "fromScratch">;

/** Runs `setup.run` once for each distinct command, environment and content of its inputs, and warms the compilers' caches. */
export class Setups {
  readonly #machine: Machine;
  readonly #trees: TreeLister;
  readonly #options: Options;
  readonly #digests = new Map<string, string>();
  readonly #toolchains: ToolchainIds;
  readonly #emptyFile = once(
    async (): Promise<Entry> => ({ mode: MODE.file, oid: await this.#machine.store.write("") }),
  );
  readonly #outputs = new Map<string, Promise<Outputs | undefined>>();
  readonly #joined = new Map<string, Outputs>();

  constructor(machine: Machine, trees: TreeLister, options: Options) {
    this.#machine = machine;
    this.#trees = trees;
    this.#toolchains = new ToolchainIds(machine);
    this.#options = options;
  }

  /** What a workspace holds besides the request's tree, which `tracked` lists. */
  async outputsFor(request: WorkspaceRequest, tracked: FileMap): Promise<Outputs | undefined> {
    const warm = request.warming && (await this.#warmed(request.warming));
    const own = await this.#installed(request, tracked);
    if (!warm?.caches || !own) return own ?? warm?.caches;
    const { caches } = warm;
    // A compiler that goes by times would take this tree's own generated sources for those that it has seen.
    if (own !== warm.installed && own.madeAt < caches.madeAt) return own;
    const layers = [...caches.layers, ...own.layers];
    return cached(this.#joined, layers.join(), () => ({ ...own, layers, files: layered(caches.files, own.files) }));
  }

  async #installed({ tree, settings, isCompared = false }: WorkspaceRequest, tracked: FileMap) {
    const { setup, env } = settings;
    if (!setup) return undefined;
    const stub = setup.stubs && (await this.#emptyFile());
    const inputs = () => filesSeenBy(setup, tracked, stub);
    const view = JSON.stringify([tree.id, setup.inputs, setup.stubs]);
    const digest = cached(this.#digests, view, () => digestOfFiles(inputs()));
    const command = inFolder(setup.dir, setup.run);
    const report = (result?: ProcessResult) => this.#options.onSetup({ command, tree: tree.id, isCompared, result });
    const job = { command, env, inputs: digest, outputs: setup.outputs, lasts: setup.cache === true, onCached: report };
    return this.#once(job, async () => {
      const folder: FileMap = new Map(setup.dir && setup.dir !== "." ? [[setup.dir, { kind: "folder" }]] : []);
      const files = layered(inputs(), folder);
      const dir = await this.#runDirWith(files);
      const runDir = await openRunDir(this.#machine, { dir, lower: [] }, settings, "setup");
      const result = await runDir.run({ argv: shellArgv(strictCommand(command)), timeoutSeconds: setup.timeout });
      (await this.#machine.cache()).hasGrown = true;
      report(result);
      if (result.exitCode !== 0) throw setupFailed(setup, result);
      clearRunDir(dir);
      return keepOutputs(this.#machine, dir, files, setup.outputs);
    });
  }

  /** It only saves time, so a protected tree that cannot be set up or compiled stops nothing. */
  async #warmed({ tree, settings, run, outputs, timeout }: Warming) {
    const { tracked } = await this.#trees.list(tree);
    const installed = await valueOrError(() => this.#installed({ tree, settings, isCompared: true }, tracked));
    if (installed instanceof GavelError) return undefined;
    const inputs = JSON.stringify([tree.id, settings.setup, settings.network]);
    const job = { command: run, env: settings.env, inputs, outputs, lasts: settings.setup?.cache !== false };
    const caches = await this.#once(job, async () => {
      const dir = await this.#runDirWith(layered(tracked, installed?.files ?? new Map()));
      const runDir = await openRunDir(this.#machine, { dir, lower: [] }, settings, "verify", outputs);
      const { timedOut } = await runDir.run({ argv: shellArgv(run), timeoutSeconds: timeout });
      (await this.#machine.cache()).hasGrown = true;
      clearRunDir(dir);
      return timedOut ? undefined : keepOutputs(this.#machine, dir, tracked, outputs);
    });
    return { installed, caches };
  }

  /** Makes a job's outputs once in this run, and not at all if they last and the cache has them. */
  #once(job: Job, make: () => Promise<Outputs | undefined>): Promise<Outputs | undefined> {
    const { command, env } = job;
    const id = digestOf([command, job.outputs?.patterns, env, job.inputs]);
    return cached(this.#outputs, id, async () => {
      if (!job.lasts || this.#options.fromScratch) return make();
      const key = digestOf([id, await this.#toolchains.of(command, env)]).replace(/^\w+:/, "");
      const { outputs, wasCached } = await cachedOutputs(this.#machine, { key, command }, make);
      if (wasCached) job.onCached?.();
      return outputs;
    });
  }

  async #runDirWith(files: FileMap): Promise<string> {
    const { store, signal } = this.#machine;
    const dir = newRunDir(this.#machine);
    makeFolder(workOf(dir));
    await createFiles({ store, signal, root: workOf(dir), runDir: dir }, [...files], new Set());
    return dir;
  }
}

/** All that decides what a command makes, besides the machine. */
interface Job {
  command: string;
  env: EnvSettings;
  inputs: string;
  outputs?: Globs;
  /** Its outputs may be kept between runs of Gavel. */
  lasts: boolean;
  onCached?(): void;
}

function filesSeenBy({ inputs, stubs }: Setup, tracked: FileMap, stub?: Entry): FileMap {
  const files = new Map<string, FileSource>();
  for (const [path, source] of tracked) {
    // A link may be the way to a stub or an input.
    const isLink = stub !== undefined && "oid" in source && source.mode === MODE.link;
    if (isLink || (inputs?.matches(path) ?? true)) files.set(path, source);
    else if (stub && stubs?.matches(path)) files.set(path, stub);
  }
  return files;
}

function digestOfFiles(files: ReadonlyMap<string, FileSource>): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(JSON.stringify(file));
  return hash.digest("hex");
}

function setupFailed({ run, inputs, timeout }: Setup, result: ProcessResult): GavelError {
  const how = result.timedOut ? `ran past its limit of ${plural(timeout, "second")}` : `exited with ${result.exitCode}`;
  const fix = result.timedOut
    ? "Raise `setup.timeout` in loop.yml, or make the command faster."
    : `Make it pass in a fresh clone${inputs ? " that holds only `setup.inputs`" : ""}. ` +
      "Name any variable that it needs in `env.pass`.";
  return environmentError([`set-up (${run}) ${how}`, ...lastWords(result)].join("\n"), fix, {
    kind: { name: "setup-failed" },
  });
}
