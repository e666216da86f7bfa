import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { discard, inBackground, withScratch } from "../../src/core/scratch.ts";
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

test("a temporary folder waits for its own background tasks, and for no other's", async () => {
  let slowFolder = "";
  let finish = null;
  const slow = withScratch(async (folder) => {
    slowFolder = folder;
    const task = new Promise((resolve) => {
      finish = resolve;
    });
    inBackground(path.join(folder, "part"), task);
  });
  const quickFolder = await withScratch(async (folder) => folder);
  expect(fs.existsSync(quickFolder)).toBe(false);
  expect(fs.existsSync(slowFolder)).toBe(true);
  finish();
  await slow;
  expect(fs.existsSync(slowFolder)).toBe(false);
});
