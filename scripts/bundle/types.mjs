import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** Writes the declarations of the library: those that its entry point reaches, and no others. */
export function writeTypes(root, outdir) {
  const tsc = (...args) =>
    execFileSync(process.execPath, [path.join(root, "node_modules/typescript/bin/tsc"), ...args], { encoding: "utf8" });
  const all = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "gavel-types-")));
  try {
    const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--newLine", "lf"];
    tsc("--project", root, ...emit, "--rootDir", path.join(root, "src"), "--outDir", all);
    const reached = tsc("--ignoreConfig", "--listFilesOnly", "--noLib", path.join(all, "api/index.d.ts"));
    for (const file of reached.trim().split(/\r?\n/)) fs.cpSync(file, path.join(outdir, path.relative(all, file)));
  } finally {
    fs.rmSync(all, { recursive: true, force: true });
  }
}
