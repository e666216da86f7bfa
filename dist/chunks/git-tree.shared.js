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
  MODE: () => MODE,
  Tree: () => Tree,
  decodePath: () => decodePath,
  encodePath: () => encodePath,
  isRegular: () => isRegular,
  sameEntry: () => sameEntry,
  splitRecords: () => splitRecords
});
module.exports = __toCommonJS(stdin_exports);
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_node_buffer = require("node:buffer");
var ESCAPED_BYTE = /(?<![\ud800-\udbff])[\udc80-\udcff]/;
function decodePath(bytes) {
  if ((0, import_node_buffer.isUtf8)(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => byte < 128 ? byte : 56320 + byte));
}
function encodePath(path) {
  if (!ESCAPED_BYTE.test(path)) return Buffer.from(path);
  return Buffer.concat(
    Array.from(path, (char) => ESCAPED_BYTE.test(char) ? Buffer.of(char.charCodeAt(0) - 56320) : Buffer.from(char))
  );
}
function splitRecords(output) {
  const records = (0, import_node_buffer.isUtf8)(output) ? output.toString().split("\0") : output.toString("latin1").split("\0").map((record) => decodePath(Buffer.from(record, "latin1")));
  return records.filter(Boolean);
}
var MODE = { file: "100644", executable: "100755", link: "120000", submodule: "160000" };
var isRegular = (entry) => entry.mode === MODE.file || entry.mode === MODE.executable;
var sameEntry = (a, b) => a === b || a?.oid === b?.oid && a?.mode === b?.mode;
var UNSAFE_PART = /(^|\/)(\.{0,2}|\.git)(\/|$)/i;
var Tree = class _Tree {
  id;
  entries;
  #sorted;
  constructor(id, entries) {
    this.id = id;
    this.entries = entries;
  }
  /** Reads the output of `ls-tree -r -z`. */
  static parse(id, listing) {
    const entries = /* @__PURE__ */ new Map();
    for (const record of splitRecords(listing)) {
      const tab = record.indexOf("	");
      const path = record.slice(tab + 1);
      add(entries, path, { mode: record.slice(0, 6), oid: record.slice(tab - id.length, tab) });
    }
    return new _Tree(id, entries);
  }
  /** The tree `id`, from the output of `diff-tree -r -z --raw` between this one and it. They share what is the same. */
  withDiff(id, diff) {
    const entries = new Map(this.entries);
    const records = splitRecords(diff);
    for (let at = 0; at < records.length; at += 2) {
      const [, mode = "", , oid = "", status] = records[at].split(" ");
      const path = records[at + 1];
      if (status !== "A" && !entries.delete(path)) throw unsafe(path);
      if (status !== "D") add(entries, path, { mode, oid });
    }
    return new _Tree(id, entries);
  }
  get(path) {
    return this.entries.get(path);
  }
  has(path) {
    return this.entries.has(path);
  }
  /** The paths that start with `prefix`, sorted by code unit. */
  under(prefix) {
    this.#sorted ??= [...this.entries.keys()].sort();
    const paths = this.#sorted;
    let start = 0;
    for (let end2 = paths.length; start < end2; ) {
      const middle = start + end2 >>> 1;
      if (paths[middle] < prefix) start = middle + 1;
      else end2 = middle;
    }
    let end = start;
    while (paths[end]?.startsWith(prefix)) end++;
    return paths.slice(start, end);
  }
  /** The entries below `folder`, by their paths inside it. */
  inside(folder) {
    return new Map(this.under(`${folder}/`).map((path) => [path.slice(folder.length + 1), this.get(path)]));
  }
  changesTo(other) {
    const changes = [];
    if (other.id === this.id) return changes;
    for (const [path, before] of this.entries) {
      const after = other.get(path);
      if (!sameEntry(before, after)) changes.push({ path, before, after });
    }
    for (const [path, after] of other.entries) if (!this.has(path)) changes.push({ path, after });
    return changes.sort((a, b) => (0, import_core_hash_shared.byCodeUnit)(a.path, b.path));
  }
};
function add(entries, path, entry) {
  if (UNSAFE_PART.test(path) || entries.has(path)) throw unsafe(path);
  entries.set(path, entry);
}
function unsafe(path) {
  return (0, import_core_errors_shared.invalid)("the tree holds an unsafe or repeated path", "Remove it; `git fsck` shows the commit.", { path });
}
