import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { inject } from "vitest";
import { newFolder } from "./folders.ts";

export const PROJECT = path.resolve(import.meta.dirname, "../..");

/** The sources as they are now, bundled once for all test files, so that a stale dist/ hides nothing. */
export function bundled(file) {
  const dist = path.join(inject("root"), "dist");
  if (!fs.existsSync(dist)) {
    const fresh = newFolder();
    execFileSync(process.execPath, [path.join(PROJECT, "scripts/bundle.mjs"), fresh]);
    try {
      fs.renameSync(fresh, dist);
    } catch (error) {
      // Another worker may have finished first.
      if (!fs.existsSync(dist)) throw error;
    }
  }
  return path.join(dist, file);
}
