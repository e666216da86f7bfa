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
  cacheHome: () => cacheHome,
  networkFiles: () => networkFiles,
  openCache: () => openCache,
  setupDownloads: () => setupDownloads,
  verifierDownloads: () => verifierDownloads
});
module.exports = __toCommonJS(stdin_exports);
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var USED_IN_PLACE = { GOMODCACHE: "go", COREPACK_HOME: "corepack", YARN_GLOBAL_FOLDER: "yarn-berry", UV_PYTHON_INSTALL_DIR: "uv-python", PLAYWRIGHT_BROWSERS_PATH: "playwright" };
var COPIED_FROM = { npm_config_cache: "npm", PIP_CACHE_DIR: "pip", UV_CACHE_DIR: "uv" };
var CARGO = { ".cargo/registry": "cargo-registry", ".cargo/git": "cargo-git" };
var YARN = { ".cache/yarn": "yarn", "Library/Caches/Yarn": "yarn" };
var CARGO_LOCKS = { ".cargo/.package-cache": "cargo.lock", ".cargo/.package-cache-mutate": "cargo-mutate.lock" };
var PROXY = /^((https?|all|no)_proxy|npm_config_(https_|no)?proxy)$/i;
var CERTIFICATES = /^(SSL_CERT_(FILE|DIR)|NIX_SSL_CERT_FILE|NODE_EXTRA_CA_CERTS|(CURL|REQUESTS)_CA_BUNDLE|(GIT_SSL|CARGO_HTTP)_CAINFO|PIP_CERT|npm_config_cafile)$/i;
var MIRROR = /^((npm_config|YARN|COREPACK_NPM)_REGISTRY|YARN_NPM_REGISTRY_SERVER|COREPACK_INTEGRITY_KEYS|(PIP|UV)_((EXTRA_)?INDEX_URL|FIND_LINKS|TRUSTED_HOST)|UV_(DEFAULT_)?INDEX|GO(PROXY|SUMDB|PRIVATE|NOPROXY|NOSUMDB)|CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER)$/i;
function cacheHome(env) {
  const usual = env.HOME && import_node_path.default.join(env.HOME, process.platform === "darwin" ? "Library/Caches" : ".cache");
  const parent = [env.XDG_CACHE_HOME, env.LOCALAPPDATA, usual].find((folder) => folder && import_node_path.default.isAbsolute(folder));
  return parent && import_node_path.default.join(parent, "gavel");
}
function openCache(env, scratch) {
  try {
    return makeCache(import_node_path.default.join(cacheHome(env) ?? scratch, "downloads"));
  } catch {
    return makeCache(import_node_path.default.join(scratch, "downloads"));
  }
}
function verifierDownloads(cache) {
  return { variables: below(cache, USED_IN_PLACE), homeLinks: below(cache, CARGO) };
}
function setupDownloads(cache, command, env) {
  const pnpm = { pnpm_config_store_dir: "pnpm", .../\bpnpm\b/.test(command) && { npm_config_store_dir: "pnpm" } };
  return { variables: { ...networkVariables(env), ...below(cache, { ...USED_IN_PLACE, ...COPIED_FROM, ...pnpm }) }, homeLinks: below(cache, { ...CARGO, ...YARN, ...process.platform !== "win32" && CARGO_LOCKS }) };
}
function networkFiles(env) {
  const named = Object.values(networkVariables(env)).flatMap((value) => value.replaceAll("file://", "").split(/[ :]/));
  return named.filter((file) => /^\/[^/]/.test(file));
}
function networkVariables(env) {
  const wanted = Object.entries(env).filter(([name]) => [PROXY, CERTIFICATES, MIRROR].some((kind) => kind.test(name)));
  return Object.fromEntries(wanted.flatMap(([name, value]) => value === void 0 ? [] : [[name, value.replace(/(:\/\/|^)[^/\s]*@/g, "$1")]]));
}
function makeCache(cache) {
  import_node_fs.default.mkdirSync(cache, { recursive: true, mode: 448 });
  import_node_fs.default.accessSync(cache, import_node_fs.default.constants.W_OK);
  const there = import_node_fs.default.readdirSync(cache);
  for (const name of Object.values({ ...CARGO, ...YARN })) {
    if (!there.includes(name)) import_node_fs.default.mkdirSync(import_node_path.default.join(cache, name), { recursive: true });
  }
  return import_node_fs.default.realpathSync.native(cache);
}
var below = (cache, names) => Object.fromEntries(Object.entries(names).map(([key, name]) => [key, import_node_path.default.join(cache, name)]));
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  cacheHome,
  networkFiles,
  openCache,
  setupDownloads,
  verifierDownloads
});
