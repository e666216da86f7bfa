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
  appendRecord: () => appendRecord,
  localNotes: () => localNotes
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_promises = require("node:timers/promises");
var ATTEMPTS_WITHOUT_RIVAL = 3;
async function appendRecord(store, notesStore, commit, rows) {
  const ledger = Buffer.from(rows.map((row) => `${JSON.stringify(row)}
`).join(""));
  let tip = await notesStore.tip();
  for (let stuck = 0; ; ) {
    const fault = await notesStore.advance(tip, await notesWith(store, tip, commit, ledger));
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
async function notesWith(store, tip, commit, ledger) {
  const notes = ["notes", `--ref=${import_ledger_history_shared.NOTES_REF}`];
  await store.git(tip ? ["update-ref", import_ledger_history_shared.NOTES_REF, tip] : ["update-ref", "-d", import_ledger_history_shared.NOTES_REF], { env: import_cli_output_shared.AS_GAVEL });
  const listed = await store.tryGit([...notes, "list", commit]);
  if (!listed.ok && !/no note found/i.test(listed.stderr)) throw (0, import_cli_output_shared.gitFailed)(notes, listed.stderr);
  const earlier = listed.ok ? await store.read(listed.stdout.toString().trim()) : Buffer.alloc(0);
  const lineEnd = Buffer.from(earlier.length === 0 || earlier.at(-1) === 10 ? "" : "\n");
  const blob = await store.write(Buffer.concat([earlier, lineEnd, ledger]));
  await store.git([...notes, "add", "--force", `--reuse-message=${blob}`, commit], { env: import_cli_output_shared.AS_GAVEL });
  return store.git(["rev-parse", import_ledger_history_shared.NOTES_REF]);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  appendRecord,
  localNotes
});
