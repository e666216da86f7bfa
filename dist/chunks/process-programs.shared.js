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
  findProgram: () => findProgram,
  isExecutable: () => isExecutable,
  variable: () => variable
});
module.exports = __toCommonJS(stdin_exports);
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
function findProgram(program, search) {
  const { cwd, env, platform = process.platform, isProgram = isExecutable } = search;
  const windows = platform === "win32";
  const paths = windows ? import_node_path.default.win32 : import_node_path.default.posix;
  const folders = (windows ? /[\\/]/ : /\//).test(program) ? [cwd] : ((windows ? variable(env, "PATH") : env.PATH) ?? "").split(paths.delimiter).filter(Boolean);
  const names = windows ? windowsNames(program) : [program];
  return folders.flatMap((folder) => names.map((name) => paths.resolve(cwd, windows ? folder.replaceAll('"', "") : folder, name))).find((file) => isProgram(file));
}
function variable(env, name) {
  return env[name] ?? Object.entries(env).find(([other]) => other.toUpperCase() === name.toUpperCase())?.[1];
}
function isExecutable(file) {
  try {
    if (!import_node_fs.default.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    import_node_fs.default.accessSync(file, import_node_fs.default.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
function windowsNames(program) {
  const extensions = [".com", ".exe", ".bat", ".cmd"];
  if (extensions.includes(import_node_path.default.win32.extname(program).toLowerCase())) return [program];
  return extensions.map((extension) => program + extension);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  findProgram,
  isExecutable,
  variable
});
