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
  refuseLossOfStaged: () => refuseLossOfStaged,
  undo: () => undo,
  undoCommand: () => undoCommand
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var RESTORE = ["restore", "--source=HEAD", "--staged", "--worktree"];
async function undo(checkout, changes) {
  const { added, edited } = byKind(changes);
  const on = async (files, args) => {
    if (files.length > 0) await (0, import_cli_output_shared.git)(args, { ...checkout.git, input: files.map((file) => `${file}\0`).join("") });
  };
  for (const file of added) import_node_fs.default.rmSync(import_node_path.default.join(checkout.root, file), { force: true });
  await on(added, ["update-index", "--force-remove", "-z", "--stdin"]);
  await on(edited, ["--literal-pathspecs", ...RESTORE, "--pathspec-from-file=-", "--pathspec-file-nul"]);
}
function undoCommand(changes) {
  const { added, edited } = byKind(changes);
  const on = (files, command) => files.length > 0 ? [`${command} -- ${files.map(import_cli_output_shared.shellQuote).join(" ")}`] : [];
  return [...on(edited, `git --literal-pathspecs ${RESTORE.join(" ")}`), ...on(added, "rm")].join(" && ");
}
async function refuseLossOfStaged(checkout, changes) {
  if (changes.length === 0) return;
  const [intended, staged] = await Promise.all([(0, import_cli_output_shared.git)(["diff-files", "--name-only", "--diff-filter=A", "-z"], checkout.git).then(import_cli_output_shared.splitRecords), (0, import_cli_output_shared.git)(["ls-files", "--format=%(objectname) %(path)", "-z"], checkout.git).then(import_cli_output_shared.splitRecords)]);
  const oids = new Map(staged.map((line) => [line.slice(line.indexOf(" ") + 1), line.slice(0, line.indexOf(" "))]));
  for (const file of intended) oids.delete(file);
  const lost = changes.filter(({ path: path2, before, after }) => oids.has(path2) && ![before?.oid, after?.oid].includes(oids.get(path2))).map((change) => change.path);
  if (lost.length === 0) return;
  const fix = "Commit what is staged, or drop it with `git restore --staged`. Nothing was changed.";
  throw (0, import_cli_output_shared.invalidError)(`this would lose the staged version of ${(0, import_cli_output_shared.formatList)(lost)}`, fix);
}
function byKind(changes) {
  const paths = (existed) => changes.filter(({ before }) => !!before === existed).map(({ path: path2 }) => path2);
  return { added: paths(false), edited: paths(true) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  refuseLossOfStaged,
  undo,
  undoCommand
});
