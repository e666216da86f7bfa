import path from "node:path";
import { invalidError } from "../../core/errors.ts";
import { Globs, isExclusion } from "../../core/globs.ts";
import { shellQuote } from "../../core/text.ts";
import type { Project } from "../../project/project.ts";
import { isTestFile } from "../../runners/test-files.ts";
import type { TestCommand } from "../../runners/verifier-command.ts";

/** A contract counts from the root of whichever copy is judged. Refuses paths that plainly count from elsewhere. */
export function refuseMisplacedPaths({ root, cwd, tree }: Project, scope: string[], test?: TestCommand): void {
  const typed = test?.typed ?? [];
  const words = typed.flatMap(({ folder, words }) => [folder, ...words.map((word) => word.replace(/^[\w-]+=/, ""))]);
  const absolute = [...scope, ...words].find((word) => `${word}/`.startsWith(`${root}/`));
  if (absolute !== undefined) {
    const fix = `Write it from the root of the repository: ${path.relative(root, absolute) || "."}`;
    throw invalidError(`${absolute} is in this checkout, but Gavel judges a fresh copy`, fix);
  }

  const here = path.relative(root, cwd).replaceAll(path.sep, "/");
  if (here === "") return;
  const inHere = (file: string) => path.posix.join(here, file);
  const matches = (glob: string) => new Globs([glob]).in(tree).length > 0;
  const glob = scope.find((one) => !isExclusion(one) && !one.startsWith("/") && !matches(one) && matches(inHere(one)));
  if (glob !== undefined) {
    const fix = `Write --scope ${shellQuote(inHere(glob))}, or run this at the root.`;
    throw invalidError(`a scope counts from the root of the repository, where ${glob} matches nothing`, fix);
  }
  const file = typed
    .flatMap(({ folder, words }) => words.map((word) => path.posix.join(folder, word)))
    .find((word) => isTestFile(inHere(word)) && !tree.has(word) && tree.has(inHere(word)));
  if (file !== undefined) {
    const fix = `Start it with: cd ${shellQuote(here)} &&`;
    throw invalidError(`the test command runs at the root of the repository, where there is no ${file}`, fix);
  }
}
