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
  firstCommit: () => firstCommit,
  resolveCommit: () => resolveCommit,
  resolveEnds: () => resolveEnds
});
module.exports = __toCommonJS(stdin_exports);
var import_git_command_shared = require("./git-command.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var USUAL_BASES = [
  "refs/remotes/origin/HEAD",
  "refs/remotes/origin/main",
  "refs/remotes/origin/master",
  "refs/heads/main",
  "refs/heads/master"
];
async function resolveCommit(checkout, ref) {
  return await firstCommit(checkout, spellingsOf(ref)) ?? refuseRef(checkout, ref);
}
async function resolveEnds(checkout, base, head) {
  const heads = spellingsOf(head);
  const found = await lookUp(checkout, [...heads, ...base === void 0 ? USUAL_BASES : spellingsOf(base)]);
  return {
    head: found.slice(0, heads.length).find(Boolean) ?? await refuseRef(checkout, head),
    base: found.slice(heads.length).find(Boolean) ?? await refuseRef(checkout, base)
  };
}
async function firstCommit(checkout, revisions) {
  return (await lookUp(checkout, revisions)).find(Boolean);
}
function spellingsOf(ref) {
  if (/^$|[\0\r\n]/.test(ref)) return [];
  const literal = ref === "HEAD" || ref.startsWith("refs/") || /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(ref);
  return literal ? [ref] : [`refs/remotes/${ref}`, `refs/heads/${ref}`, ref];
}
async function lookUp(checkout, revisions) {
  const input = revisions.map((revision) => `${revision}^{commit}
`).join("");
  const output = await (0, import_git_command_shared.git)(["cat-file", "--batch-check=%(objectname)"], { ...checkout.git, input });
  return output.toString().split("\n").map((line) => /^[0-9a-f]{40,}$/.exec(line)?.[0]);
}
async function refuseRef(checkout, ref) {
  if (ref === void 0)
    throw (0, import_core_errors_shared.environment)("cannot tell which branch is protected", "Name it with --base, such as `--base origin/trunk`.");
  if (ref === "HEAD") throw (0, import_core_errors_shared.environment)("the repository has no commit yet", "Commit something first.");
  const names = await (0, import_git_command_shared.git)(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"], checkout.git);
  const hint = (0, import_core_text_shared.didYouMean)(ref, names.toString().split("\n").filter(Boolean));
  throw (0, import_core_errors_shared.environment)(`unknown ref "${ref}"`, `${hint}Name a branch, tag or commit of this clone, or fetch it first.`);
}
