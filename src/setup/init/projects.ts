import path from "node:path";
import { STACKS } from "../../project/ecosystems/stacks.ts";
import type { Ecosystem, Stack } from "../../project/ecosystems/types.ts";
import { readManifest } from "../../project/package-json.ts";
import type { Project } from "../../project/project.ts";
import { detectRunner } from "../../runners/registry.ts";

/** A folder that is installed or tested by itself. */
export interface FoundProject {
  folder: string;
  language: Stack["language"];
  /** With its paths from the root. A member of a workspace has the workspace's. */
  ecosystem?: Ecosystem & { folder: string };
  /** The command that runs its tests. */
  test?: string;
}

interface Place {
  folder: string;
  /** The folder of the workspace that it is a member of. */
  workspace?: string;
}

const FOREIGN = /(^|\/)(\.[^/]+|node_modules|vendor|third[-_]party)(\/|$)/i;
/** What is here is there to be read or copied, unless a workspace names it. */
const NO_PROJECT =
  /(^|\/)(external|examples?|samples?|demos?|templates?|playgrounds?|docs?|bench(es|marks?)?|fuzz|testdata|(__)?fixtures(__)?)(\/|$)/i;
const AMONG_TESTS = /(^|\/)(tests?|specs?|e2e|__tests__)(\/|$)/i;

/** The projects of every language, those at the root first. */
export async function findProjects(project: Project): Promise<FoundProject[]> {
  const found: FoundProject[] = [];
  for (const stack of STACKS) found.push(...(await projectsOf(stack, project)));
  return found.sort((a, b) => Number(a.folder !== ".") - Number(b.folder !== "."));
}

async function projectsOf(stack: Stack, whole: Project): Promise<FoundProject[]> {
  const places = await placesOf(stack, whole);
  const found: FoundProject[] = [];
  for (const { folder, workspace } of places) {
    const inner = places.filter((other) => isBelow(other.folder, folder));
    const without = (others: Place[]) =>
      whole.part(
        folder,
        others.map((other) => other.folder),
      );
    const own = without(inner);
    const runner = await detectRunner(own, stack.language);
    const ecosystem = workspace
      ? found.find((other) => other.folder === workspace)?.ecosystem
      : await ecosystemOf(stack, without(inner.filter((other) => other.workspace !== folder)), runner?.runner.name);
    const script = stack.language === "javascript" && (await hasTestScript(own)) ? ecosystem?.test : undefined;
    const apart = runner?.runner.suite.leavesOut;
    const exclusions = apart ? inner.map((other) => ` ${apart(path.posix.relative(folder, other.folder))}`) : [];
    // A workspace's root or member may list a runner that only the others use, and a suite with no case is an error.
    const isShared = apart && (workspace || inner.some((other) => other.workspace === folder));
    const isIdle = isShared && [runner.runner.tests, AMONG_TESTS].every((tests) => own.paths(tests).length === 0);
    const test = script ?? (runner && !isIdle ? runner.command + exclusions.join("") : undefined);
    if (test || (ecosystem && !workspace)) found.push({ folder, language: stack.language, ecosystem, test });
  }
  // A workspace has no tests of its own to show that it is needed.
  return found.filter(
    ({ folder, test }) =>
      test || folder === "." || found.some((other) => other.test && other.ecosystem?.folder === folder),
  );
}

/** The root and the folders with a manifest, outer ones first, less those that an outer one tests. */
async function placesOf(stack: Stack, whole: Project): Promise<Place[]> {
  // Inside a package, setup.py is a module like any other.
  const isModule = (file: string) =>
    file.endsWith("/setup.py") && whole.tree.has(file.replace(/setup\.py$/, "__init__.py"));
  const manifests = whole.tree
    .under("")
    .filter((file) => stack.manifest.test(path.posix.basename(file)) && !isModule(file));
  const folders = [...new Set(manifests.map((file) => path.posix.dirname(file)))].sort((a, b) => a.length - b.length);
  const places: Place[] = [{ folder: "." }];
  for (const folder of folders.filter((one) => one !== "." && !FOREIGN.test(one))) {
    const outer = places.findLast(
      (one) => !one.workspace && folders.includes(one.folder) && isBelow(folder, one.folder),
    );
    const relation =
      outer && (await stack.relationTo?.(whole.part(outer.folder), path.posix.relative(outer.folder, folder)));
    // In .NET the tests are a project. Elsewhere a manifest among them is their data.
    const isData = AMONG_TESTS.test(folder) && stack.language !== "dotnet";
    if (relation === "member") places.push({ folder, workspace: outer?.folder });
    else if (!relation && !isData && !NO_PROJECT.test(folder)) places.push({ folder });
  }
  return places;
}

const isBelow = (folder: string, outer: string) =>
  folder !== outer && (outer === "." || folder.startsWith(`${outer}/`));

/** The project's own script knows which tests to run, and how. What `npm init` writes there runs none. */
async function hasTestScript(project: Project): Promise<boolean> {
  const { test = "" } = (await readManifest(project, ".")).scripts;
  return test.trim() !== "" && !/^echo [^&;]*(&& exit \d)?$/.test(test);
}

async function ecosystemOf(stack: Stack, project: Project, runner?: string): Promise<FoundProject["ecosystem"]> {
  const found = await stack.detect(project, runner ? [runner] : []);
  if (!found) return undefined;
  const fromRoot = (glob: string) =>
    glob.replace(
      /^(!?)(.*)$/s,
      (_, not, rest) => not + (rest.startsWith("/") ? rest.slice(1) : project.fromRoot(rest)),
    );
  const { setup, path: programs, manifests } = found;
  return {
    ...found,
    folder: project.folder,
    setup: setup && {
      ...setup,
      inputs: setup.inputs?.map(fromRoot),
      stubs: setup.stubs?.map(fromRoot),
      outputs: setup.outputs?.map(fromRoot),
    },
    path: programs?.map(fromRoot),
    manifests: manifests.map(fromRoot),
  };
}
