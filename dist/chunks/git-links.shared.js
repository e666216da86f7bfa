var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  followLinks: () => followLinks
});
module.exports = __toCommonJS(stdin_exports);
var import_git_tree_shared = require("./git-tree.shared.js");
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
    if (entry?.mode !== import_git_tree_shared.MODE.link) {
      reached.push(part);
      continue;
    }
    const target = (0, import_git_tree_shared.decodePath)(await store.read(entry.oid));
    if (++hops > MOST_HOPS || /^([/\\]|[a-z]:)/i.test(target)) return void 0;
    ahead.unshift(...target.split(/[/\\]/));
  }
  return reached.join("/");
}
