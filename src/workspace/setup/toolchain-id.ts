import fs from "node:fs";
import path from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { cached } from "../../core/async.ts";
import { digestOf, sha256 } from "../../core/hash.ts";
import { discard } from "../../core/scratch.ts";
import { findProgram } from "../../process/programs.ts";
import { variableIn } from "../environment.ts";
import { makeFolder } from "../files/disk.ts";
import type { Machine } from "../machine.ts";
import { newRunDir, openRunDir, workOf } from "../run-dir.ts";
import { TOOL_QUESTIONS } from "../tool-questions.ts";
import type { EnvSettings } from "../types.ts";

/** A script may call these without the command naming them. */
const USUAL_PROGRAMS = [...TOOL_QUESTIONS.map(([[tool]]) => tool), "cc", "c++", "npm"];

/** Digests of all on this machine that bears on what a command makes, so that the cache is not used across a change of it. */
export class ToolchainIds {
  readonly #machine: Machine;
  readonly #versions = new Map<string, Promise<string>>();

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  async of(command: string, env: EnvSettings): Promise<string> {
    const { toolchains, sandbox, scratch } = this.#machine;
    const { home = "", downloads } = await this.#machine.cache();
    const versions: string[] = [];
    for (const [argv] of TOOL_QUESTIONS.filter(([, use]) => use.test(command)))
      versions.push(await cached(this.#versions, JSON.stringify([argv, env]), () => this.#ask(argv, env)));
    return digestOf([
      [manifest.version, process.platform, process.arch, downloads.id],
      // Outside the sandbox, outputs name real paths, and only a path of the same length can take their place.
      sandbox ? "sandbox" : [home, scratch.length],
      [programsFor(command, toolchains.path), toolchains.variables, toolchains.homeFiles],
      env.pass.map((name) => variableIn(env, this.#machine.env, name) ?? null),
      versions,
    ]);
  }

  /** A version manager's shim stays the same file whichever version it starts. */
  async #ask(argv: [string, string], env: EnvSettings): Promise<string> {
    const dir = newRunDir(this.#machine);
    makeFolder(workOf(dir));
    const empty = await openRunDir(this.#machine, { dir, lower: [] }, { env, network: false }, "verify");
    const { stdout } = await empty.run({ argv, timeoutSeconds: 20 });
    discard(dir);
    return stdout.text;
  }
}

function programsFor(command: string, folders: string[]): [file: string, content: string | number][] {
  const words = [...USUAL_PROGRAMS, ...(command.match(/[\w.+-]+/g) ?? [])];
  return [...new Set(words)].flatMap((word) => {
    const file = findProgram(word, { cwd: "/", env: { PATH: folders.join(path.delimiter) } });
    if (!file) return [];
    // Not its time, since CI installs some tools afresh in every job. A script is small enough to read.
    const { size } = fs.statSync(file);
    return [[fs.realpathSync(file), size < 2 ** 16 ? sha256(fs.readFileSync(file)) : size]];
  });
}
