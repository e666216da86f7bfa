import fs from "node:fs";
import path from "node:path";
import { invalidError, messageOf } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import { LIMITS, megabytes } from "../core/limits.ts";
import { workingTree } from "../git/snapshot.ts";
import type { Store } from "../git/store.ts";
import { parseBlackBox } from "../law/black-box.ts";
import { checkpointNamed, loadValidLaw } from "../law/law.ts";
import { sealedPath } from "../law/paths.ts";
import { readSource } from "../law/read-file.ts";
import { isBlackBox, verifierPaths } from "../law/verifier-path.ts";
import { sourceOf } from "../parse/source.ts";
import { encrypt } from "../verify/age.ts";

export interface Sealing {
  checkpoint: string;
  path: string;
  cases: number;
  /** The contract is frozen, and so has to be amended. */
  frozen: boolean;
  /** The plain file is in the working tree, where a commit would publish it. */
  exposed: boolean;
}

/** Checks a file of cases, and encrypts it into the contract. It takes no secret. */
export async function seal(store: Store, id: string, file: string, recipients: string[]): Promise<Sealing> {
  const { root } = store.checkout;
  const law = await loadValidLaw(store, await workingTree(store));
  checkpointNamed(law, id);
  const visible = verifierPaths(law.tree, id).find(isBlackBox);
  const inherited = visible ? parseBlackBox(await readSource(store, law.tree, visible)).defaults : {};
  const bytes = readPlain(file);
  const { cases } = parseBlackBox(sourceOf(file, bytes), inherited);
  const sealed = await encrypt(bytes, recipients);
  if (sealed.length > LIMITS.fileBytes) {
    const message = `once sealed, the cases would be over the limit of ${megabytes(LIMITS.fileBytes)}`;
    throw invalidError(message, "Seal fewer or smaller cases.", { path: file });
  }
  saveFile(path.join(root, sealedPath(id)), sealed);
  const exposed = law.tree.has(path.relative(root, path.resolve(file)).replaceAll(path.sep, "/"));
  return { checkpoint: id, path: sealedPath(id), cases: cases.length, frozen: law.locks.has(id), exposed };
}

function readPlain(file: string): Buffer {
  try {
    return fs.readFileSync(file);
  } catch (thrown) {
    throw invalidError(`cannot read the cases: ${messageOf(thrown)}`, "Name a YAML file that has a list of cases.", {
      path: file,
      cause: thrown,
    });
  }
}
