import fs from "node:fs";
import path from "node:path";
import type { Checkout } from "./checkout.ts";

/** Settings of the user's that would change a merge or a patch, or make git run a program or outlive Gavel. */
const NEUTRAL_CONFIG = `[core]
  bare = true
  autocrlf = false
  ignoreCase = false
  fsmonitor = false
  sparseCheckout = false
  splitIndex = false
[merge]
  default = text
  renames = true
  directoryRenames = false
  renormalize = false
[apply]
  whitespace = nowarn
  ignoreWhitespace = no
[gc]
  auto = 0
[maintenance]
  auto = false
`;

/** Makes `dir` a git directory that borrows the checkout's objects. */
export function initialize(dir: string, { commonDir, objectFormat }: Checkout): void {
  for (const folder of ["objects/info", "refs", "info"]) fs.mkdirSync(path.join(dir, folder), { recursive: true });
  const files = {
    HEAD: "ref: refs/heads/none\n",
    "objects/info/alternates": `${path.join(commonDir, "objects")}\n`,
    "info/attributes": "* -text -eol -filter -ident -working-tree-encoding !merge\n",
    // The checkout's config is included for its remotes, from which a partial clone gets missing blobs.
    // A relative path to the hooks would lead into whichever work tree git is given.
    config: `[core]\n  repositoryFormatVersion = 1\n[extensions]\n  objectFormat = ${objectFormat}
[include]\n  path = ${JSON.stringify(path.join(commonDir, "config"))}
[core]\n  hooksPath = ${JSON.stringify(path.join(dir, "no-hooks"))}\n${NEUTRAL_CONFIG}`,
  };
  for (const [file, content] of Object.entries(files)) fs.writeFileSync(path.join(dir, file), content);
  const shallow = path.join(commonDir, "shallow");
  if (fs.existsSync(shallow)) fs.copyFileSync(shallow, path.join(dir, "shallow"));
}
