// Builds dist/, or the folder given as an argument. The same sources and lock file give the same bytes.
import fs from "node:fs";
import path from "node:path";
import { build, transform } from "esbuild";

const root = path.resolve(import.meta.dirname, "..");
const outdir = path.resolve(process.argv[2] ?? path.join(root, "dist"));

/** Every start of the gate pays for the YAML library, so it comes as ES modules whose unused parts can be left out. */
const onlyWhatIsUsed = {
  name: "only-what-is-used",
  setup({ onResolve, onLoad }) {
    const modules = path.join(root, "node_modules");
    onResolve({ filter: /^yaml$/ }, () => ({ path: path.join(modules, "yaml/browser/index.js"), sideEffects: false }));
    // Only the grammar is used. The rest of tap-parser would require the YAML library whole.
    onLoad({ filter: /tap-parser.dist.esm.index\.js$/ }, () => ({
      contents: 'export * from "./line-type.js"; export * from "./parse-directive.js";',
    }));
  },
};

/**
 * esbuild starts a chunk for each set of importers, which would scatter the gate over fifty files. When all that
 * loads late also imports the gate, the gate stays in a few.
 */
const gateInOnePiece = {
  name: "gate-in-one-piece",
  setup({ onResolve, onLoad }) {
    const gate = ["gate/gate.ts", "judging/judge.ts", "git/refs.ts", "report/terminal.ts"];
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path: file, resolveDir }) => {
      const late = path.relative(root, path.resolve(resolveDir, file)).replaceAll(path.sep, "/");
      return kind === "dynamic-import" ? { path: late, namespace: "late" } : undefined;
    });
    onLoad({ filter: /./, namespace: "late" }, ({ path: file }) => ({
      contents: `${gate.map((part) => `import "./src/${part}";`).join("")} export * from "./${file}";`,
      resolveDir: root,
    }));
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: { cli: "src/cli/main.ts", action: "src/action/main.ts" },
  outdir: "dist",
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  preserveSymlinks: true,
  legalComments: "none",
  metafile: true,
  write: false,
  plugins: [onlyWhatIsUsed, gateInOnePiece],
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

/** Node loads CommonJS in half the time, and reads a file faster if it is ASCII and has no comments. */
async function quickToLoad(module) {
  const bare = await transform(module, { minifyWhitespace: true });
  const { code } = await transform(bare.code, { format: "cjs", supported: { "dynamic-import": false } });
  // esbuild has escaped all but regular expressions.
  return code.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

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
