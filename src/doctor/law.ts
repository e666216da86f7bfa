import { GavelError, valueOrError } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import { loadContract } from "../law/contract.ts";
import { type Law, mismatches, stageOf } from "../law/law.ts";
import { idleDemands, idleSettings } from "../law/no-effect.ts";
import { CONTRACTS_DIR, LAW_DIR, OVERLAY_SUFFIX } from "../law/paths.ts";
import type { Project } from "../project/project.ts";
import { exists } from "../project/write-files.ts";
import { RUNNERS } from "../runners/registry.ts";
import { type Check, fail, orOk, warn } from "./check.ts";

export async function lawChecks(project: Project, law: Law, isOptional = false): Promise<Check[]> {
  const { configPath, configState, config } = law;
  if (configState === "missing") {
    if (exists(project.root, configPath))
      return [fail("law", "git ignores this file", "Add a line such as !.loop-cycle/** to .gitignore.", configPath)];
    return isOptional
      ? orOk([], "law", "there is no loop.yml, and mode: check needs none")
      : [fail("law", "this file is missing", "Run: gavel init", configPath)];
  }
  const faults = [...law.problems, ...(await mismatches(project.store, law))].map((finding) => asCheck(fail, finding));
  const idle = await idleSettings(project.store, law);
  for (const id of config.checkpoints.keys()) {
    const contract = await valueOrError(() => loadContract(project.store, law, id));
    const level = stageOf(law, id) === "draft" ? warn : fail;
    if (contract instanceof GavelError) faults.push(...contract.findings.map((finding) => asCheck(level, finding)));
    else idle.push(...(await idleDemands(project.store, law, contract)));
  }
  for (const finding of new Map(idle.map((one) => [JSON.stringify(one), one])).values())
    faults.push(asCheck(warn, finding));
  const valid = `the settings are valid, with ${plural(Object.keys(config.settings.suites).length, "suite")} and ${plural(config.checkpoints.size, "checkpoint")}`;
  return [...orOk(faults, "law", valid), ...(await strayTests(project))];
}

function asCheck(level: typeof fail, { message, fix, path, line }: Finding): Check {
  return level(
    "law",
    `${line ? `line ${line}: ` : ""}${message.split("\n").join("; ")}`,
    fix.split("\n").join(" "),
    path,
  );
}

/** A contract's red tests must not turn the project's own suite red. */
async function strayTests(project: Project): Promise<Check[]> {
  const checks: Check[] = [];
  for (const { name, tests, howToHide } of RUNNERS) {
    const stray = project.tree
      .under(`${CONTRACTS_DIR}/`)
      .find((file) => tests.test(file) && !file.endsWith(OVERLAY_SUFFIX));
    const fix = stray && (await howToHide?.(LAW_DIR, project));
    if (fix)
      checks.push(
        warn("tests", `${name} may find this test of a contract, and run it with your own suite`, fix, stray),
      );
  }
  return checks;
}
