import { braceExpand } from "minimatch";
import { isExclusion } from "../../core/globs.ts";
import { type Law, lawPaths } from "../../law/law.ts";
import type { Overlap } from "./types.ts";

const MOST_SAMPLES = 20;

/** The sets of checkpoints whose scopes share something. A sample path of each glob stands for the files to come. */
export function overlapsOf(law: Law): Overlap[] {
  const checkpoints = [...law.config.checkpoints.values()];
  const isLaw = lawPaths(law);
  const shown = new Map<string, string>();
  for (const { scope } of checkpoints) {
    for (const file of scope.in(law.tree)) if (!isLaw(file)) shown.set(file, file);
    for (const glob of scope.patterns.filter((pattern) => !isExclusion(pattern)))
      for (const sample of samplesOf(glob)) if (!isLaw(sample) && !shown.has(sample)) shown.set(sample, glob);
  }
  const overlaps = new Map<string, Overlap>();
  for (const [path, label] of shown) {
    const owners = checkpoints.filter(({ scope }) => scope.matches(path)).map(({ id }) => id);
    if (owners.length < 2) continue;
    const overlap = overlaps.get(owners.join()) ?? { checkpoints: owners, paths: [] };
    overlaps.set(owners.join(), overlap);
    overlap.paths.push(label);
  }
  return [...overlaps.values()].map((overlap) => ({ ...overlap, paths: [...new Set(overlap.paths)].sort() }));
}

function samplesOf(glob: string): string[] {
  return braceExpand(glob, { braceExpandMax: MOST_SAMPLES }).map((one) =>
    one.replace(/^\.?\/|\/$/g, "").replace(/\*+|\?/g, "_"),
  );
}
