// What `init` tells a new user about the loop.yml that the project now has.

import { shellQuote } from "../../core/text.ts";
import type { ApprovalPolicy, Settings } from "../../law/settings.ts";
import type { NextStep } from "../result.ts";
import type { Detected } from "./detect.ts";

export const WRITE_SUITE_STEP: NextStep = {
  text: "Add the command that runs your tests to .loop-cycle/loop.yml. Until then, no test is protected.",
  command: 'suites: { unit: { run: make test, scope: ["**"] } }',
};

/** For a loop.yml that `init` has just written. */
export function protectionNotes({ suites, exempt }: Settings): string[] {
  const commands = Object.values(suites).map(({ run, dir }) => `\`${run}\`${dir === "." ? "" : ` in ${dir}`}`);
  const tests =
    commands.length === 0
      ? ["Found no tests."]
      : [
          `Protected: the tests of ${commands.join(" and ")}. They must pass on every pull request.`,
          "An old test that fails on the new code, or is skipped or removed, blocks until a person approves.",
        ];
  if (exempt.length === 0)
    return [...tests, "Nobody is exempt, and every changed file must be in the scope of a checkpoint."];
  if (commands.length === 0)
    return [...tests, "People may change any file. Bots may change only the files in a `scope` of loop.yml."];
  return [
    ...tests,
    "People are exempt, and get a warning instead. Bots and agents, known by signs such as a claude/ branch, are blocked.",
    "To block people too, remove the first entry of `exempt` in loop.yml.",
  ];
}

/** GitHub offers only labels that exist. */
export function labelsStep({ testsLabel, label, driftLabel }: ApprovalPolicy): NextStep {
  const labels = [
    [testsLabel, "Approves changed or removed tests"],
    [label, "Approves a change to Gavel settings or contracts"],
    [driftLabel, "Approves files outside the scope"],
  ] as const;
  return {
    text: "Create the labels with which a person approves.",
    command: labels
      .map(([name, meaning]) => `gh label create ${shellQuote(name)} -d ${shellQuote(meaning)}`)
      .join("\n"),
  };
}

export function slowSetupNotes({ ecosystems }: Detected): string[] {
  return ecosystems.flatMap(({ name, setup }) =>
    setup?.needsAll
      ? [`The set-up for ${name} cannot be cached, so it runs again for every change: ${setup.needsAll}.`]
      : [],
  );
}
