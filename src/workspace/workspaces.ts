import fs from "node:fs";
import path from "node:path";
import pLimit from "p-limit";
import { diskFull, environment } from "../core/errors.ts";
import type { Store } from "../git/store.ts";
import { MODE } from "../git/tree.ts";
import { isWithheld } from "../law/paths.ts";
import { findProgram } from "../process/programs.ts";
import { run } from "../process/run.ts";
import { isDiskFull, makeFolder, remove } from "./disk.ts";
import { coldEnvironment } from "./environment.ts";
import { layered } from "./listing.ts";
import { Mirror } from "./mirror.ts";
import { findToolchains } from "./toolchains.ts";
import type { SandboxMode, SetupRun, Workspaces } from "./types.ts";
import { replaceFiles } from "./writer.ts";

export interface WorkspacesOptions {
  store: Store;
  scratch: string;
  env: NodeJS.ProcessEnv;
  jobs: number;
  sandbox: SandboxMode;
  signal: AbortSignal;
  onSetup(run: SetupRun): void;
}

export async function openWorkspaces(options: WorkspacesOptions): Promise<Workspaces> {
  const { store, signal } = options;
  if (options.sandbox === "required") throw environment("this build has no sandbox", "Run with --sandbox off.");
  const scratch = fs.mkdtempSync(path.join(options.scratch, "w"));
  const toolchains = findToolchains(options.env, [store.checkout.root]);
  const host = { env: options.env, toolchains, platform: process.platform };
  const limit = pLimit(options.jobs);
  const idle: { dir: string; mirror: Mirror }[] = [];
  const newSlot = () => {
    const dir = fs.mkdtempSync(path.join(scratch, "r"));
    return { dir, mirror: new Mirror({ store, signal, root: path.join(dir, "work") }) };
  };
  return {
    sandbox: "none",
    use: ({ tree, overlay, settings }, body) =>
      limit(async () => {
        signal.throwIfAborted();
        if (settings.setup) throw environment("this build cannot run set-up", "Remove `setup` from loop.yml.");
        const slot = idle.pop() ?? newSlot();
        const at = (name: string) => path.join(slot.dir, name);
        const root = at("work");
        try {
          const tracked = [...tree.entries].filter(([file, { mode }]) => !isWithheld(file) && mode !== MODE.submodule);
          const files = layered(overlay ?? new Map(), new Map(tracked));
          await slot.mirror.sync(files);
          for (const name of ["home", "tmp", "outbox"]) {
            remove(at(name));
            makeFolder(at(name));
          }
          const env = coldEnvironment(host, { root, home: at("home"), tmp: at("tmp") }, settings.env);
          return await body({
            root,
            outbox: { inside: at("outbox"), outside: at("outbox") },
            async run(command) {
              const ending = await run(command, { cwd: root, env, signal, scratch });
              if (ending.exitCode !== 0 && isDiskFull(scratch)) throw diskFull();
              return ending;
            },
            hasProgram: (program) => findProgram(program, { cwd: root, env }) !== undefined,
            restore(paths) {
              const wanted = new Set(paths);
              return replaceFiles({ store, signal, root }, new Map([...files].filter(([file]) => wanted.has(file))));
            },
          });
        } finally {
          idle.push(slot);
        }
      }),
  };
}
