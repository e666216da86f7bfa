import fs from "node:fs";
import path from "node:path";

const root = path.resolve(import.meta.dirname, "../..");

/** Every start of the gate pays for what its libraries bring along. */
export const onlyWhatIsUsed = {
  name: "only-what-is-used",
  setup({ onResolve, onLoad }) {
    const modules = path.join(root, "node_modules");
    // This build is of ES modules, whose unused parts can be left out.
    onResolve({ filter: /^yaml$/ }, () => ({ path: path.join(modules, "yaml/browser/index.js"), sideEffects: false }));
    // Gavel edits YAML as text. In reading, the library needs its writer only for keys that Gavel refuses.
    onLoad({ filter: /yaml.browser.dist.stringify.\w+\.js$/ }, ({ path: file }) => ({
      contents: `const refuse = () => { throw new Error("the YAML writer is not in this bundle"); };
        export { refuse as ${path.basename(file, ".js")}, refuse as createStringifyContext };`,
    }));
    // Only the grammar is used. The rest of tap-parser would require the YAML library whole.
    onLoad({ filter: /tap-parser.dist.esm.index\.js$/ }, () => ({
      contents: 'export * from "./line-type.js"; export * from "./parse-directive.js";',
    }));
    // Zod's index would bring all its helpers and its JSON Schema writer. Who needs the writer names `zod/v4/core`.
    onResolve({ filter: /^zod\/v4\/core$/ }, () => ({
      path: path.join(modules, "zod/v4/core/json-schema-processors.js"),
      sideEffects: false,
    }));
    onLoad({ filter: /zod.v4.(core.index|mini.external|mini.schemas)\.js$/ }, ({ path: file }) => ({
      contents: fs
        .readFileSync(file, "utf8")
        .replace(/^export .*json-schema.*$/gm, "")
        // The helpers are exported as one object, from which nothing can be left out.
        .replace(/^export \* as util .*$|(?<=^export .*) util,/gm, "")
        .replaceAll("core.util.", "util."),
    }));
  },
};

/** Most globs need no matcher, and one is asked for where nothing can be awaited. It is the entry point `chunks/minimatch`. */
export const minimatchOnFirstUse = {
  name: "minimatch-on-first-use",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^minimatch$/ }, ({ kind }) =>
      kind === "entry-point" ? undefined : { path: "minimatch", namespace: "on-first-use" },
    );
    onResolve({ filter: /./, namespace: "on-first-use" }, () => ({ external: true }));
    onLoad({ filter: /./, namespace: "on-first-use" }, () => ({
      contents: `const library = () => require("./minimatch.js");
        export const braceExpand = (...args) => library().braceExpand(...args);
        export function Minimatch(...args) { return new (library().Minimatch)(...args); }`,
    }));
  },
};

/** Small modules that the command line loads first. Each would be a file of its own. */
const NEEDED_AT_START = [
  "gate/approve-digests.ts",
  "gate/shard.ts",
  "audit/event.ts",
  "export/formats.ts",
  "report/progress.ts",
  "cli/output.ts",
];

/**
 * esbuild starts a chunk for each set of importers, which would scatter the gate over fifty files. When all that
 * loads late also imports the gate, the gate stays in a few.
 */
export const gateInOnePiece = {
  name: "gate-in-one-piece",
  setup({ onResolve, onLoad }) {
    const gate = ["gate/gate.ts", "command/run-command.ts", "git/refs.ts", "report/terminal.ts", ...NEEDED_AT_START];
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path: file, resolveDir }) => {
      const late = path.relative(root, path.resolve(resolveDir, file)).replaceAll(path.sep, "/");
      return kind === "dynamic-import" ? { path: late, namespace: "late" } : undefined;
    });
    onLoad({ filter: /src.action.main\.ts$/ }, ({ path: file }) => ({
      contents: NEEDED_AT_START.map((part) => `import "../${part}";`).join("") + fs.readFileSync(file, "utf8"),
      loader: "ts",
    }));
    onLoad({ filter: /./, namespace: "late" }, ({ path: file }) => ({
      contents: `${gate.map((part) => `import "./src/${part}";`).join("")} export * from "./${file}";`,
      resolveDir: root,
    }));
  },
};
