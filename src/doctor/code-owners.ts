import { Globs, globFault } from "../core/globs.ts";
import type { Project } from "../project/project.ts";
import { type Check, ok, warn } from "./check.ts";

/** In the order in which GitHub looks. */
const PLACES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];

/** A pull request runs its own version of the workflows, so only a review can guard them. */
export async function codeOwnersCheck(project: Project, gateWorkflow: string): Promise<Check> {
  const file = PLACES.find((place) => project.tree.has(place));
  const rules = file ? await project.text(file) : "";
  // A new workflow can stand in for the gate as well.
  const guarded = [gateWorkflow, ".github/workflows/any-other.yml", file ?? ".github/CODEOWNERS"];
  const unowned = guarded.find((path) => ownersOf(rules, path).length === 0);
  if (!unowned) return ok("code-owners", `${ownersOf(rules, gateWorkflow).join(" ")} must review the workflows`);
  const fix = `Add a last line such as "/.github/ @OWNER/maintainers" to ${PLACES[0]}, and require review from code owners.`;
  return warn("code-owners", `${unowned} has no code owner, so a pull request can switch Gavel off`, fix, file);
}

/** The last rule that matches decides. Its pattern is as in .gitignore. */
export function ownersOf(rules: string, path: string): string[] {
  const lines = rules.split("\n").map((line) =>
    line
      .replace(/(^|\s)#.*/s, "")
      .trim()
      .split(/\s+/),
  );
  const rule = lines.findLast(([pattern = ""]) => {
    const glob = /\/./.test(pattern) ? pattern : `**/${pattern}`;
    return pattern !== "" && !pattern.startsWith("!") && !globFault(glob) && new Globs([glob]).matches(path);
  });
  return rule?.slice(1).filter((owner) => owner.includes("@")) ?? [];
}
