import { invalidError } from "../core/errors.ts";
import { type Law, loadLaw, validLaw } from "../law/law.ts";
import type { Project } from "../project/project.ts";
import { exists } from "../project/write-files.ts";

/** For commands that need a law to work on. */
export async function lawOf({ store, tree, root }: Project): Promise<Law> {
  const law = await loadLaw(store, tree);
  if (law.configState === "missing" && !exists(root, law.configPath))
    throw invalidError(`there is no ${law.configPath}`, "Run: gavel init", { path: law.configPath });
  return validLaw(law);
}
