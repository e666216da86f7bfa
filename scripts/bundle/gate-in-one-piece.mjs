import path from "node:path";

/** The gate, and small modules that the command line loads first. Each of those would be a file of its own. */
const GATE = [
  "gate/gate.ts",
  "report/terminal.ts",
  "api/gate.ts",
  "api/verify.ts",
  "command/cancellation.ts",
  "audit/event.ts",
  "export/formats.ts",
  "report/progress.ts",
  "cli/output.ts",
];

/** It prints help and refuses bad flags without the gate. */
const COMMAND_LINE = "src/cli/program.ts";

/**
 * esbuild starts a chunk for each set of importers, which would scatter the gate over fifty files. When all that
 * loads late also imports the gate, the gate stays in a few.
 */
export const gateInOnePiece = {
  name: "gate-in-one-piece",
  setup({ initialOptions: { absWorkingDir: root }, onResolve, onLoad }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path: file, resolveDir }) => {
      const late = path.relative(root, path.resolve(resolveDir, file)).replaceAll(path.sep, "/");
      return kind === "dynamic-import" && late !== COMMAND_LINE ? { path: late, namespace: "late" } : undefined;
    });
    onLoad({ filter: /./, namespace: "late" }, ({ path: file }) => ({
      contents: `${GATE.map((part) => `import "./src/${part}";`).join("")} export * from "./${file}";`,
      resolveDir: root,
    }));
  },
};
