import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Project } from "../../../src/project/project.ts";
import { newFolder } from "../../support/folders.ts";
import { Repository } from "../../support/repository.ts";

/** Where .ci/run-slow put the npm runners. */
const PACKAGES = process.env.GAVEL_TEST_RUNNERS ?? "";

export const lacksPackage = (name) => !PACKAGES || !fs.existsSync(path.join(PACKAGES, name));
export const lacksProgram = (program, ...args) => spawnSync(program, args).status !== 0;

/** Links that make the packages importable with no set-up. */
export const installed = (...names) =>
  Object.fromEntries(names.map((name) => [`node_modules/${name}`, { link: path.join(PACKAGES, name) }]));

export const manifest = (scripts, more = {}) => JSON.stringify({ name: "shop", scripts, ...more }, null, 2);

export const law = (suite, more = {}) => ({
  ".loop-cycle/loop.yml": JSON.stringify({
    version: 1,
    goal: "Sell tea",
    suites: { unit: suite },
    checkpoints: {},
    ...more,
  }),
});

/** An edit that replaces each first text by the next. A text that is not there is the test's mistake. */
export const swap =
  (...texts) =>
  (old) => {
    let text = old;
    for (let at = 0; at < texts.length; at += 2) {
      if (!text.includes(texts[at])) throw new Error(`no ${texts[at]} in ${text}`);
      text = text.replaceAll(texts[at], () => texts[at + 1]);
    }
    return text;
  };

export const append = (more) => (old) => old + more;

/** What `gavel check` makes of a change. Each of `found` is a finding's code and place, and `about` gives its message. */
export async function check(files, change, args = []) {
  const repository = Repository.with(files).on("work").commit(change);
  const { status, report } = await repository.judge([
    "check",
    "--base",
    "main",
    "--head",
    "HEAD",
    "--mutants",
    "0",
    ...args,
  ]);
  const placeOf = ({ path: file, line }) => [file, line].filter(Boolean).join(":");
  return {
    status,
    findings: report.findings,
    found: report.findings.map((finding) => `${finding.code} ${placeOf(finding)}`.trim()).sort(),
    about: (place) => report.findings.find((finding) => placeOf(finding) === place)?.message,
    proved: report.suites?.flatMap(({ proved }) => proved),
    cases: report.suites?.[0]?.cases,
  };
}

/** A tree and its changed version, for tests that call modules directly. */
export async function projects(files, change = {}) {
  const repository = Repository.with(files).commit(change);
  const store = await repository.store();
  const open = async (commit) =>
    new Project(store, await store.tree(repository.id(commit)), newFolder(), repository.root);
  return [await open("HEAD~"), await open("HEAD")];
}
