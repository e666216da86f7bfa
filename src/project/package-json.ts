import path from "node:path";
import * as z from "zod/mini";
import type { Project } from "./project.ts";

const names = z.catch(z.record(z.string(), z.string()), {});
const text = z.catch(z.string(), "");
const manifest = z.object({
  name: text,
  version: text,
  packageManager: text,
  scripts: names,
  dependencies: names,
  devDependencies: names,
});

export type Manifest = z.output<typeof manifest> & { folder: string };

/** What can be read of a package.json. The package manager reports a broken one better than Gavel could. */
export async function readManifest(project: Project, folder: string): Promise<Manifest> {
  const source = await project.text(path.posix.join(folder, "package.json"));
  try {
    return { ...manifest.parse(JSON.parse(source)), folder };
  } catch {
    return { ...manifest.parse({}), folder };
  }
}

/** Those of the root and of every package below it. */
export function readManifests(project: Project): Promise<Manifest[]> {
  const files = project
    .paths(/(^|\/)package\.json$/)
    .filter((file) => !/(^|\/)(node_modules|\.loop-cycle)\//.test(file));
  return Promise.all(files.map((file) => readManifest(project, path.posix.dirname(file))));
}
