import path from "node:path";
import { build } from "esbuild";

/**
 * The files of a split build, with each chunk named after its source and not its hash, so that a small change is a
 * small diff. esbuild has no option for that, so each goes through it again, and has its imports resolved anew.
 */
export async function withReadableNames({ outputFiles, metafile }, outdir) {
  const names = namesOf(metafile);
  const texts = new Map(outputFiles.map((file) => [path.basename(file.path), file.text]));
  const chunks = {
    name: "chunks",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ kind, path: target, importer }) => {
        if (kind === "entry-point")
          return { path: names.get(target), namespace: "chunk", pluginData: texts.get(target) };
        if (!target.startsWith(".")) return { external: true };
        const relative = path.posix.relative(path.posix.dirname(importer), names.get(path.basename(target)));
        return { path: `./${relative}.js`, external: true };
      });
      onLoad({ filter: /./, namespace: "chunk" }, ({ pluginData }) => ({ contents: pluginData }));
    },
  };
  const renamed = await build({
    entryPoints: [...names].map(([file, name]) => ({ in: file, out: name })),
    outdir,
    bundle: true,
    format: "esm",
    platform: "node",
    // This drops the comments, which Node would have to read at each start.
    minifyWhitespace: true,
    logLevel: "error",
    write: false,
    plugins: [chunks],
  });
  return renamed.outputFiles;
}

function namesOf({ outputs }) {
  const names = new Map(
    Object.entries(outputs).map(([file, { entryPoint, inputs }]) => {
      if (!file.includes("/chunks/")) return [path.basename(file), path.basename(file, ".js")];
      const source = entryPoint ?? Object.keys(inputs).at(-1) ?? "runtime";
      const name = source.replace(/^(.*node_modules\/@?|(late:)?src\/)|\.\w+$/g, "").replaceAll("/", "-");
      return [path.basename(file), `chunks/${name}${entryPoint ? "" : ".shared"}`];
    }),
  );
  if (new Set(names.values()).size < names.size) throw new Error("two chunks would share a name");
  return names;
}
