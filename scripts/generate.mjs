// Rewrites schemas/ and the generated parts of the manual from the source.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = path.resolve(import.meta.dirname, "..");
const { generatedFiles } = await importWithTypeScript(path.join(root, "scripts/generate/files.mjs"));

for (const [name, text] of Object.entries(generatedFiles(root))) {
  const file = path.join(root, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

/** Node 20 cannot import TypeScript by itself. */
async function importWithTypeScript(entry) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gavel-generate-"));
  const outfile = path.join(folder, "module.cjs");
  try {
    await build({ entryPoints: [entry], outfile, bundle: true, platform: "node", logLevel: "error" });
    return (await import(pathToFileURL(outfile))).default;
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
