import path from "node:path";
import { environmentError } from "../../core/errors.ts";
import { shellQuote } from "../../core/text.ts";
import type { Law } from "../../law/law.ts";
import type { Settings } from "../../law/settings.ts";
import { settingsOfSuite } from "../../law/suite-settings.ts";
import { inFolder, strictCommand } from "../../process/shell.ts";
import { lastWords } from "../../workspace/last-words.ts";
import type { EnvSettings, Setup } from "../../workspace/types.ts";
import type { LoopContext, MakerRepository } from "../context.ts";
import { repositoryOf, runIn } from "./maker-dir.ts";

/** Runs each distinct set-up in an agent's repository, and returns the files that they made. */
export async function setUpRepository(
  { context, role }: LoopContext,
  { makerDir, worktree, law, start }: MakerRepository,
): Promise<string[]> {
  const done = new Set<string>();
  for (const { setup, env } of setupsOf(law.config.settings)) {
    const { dir = ".", run, timeout } = setup;
    const command = inFolder(dir, run);
    // The members of a workspace share one.
    if (done.has(command)) continue;
    done.add(command);
    const first = env.path.map((folder) => path.join(repositoryOf(makerDir), folder));
    const PATH = [...first, env.set.PATH ?? context.env.PATH].filter(Boolean).join(path.delimiter);
    // As in a verifier's workspace, the folder is there even if the tree has no file in it yet.
    const script = `mkdir -p ${shellQuote(`./${dir}`)}; ${strictCommand(command)}`;
    const result = await runIn(makerDir, script, { env: { ...env.set, PATH }, timeoutSeconds: timeout }, context);
    // If its own earlier work breaks set-up, the maker needs the repository to mend that.
    if (result.exitCode === 0 || start.id !== law.tree.id) continue;
    const how = result.timedOut ? "ran past its limit" : `exited with ${result.exitCode}`;
    const where = `${dir === "." ? "" : `${dir} of `}the ${role}'s repository`;
    throw environmentError(
      [`set-up (${run}) ${how} in ${where}`, ...lastWords(result)].join("\n"),
      "Make it pass in a fresh clone. If it needs a file that a contract protects, name that in `setup.inputs`.",
    );
  }
  return done.size > 0 ? worktree.reset(context.signal) : [];
}

/** Whether any set-up names a file among its inputs, or among its outputs. */
export function namedBySetup({ config }: Pick<Law, "config">, list: "inputs" | "outputs"): (file: string) => boolean {
  const setups = setupsOf(config.settings);
  return (file) => setups.some(({ setup }) => setup[list]?.matches(file));
}

/** The top-level one first. */
function setupsOf(settings: Settings): { setup: Setup; env: EnvSettings }[] {
  const ofSuites = Object.values(settings.suites).map((suite) => settingsOfSuite(settings, suite));
  return [settings, ...ofSuites].flatMap(({ setup, env }) => (setup ? [{ setup, env }] : []));
}
