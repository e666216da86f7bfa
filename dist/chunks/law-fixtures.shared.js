import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  contractPath
} from "./law-config.shared.js";
import {
  MODE,
  decodePath
} from "./git-tree.shared.js";
import {
  invalid
} from "./core-errors.shared.js";

// src/git/links.ts
var MOST_HOPS = 40;
async function followLinks(store, tree, path) {
  const ahead = path.split("/");
  const reached = [];
  let hops = 0;
  for (let part = ahead.shift(); part !== void 0; part = ahead.shift()) {
    if (part === "" || part === ".") continue;
    if (part === "..") {
      if (reached.pop() === void 0) return void 0;
      continue;
    }
    if (part.toLowerCase() === ".git") return void 0;
    const entry = tree.get([...reached, part].join("/"));
    if (entry?.mode !== MODE.link) {
      reached.push(part);
      continue;
    }
    const target = decodePath(await store.read(entry.oid));
    if (++hops > MOST_HOPS || /^([/\\]|[a-z]:)/i.test(target)) return void 0;
    ahead.unshift(...target.split(/[/\\]/));
  }
  return reached.join("/");
}

// src/law/fixtures.ts
function fixturesOf(tree, id) {
  const folder = contractPath(id, "fixtures");
  const fixtures = /* @__PURE__ */ new Map();
  for (const [inner, entry] of tree.inside(folder)) {
    const [first = "", ...rest] = inner.split("/");
    const path = `${folder}/${first}`;
    if (fixtures.has(path)) continue;
    if (rest.length > 0) fixtures.set(path, { name: first, path, files: tree.inside(path) });
    else if (first.endsWith(".patch"))
      fixtures.set(path, { name: first.slice(0, -".patch".length), path, patch: entry });
  }
  return [...fixtures.values()];
}
function refuseLooseFiles(tree, id) {
  const folder = contractPath(id, "fixtures");
  const loose = [...tree.inside(folder).keys()].find((name) => !/\/|\.patch$|^\.|^readme\b/i.test(name));
  if (loose === void 0) return;
  const fix = `Put wrong work at its repository path under ${id}.fixtures/<name>/, or save it as <name>.patch.`;
  throw invalid("this file is in no fixture", fix, { checkpoint: id, path: `${folder}/${loose}` });
}

export {
  followLinks,
  fixturesOf,
  refuseLooseFiles
};
