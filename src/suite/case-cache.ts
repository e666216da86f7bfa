import fs from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import manifest from "../../package.json" with { type: "json" };
import { CASES, cacheHome } from "../cache/home.ts";
import { saveFile, unlessDiskRefuses } from "../core/files.ts";
import { digestOf, sha256 } from "../core/hash.ts";
import { jsonOrNothing } from "../parse/json.ts";
import type { Case } from "../runners/formats/types.ts";
import type { Run } from "../verify/run.ts";
import type { SuiteTarget } from "./runs.ts";

const MOST_LISTS = 100;

const storedCase = z.object({
  name: z.string(),
  status: z.enum(["passed", "failed", "skipped"]),
  file: z.optional(z.string()),
});
const stored = z.array(storedCase).check(z.minLength(1));

/** A list that has lost a case may still be JSON, so its digest goes before it. */
const withDigest = (list: string) => `${sha256(list)}\n${list}`;

/** Remembers which cases a tree has. A list only says what to expect: it never excuses a failure or makes a finding. */
export class CaseCache {
  readonly #folder: string | undefined;
  readonly #sandbox: string;

  constructor(env: NodeJS.ProcessEnv, sandbox: string) {
    const home = cacheHome(env);
    this.#folder = home && path.join(home, CASES);
    this.#sandbox = sandbox;
  }

  read(target: SuiteTarget): Promise<Case[] | undefined> {
    return this.#inFolder((folder) => {
      const file = this.#fileFor(folder, target);
      const text = fs.readFileSync(file, "utf8");
      const list = text.slice(text.indexOf("\n") + 1);
      const cases = text === withDigest(list) ? stored.safeParse(jsonOrNothing(list)).data : undefined;
      fs.utimesSync(file, new Date(), new Date());
      return cases;
    });
  }

  /** A run that broke down may have lost cases, and is not remembered. */
  async write(target: SuiteTarget, { cases, faults, exitCode }: Run): Promise<void> {
    const endedWell = exitCode === 0 || (exitCode !== null && cases.some(({ status }) => status === "failed"));
    if (cases.length === 0 || !endedWell || faults.some(({ linter }) => !linter)) return;
    await this.#inFolder((folder) => {
      saveFile(this.#fileFor(folder, target), withDigest(JSON.stringify(cases, ["name", "status", "file"])));
      const lists = fs.readdirSync(folder).map((name) => path.join(folder, name));
      const ages = new Map(lists.map((file) => [file, fs.statSync(file).mtimeMs]));
      for (const file of lists.sort((a, b) => (ages.get(b) ?? 0) - (ages.get(a) ?? 0)).slice(MOST_LISTS))
        fs.rmSync(file);
    });
  }

  #fileFor(folder: string, { tree, suite, settings: { setup, build, env, network, services } }: SuiteTarget): string {
    const how = JSON.stringify([
      suite.run,
      suite.dir,
      suite.reports,
      setup && { ...setup, dir: undefined },
      setup?.dir ?? ".",
      build,
      env,
      network,
      services,
    ]);
    return path.join(folder, `${digestOf([manifest.version, process.platform, this.#sandbox, tree.id, how])}.json`);
  }

  #inFolder<T>(body: (folder: string) => T): Promise<T | undefined> {
    return unlessDiskRefuses(() => (this.#folder === undefined ? undefined : body(this.#folder)));
  }
}
