import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { withProject } from "../../src/project/project.ts";
import { bundled, PROJECT } from "../support/bundle.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { start, TEST_ENV } from "../support/repository.ts";

export const LOOP = ".loop-cycle/loop.yml";
export const CONTRACTS = ".loop-cycle/contracts";
export const EMPTY_LAW = { [LOOP]: "version: 1\ngoal: Test\ncheckpoints:\n" };

export const inProject = (repository, body) => withProject({ cwd: repository.root, env: TEST_ENV }, body);

export const readPage = (file) => fs.readFileSync(path.join(PROJECT, file), "utf8");

export const blocksOf = (page, language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(([, block]) => block);

/** An environment whose PATH has `gavel`, and that Node. */
export function withGavel(node = process.execPath) {
  const script = `#!/bin/sh\nexec '${node}' '${bundled("cli.js")}' "$@"\n`;
  const first = [writeFiles(newFolder(), { gavel: { executable: script } }), path.dirname(node)];
  return { PATH: [...first, TEST_ENV.PATH].join(path.delimiter) };
}

/** Runs each `$` command of a page's console blocks. It must end as its comment says, and print the lines below it. */
export async function followPage(file, cwd, node = process.execPath) {
  const env = withGavel(node);
  const steps = blocksOf(readPage(file), "console").flatMap((block) => block.split(/^\$ /m).slice(1));
  expect(steps.length).toBeGreaterThan(3);
  for (const step of steps) {
    const [first, ...rest] = step.trimEnd().split("\n");
    const command = [first, ...rest.filter((line) => line.startsWith("> ")).map((line) => line.slice(2))].join("\n");
    const { status, stdout, stderr } = await start("sh", ["-ec", command], { cwd, env }).done;
    expect(status, `${command}\n${stdout}${stderr}`).toBe(Number(/# exits (\d)$/.exec(first)?.[1] ?? 0));
    for (const line of rest.filter((text) => !text.startsWith("> "))) expect(stdout + stderr, command).toContain(line);
  }
}

/** Runs a command that must succeed, and gives its JSON. */
export async function run(repository, ...args) {
  const { status, stdout, stderr } = await repository.cli([...args, "--json"]);
  expect(status, stdout + stderr).toBe(0);
  return JSON.parse(stdout);
}
