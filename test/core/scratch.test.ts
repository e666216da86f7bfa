import fs from "node:fs";
import { expect, test } from "vitest";
import { discard, withScratch } from "../../src/core/scratch.ts";
import { newFolder, writeFiles } from "../support/folders.ts";

test.skipIf(process.platform === "win32")("a temporary folder goes whole, and nothing that it links to", async () => {
  const outside = writeFiles(newFolder(), { kept: "" });
  const scratch = await withScratch(async (folder) => {
    for (const name of ["early", "late"]) {
      writeFiles(`${folder}/${name}`, { "locked/inner/file": "", "a/b/link": { link: outside } });
      fs.chmodSync(`${folder}/${name}/locked`, 0);
    }
    writeFiles(folder, { link: { link: outside } });
    for (const name of ["early", "link", "absent"]) discard(`${folder}/${name}`);
    return folder;
  });
  expect([fs.existsSync(scratch), fs.readdirSync(outside)]).toEqual([false, ["kept"]]);
});
