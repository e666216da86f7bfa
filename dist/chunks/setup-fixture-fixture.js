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
  saveFixture: () => saveFixture
});
module.exports = __toCommonJS(stdin_exports);
var import_setup_undo_shared = require("./setup-undo.shared.js");
var import_setup_next_steps_shared = require("./setup-next-steps.shared.js");
var import_setup_project_law_shared = require("./setup-project-law.shared.js");
var import_project_write_files_shared = require("./project-write-files.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var SMALL_CHANGE = 40;
var LARGE_COPY = 4e3;
async function saveFixture(project, request) {
  const { id, name, from, restore } = request;
  const { store, root, tree } = project;
  const law = await (0, import_setup_project_law_shared.lawOf)(project);
  const { scope, adopted } = (0, import_gate_gate_shared.checkpointNamed)(law, id);
  if (!/^\w[\w-]*$/.test(name)) throw (0, import_cli_output_shared.invalidError)(`"${name}" cannot name a fixture`, "Use letters, digits, - and _.");
  const folder = `${(0, import_cli_output_shared.contractPath)(id, "fixtures")}/${name}`;
  for (const taken of [folder, `${folder}.patch`]) if ((0, import_project_write_files_shared.exists)(root, taken)) throw (0, import_project_write_files_shared.alreadyThere)(taken);
  const [right, wrong] = from === void 0 ? [await project.committed(), tree] : [tree, await store.tree(await (0, import_cli_output_shared.resolveCommit)(store.checkout, from))];
  const isLaw = (0, import_gate_gate_shared.lawPaths)(law);
  const changes = right.changesTo(wrong).filter(({ path: path2 }) => scope.matches(path2) && !isLaw(path2) && !path2.startsWith(`${import_cli_output_shared.STATE_DIR}/`));
  if (changes.length === 0) {
    const message = `the scope of ${id} (${(0, import_cli_output_shared.formatList)(scope.patterns)}) is the same as at ${from ?? "HEAD"}`;
    const fix = "Edit it so that it is wrong, or name a commit at which it was wrong with --from.";
    throw (0, import_cli_output_shared.invalidError)(message, fix, { checkpoint: id });
  }
  const workIsThere = adopted || (0, import_gate_gate_shared.stageOf)(law, id) === "done";
  if (restore) {
    if (workIsThere || right.size === 0) refuseLossOfWork(changes);
    await (0, import_setup_undo_shared.refuseLossOfStaged)(store.checkout, changes);
  }
  const patch = await patchOf(store, right, changes);
  const copies = await filesOf(store, folder, changes);
  const staysValid = workIsThere || (0, import_law_verifier_path_shared.verifierPaths)(tree, id).some(import_law_verifier_path_shared.isBlackBox);
  const size = copies.reduce((sum, { content }) => sum + content.length, 0);
  const savesSpace = size > LARGE_COPY && patch.length < size / 2;
  const asPatch = needsPatch(changes) || isPlainEdit(changes, patch) && (savesSpace || staysValid && isSmall(changes, patch));
  const path = asPatch ? `${folder}.patch` : folder;
  const files = asPatch ? [{ path, content: patch }] : copies;
  (0, import_project_write_files_shared.writeAll)(root, files);
  if (restore) await (0, import_setup_undo_shared.undo)(store.checkout, changes);
  const touches = changes.map((change) => change.path);
  const wayBack = asPatch ? `git apply ${path}` : `cp -R ${path}/. .`;
  const gone = changes.filter(({ after }) => !after).map((change) => change.path);
  const notes = [restore && `Put back as at HEAD: ${(0, import_cli_output_shared.formatList)(touches)}. To have your edits again, run at the root: ${wayBack}`, gone.length > 0 && `The fixture deletes ${(0, import_cli_output_shared.formatList)(gone)}. The proof needs one on which some cases still pass.`].filter((note) => typeof note === "string");
  return { checkpoint: id, fixture: { name, path, kind: asPatch ? "patch" : "files", touches }, written: files.map((file) => file.path), kept: [], moved: [], notes, next: [...from === void 0 && !restore ? [undoStep(changes, wayBack)] : [], lockStep(law, id)] };
}
function refuseLossOfWork(changes) {
  const added = changes.filter(({ before }) => !before).map(({ path }) => path);
  if (added.length === 0) return;
  const fix = "Commit the right work before you put in the bug, or leave out --restore. Nothing was changed.";
  throw (0, import_cli_output_shared.invalidError)(`--restore would remove ${(0, import_cli_output_shared.formatList)(added)}, which no commit holds`, fix);
}
var needsPatch = (changes) => changes.some(({ after }) => !after || !(0, import_cli_output_shared.isRegular)(after));
function isPlainEdit(changes, patch) {
  return changes.every(({ before }) => before) && !/\r|^GIT binary patch$/m.test(patch.toString("latin1"));
}
function isSmall(changes, patch) {
  const headers = 2 * changes.length;
  return (patch.toString("latin1").match(/^[+-]/gm)?.length ?? 0) - headers <= SMALL_CHANGE;
}
async function patchOf(store, right, changes) {
  const wrong = await store.edit(right, new Map(changes.map(({ path, after }) => [path, after])));
  const plain = ["--no-renames", "--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/"];
  return store.gitBytes(["diff-tree", "-r", "--patch", "--binary", ...plain, right.id, wrong.id]);
}
function filesOf(store, folder, changes) {
  const present = changes.flatMap(({ path, after }) => after ? [{ path, ...after }] : []);
  return Promise.all(present.map(async ({ path, oid, mode }) => ({ path: `${folder}/${path}`, content: await store.read(oid), executable: mode === import_cli_output_shared.MODE.executable })));
}
function undoStep(changes, wayBack) {
  return { text: `The wrong work is still in your working tree. Undo it, at the root. The fixture holds every edit that this drops, and \`${wayBack}\` brings them back.`, command: (0, import_setup_undo_shared.undoCommand)(changes) };
}
function lockStep(law, id) {
  if ((0, import_gate_gate_shared.stageOf)(law, id) === "draft") return (0, import_setup_next_steps_shared.freezeStep)(id);
  return { text: "The contract is frozen, so a new fixture takes an amendment.", command: `gavel amend ${id} --because "<why>"` };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  saveFixture
});
