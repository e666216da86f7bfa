import fs from "node:fs";
import path from "node:path";
import { MODE } from "../git/tree.ts";
import { contractPath } from "../law/paths.ts";
import { applied } from "../syntax/mutators.ts";
import { unifiedDiff } from "./diff.ts";
import type { Mutation } from "./mutants.ts";

/** Saves a mutant among a checkpoint's fixtures, and says where. One that is there already is left alone. */
export function promote(root: string, checkpoint: string, { id, file, edit }: Mutation): string {
  const name = `${contractPath(checkpoint, "fixtures")}/mutant-${id}`;
  const text = applied(file.text, edit);
  const patch = unifiedDiff(file.path, file.text, text);
  // Git may convert the line ends inside a patch, which then no longer applies.
  const asPatch = !patch.includes("\r");
  const target = path.join(root, asPatch ? `${name}.patch` : `${name}/${file.path}`);
  if (!fs.lstatSync(target, { throwIfNoEntry: false })) {
    const mode = !asPatch && file.entry.mode === MODE.executable ? 0o777 : 0o666;
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, asPatch ? patch : text, { flag: "wx", mode });
  }
  return asPatch ? `${name}.patch` : name;
}
