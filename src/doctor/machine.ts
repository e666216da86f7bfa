import type { Law } from "../law/law.ts";
import { WORKSPACE_RULES } from "../law/paths.ts";
import { sandboxRequired } from "../process/sandbox-probe.ts";
import type { Project } from "../project/project.ts";
import { openMachine } from "../workspace/machine.ts";
import { type Check, fail, ok, warn } from "./check.ts";

export async function machineChecks(project: Project, law: Law, env: NodeJS.ProcessEnv): Promise<Check[]> {
  return [
    versionCheck("git", await project.store.git(["version"]), [2, 38]),
    versionCheck("node", process.versions.node, [20, 19]),
    await sandboxCheck(project, law, env),
  ];
}

export function versionCheck(name: string, said: string, [major, minor]: [number, number]): Check {
  const [version = said, first, second] = /(\d+)\.(\d+)[.\d]*\d/.exec(said) ?? [];
  const recent = Number(first) > major || (Number(first) === major && Number(second) >= minor);
  return recent
    ? ok(name, version)
    : fail(name, `${version} is too old`, `Install ${name} ${major}.${minor} or later.`);
}

async function sandboxCheck({ store, scratch }: Project, law: Law, env: NodeJS.ProcessEnv): Promise<Check> {
  const { signal } = new AbortController();
  const { sandboxNote } = await openMachine({
    ...WORKSPACE_RULES,
    store,
    scratch,
    env,
    signal,
    sandbox: "auto",
    jobs: 1,
    onSetup() {},
  });
  if (sandboxNote === undefined) return ok("sandbox", "bubblewrap works");
  const fix = sandboxRequired(sandboxNote).findings[0]?.fix ?? "";
  const critical = [...law.config.checkpoints.values()].find((checkpoint) => checkpoint.critical);
  return critical
    ? fail("sandbox", `${sandboxNote}, and the critical checkpoint ${critical.id} needs it`, fix)
    : warn("sandbox", `${sandboxNote}, so tests run here with your rights and the network`, fix);
}
