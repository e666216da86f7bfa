import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { PROJECT } from "../support/bundle.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { start } from "../support/repository.ts";
import { allWorkflows, isInstalled, PLACEHOLDER } from "./workflows.ts";

const workflows = allWorkflows();
const action = parse(fs.readFileSync(path.join(PROJECT, "action.yml"), "utf8"));

describe("every workflow in the docs and the project", () => {
  it.for([["actionlint"], ["zizmor", "--offline", "--strict-collection"]])(
    "passes %s",
    async ([linter, ...flags], { skip }) => {
      skip(!isInstalled(linter), `${linter} is not on PATH`);
      const filledIn = (text) => text.replaceAll(PLACEHOLDER, `shop/gavel@${"a".repeat(40)}`);
      const files = Object.fromEntries(
        workflows.map(({ name, text }) => [`.github/workflows/${name}.yml`, filledIn(text)]),
      );
      const cwd = writeFiles(newFolder(), files);
      const { status, stdout, stderr } = await start(linter, [...flags, ...Object.keys(files)], { cwd }).done;
      expect(status, stdout + stderr).toBe(0);
    },
  );

  const gates = workflows.filter(({ text }) => text.includes(PLACEHOLDER) && parse(text).on.pull_request !== undefined);
  it.for(gates)("$name can be required", ({ text }) => {
    const { on, permissions, jobs } = parse(text);
    expect(on.pull_request).toEqual({
      types: expect.arrayContaining(["synchronize", "edited", "labeled", "unlabeled"]),
    });
    expect(on).toHaveProperty("merge_group");
    expect(permissions).toEqual({});
    expect(jobs.gavel.if).toBe(jobs.gavel.needs ? "always()" : undefined);
    for (const step of Object.values(jobs).flatMap(({ steps }) => steps)) {
      if (step.uses?.startsWith("actions/checkout@")) expect(step.with["persist-credentials"]).toBe(false);
      if (step.uses === PLACEHOLDER)
        expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(Object.keys(step.with ?? {})));
    }
  });
});

it("the Action's page lists each input and output of action.yml", () => {
  const page = fs.readFileSync(path.join(PROJECT, "docs/action.md"), "utf8");
  const listed = (heading) =>
    [
      ...page
        .split(`## ${heading}\n`)[1]
        .split("\n## ")[0]
        .matchAll(/^\| `(.+?)`/gm),
    ].map(([, name]) => name);
  expect([listed("Inputs"), listed("Outputs")]).toEqual([Object.keys(action.inputs), Object.keys(action.outputs)]);
});
