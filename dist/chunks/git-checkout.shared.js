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
  currentBranch: () => currentBranch,
  findCheckout: () => findCheckout
});
module.exports = __toCommonJS(stdin_exports);
var import_git_command_shared = require("./git-command.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var QUERY = ["--path-format=absolute", "--show-toplevel", "--git-dir", "--git-common-dir", "--show-object-format"];
async function findCheckout(cwd, env, signal) {
  const options = { cwd, env: (0, import_git_command_shared.gitEnvironment)(env), signal };
  const result = await (0, import_git_command_shared.tryGit)(["rev-parse", ...QUERY], options);
  const [root, gitDir, commonDir, objectFormat] = result.stdout.toString().split(/\r?\n/);
  if (!result.ok) {
    throw /not a git repository|must be run in a work tree/.test(result.stderr) ? (0, import_core_errors_shared.environment)(`${cwd} is not in a git repository`, "Run Gavel in a checkout, or make one with `git init`.") : (0, import_core_errors_shared.environment)(`git cannot open the repository
${result.stderr}`, "Mend what git reports, and run again.");
  }
  if (!root || !gitDir || !commonDir || !objectFormat || root.startsWith("--")) {
    throw (0, import_core_errors_shared.environment)("this git is too old", "Install git 2.38 or later.");
  }
  return { root, gitDir, commonDir, objectFormat, git: { ...options, cwd: root } };
}
function currentBranch({ gitDir }) {
  return /^ref: refs\/heads\/([^.].*)/.exec(import_node_fs.default.readFileSync(import_node_path.default.join(gitDir, "HEAD"), "utf8"))?.[1];
}
