import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** One folder for all that the tests make, removed at the end. */
export default function setup({ provide }) {
  const root = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "gavel-test-")));
  provide("root", root);
  return () => fs.promises.rm(root, { recursive: true, force: true, maxRetries: 5 });
}
