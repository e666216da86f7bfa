// Demands that are valid and do nothing. Each is most likely a slip, which would otherwise pass in silence.
import { posix } from "node:path";
import { type Finding, type Location, warningFinding } from "../core/findings.ts";
import { Globs, globFault, isExclusion } from "../core/globs.ts";
import { didYouMean } from "../core/text.ts";
import { followLinks } from "../git/links.ts";
import type { Store } from "../git/store.ts";
import { MODE, type Tree } from "../git/tree.ts";
import { pathsInProse } from "./artifacts.ts";
import type { Contract } from "./contract.ts";
import { type Law, lawPaths, stageOf } from "./law.ts";
import { contractPath } from "./paths.ts";
import { readSource } from "./read-file.ts";
import type { Checkpoint } from "./settings.ts";

/** Those of loop.yml. A draft may protect a test that is still to be written, and is told when it is frozen. */
export async function idleSettings(store: Store, law: Law): Promise<Finding[]> {
  const { settings, checkpoints } = law.config;
  const place = { path: law.configPath };
  const isLaw = lawPaths(law);
  const findings = [
    ...unmatched("protects", settings.protects, law.tree, place),
    ...(await openTargets(store, law.tree, settings.protects, isLaw)),
    ...Object.entries(settings.suites).flatMap(([id, { tests }]) =>
      tests ? unmatched(`the tests of the suite ${id}`, tests, law.tree, place) : [],
    ),
  ];
  for (const checkpoint of checkpoints.values())
    if (stageOf(law, checkpoint.id) !== "draft") findings.push(...(await idleProtects(store, law, checkpoint, isLaw)));
  return findings;
}

/** Those of one contract, while it can still be mended without an amendment. */
export async function idleDemands(store: Store, law: Law, contract: Contract): Promise<Finding[]> {
  const { id, checkpoint, verifier } = contract;
  const list = await readSource(store, law.tree, contractPath(id, "artifacts.md"));
  const prose = pathsInProse(list.text).filter(
    ({ path }) => !contract.artifacts.some(({ pattern }) => pattern === path),
  );
  const cases = verifier.kind === "black-box" ? verifier.cases : [];
  return [
    ...(await idleProtects(store, law, checkpoint, lawPaths(law))),
    ...prose.map(({ path, line }) =>
      warningFinding("no-effect", `this line is read as prose, so ${path} need not exist`, {
        fix: `Make it a list item with the path in backticks: - \`${path}\``,
        checkpoint: id,
        path: list.path,
        line,
      }),
    ),
    ...cases.flatMap(({ name, line, ...expected }) =>
      (["stderr", "matches", "throws"] as const)
        .filter((key) => expected[key] === "")
        .map((key) =>
          warningFinding("no-effect", `the ${key} of the case "${name}" is empty, and any text holds that`, {
            fix: "Give the text, in quotes: YAML takes an unquoted # for the start of a comment.",
            checkpoint: id,
            path: verifier.path,
            line,
          }),
        ),
    ),
  ];
}

async function idleProtects(
  store: Store,
  law: Law,
  { id, protects, line }: Checkpoint,
  isLaw: (path: string) => boolean,
) {
  const findings = [
    ...unmatched(`what ${id} protects`, protects, law.tree, { path: law.configPath, line }),
    ...(await openTargets(store, law.tree, protects, isLaw)),
  ];
  return findings.map((finding) => ({ ...finding, checkpoint: id }));
}

function unmatched(owner: string, { patterns }: Globs, tree: Tree, place: Location): Finding[] {
  return patterns
    .filter((pattern) => !isExclusion(pattern) && !matchesIn(tree, pattern))
    .map((pattern) =>
      warningFinding("no-effect", `${JSON.stringify(pattern)} in ${owner} matches no file`, {
        fix: nearestFix(pattern, tree),
        ...place,
      }),
    );
}

const matchesIn = (tree: Tree, glob: string): boolean => !globFault(glob) && new Globs([glob]).in(tree).length > 0;

function nearestFix(pattern: string, tree: Tree): string {
  const parts = pattern
    .split(/[\s,]+/)
    .map((part) => part.replace(/^-|["']/g, ""))
    .filter(Boolean);
  const matching = parts.filter((part) => matchesIn(tree, part));
  if (matching.length > 0)
    return `Did you mean ${JSON.stringify(parts)}? Give each glob an item of its own, with no space around it.`;

  const [, fixed = "", rest = ""] = /^(?:\.?\/)?([^*?{]*?)((?:\/|^)[^/]*[*?{].*|\/?)$/s.exec(pattern.trim()) ?? [];
  const above = fixed.split("/").map((_, end, all) => all.slice(0, end + 1).join("/"));
  const barrier = above.find((path) => [MODE.submodule, MODE.link].some((mode) => tree.get(path)?.mode === mode));
  if (barrier && tree.get(barrier)?.mode === MODE.submodule)
    return `${barrier} is a submodule, whose files are not in this tree. Name ${barrier} itself.`;
  if (barrier) return `${barrier} is a link. Name the files that it leads to.`;

  const files = tree.under("");
  const nested = `**/${pattern.trim()}`;
  if (matchesIn(tree, nested)) return `Did you mean ${nested}? A glob counts from the root of the repository.`;
  const paths = new Set([...(rest ? [] : files), ...files.map((file) => posix.dirname(file))]);
  const near = [...paths].find((path) => path.toLowerCase() === fixed.toLowerCase() && path !== fixed);
  const hint = near
    ? `Did you mean ${near}${rest}? Letter case counts. `
    : paths.has(fixed)
      ? ""
      : didYouMean(fixed, paths);
  return `${hint}Correct the glob, or remove it.`;
}

/** To protect a link is not to protect what is read through it. */
async function openTargets(store: Store, tree: Tree, protects: Globs, isLaw: (path: string) => boolean) {
  const findings: Finding[] = [];
  for (const path of protects.in(tree).filter((file) => tree.get(file)?.mode === MODE.link)) {
    const target = await followLinks(store, tree, path);
    if (target === undefined) continue;
    const files = tree.has(target) ? [target] : tree.under(`${target}/`);
    if (files.every(isLaw)) continue;
    const message = `this link is protected, and ${target}, which it leads to, is not`;
    findings.push(warningFinding("no-effect", message, { fix: `Add ${target} to protects.`, path }));
  }
  return findings;
}
