// Builds dist/, or the folder given as an argument. The same sources and lock file give the same bytes.
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { gateInOnePiece, minimatchOnFirstUse, onlyWhatIsUsed } from "./bundle/plugins.mjs";
import { quickToLoad } from "./bundle/quick-to-load.mjs";

const root = path.resolve(import.meta.dirname, "..");
const outdir = path.resolve(process.argv[2] ?? path.join(root, "dist"));

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: { cli: "src/cli/main.ts", action: "src/action/main.ts", "chunks/minimatch": "minimatch" },
  outdir: "dist",
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  preserveSymlinks: true,
  legalComments: "none",
  // The plugins cut exports from libraries. One that is still needed must fail the build, and not a user's run.
  logOverride: { "import-is-undefined": "error" },
  metafile: true,
  write: false,
  plugins: [onlyWhatIsUsed, minimatchOnFirstUse, gateInOnePiece],
});

// A chunk is named after its source and not its hash, so that a small change is a small diff.
const names = new Map();
for (const [file, { entryPoint, inputs }] of Object.entries(metafile.outputs)) {
  if (!file.includes("/chunks/")) continue;
  const source = entryPoint ?? Object.keys(inputs).at(-1) ?? "runtime";
  const name = source.replace(/^(.*node_modules\/@?|(late:)?src\/)|\.\w+$/g, "").replaceAll("/", "-");
  names.set(path.basename(file), `${name}${entryPoint ? "" : ".shared"}.js`);
}
if (new Set(names.values()).size < names.size) throw new Error("two chunks would share a name");
const renamed = (text) => text.replace(/\b[A-Z0-9]{8}\.js\b/g, (hashed) => names.get(hashed) ?? hashed);

fs.rmSync(outdir, { recursive: true, force: true });
fs.mkdirSync(path.join(outdir, "chunks"), { recursive: true });
for (const { path: file, text } of outputFiles) {
  const target = path.join(outdir, renamed(path.relative(path.join(root, "dist"), file)));
  fs.writeFileSync(target, await quickToLoad(renamed(text)), { mode: text.startsWith("#!") ? 0o755 : 0o644 });
}
fs.writeFileSync(path.join(outdir, "package.json"), '{ "type": "commonjs" }\n');
fs.writeFileSync(path.join(outdir, "licenses.txt"), licenses());

function licenses() {
  const folders = Object.keys(metafile.inputs).map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]);
  return [...new Set(folders.filter(Boolean))]
    .sort()
    .map((folder) => {
      const read = (file) => fs.readFileSync(path.join(root, folder, file), "utf8").replaceAll("\r\n", "\n");
      const { name, version, license } = JSON.parse(read("package.json"));
      const file = fs.readdirSync(path.join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} ${version} (${license})\n\n${file ? read(file).trim() : ""}\n`;
    })
    .join(`\n${"-".repeat(80)}\n\n`);
}
