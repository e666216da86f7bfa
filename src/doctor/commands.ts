// Commands in the law whose failure can go unseen.
import { GavelError, valueOrError } from "../core/errors.ts";
import { loadContract } from "../law/contract.ts";
import type { Law } from "../law/law.ts";
import { simpleCommands } from "../parse/shell-words.ts";
import { hasSeveralLines, stopsAtFailure } from "../process/shell.ts";
import type { Project } from "../project/project.ts";
import { type Check, warn } from "./check.ts";

/** Programs that only show what another printed, and succeed whatever that was. */
const ONLY_SHOWS = /^(tee|cat|head|tail|sed|awk|sort|ts|less|more)$/;

export async function commandChecks({ store }: Project, law: Law): Promise<Check[]> {
  const { setup, build, checks, suites, services } = law.config.settings;
  const commands = [
    ["setup", setup?.run],
    ["build", build],
    ...Object.entries(checks).map(([name, { run }]) => [`the check ${name}`, run]),
    ...Object.entries(suites).map(([id, { run }]) => [`the suite ${id}`, run]),
    ...Object.entries(suites).map(([id, suite]) => [`the set-up of ${id}`, suite.setup?.run]),
    ...Object.entries(suites).map(([id, suite]) => [`the build of ${id}`, suite.build]),
    ...[services, ...Object.values(suites).map((suite) => suite.services)]
      .flatMap((group) => Object.entries(group ?? {}))
      .map(([name, { ready }]) => [`the ready command of ${name}`, ready]),
  ];
  const found = commands.flatMap(([name = "", run = ""]) => hiddenFailures(name, run, law.configPath));
  for (const id of law.config.checkpoints.keys()) {
    const contract = await valueOrError(() => loadContract(store, law, id));
    if (contract instanceof GavelError || contract.verifier.kind !== "black-box") continue;
    const { path, cases } = contract.verifier;
    const runs = [...new Set(cases.flatMap(({ run }) => run ?? []))];
    // A case that expects some output sees a failure by that.
    const byStatus = cases.filter((one) => [one.stdout, one.json, one.matches].every((part) => part === undefined));
    for (const run of new Set(byStatus.flatMap((one) => one.run ?? [])))
      found.push(...hiddenFailures(`a command of ${id}`, run, path));
    if (contract.goesOnAfterFailure && runs.some(stopsAtFailure)) {
      const message = `${id} was frozen when a command of several lines failed only if its last line did, and keeps that meaning`;
      found.push(
        warn("commands", message, `To stop at the first failure, run: gavel amend ${id} --because "<why>"`, path),
      );
    }
  }
  return found;
}

function hiddenFailures(name: string, run: string, path: string): Check[] {
  const commands = simpleCommands(run) ?? [];
  const joints = commands.slice(1).map(([first], index) => ({
    text: run.slice(commands[index]?.at(-1)?.end, first?.start),
    next: first?.value ?? "",
  }));
  const pipe = joints.find(({ text, next }) => /(?<!\|)\|(?!\|)/.test(text) && ONLY_SHOWS.test(next));
  const hasControlFlow = commands.some(([first]) => /^(if|for|while|until|case|set|\{)$/.test(first?.value ?? ""));
  const isList =
    !hasSeveralLines(run) && !hasControlFlow && !run.includes("$?") && joints.some(({ text }) => text.includes(";"));
  const hasEarlyAnd = stopsAtFailure(run) && !hasControlFlow && /&&[^\n|]*[^\s\\]\n\s*[^\s#]/.test(run);
  const faults = [
    hasEarlyAnd && [
      `${name} has && before its last line, and goes on if what comes before the && fails`,
      "Give each of those commands a line.",
    ],
    pipe &&
      !run.includes("pipefail") && [
        `${name} pipes into ${pipe.next}, which hides a failure before it`,
        "Remove the pipe, or run the command with bash -o pipefail -c.",
      ],
    isList && [
      `${name} joins commands with ;, so only the last can fail it`,
      "Join them with &&, or give each a line.",
    ],
    hasSeveralLines(run) &&
      !stopsAtFailure(run) &&
      !/\bset -\w*e/.test(run) && [
        `${name} reads $?, so it goes on after a line that fails`,
        "See that it exits with each failure, or start it with set -e.",
      ],
  ];
  return faults.flatMap((fault) => (fault ? [warn("commands", fault[0] as string, fault[1] as string, path)] : []));
}
