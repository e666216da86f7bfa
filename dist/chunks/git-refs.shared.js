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
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var USUAL_BASES = [
  "refs/remotes/origin/HEAD",
  "refs/remotes/origin/main",
  "refs/remotes/origin/master",
  "refs/heads/main",
  "refs/heads/master"
];
async function resolveCommit(checkout, ref) {
  const [commit] = await resolveAll(checkout, [ref]);
  return commit ?? refuseRef(checkout, ref);
}
async function resolveEnds(checkout, base, head) {
  const [tip, ...bases] = await resolveAll(checkout, [head, ...base === void 0 ? USUAL_BASES : [base]]);
  return {
    head: tip ?? await refuseRef(checkout, head),
    base: bases.find(Boolean) ?? await refuseRef(checkout, base)
  };
}
async function firstCommit(checkout, revisions) {
  return (await resolveAll(checkout, revisions)).find(Boolean);
}
async function resolveAll(checkout, refs) {
  const names = refs.flatMap(fullNamesOf);
  const format = "--format=%(refname) %(objecttype) %(objectname)";
  const listing = names.length > 0 ? await (0, import_git_command_shared.git)(["for-each-ref", format, ...names], checkout.git) : "";
  const known = new Map(
    [...listing.toString().matchAll(/^(\S+) (\w+) (\w+)$/gm)].map(([, name, type, id]) => [name, { type, id }])
  );
  const exact = refs.map(
    (ref) => fullNamesOf(ref).map((name) => known.get(name)).find(Boolean)
  );
  if (exact.every((found) => found?.type === "commit")) return exact.map((found) => found?.id);
  const mayGuess = (ref) => !/^$|[\0\r\n]|^refs\/[^~^@]*$/.test(ref);
  const input = refs.map((ref, at) => `${exact[at]?.id ?? (mayGuess(ref) ? ref : "")}^{commit}
`).join("");
  const output = await (0, import_git_command_shared.git)(["cat-file", "--batch-check=%(objectname)"], { ...checkout.git, input });
  return output.toString().split("\n", refs.length).map((line) => /^[0-9a-f]{40,}$/.exec(line)?.[0]);
}
function fullNamesOf(ref) {
  if (/^(HEAD|[0-9a-f]{40}|[0-9a-f]{64})?$|[\0\s~^*?[]/.test(ref)) return [];
  return ref.startsWith("refs/") ? [ref] : [`refs/remotes/${ref}`, `refs/heads/${ref}`];
}
async function refuseRef(checkout, ref) {
  if (ref === void 0)
    throw (0, import_core_errors_shared.environment)("cannot tell which branch is protected", "Name it with --base, such as `--base origin/trunk`.");
  if (ref === "HEAD") throw (0, import_core_errors_shared.environment)("the repository has no commit yet", "Commit something first.");
  const names = await (0, import_git_command_shared.git)(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"], checkout.git);
  const hint = (0, import_core_text_shared.didYouMean)(ref, names.toString().split("\n").filter(Boolean));
  throw (0, import_core_errors_shared.environment)(`unknown ref "${ref}"`, `${hint}Name a branch, tag or commit of this clone, or fetch it first.`);
}
