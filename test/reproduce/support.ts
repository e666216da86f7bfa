import fs from "node:fs";
import path from "node:path";
import { sha256 } from "../../src/core/hash.ts";
import { newFolder } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { CONFIG, claim, contractFiles } from "../support/shop.ts";

export const UNBOXED = ["--sandbox", "off"];

/** One done checkpoint, `job`, whose verifier also prints whatever the script `world` does. Tests rewrite that. */
export async function dependingOnTheWorld(entry = "") {
  const world = path.join(newFolder(), "world.sh");
  const becomes = (script) => fs.writeFileSync(world, script);
  becomes('echo "ok - outside"\n');
  const repository = Repository.with({
    [CONFIG]: `version: 1\ngoal: A job\ncheckpoints:\n  job: { deliverable: A result, scope: [result.txt], adopted: true${entry} }\n`,
    "result.txt": "right\n",
    ...claim("job"),
    ...contractFiles("job", "result.txt", {
      "verify.sh": `echo "TAP version 13"
if grep -q right result.txt; then echo "ok - inside"; else echo "not ok - inside"; fi
. ${world}
echo "1..\${cases:-2}"
`,
      "fixtures/wrong/result.txt": "wrong\n",
    }),
  });
  await repository.land("freeze", ...UNBOXED);
  return { repository, becomes, world };
}

export const noteRows = (repository, commit = "HEAD") =>
  repository
    .git("notes", "--ref", "gavel", "show", commit)
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A ledger file of these rows, numbered and chained anew. */
export function rechained(rows) {
  let prev = null;
  const lines = rows.map((row, index) => {
    const line = JSON.stringify({ ...row, seq: index + 1, prev });
    prev = sha256(line);
    return `${line}\n`;
  });
  const file = path.join(newFolder(), "ledger.jsonl");
  fs.writeFileSync(file, lines.join(""));
  return file;
}
