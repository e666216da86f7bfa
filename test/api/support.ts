import fs from "node:fs";
import path from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { bundled } from "../support/bundle.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { start } from "../support/repository.ts";

/** A project with these files, in which the bundle is the only package. */
export function consumer(files) {
  const project = writeFiles(newFolder(), {
    ...files,
    [`node_modules/${manifest.name}/package.json`]: JSON.stringify(manifest),
  });
  fs.cpSync(bundled(""), path.join(project, "node_modules", manifest.name, "dist"), { recursive: true });
  return project;
}

/** Calls `script` in a process of its own with the library and `input`, and resolves to what it returns. */
export async function withLibrary(script, input, flags = []) {
  const main = `const result = await (${script})(await import("${manifest.name}"), ${JSON.stringify(input)});
    console.log(JSON.stringify(result));`;
  const cwd = consumer({ "main.mjs": main });
  const { status, stdout, stderr } = await start(process.execPath, [...flags, "main.mjs"], { cwd }).done;
  if (status !== 0 || stderr !== "") throw new Error(`exit status ${status}\n${stderr}`);
  // Anything that the library printed would spoil the document.
  return JSON.parse(stdout);
}
