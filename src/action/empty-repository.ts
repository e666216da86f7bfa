import path from "node:path";
import { getExecOutput } from "@actions/exec";
import { environmentError, messageOf } from "../core/errors.ts";

/** A command runs in a repository. This one, made in `folder`, is for work that needs no checkout. */
export async function emptyRepository(folder: string): Promise<string> {
  const root = path.join(folder, "empty");
  try {
    await getExecOutput("git", ["init", "--quiet", "--template=", root], { silent: true });
  } catch (thrown) {
    throw environmentError(`git init failed: ${messageOf(thrown)}`, "Install git 2.38 or later.", { cause: thrown });
  }
  return root;
}
