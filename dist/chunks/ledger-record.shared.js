var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  appendRecord: () => appendRecord,
  localNotes: () => localNotes
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_promises = require("node:timers/promises");
var ATTEMPTS_WITHOUT_RIVAL = 3;
var MOST_IN_ONE_FOLDER = 256;
async function appendRecord(store, notesStore, commit, rows) {
  let tip = await notesStore.tip();
  for (let stuck = 0; ; ) {
    const fault = await notesStore.advance(tip, await notesWith(store, tip, commit, rows));
    if (!fault) return;
    await (0, import_promises.setTimeout)(50 + Math.random() * 200);
    const [tried, now] = [tip, await notesStore.tip()];
    if (now === tried && ++stuck === ATTEMPTS_WITHOUT_RIVAL) throw fault;
    tip = now;
  }
}
function localNotes(store) {
  const { checkout } = store;
  return { tip: () => (0, import_ledger_history_shared.notesTip)(store), async advance(tip, next) {
    await store.copyToCheckout(next, tip);
    const args = ["update-ref", "-m", "gavel reproduce --record", import_ledger_history_shared.NOTES_REF, next, tip ?? ""];
    const { ok, stderr } = await (0, import_cli_output_shared.tryGit)(args, { ...checkout.git, env: { ...checkout.git.env, ...import_cli_output_shared.AS_GAVEL } });
    return ok ? void 0 : (0, import_cli_output_shared.gitFailed)(args, stderr);
  } };
}
async function notesWith(store, tip, commit, rows) {
  const notes = await (tip ? store.tree(tip) : store.treeById(await store.git(["mktree"], { input: "" })));
  const name = notes.under("").find((file2) => file2.replaceAll("/", "") === commit);
  const oid = await noteWith(store, name === void 0 ? void 0 : notes.get(name)?.oid, rows);
  const file = name ?? (notes.size < MOST_IN_ONE_FOLDER ? commit : `${commit.slice(0, 2)}/${commit.slice(2)}`);
  const tree = await store.edit(notes, /* @__PURE__ */ new Map([[file, { mode: import_cli_output_shared.MODE.file, oid }]]));
  const parent = tip ? ["-p", tip] : [];
  return store.git(["commit-tree", "--no-gpg-sign", ...parent, "-m", "Record a run", tree.id], { env: import_cli_output_shared.AS_GAVEL });
}
async function noteWith(store, earlier, rows) {
  const file = import_node_path.default.join(store.dir, "note");
  const descriptor = import_node_fs.default.openSync(file, "w");
  try {
    let endsLine = true;
    if (earlier) await store.stream(earlier, (piece) => {
      import_node_fs.default.writeFileSync(descriptor, piece);
      if (piece.length > 0) endsLine = piece.at(-1) === 10;
    });
    if (!endsLine) import_node_fs.default.writeFileSync(descriptor, "\n");
    for (const row of rows) import_node_fs.default.writeFileSync(descriptor, `${JSON.stringify(row)}
`);
  } finally {
    import_node_fs.default.closeSync(descriptor);
  }
  return store.writeFrom(file);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  appendRecord,
  localNotes
});
