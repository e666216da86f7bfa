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
  isManifest: () => isManifest,
  mixManifest: () => mixManifest,
  toolLocks: () => toolLocks
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var TOML = { read: import_parse_toml_shared.readToml, write: import_parse_toml_shared.stringify };
var KINDS = { "package.json": { read: import_gate_gate_shared.jsonOrNothing, write: (table) => `${JSON.stringify(table, null, 2)}
`, testKeys: (tables, scripts) => [...["jest", "mocha", "ava", "tap", "c8", "nyc"].map((key) => [key]), ...tables.flatMap((table) => Object.keys(tableAt(table, "scripts"))).filter((name) => scripts.has(name) || scripts.has(name.replace(/^(pre|post)/, "")) || /^test\b/.test(name)).map((name) => ["scripts", name])], dependencies: { code: ["dependencies", "optionalDependencies", "peerDependencies"], tests: "devDependencies", locks: /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|yarn\.lock)$/ } }, "pyproject.toml": { ...TOML, testKeys: () => [["tool", "pytest"], ["project", "entry-points", "pytest11"]] }, "Cargo.toml": { ...TOML, testKeys: () => [["test"], ["package", "autotests"], ...["test", "doctest", "harness"].map((key) => ["lib", key])], dependencies: { code: ["dependencies", "build-dependencies"], tests: "dev-dependencies", locks: /(^|\/)Cargo\.lock$/ } }, "setup.cfg": { read: (text) => Object.fromEntries(text.split(/^(?=\[)/m).map((section) => [section.split(/\s*\n/, 1)[0], section])), write: (sections) => Object.values(sections).join("\n"), testKeys: () => [["[tool:pytest]"]] } };
var kindOf = (file) => Object.hasOwn(KINDS, import_node_path.default.posix.basename(file)) ? KINDS[import_node_path.default.posix.basename(file)] : void 0;
var isManifest = (file) => kindOf(file) !== void 0;
function mixManifest(pair, scripts, withTools) {
  const kind = kindOf(pair.file);
  if (pair.code === void 0 && kind.dependencies) return void 0;
  const [code, tests] = [pair.code, pair.tests].map((text) => text === void 0 ? {} : kind.read(text));
  if (!isTable(code) || !isTable(tests)) return pair.code;
  const keys = [...kind.testKeys([code, tests], scripts), ...withTools && kind.dependencies && pair.tests ? [[kind.dependencies.tests]] : []];
  const mixed = keys.reduce((table, key) => withValueOf(table, tests, key), code);
  if (isSame(mixed, code)) return pair.code;
  return pair.tests !== void 0 && isSame(mixed, tests) ? pair.tests : kind.write(mixed);
}
function toolLocks(pairs, testsAreOld) {
  const changes = pairs.flatMap(({ file, ...texts }) => {
    const { dependencies, read } = kindOf(file);
    if (texts.code === void 0 || texts.tests === void 0) return [];
    const [code, tests] = [read(texts.code), read(texts.tests)];
    if (!dependencies || !isTable(code) || !isTable(tests)) return [];
    const [has, needs] = [tableAt(code, dependencies.tests), tableAt(tests, dependencies.tests)];
    const isRunner = (name) => import_runners_registry_shared.RUNNERS.some((runner) => runner.name === name);
    const lacks = (name) => !(name in has) || (!testsAreOld || isRunner(name)) && !isSame(has[name], needs[name]);
    const isCodeSame = dependencies.code.every((key) => isSame(code[key], tests[key]));
    return [{ locks: dependencies.locks, isCodeSame, lacksTools: Object.keys(needs).some(lacks) }];
  });
  const applies = changes.some(({ lacksTools }) => lacksTools) && changes.every(({ isCodeSame }) => isCodeSame);
  return applies ? changes.map(({ locks }) => locks) : [];
}
function withValueOf(table, source, [key = "", ...below]) {
  const value = below.length > 0 ? withValueOf(tableAt(table, key), tableAt(source, key), below) : source[key];
  const isAbsent = value === void 0 || below.length > 0 && !(key in table && isSame(table[key], {})) && isSame(value, {});
  const { [key]: _, ...rest } = table;
  return isAbsent ? rest : { ...table, [key]: value };
}
var isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var tableAt = (table, key) => isTable(table[key]) ? table[key] : {};
var isSame = (a, b) => (0, import_cli_output_shared.canonicalJson)(a) === (0, import_cli_output_shared.canonicalJson)(b);
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isManifest,
  mixManifest,
  toolLocks
});
