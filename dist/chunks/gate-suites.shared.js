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
  judgeBySuites: () => judgeBySuites
});
module.exports = __toCommonJS(stdin_exports);
var import_suite_test_sources_shared = require("./suite-test-sources.shared.js");
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_workspace_downloads_shared = require("./workspace-downloads.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_path4 = __toESM(require("node:path"));
var import_node_path5 = __toESM(require("node:path"));
var import_node_path6 = __toESM(require("node:path"));
var import_node_fs = __toESM(require("node:fs"));
var import_node_path7 = __toESM(require("node:path"));
var EXAMPLES = { py: /^[ \t]*>>>.*(\n[ \t]*\S.*)*/gm, rs: /```.*?```/gs };
var examplesIn = (file, text) => text.match(EXAMPLES[file.endsWith(".py") ? "py" : "rs"])?.join("\n") ?? "";
var hasDocExamples = (file, text) => /\.(py|rs)$/.test(file) && examplesIn(file, text) !== "";
async function mixDocExamples(file, codeText, testsText, names) {
  if (!hasDocExamples(file, testsText) || examplesIn(file, codeText) === examplesIn(file, testsText)) return codeText;
  const rename = (text) => (0, import_suite_test_sources_shared.renamedText)(text, names);
  const own = await docsOf(file, codeText);
  const edits = [...await docsOf(file, testsText)].flatMap(([item, { from, to }]) => {
    const [place, text] = [own.get(item), testsText.slice(from, to)];
    if (!place || !examplesIn(file, text)) return [];
    const present = examplesIn(file, codeText.slice(place.from, place.to));
    const isSame2 = [text, rename(text)].some((spelling) => examplesIn(file, spelling) === present);
    return isSame2 ? [] : [{ start: place.from, end: place.to, text: rename(text) }];
  });
  return (0, import_runners_script_lists_shared.spliced)(codeText, edits);
}
async function docsOf(file, text) {
  const docs = /* @__PURE__ */ new Map();
  const pathOf = (item) => {
    if (!item) return "";
    const isNamed = /Definition$|Item$|^(EnumVariant|FieldDeclaration)$/.test(item.name);
    const heading = item.name === "ImplItem" ? /^[^{]*/ : /^[^({:=<;]*/;
    const own = item.name === "AttributeItem" ? item.lastChild ?? item : item;
    const name = isNamed ? heading.exec(text.slice(own.from, Math.min(own.to, own.from + 200)))?.[0] : void 0;
    const above = pathOf(item.parent?.name === "AttributeItem" ? item.parent.parent : item.parent);
    return name ? `${above}/${name.replace(/\b(pub|async|const|unsafe)\b|\s/g, "")}` : above;
  };
  (await (0, import_syntax_tokens_shared.parseFile)(file, text))?.tree.iterate({ enter({ node }) {
    const isDocstring = node.name === "String" && node.parent?.name === "ExpressionStatement";
    const [, kind] = node.name === "LineComment" && /^\/\/([/!])/.exec(text.slice(node.from, node.to)) || [];
    if (!isDocstring && !kind) return;
    let next = node.nextSibling;
    while (next?.name === "LineComment") next = next.nextSibling;
    const item = kind === "/" ? pathOf(next) : `${pathOf(node.parent)}/`;
    const known = docs.get(item);
    if (!known) docs.set(item, { from: node.from, to: node.to });
    else if (kind && text.slice(known.to, node.from).trim() === "") known.to = node.to;
  } });
  return docs;
}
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
    const { dependencies, read: read2 } = kindOf(file);
    if (texts.code === void 0 || texts.tests === void 0) return [];
    const [code, tests] = [read2(texts.code), read2(texts.tests)];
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
var DECLARES = { javascript: /^((Function|Class)Declaration>VariableDefinition|(MethodDeclaration|EnumBody)>Property(Definition|Name)|(Interface|TypeAlias|Enum)Declaration>TypeDefinition)$/, python: /^(Function|Class)Definition>VariableName$/, go: /^((FunctionDecl|TypeSpec|PackageClause)>DefName|(MethodDecl|MethodElem|FieldDecl)>FieldName)$/, rust: /^((Function|Mod|Const|Static)Item>BoundIdentifier|(Struct|Enum|Trait|Type)Item>TypeIdentifier|(EnumVariant|MacroDefinition)>Identifier|FieldDeclaration>FieldIdentifier)$/ };
var VARIABLES = /^(VariableDeclaration>VariableDefinition|AssignStatement>VariableName|(Const|Var)Spec>DefName)$/;
var FUNCTION = /^(Function(Expression|Declaration|Definition|Decl)|ArrowFunction|Method(Declaration|Decl))$/;
function declaredNames({ text, grammar, tree }) {
  const names = /* @__PURE__ */ new Set();
  tree.iterate({ enter({ node }) {
    const kind = `${node.parent?.name}>${node.name}`;
    const declares = DECLARES[grammar.language].test(kind) || VARIABLES.test(kind) && isOwnVariable(node, text) || grammar.language === "javascript" && namesFunction(node);
    if (declares) names.add(text.slice(node.from, node.to));
  } });
  return names;
}
function isOwnVariable(node, text) {
  for (let above = node.parent; above; above = above.parent) if (FUNCTION.test(above.name)) return false;
  const value = node.nextSibling?.nextSibling;
  const isValue = node.name === "VariableName" && node.prevSibling !== null;
  return !isValue && !(value && text.startsWith("require(", value.from));
}
function namesFunction(node) {
  if (node.name !== "PropertyName" && node.name !== "PropertyDefinition") return false;
  const holder = node.name === "PropertyName" ? node.parent?.parent : node.parent;
  if (holder?.name === "AssignmentExpression" && holder.firstChild?.to !== node.to) return false;
  const isMember = /^(AssignmentExpression|Property|PropertyDeclaration)$/.test(holder?.name ?? "");
  return isMember && (node.nextSibling?.name === "ParamList" || FUNCTION.test(holder?.lastChild?.name ?? ""));
}
var NO_RENAMES = { names: /* @__PURE__ */ new Map(), files: /* @__PURE__ */ new Map(), folders: /* @__PURE__ */ new Map() };
async function findRenames(before, after, isTest) {
  const changes = before.tree.changesTo(after.tree);
  const code = changes.filter((change) => !isTest(change.path));
  const tests = [];
  for (const change of changes) {
    const { path: file } = change;
    const text = isTest(file) || !(0, import_syntax_tokens_shared.grammarFor)(file) ? "" : await before.text(file);
    if (isTest(file) || (0, import_suite_test_sources_shared.mayHoldInlineTests)(file, text) || hasDocExamples(file, text)) tests.push(change);
  }
  if (code.length === 0 || tests.length === 0) return NO_RENAMES;
  const files = await movedFiles(before, after, code);
  const names = new Map([...await renamedProjects(before, after, code), ...await renamedNames(before, after, code, tests)]);
  return { names, files, folders: movedFolders(files, after, isTest) };
}
function reversed({ names, files, folders }) {
  const flip = (map) => new Map([...map].map(([from, to]) => [to, from]));
  return { names: flip(names), files: flip(files), folders: flip(folders) };
}
function placeOfTest(file, { folders }) {
  const [from, to] = [...folders].find(([folder]) => file.startsWith(`${folder}/`)) ?? [];
  return from === void 0 || to === void 0 ? file : import_node_path3.default.posix.join(to, file.slice(from.length));
}
async function movedFiles(before, after, code) {
  const gone = new Set(code.filter((change) => !change.after).map((change) => change.path));
  const added = new Set(code.filter((change) => !change.before).map((change) => change.path));
  const moves = /* @__PURE__ */ new Map();
  if (gone.size === 0 || added.size === 0) return moves;
  const args = ["diff-tree", "-r", "-z", "--name-status", "--find-renames=30%", "--diff-filter=R"];
  const records = (0, import_cli_output_shared.splitRecords)(await before.store.gitBytes([...args, before.tree.id, after.tree.id]));
  for (let at = 0; at < records.length; at += 3) {
    const [, from = "", to = ""] = records.slice(at, at + 3);
    if (gone.has(from) && added.has(to)) moves.set(from, to);
  }
  const left = [...gone].filter((file) => !moves.has(file) && (0, import_syntax_tokens_shared.grammarFor)(file));
  const taken = new Set(moves.values());
  const free = [...added].filter((file) => !taken.has(file) && (0, import_syntax_tokens_shared.grammarFor)(file));
  for (const file of left) {
    const namesakes = free.filter((other) => import_node_path3.default.posix.basename(other) === import_node_path3.default.posix.basename(file));
    const [only, rival] = left.length === 1 && free.length === 1 ? free : namesakes;
    if (only && !rival) moves.set(file, only);
  }
  return moves;
}
function movedFolders(files, { tree }, isTest) {
  const folders = /* @__PURE__ */ new Map();
  for (const [from, to] of files) {
    const folder = import_node_path3.default.posix.dirname(from);
    if (!/\.(go|py|rs)$/.test(from) || folder === "." || folders.has(folder)) continue;
    if (tree.under(`${folder}/`).every(isTest)) folders.set(folder, import_node_path3.default.posix.dirname(to));
  }
  return folders;
}
async function renamedProjects(before, after, code) {
  const renamed = [];
  for (const { path: file } of code.filter((change) => /(^|\/)(go\.mod|Cargo\.toml)$/.test(change.path))) {
    const [from, to] = [await before.text(file), await after.text(file)].map((text) => {
      if (file.endsWith(".mod")) return /^module\s+"?([^\s"]+)/m.exec(text)?.[1];
      const name = ["lib", "package"].map((table) => (0, import_parse_toml_shared.tomlValueAt)((0, import_parse_toml_shared.readToml)(text), table, "name")).find(Boolean);
      return name?.toString().replaceAll("-", "_");
    });
    if (from && to && from !== to) renamed.push([from, to]);
  }
  return renamed;
}
async function renamedNames(before, after, code, tests) {
  const renamed = /* @__PURE__ */ new Map();
  const [oldCode, newCode] = [await read(before, code, true), await read(after, code, true)];
  const gone = new Set([...oldCode.declared].filter((name) => !newCode.declared.has(name)));
  const fresh = new Set([...newCode.declared].filter((name) => !oldCode.declared.has(name)));
  if (gone.size === 0 || fresh.size === 0) return renamed;
  const [oldTests, newTests] = [await read(before, tests, false), await read(after, tests, false)];
  const mask = (word) => gone.has(word) || fresh.has(word) ? "?" : word;
  const shared = (old, now, reach) => sharedSurroundings(surroundings(old, gone, reach, mask), surroundings(now, fresh, reach, mask));
  const inCode = shared(oldCode.tokens, newCode.tokens, 1);
  const closely = shared(oldCode.tokens, newCode.tokens, 8);
  const inTests = shared(oldTests.tokens, newTests.tokens, 2);
  const score = (pair) => (inTests.get(pair) ?? 0) + (closely.get(pair) ?? 0);
  const taken = /* @__PURE__ */ new Set();
  for (const pair of [...inTests.keys()].filter((pair2) => inCode.has(pair2)).sort((a, b) => score(b) - score(a))) {
    const [from = "", to = ""] = pair.split(" ");
    if (renamed.has(from) || taken.has(to)) continue;
    renamed.set(from, to);
    taken.add(to);
  }
  return renamed;
}
async function read(project, changes, onlyCode) {
  const declared = /* @__PURE__ */ new Set();
  const tokens = [];
  for (const { path: file } of changes.filter((change) => (0, import_syntax_tokens_shared.grammarFor)(change.path))) {
    const text = await project.text(file);
    const parsed = await (0, import_syntax_tokens_shared.parseFile)(file, onlyCode ? await (0, import_suite_test_sources_shared.withoutInlineTests)(file, text) : text);
    if (!parsed) continue;
    if (onlyCode) for (const name of declaredNames(parsed)) declared.add(name);
    tokens.push((0, import_syntax_tokens_shared.tokensOf)(parsed));
  }
  return { declared, tokens: tokens.flat() };
}
function surroundingOf(tokens, at, reach, spell) {
  const words = (from, to) => tokens.slice(Math.max(0, from), to).map(({ text }) => spell(text));
  return [...words(at - reach, at), "\0", ...words(at + 1, at + 1 + reach)].join(" ");
}
function surroundings(tokens, names, reach, mask) {
  const found = /* @__PURE__ */ new Map();
  tokens.forEach(({ text, kind }, at) => {
    if (kind !== "string" && names.has(text)) (0, import_cli_output_shared.cached)(found, surroundingOf(tokens, at, reach, mask), () => /* @__PURE__ */ new Set()).add(text);
  });
  return found;
}
function sharedSurroundings(old, now) {
  const counts = /* @__PURE__ */ new Map();
  for (const [surrounding, names] of old) for (const from of names) for (const to of now.get(surrounding) ?? []) counts.set(`${from} ${to}`, (counts.get(`${from} ${to}`) ?? 0) + 1);
  return counts;
}
function inRenamedModule(importPath, { names }) {
  const [from, to] = [...names].find(([name]) => /[./]/.test(name) && `${importPath}/`.startsWith(`${name}/`)) ?? [];
  return from ? to + importPath.slice(from.length) : importPath;
}
var moduleOf = (file) => file.replace(/(\/__init__)?\.py$/, "").replaceAll("/", ".");
function withPythonImports(file, text, renames) {
  const moves = [...renames.files].filter((move) => move.every((name) => name.endsWith(".py")));
  const modules = new Map(moves.flatMap((move) => {
    const [from = "", to = ""] = move.map(moduleOf);
    const [root = ""] = /^(.*\.)?(src|lib)\./.exec(from) ?? [];
    return [[from, to], [from.slice(root.length), to.startsWith(root) ? to.slice(root.length) : to]];
  }));
  const packageOf = (test, dots) => moduleOf(import_node_path4.default.posix.join(import_node_path4.default.posix.dirname(test), "../".repeat(dots.length - 1), "__init__.py"));
  const hasMoved = placeOfTest(file, renames) !== file;
  const resolve = (name) => {
    const [, dots, rest] = /^(\.+)(.*)$/.exec(name) ?? [];
    return dots && !hasMoved ? [packageOf(file, dots), rest].filter(Boolean).join(".") : name;
  };
  const imports = text.replace(/^([ \t]*)from ([\w.]+) import (\([^)]*\)|[\w ,]+)/gm, (line, indent, source, list) => {
    const items = list.replace(/#.*|[()]/g, "").match(/\w+( +as +\w+)?/g) ?? [];
    const statements = items.map((item) => {
      const [name, alias = name] = item.split(/ +as +/);
      const [, parent, last] = /^(?:(.*)\.)?(\w+)$/.exec(modules.get(`${resolve(source)}.${name}`) ?? "") ?? [];
      return last && `${parent ? `from ${parent} ` : ""}import ${last} as ${alias}`;
    });
    if (!statements.some(Boolean)) return line;
    return statements.map((moved, at) => indent + (moved ?? `from ${source} import ${items[at]}`)).join("\n");
  }).replace(/(?<=^[ \t]*from )[\w.]+/gm, (source) => modules.get(resolve(source)) ?? source).replace(/(?<=^[ \t]*import )(\w+)( as \w+)?(?=\s*$)/gm, (line, name, alias) => modules.has(name) ? `${modules.get(name)}${alias ?? `, ${modules.get(name)} as ${name}`}` : line);
  return imports.replace(/(?<![\w.])\w+(\.\w+)+/g, (dotted) => {
    const parts = dotted.split(".");
    const prefixes = parts.map((_, cut) => parts.slice(0, parts.length - cut).join(".")).slice(0, -1);
    const moved = prefixes.find((prefix) => modules.has(prefix));
    return moved ? modules.get(moved) + dotted.slice(moved.length) : dotted;
  });
}
async function applyRenames(file, text, counterpart, renames) {
  if (renames.names.size + renames.files.size === 0) return text;
  const [parsed, other] = [await (0, import_syntax_tokens_shared.parseFile)(file, text), await (0, import_syntax_tokens_shared.parseFile)(file, counterpart)];
  if (!parsed || !other) return text;
  const [tokens, otherTokens] = [(0, import_syntax_tokens_shared.tokensOf)(parsed), (0, import_syntax_tokens_shared.tokensOf)(other)];
  const rename = (word) => (0, import_suite_test_sources_shared.renamedWord)(word, renames.names);
  const usage = (all, at) => `${all[at]?.text} ${surroundingOf(all, at, 2, rename)}`;
  const kept = new Set(otherTokens.flatMap((token, at) => renames.names.has(token.text) ? [usage(otherTokens, at)] : []));
  const keptStrings = new Set(otherTokens.map((token) => token.text));
  const isImport = ({ from }) => parsed.tree.resolveInner(from, 1).parent?.name === "ImportSpec";
  const replacementFor = (token, at) => {
    if (token.kind === "string") {
      const literal = withMovedPath(token.text, file, renames, keptStrings.has(token.text));
      return isImport(token) ? literal.replace(/[^"]+/, (value) => inRenamedModule(value, renames)) : literal;
    }
    if (token.kind !== "name") return token.text;
    if (tokens[at - 1]?.text === "package") return token.text.replace(/^(.+?)(?=(_test)?$)/, rename);
    return renames.names.has(token.text) && !kept.has(usage(tokens, at)) ? rename(token.text) : token.text;
  };
  const edits = tokens.flatMap((token, at) => {
    const replacement = replacementFor(token, at);
    return replacement === token.text ? [] : [{ start: token.from, end: token.to, text: replacement }];
  });
  const renamed = (0, import_runners_script_lists_shared.spliced)(text, edits);
  return parsed.grammar.language === "python" ? withPythonImports(file, renamed, renames) : renamed;
}
function withMovedPath(literal, file, { files, folders }, isKept) {
  const value = (0, import_syntax_tokens_shared.stringValue)(literal);
  if (!/^[\w@~#./-]+$/.test(value) || !/[./]/.test(value)) return literal;
  const here = import_node_path2.default.posix.dirname(file);
  for (const move of [...files, ...folders]) {
    for (const [from, to] of spellingsOf(move)) {
      if (import_node_path2.default.posix.join(here, value) === from) {
        const relative = import_node_path2.default.posix.relative(here, to);
        return literal.replace(value, () => relative.startsWith(".") ? relative : `./${relative}`);
      }
      if (!isKept && (value === from || value.endsWith(`/${from}`))) return literal.replace(value, () => value.slice(0, -from.length) + to);
    }
  }
  return literal;
}
function spellingsOf([from, to]) {
  const spellings = [(file) => file, (file) => file.replace(/\.([cm]?)ts(x?)$/, ".$1js$2"), (file) => file.replace(/\.[cm]?[jt]sx?$/, ""), (file) => file.replace(/(\/index)?\.[cm]?[jt]sx?$/, "")].map((spell) => [spell(from), spell(to)]);
  const inSource = from.startsWith("src/") && to.startsWith("src/") ? spellings : [];
  return [...spellings, ...inSource.map(([a, b]) => [a.slice(4), b.slice(4)])];
}
async function mixedTree({ code, tests, side, renames, testsAreOld }) {
  const { store } = code;
  const changes = code.tree.changesTo(tests.tree);
  const edits = /* @__PURE__ */ new Map();
  const withText = async (entry, original, text) => text === original ? entry : { mode: entry.mode, oid: await store.write(text) };
  const renamed = async (from, to) => applyRenames(from, await tests.text(from), await code.text(to), renames);
  const whole = changes.filter(({ path: path8 }) => side.has(path8));
  for (const { path: path8 } of whole) edits.set(path8, void 0);
  for (const { path: path8, after: entry } of whole) {
    if (!entry) continue;
    const target = placeOfTest(path8, renames);
    const isSource = (0, import_cli_output_shared.isRegular)(entry) && (0, import_syntax_tokens_shared.grammarFor)(path8);
    edits.set(target, isSource ? await withText(entry, await tests.text(path8), await renamed(path8, target)) : entry);
  }
  const rest = changes.filter(({ path: path8 }) => !side.has(path8));
  const origins = reversed(renames).files;
  for (const { path: path8, before } of rest) {
    if (!before || !(0, import_cli_output_shared.isRegular)(before) || !(0, import_syntax_tokens_shared.grammarFor)(path8)) continue;
    const origin = origins.get(path8) ?? path8;
    const [text, other] = [await code.text(path8), await tests.text(origin)];
    const isInline = (0, import_suite_test_sources_shared.mayHoldInlineTests)(path8, text + other);
    if (!isInline && !hasDocExamples(path8, other)) continue;
    const source = await renamed(origin, path8);
    const mixed = isInline ? await (0, import_suite_test_sources_shared.mixInlineTests)(path8, text, source) : text;
    edits.set(path8, await withText(before, text, await mixDocExamples(path8, mixed, source, renames.names)));
  }
  const manifests = [];
  for (const { path: path8, before, after } of rest.filter((change) => isManifest(change.path))) {
    if ([before, after].every((entry) => !entry || (0, import_cli_output_shared.isRegular)(entry))) manifests.push({ file: path8, code: before && await code.text(path8), tests: after && await tests.text(path8) });
  }
  const locks = toolLocks(manifests, testsAreOld);
  for (const pair of manifests) {
    const text = mixManifest(pair, side.scripts, locks.length > 0);
    if (text === void 0 || text === pair.code) continue;
    const entry = tests.tree.get(pair.file) ?? code.tree.get(pair.file);
    edits.set(pair.file, await withText(entry, pair.tests, text));
  }
  for (const { path: path8, after } of changes) if (locks.some((lock) => lock.test(path8))) edits.set(path8, after);
  return store.edit(code.tree, edits);
}
var TOP_LEVEL_TEST = /^(await )?(describe|it|test|suite|context)(\.\w+)*\s*[(`]/gm;
var RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.[^"']*)["']/g;
var TOOLING = /\.(stories|story|bench|config|cy|e2e|setup|mocks?)\.\w+$/;
async function declaresTests(file, project) {
  if ((0, import_syntax_tokens_shared.grammarFor)(file)?.language !== "javascript") return false;
  const text = await project.text(file);
  const starts = [...text.matchAll(TOP_LEVEL_TEST)].map(({ index, 1: awaited = "" }) => index + awaited.length);
  const parsed = starts.length > 0 ? await (0, import_syntax_tokens_shared.parseFile)(file, text) : void 0;
  return parsed !== void 0 && (0, import_suite_test_sources_shared.testDeclarations)(parsed).some(({ from }) => starts.includes(from));
}
async function isPartOfProduct(file, project, seen = /* @__PURE__ */ new Set([file])) {
  if ((0, import_runners_test_files_shared.belongsToTests)(file) || !file.includes("/") || await declaresTests(file, project)) return false;
  for (const importer of await importersOf(file, project)) {
    if (seen.has(importer) || TOOLING.test(importer)) continue;
    seen.add(importer);
    if ((0, import_runners_test_files_shared.mayBelongToTests)(importer)) {
      if (await isPartOfProduct(importer, project, seen)) return true;
    } else if (!await declaresTests(importer, project)) return true;
  }
  return false;
}
var withoutEnding = (file) => file.replace(/(\/(index|__init__))?(\.([cm]?[jt]sx?|py))?$/, "");
async function importersOf(file, project) {
  const { store, tree } = project;
  const language = (0, import_syntax_tokens_shared.grammarFor)(file)?.language;
  if (!language) return [];
  const [top = ""] = file.split("/");
  const target = language === "go" || language === "rust" ? import_node_path6.default.posix.dirname(file) : withoutEnding(file);
  const name = import_node_path6.default.posix.basename(target);
  const { stdout } = await store.tryGit(["grep", "-zlF", "-e", name, tree.id, "--", `:(literal)${top}`]);
  const importers = [];
  for (const other of (0, import_cli_output_shared.splitRecords)(stdout).map((record) => record.slice(tree.id.length + 1))) {
    if ((0, import_syntax_tokens_shared.grammarFor)(other)?.language !== language) continue;
    const text = await project.text(other);
    const resolve = (relative) => withoutEnding(import_node_path6.default.posix.join(import_node_path6.default.posix.dirname(other), relative));
    const imports = { javascript: () => [...text.matchAll(RELATIVE_IMPORT)].some(([, relative = ""]) => resolve(relative) === target), python: () => {
      const words = (text.match(/^(from|import) .*/gm) ?? []).map((line) => line.split(/\W+/));
      return words.some((line) => target.split("/").slice(-2).every((part) => line.includes(part)));
    }, go: () => text.includes(`/${target}"`), rust: () => text.includes(`mod ${name};`) && !/cfg\(test\)\]\s*(pub\S* )?$/.test(text.split(`mod ${name};`)[0] ?? "") }[language];
    if (imports()) importers.push(other);
  }
  return importers;
}
var INTERPRETER = /^((ba|da|z)?sh|node|tsx|ts-node|deno|bun|python[\d.]*|ruby|perl|php|bats|prove|\.)$/;
var LOADING_FLAG = /^(-c|-r|--(config|require|import|loader|experimental-loader|file|env-file|test-global-setup))$/;
var LOADING_KEY = /\b(?:setupFiles\w*|global(?:Setup|Teardown)|testEnvironment|require|file)["']?\s*:\s*(\[[^\]]*\]|(?:\s*-\s.*)+|.*)/g;
async function findTestSide(trees, otherDirs) {
  const named = /* @__PURE__ */ new Set();
  const texts = [];
  for (const { project, command } of trees) {
    const settings = project.tree.under("").filter((file) => isSetting(file, command));
    const manifests = command.calls.map(({ folder }) => import_node_path5.default.posix.join(folder, "package.json"));
    for (const file of [...settings, ...manifests]) {
      const text = await project.text(file);
      texts.push(text);
      const own = manifests.includes(file) ? runnerKeysOf(text) : text;
      for (const loaded of filesLoadedBy(own, import_node_path5.default.posix.dirname(file), project)) named.add(loaded);
    }
    const called = command.others.flatMap((other) => scriptsOf(other, project));
    const given = command.calls.flatMap((call) => filesGivenTo(call, project));
    for (const file of [...settings, ...called, ...given]) named.add(file);
  }
  const byContent = await sidesByContent(trees);
  const isIn = (file, dir) => dir !== "." && file.startsWith(`${dir}/`);
  const isTest = (file, { tests, dir }) => tests ? tests.matches(file) || import_node_path5.default.posix.basename(file) === "conftest.py" : (byContent.get(file) ?? (0, import_runners_test_files_shared.mayBelongToTests)(file)) && (isIn(file, dir) || !otherDirs.some((other) => isIn(file, other)));
  return { has: (file) => !(0, import_cli_output_shared.isInLawDir)(file) && (named.has(file) || trees.some(({ suite }) => isTest(file, suite))), scripts: new Set(trees.flatMap(({ command }) => command.scripts.map(({ name }) => name))), settings: texts.join("\n") };
}
async function sidesByContent(trees) {
  const sides = /* @__PURE__ */ new Map();
  const [before, after] = trees.map(({ project }) => project);
  if (!before || !after || trees.every(({ suite }) => suite.tests)) return sides;
  const pythonTests = await pythonFilesOf(trees);
  for (const { path: file, before: entry } of before.tree.changesTo(after.tree)) {
    const project = entry ? before : after;
    if (file.endsWith(".py") && pythonTests.some((name) => (0, import_cli_output_shared.fitsWildcard)(import_node_path5.default.posix.basename(file), name))) sides.set(file, true);
    else if (!(0, import_runners_test_files_shared.mayBelongToTests)(file)) sides.set(file, await declaresTests(file, project));
    else if (await isPartOfProduct(file, project)) sides.set(file, false);
  }
  return sides;
}
async function pythonFilesOf(trees) {
  const names = [];
  for (const { project } of trees) {
    for (const file of project.paths(/(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|setup\.cfg|pyproject\.toml)$/)) {
      const [, value = ""] = /^\s*python_files\s*=\s*(\[[^\]]*|.*(\n[ \t]+[^=\n]+$)*)/m.exec(await project.text(file)) ?? [];
      names.push(...value.match(/[\w*.-]+/g) ?? []);
    }
  }
  return names.filter((name) => /\w/.test(name.replace(/\.py$/, "")) && name !== "__init__.py");
}
function isSetting(file, { calls }) {
  const runners = calls.length > 0 ? calls.map(({ runner }) => runner) : import_runners_registry_shared.RUNNERS;
  return runners.some(({ settings }) => settings?.test(file));
}
function runnerKeysOf(manifest) {
  const { jest, mocha } = Object((0, import_gate_gate_shared.jsonOrNothing)(manifest));
  return JSON.stringify({ jest, mocha }, null, 1);
}
function filesLoadedBy(settings, folder, project) {
  const values = [...settings.matchAll(LOADING_KEY)].map(([, value = ""]) => value.replaceAll("<rootDir>", "."));
  return values.flatMap((value) => value.match(/[\w./@-]+/g) ?? []).flatMap((word) => moduleAt(folder, word, project));
}
function scriptsOf({ folder, words }, project) {
  const all = words.map(({ value }) => value);
  const [program = "", ...args] = all.slice((0, import_runners_script_lists_shared.programAt)(all));
  if ((0, import_runners_suite_command_shared.linterIn)(all)) return [];
  const own = { make: ["Makefile", "GNUmakefile"], just: ["justfile"], tox: ["tox.ini"], nox: ["noxfile.py"] }[program];
  const operands = args.filter((word) => !word.startsWith("-")).slice(0, 1);
  const candidates = own ?? (INTERPRETER.test((0, import_runners_adapters_node_test_shared.programOf)(program)) ? operands : [program]);
  return candidates.map((file) => import_node_path5.default.posix.join(folder, file)).filter((file) => project.tree.has(file));
}
function filesGivenTo(call, project) {
  const { folder, words, at, runner } = call;
  const values = words.map(({ value }) => value);
  const loaded = values.flatMap((word, index) => {
    const [, flag = values[index - 1] ?? "", value = word] = /^(--[\w-]+)=(.*)$/s.exec(word) ?? [];
    return LOADING_FLAG.test(flag) || index === at && word.endsWith(".py") ? moduleAt(folder, value, project) : [];
  });
  const namesCode = runner.language !== "javascript" && values.some((word) => word.startsWith("--doctest"));
  const targets = (0, import_runners_suite_command_shared.targetsOf)(project, call).flatMap(({ glob, files }) => namesCode || !(project.tree.has(glob) || /[*?{]/.test(glob)) ? files.filter(import_runners_test_files_shared.isTestFile) : files);
  return [...loaded, ...targets];
}
function moduleAt(folder, name, { tree }) {
  const file = import_node_path5.default.posix.join(folder, name);
  return ["", ".js", ".cjs", ".mjs", ".ts"].map((ending) => file + ending).filter((spelling) => tree.has(spelling));
}
async function describeChange(runs, before, after) {
  const open = async (target) => {
    const project = runs.projectOf(target.tree);
    return { ...target, project, command: await (0, import_runners_suite_command_shared.suiteCommand)(project, target.suite) };
  };
  const [old, now] = [await open(before), await open(after)];
  const otherDirs = Object.values(after.settings.suites).map(({ dir }) => dir).filter((dir) => dir !== after.suite.dir);
  const side = await findTestSide([old, now], otherDirs);
  const renames = await findRenames(old.project, now.project, side.has);
  const mix = (code, tests, applied) => mixedTree({ code, tests, side, renames: applied, testsAreOld: tests === old.project });
  const howItRuns = ({ suite: { run, dir, reports } }) => JSON.stringify([run, dir, reports]);
  return { before: { ...old, sources: new import_suite_test_sources_shared.TestSources(old.project, side.has) }, after: { ...now, sources: new import_suite_test_sources_shared.TestSources(now.project, side.has) }, side, renames, oldTests: { tree: await mix(now.project, old.project, renames), settings: after.settings, suite: before.suite }, proof: { tree: await mix(old.project, now.project, reversed(renames)), settings: before.settings, suite: after.suite }, isRedefined: howItRuns(before) !== howItRuns(after) };
}
async function digestOfTestSide({ before, after, side }) {
  const [code, tests] = [before.sources.project, after.sources.project];
  const changed = await mixedTree({ code, tests, side, renames: NO_RENAMES, testsAreOld: false });
  const plain = ["--no-renames", "--no-ext-diff", "--no-textconv", "--diff-algorithm=myers", "--src-prefix=a/", "--dst-prefix=b/"];
  const args = ["diff-tree", "-r", "--patch", "--text", "--unified=0", ...plain, before.tree.id, changed.id];
  const patch = (await code.store.gitBytes(args)).toString("latin1");
  return (0, import_cli_output_shared.sha256)(patch.replace(/(?<=^|\n)(index|@@) [^\n]*/g, "$1"));
}
async function isShared(file, project) {
  return /^\s*export\b|\bmodule\.exports\b|^\s*exports\./m.test(await project.text(file));
}
var MOST_LISTS = 100;
var storedCase = (0, import_gate_gate_shared.object)({ name: (0, import_gate_gate_shared.string)(), status: (0, import_gate_gate_shared._enum)(["passed", "failed", "skipped"]), file: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()) });
var stored = (0, import_gate_gate_shared.array)(storedCase).check((0, import_gate_gate_shared._minLength)(1));
var CaseCache = class {
  #folder;
  #sandbox;
  constructor(env, sandbox) {
    const home = (0, import_workspace_downloads_shared.cacheHome)(env);
    this.#folder = home && import_node_path7.default.join(home, "cases");
    this.#sandbox = sandbox;
  }
  read(target) {
    return this.#inFolder((folder) => {
      const file = this.#fileFor(folder, target);
      const cases = stored.safeParse((0, import_gate_gate_shared.jsonOrNothing)(import_node_fs.default.readFileSync(file, "utf8"))).data;
      import_node_fs.default.utimesSync(file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
      return cases;
    });
  }
  write(target, { cases, faults, exitCode }) {
    const endedWell = exitCode === 0 || exitCode !== null && cases.some(({ status }) => status === "failed");
    if (cases.length === 0 || !endedWell || faults.some(({ linter }) => !linter)) return;
    this.#inFolder((folder) => {
      (0, import_cli_output_shared.saveFile)(this.#fileFor(folder, target), JSON.stringify(cases, ["name", "status", "file"]));
      const lists = import_node_fs.default.readdirSync(folder).map((name) => import_node_path7.default.join(folder, name));
      const ages = new Map(lists.map((file) => [file, import_node_fs.default.statSync(file).mtimeMs]));
      for (const file of lists.sort((a, b) => (ages.get(b) ?? 0) - (ages.get(a) ?? 0)).slice(MOST_LISTS)) import_node_fs.default.rmSync(file);
    });
  }
  #fileFor(folder, { tree, suite, settings: { setup, build, env, network } }) {
    const how = JSON.stringify([suite.run, suite.dir, suite.reports, setup, build, env, network]);
    return import_node_path7.default.join(folder, `${(0, import_cli_output_shared.digestOf)([import_cli_output_shared.package_default.version, process.platform, this.#sandbox, tree.id, how])}.json`);
  }
  #inFolder(body) {
    try {
      return this.#folder === void 0 ? void 0 : body(this.#folder);
    } catch (thrown) {
      if ((0, import_cli_output_shared.systemCode)(thrown)) return void 0;
      throw thrown;
    }
  }
};
var FIX = "Restore the test. If it is flaky or in the way, fix it in place of dropping it.";
function missingCases({ partners, gone }) {
  const skipped = [...partners].filter(([old, now]) => old.status !== "skipped" && now.status === "skipped");
  return [...gone, ...skipped.map(([old]) => old)];
}
async function missingFindings(missing, { partners }, change) {
  const { before, after } = change;
  const groups = /* @__PURE__ */ new Map();
  for (const one of missing) {
    const test = await before.sources.locate(one);
    const file = test?.file ?? one.file;
    const isFileGone = file !== void 0 && !after.tree.has(file) && !partners.has(one);
    (0, import_cli_output_shared.cached)(groups, isFileGone || !test ? `${file} ${partners.has(one)}` : test, () => []).push(one);
  }
  const findings = [];
  for (const cases of groups.values()) {
    const [first, second] = cases;
    const skipped = partners.get(first);
    const place = await (skipped ? (0, import_suite_test_sources_shared.placeOfCase)(skipped, after.sources) : (0, import_suite_test_sources_shared.placeOfCase)(first, before.sources));
    const names = cases.map(({ name }) => name);
    const isStillWritten = !skipped && place.path && after.tree.get(place.path)?.oid === before.tree.get(place.path)?.oid;
    const fate = skipped ? "now skipped" : isStillWritten ? "no longer run" : "gone";
    const message = second ? [`${(0, import_cli_output_shared.plural)(names.length, "test")} are ${fate}`, ...(0, import_cli_output_shared.truncateList)(names, 10)].join("\n") : `the test "${first.name}" is ${fate}`;
    findings.push((0, import_cli_output_shared.errorFinding)("test-removed", message, { fix: FIX, ...place, cases: names }));
  }
  return findings;
}
var RUST_CASE = /^(\S+\.rs - [\w:]+|\w+(::\w+)+)$/;
var PYTHON_DOCTEST = /^[\w.]+ > \w+(\.\w+)+$/;
function renamedCase(name, renames) {
  const { names, files, folders } = renames;
  if (names.size + files.size === 0) return name;
  const withNames = (text) => (0, import_suite_test_sources_shared.renamedText)(text, names);
  if (RUST_CASE.test(name)) return withNames(name);
  if (PYTHON_DOCTEST.test(name)) return withNames(name.replace(/[\w.]+/g, (dotted) => inMovedModule(dotted, files)));
  const [place = "", ...rest] = name.split(import_runners_formats_collector_shared.SEPARATOR);
  const goPackage = inRenamedModule(place, renames);
  const [from, to] = [...folders].find(([folder]) => goPackage.endsWith(`/${folder}`)) ?? [];
  const moved = from ? goPackage.slice(0, -from.length) + to : inMovedModule(goPackage, folders);
  return [moved, ...rest].join(import_runners_formats_collector_shared.SEPARATOR);
}
function inMovedModule(dotted, moves) {
  for (const move of moves) {
    const [from = [], to = []] = move.map((file) => file.replace(/(\/__init__)?\.py$/, "").split("/"));
    for (let root = 0; root < from.length && from[root - 1] === to[root - 1]; root++) {
      const prefix = from.slice(root).join(".");
      if (`${dotted}.`.startsWith(`${prefix}.`)) return to.slice(root).join(".") + dotted.slice(prefix.length);
    }
  }
  return dotted;
}
var MOST_FINDINGS = 100;
var FIX2 = "If the old test was right, fix the code and restore the test.";
async function runOldTests(runs, change, expected) {
  if (change.oldTests.tree.id === change.after.tree.id && !change.isRedefined) return void 0;
  const files = await filesThatCanDiffer(change, expected);
  if (files?.length === 0) return void 0;
  const run = await runs.onOther(change.oldTests, { files });
  if (run.isNarrowed && run.cases.length === 0) return { run: await runs.onOther(change.oldTests) };
  return { run, files: run.isNarrowed ? files : void 0 };
}
async function filesThatCanDiffer(change, expected) {
  const { before, after, oldTests, side } = change;
  const calls = [...before.command.calls, ...after.command.calls];
  const isIsolated = calls.every(({ runner, words }) => runner.suite.isolatesFiles?.(words.map(({ value }) => value), side.settings));
  if (change.isRedefined || calls.length === 0 || !isIsolated) return void 0;
  const withCases = new Set(expected.map(({ file }) => file));
  const files = [];
  for (const { path: path8, before: now, after: old } of after.tree.changesTo(oldTests.tree)) {
    const isTest = calls.some(({ runner }) => runner.tests.test(path8) && !runner.settings?.test(path8));
    if (old ? !withCases.has(path8) : !isTest) return void 0;
    if (await isShared(path8, (now ? after : before).sources.project)) return void 0;
    if (old) files.push(path8);
  }
  return files;
}
async function changedExpectations(runs, change, { run: first, files }, view) {
  const expected = files ? view.expected.filter(({ file }) => files.includes(file ?? "")) : view.expected;
  const once2 = await judge(change, first, (0, import_suite_test_sources_shared.failuresOf)(first), expected, view);
  if (once2.failures.length + once2.unrun.length === 0) return { findings: [], named: /* @__PURE__ */ new Set(), run: first };
  const run = await runs.onOther(change.oldTests, { files, alone: true });
  const { lasting } = (0, import_suite_test_sources_shared.lastingFailures)(first, run);
  const { failures, unrun, originOf } = await judge(change, run, lasting, expected, view);
  const findings = [];
  for (const failure of failures.slice(0, MOST_FINDINGS)) findings.push(await findingFor(failure, originOf(failure), change, view.pairing, unrun.length));
  const rest = failures.slice(MOST_FINDINGS).map(({ name }) => name);
  if (rest.length > 0) {
    const message = [`${rest.length} more old tests fail on the new code`, ...(0, import_cli_output_shared.truncateList)(rest, 10)].join("\n");
    findings.push((0, import_cli_output_shared.errorFinding)("expectation-changed", message, { fix: FIX2, cases: rest }));
  }
  const stillUnrun = failures.length > 0 ? [] : unrun.filter((one) => once2.unrun.includes(one));
  if (stillUnrun.length > 0) findings.push(await unrunFinding(stillUnrun, run, change));
  const isNamed = (one) => failures.some((failure) => (0, import_suite_test_sources_shared.isInPart)(one, failure));
  const named = [...failures.flatMap((failure) => originOf(failure) ?? []), ...stillUnrun, ...expected.filter(isNamed)];
  return { findings, named: new Set(failures.some(({ kind }) => kind === "run") ? expected : named), run };
}
async function judge(change, run, all, expected, view) {
  const { sources } = change.before;
  const back = reversed(change.renames);
  const asBefore = new Map(run.cases.map((one) => {
    const name = renamedCase(one.name, back);
    return [name === one.name ? one : { ...one, name }, one];
  }));
  const own = await (0, import_suite_test_sources_shared.pairCases)({ cases: expected, sources }, { cases: [...asBefore.keys()], sources }, /* @__PURE__ */ new Map());
  const origins = new Map([...own.partners].map(([old, now]) => [(0, import_suite_test_sources_shared.keyOfCase)(asBefore.get(now) ?? now), old]));
  const originOf = ({ key }) => origins.get(key);
  const brokeDown = run.timedOutAfter !== void 0 || run.cases.length === 0 && expected.length > 0;
  const telling = all.filter(({ kind }) => kind === "case" || kind === "part");
  const counted = telling.length > 0 ? telling : all.filter(({ kind }) => kind === "run" && brokeDown).slice(0, 1);
  const onCandidate = counted.map((failure) => {
    const origin = originOf(failure);
    const partner = origin && view.pairing.partners.get(origin);
    return { ...failure, key: partner ? (0, import_suite_test_sources_shared.keyOfCase)(partner) : failure.key, failure };
  });
  const { unmatched } = (0, import_suite_test_sources_shared.splitByMatch)(onCandidate, view.failures);
  const ran = (one) => one !== void 0 && one.status !== "skipped";
  return { originOf, failures: unmatched.map(({ failure }) => failure), unrun: expected.filter((one) => ran(one) && !ran(own.partners.get(one)) && ran(view.pairing.partners.get(one))) };
}
async function findingFor(failure, origin, { before, after, oldTests }, { partners }, unrun) {
  const { kind, name, file, detail } = failure;
  const partner = origin && partners.get(origin);
  const edit = origin && partner && await (0, import_suite_test_sources_shared.editOfTest)([origin, before.sources], [partner, after.sources]);
  const changed = after.tree.changesTo(oldTests.tree).map(({ path: path9 }) => path9);
  const place = edit?.place ?? await (0, import_suite_test_sources_shared.placeOfFailure)(failure, before.sources);
  const path8 = place.path ?? changed[0];
  const headline = { case: `the old test "${name}" fails on the new code`, part: file && name !== file ? `the old group "${name}" fails on the new code` : `the old tests of ${name} no longer load`, run: `the old tests no longer run on the new code: ${name}`, linter: name }[kind];
  const notes = [origin && !partner && "The change removes it.", partner?.status === "skipped" && "The change skips it.", edit?.lines.length === 0 && `The test itself is as it was. The change edits ${(0, import_cli_output_shared.formatList)(changed, 3)}.`, kind === "case" && unrun > 0 && `${(0, import_cli_output_shared.plural)(unrun, "other old test")} did not get to run.`];
  const message = [headline, detail, ...edit?.lines ?? [], ...notes].filter(Boolean).join("\n");
  return (0, import_cli_output_shared.errorFinding)("expectation-changed", message, { fix: FIX2, path: path8, line: place.line, cases: [name] });
}
async function unrunFinding(cases, run, { before }) {
  const names = cases.map(({ name }) => name);
  const why = (0, import_suite_test_sources_shared.failuresOf)(run).find(({ kind }) => kind === "run");
  const headline = `${(0, import_cli_output_shared.plural)(names.length, "old test does", "old tests do")} not run on the new code`;
  const message = [why ? `${headline}: ${why.name}` : headline, ...(0, import_cli_output_shared.truncateList)(names, 10), why?.detail];
  const place = await (0, import_suite_test_sources_shared.placeOfCase)(cases[0], before.sources);
  return (0, import_cli_output_shared.errorFinding)("expectation-changed", message.filter(Boolean).join("\n"), { fix: FIX2, ...place, cases: names });
}
async function runNewTests(runs, change) {
  const { before, after, proof } = change;
  if ([before.tree.id, after.tree.id].includes(proof.tree.id)) return void 0;
  const changed = before.tree.changesTo(proof.tree).flatMap(({ path: path8, after: entry }) => entry ? [path8] : []);
  if (changed.length === 0) return void 0;
  for (const file of changed) {
    const isTest = after.command.calls.some(({ runner }) => runner.tests.test(file));
    if (!isTest || await isShared(file, after.sources.project)) return runs.onOther(proof);
  }
  return runs.onOther(proof, { files: changed });
}
async function provedCases(runs, change, first, cases, pairing) {
  const mayBeCured = [...pairing.partners].some(([old, now]) => old.status === "failed" && now.status === "passed");
  const needsAll = mayBeCured && change.proof.tree.id !== change.after.tree.id && (first?.isNarrowed ?? true);
  const run = needsAll ? await runs.onOther(change.proof) : first;
  if (!run) return { proved: [] };
  const renamed = (one) => ({ ...one, name: renamedCase(one.name, change.renames) });
  const results = run.cases.map(renamed);
  const ran = new Set(results.map(import_suite_test_sources_shared.keyOfCase));
  const failing = results.filter(({ status }) => status === "failed");
  const passing = cases.filter(({ status }) => status === "passed");
  const failed = new Set(failing.map(import_suite_test_sources_shared.keyOfCase));
  const candidates = passing.filter((one) => failed.has((0, import_suite_test_sources_shared.keyOfCase)(one)) || !ran.has((0, import_suite_test_sources_shared.keyOfCase)(one)));
  const proved = new Set(candidates.filter((one) => failed.has((0, import_suite_test_sources_shared.keyOfCase)(one))));
  const failures = (0, import_suite_test_sources_shared.failuresOf)(run).map(renamed);
  const nothingLoaded = run.cases.length === 0 && run.timedOutAfter === void 0 && !run.didNotStart && failures.length > 0;
  const hasParts = failures.some(({ kind }) => kind === "part");
  const origins = new Map([...pairing.partners].map(([old, now]) => [now, old]));
  for (const one of candidates.filter((candidate) => !proved.has(candidate))) {
    const didNotLoad = hasParts ? failures.some((failure) => (0, import_suite_test_sources_shared.isInPart)(one, failure)) : nothingLoaded;
    if (didNotLoad && await isNewOrEdited(one, origins.get(one), change)) proved.add(one);
  }
  return { proved: passing.filter((one) => proved.has(one)), run };
}
async function isNewOrEdited(one, origin, change) {
  if (!origin || origin.status === "failed") return true;
  const { before, after, renames } = change;
  const [was, is] = [await before.sources.locate(origin), await after.sources.locate(one)];
  if (!was || !is) return false;
  const old = (await before.sources.bodyOf(was)).map((word) => (0, import_suite_test_sources_shared.renamedWord)(word, renames.names));
  const now = (await after.sources.bodyOf(is)).map((word) => (0, import_suite_test_sources_shared.renamedWord)(word, renames.names));
  return old.join(" ") !== now.join(" ");
}
async function judgeSuite(runs, id, before, after) {
  const { context, isolation } = runs.executor;
  const cache = new CaseCache(context.env, isolation.sandbox);
  const rows = [];
  const record = (check_name, run, findings2, more = {}) => {
    const owned = findings2.map((finding) => ({ ...finding, suite: id }));
    rows.push({ phase: "after", check_name, ...run && (0, import_suite_test_sources_shared.evidenceOf)(run), passed: !findings2.some(import_cli_output_shared.isError), findings: owned, ...more });
  };
  const runProtected = async (alone) => {
    const run = await runs.onOther(before, { alone }, alone);
    record(`suite:${id}`, run, [], { phase: "baseline", passed: (0, import_suite_test_sources_shared.failuresOf)(run).length === 0 });
    cache.write(before, run);
    return run;
  };
  const runProtectedAlone = (0, import_cli_output_shared.once)(() => runProtected(true));
  const starting = runs.onCandidate(after);
  const describing = describeChange(runs, before, after);
  const listing = describing.then(async () => cache.read(before) ?? (await runProtected(false)).cases);
  const oldRunning = listing.then(async (cases) => runOldTests(runs, await describing, cases));
  const proving = describing.then((change2) => runNewTests(runs, change2));
  await (0, import_cli_output_shared.allOrThrow)([starting, oldRunning, proving]);
  const [change, listed, oldTests] = [await describing, await listing, await oldRunning];
  const candidate = await (0, import_suite_test_sources_shared.confirmFailures)(runs, after, await starting);
  cache.write(after, candidate.run);
  const pairWith = (cases) => (0, import_suite_test_sources_shared.pairCases)({ cases, sources: change.before.sources }, { cases: candidate.run.cases, sources: change.after.sources }, change.renames.names);
  const needsExcuse = candidate.lasting.length > 0 || (0, import_suite_test_sources_shared.hasPassedNothing)(candidate.run);
  const excuse = needsExcuse ? await asOnCandidate(await runProtectedAlone(), pairWith, change) : void 0;
  const { findings, errors } = await (0, import_suite_test_sources_shared.suiteFindings)(after, candidate, change.after.sources, excuse);
  const expected = listed.length > 0 ? listed : oldTests?.run.cases ?? [];
  const pairing = await pairWith(expected);
  const brokeDown = (0, import_suite_test_sources_shared.hasPassedNothing)(candidate.run) || errors.some(({ kind }) => kind === "run");
  const view = { expected, pairing, failures: candidate.lasting };
  const old = oldTests && !brokeDown ? await changedExpectations(runs, change, oldTests, view) : void 0;
  const isExplained = (one) => old?.named.has(one) || errors.some((failure) => (0, import_suite_test_sources_shared.isInPart)(one, failure));
  const suspects = brokeDown ? [] : missingCases(pairing).filter((one) => !isExplained(one));
  const missing = await confirmMissing(suspects, pairing, change, runProtectedAlone);
  const proof = brokeDown ? { proved: [] } : await provedCases(runs, change, await proving, candidate.run.cases, pairing);
  const notRun = (why) => ({ output_snippet: `not run: ${brokeDown ? "the suite broke down" : why}` });
  record(`suite:${id}`, candidate.run, findings, { suite: factsOf(id, candidate, pairing, proof.proved, change) });
  record(`old-tests:${id}`, old?.run, old?.findings ?? [], old ? {} : notRun("no old test is changed"));
  record(`cases:${id}`, void 0, await missingFindings(missing, pairing, change), { tree: after.tree.id });
  record(`proof:${id}`, proof.run, [], { phase: "proof", ...!proof.run && notRun("code and tests do not both change") });
  return { change, rows };
}
async function asOnCandidate(run, pairWith, { before }) {
  const { partners, replaced, added } = await pairWith(run.cases);
  const own = (0, import_suite_test_sources_shared.failuresOf)(run);
  const failures = own.map(({ key, case: old }) => {
    const partner = old && !replaced.includes(old) && partners.get(old);
    return { key: partner ? (0, import_suite_test_sources_shared.keyOfCase)(partner) : key };
  });
  const parts = own.filter(({ kind }) => kind === "part");
  for (const one of added) {
    const neverRan = one.status === "failed" && parts.some((part) => (0, import_suite_test_sources_shared.isInPart)(one, part));
    if (neverRan && await before.sources.locate(one)) failures.push({ key: (0, import_suite_test_sources_shared.keyOfCase)(one) });
  }
  return { run, failures };
}
async function confirmMissing(suspects, { partners }, { before, after }, runProtected) {
  const missing = [];
  let fresh;
  for (const one of suspects) {
    const test = partners.has(one) ? void 0 : await before.sources.locate(one);
    const isDeleted = test && !(await after.sources.declarationsIn(test.file)).some(({ title }) => title === test.title);
    if (!isDeleted && !fresh) {
      const { cases } = await runProtected();
      fresh = new Set((cases.length > 0 ? cases : suspects).filter(({ status }) => status !== "skipped").map(import_suite_test_sources_shared.keyOfCase));
    }
    if (isDeleted || fresh?.has((0, import_suite_test_sources_shared.keyOfCase)(one))) missing.push(one);
  }
  return missing;
}
function factsOf(id, { run }, pairing, proved, { renames }) {
  const { partners, added, replaced } = pairing;
  const moved = [...partners].filter(([old, now]) => (0, import_suite_test_sources_shared.keyOfCase)(old) !== (0, import_suite_test_sources_shared.keyOfCase)(now));
  return { id, cases: run.cases.length, proved: proved.map(({ name }) => name), added: added.map(({ name }) => name), replaced: replaced.map((old) => ({ old: old.name, new: partners.get(old)?.name ?? "" })), moved: moved.length - replaced.length, renames: [...renames.names, ...renames.files].map(([from, to]) => ({ old: from, new: to })) };
}
var BOTS = String.raw`(copilot-swe-agent|claude|chatgpt-codex-connector|cursor|google-labs-jules|devin-ai-integration)\[bot\]`;
var LOGIN = new RegExp(`^(copilot|copilot-swe-agent|${BOTS})$`, "i");
var BRANCH = /^(copilot|claude|codex|cursor|devin)\//i;
var ADDRESS = new RegExp(String.raw`<(noreply@(anthropic|openai)\.com|cursoragent@cursor\.com|(\d+\+)?(copilot|${BOTS})@users\.noreply\.github\.com)>`, "i");
async function findAgentMark(store, change) {
  const { base, head, author = "", branch = "", authoredHead = head } = change;
  if (LOGIN.test(author)) return `its author is ${author}`;
  if (BRANCH.test(branch)) return `its branch is ${branch}`;
  await change.fetchAuthored?.();
  const format = "--format=%h%n<%ae>%n<%ce>%n%B";
  const commits = (await store.git(["log", "-z", "--no-show-signature", format, head, authoredHead, `^${base}`])).split("\0");
  for (const commit of commits) {
    const [id, author2 = "", committer = "", ...message] = commit.split("\n");
    const trailers = message.filter((line) => /^\s*[\w-]+-by:/i.test(line));
    const address = ADDRESS.exec([author2, committer, ...trailers].join("\n"))?.[0];
    if (address) return `commit ${id} is signed by ${address}`;
    if (message.some((line) => /^\W*Generated with \[?Claude Code/.test(line))) return `commit ${id} says that Claude Code made it`;
  }
  return void 0;
}
var needsApproval = ({ code }) => import_cli_output_shared.NEEDS_TESTS_APPROVAL.includes(code);
async function judgeBySuites(executor, request) {
  const { change, before, after, policy } = request;
  const { store, ledger } = executor;
  const runs = new import_suite_test_sources_shared.SuiteRuns(executor);
  const judgements = /* @__PURE__ */ new Map();
  const judge2 = (tree) => (0, import_cli_output_shared.cached)(judgements, tree.id, () => judgeAll(runs, before, { ...after, tree }));
  const results = await judge2(after.tree);
  executor.context.signal.throwIfAborted();
  const rows = results.flatMap((result) => result instanceof import_cli_output_shared.GavelError ? [{ phase: "after", check_name: "stopped", passed: false, findings: result.findings }] : result.rows);
  const digest = await testsDigest(results);
  const awaiting = rows.flatMap(({ findings = [] }) => findings.filter(needsApproval));
  const { isExempt, note } = await exemption(executor, request, awaiting);
  const digestAt = async (head) => testsDigest(await judge2(await (0, import_gate_gate_shared.mergedTree)(store, change.base, head)));
  const asks = digest !== null && !awaiting.every(isExempt);
  const answer = asks ? await change.approver({ kind: "tests", digest, policy, digestAt }) : void 0;
  const settle = (finding) => {
    if (!needsApproval(finding)) return finding;
    if (isExempt(finding)) return { ...(0, import_cli_output_shared.asWarning)(finding), fix: `Check that this is meant. It does not block, since ${change.author} is exempt.` };
    if (answer?.granted) return { ...(0, import_cli_output_shared.asWarning)(finding), fix: `Approved by ${answer.by}.` };
    return { ...finding, fix: [finding.fix, note, answer?.how].filter(Boolean).join("\n") };
  };
  for (const row of rows) {
    const findings = row.findings?.map(settle) ?? [];
    const passed = findings.length > 0 ? !findings.some(import_cli_output_shared.isError) : row.passed;
    ledger.record({ ...row, task_id: change.name, findings, passed });
  }
  const approval = digest !== null && answer?.granted ? { kind: "tests", digest, by: answer.by } : void 0;
  ledger.record({ phase: "after", check_name: "tests", task_id: change.name, tree: after.tree.id, passed: true, tests: { digest, approval } });
}
function judgeAll(runs, before, after) {
  const judgeOne = async ([id, suite]) => {
    const old = before.settings.suites[id];
    const settings = old ? before.settings : after.settings;
    const result = await (0, import_cli_output_shared.valueOrError)(() => judgeSuite(runs, id, { ...before, settings, suite: old ?? suite }, { ...after, suite }));
    return result instanceof import_cli_output_shared.GavelError ? new import_cli_output_shared.GavelError(result.findings.map((finding) => ({ ...finding, suite: id }))) : result;
  };
  return (0, import_cli_output_shared.allOrThrow)(Object.entries(after.settings.suites).map(judgeOne));
}
async function testsDigest(results) {
  const judged = results.filter((result) => !(result instanceof import_cli_output_shared.GavelError));
  const findings = judged.flatMap(({ rows }) => rows.flatMap(({ findings: findings2 = [] }) => findings2.filter(needsApproval)));
  if (findings.length === 0) return null;
  const facts = findings.flatMap(({ suite, code, cases = [] }) => cases.map((name) => (0, import_cli_output_shared.canonicalJson)([suite, code, name])));
  return (0, import_cli_output_shared.digestOf)({ tests: await (0, import_cli_output_shared.allOrThrow)(judged.map(({ change }) => digestOfTestSide(change))), findings: facts.sort() });
}
async function exemption({ store }, { change, after }, awaiting) {
  const rules = after.settings.exempt.filter(({ authors }) => (0, import_gate_gate_shared.isAmong)(change.author, authors));
  const isExempt = ({ path: path8 = "" }) => rules.some(({ paths }) => paths.matches(path8));
  const mark = awaiting.some(isExempt) ? await findAgentMark(store, change) : void 0;
  if (mark === void 0) return { isExempt };
  return { isExempt: () => false, note: `${change.author} is not exempt here, since the change bears an agent's mark: ${mark}.` };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  judgeBySuites
});
