import { detectEcosystems } from "../../project/ecosystems/detect.ts";
import type { Ecosystem } from "../../project/ecosystems/types.ts";
import { readManifest } from "../../project/package-json.ts";
import type { Project } from "../../project/project.ts";
import { detectRunners } from "../../runners/registry.ts";

/** What the root of a project shows of how to install and test it. */
export interface Detected {
  ecosystems: Ecosystem[];
  /** The command for each suite, by an id to suggest. */
  suites: Record<string, string>;
}

export async function detectProject(project: Project): Promise<Detected> {
  const runners = await detectRunners(project);
  const ecosystems = await detectEcosystems(
    project,
    runners.map(({ runner }) => runner.name),
  );
  const suites = Object.fromEntries(runners.map(({ runner, command }) => [runner.language, command]));
  // The project's own script knows which tests to run, and how. What `npm init` writes there runs none.
  const { test = "" } = (await readManifest(project, ".")).scripts;
  const manager = ecosystems.find(({ name }) => /^(npm|pnpm|yarn)$/.test(name));
  if (manager && test.trim() !== "" && !/^echo [^&;]*(&& exit \d)?$/.test(test)) suites.javascript = manager.test;
  const [only, second] = Object.values(suites);
  return { ecosystems, suites: only && !second ? { unit: only } : suites };
}
