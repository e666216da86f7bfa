import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  _catch,
  object,
  record,
  string
} from "./law-config.shared.js";

// src/scaffold/manifest.ts
import path from "node:path";
var names = _catch(record(string(), string()), {});
var text = _catch(string(), "");
var manifest = object({
  name: text,
  description: text,
  packageManager: text,
  scripts: names,
  dependencies: names,
  devDependencies: names
});
async function readManifest(project, folder) {
  const source = await project.text(path.posix.join(folder, "package.json"));
  try {
    return { ...manifest.parse(JSON.parse(source)), folder };
  } catch {
    return { ...manifest.parse({}), folder };
  }
}
function readManifests(project) {
  const files = project.paths(/(^|\/)package\.json$/).filter((file) => !/(^|\/)(node_modules|\.loop-cycle)\//.test(file));
  return Promise.all(files.map((file) => readManifest(project, path.posix.dirname(file))));
}

export {
  readManifest,
  readManifests
};
