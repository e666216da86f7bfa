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
  LAUNCHERS: () => LAUNCHERS,
  after: () => after,
  flagEdits: () => flagEdits,
  innerCommandOf: () => innerCommandOf,
  placedCommands: () => placedCommands,
  programAt: () => programAt,
  replacing: () => replacing,
  rewriteCommand: () => rewriteCommand,
  simpleCommands: () => simpleCommands
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_path3 = __toESM(require("node:path"));
var WORD = /(?:'[^']*'|"(?:\\.|[^"\\])*"|`[^`]*`|\$\((?:[^()]|\([^()]*\))*\)|\\.|[^\s;&|()<>'"`\\])+/;
var TOKEN = new RegExp(`(?<blank>[ \\t\\r]+|\\\\\\n|#[^\\n]*)|(?<redirect>\\d*[<>][<>&|]?)|(?<operator>[;&|()\\n])|${WORD.source}`, "gsy");
function simpleCommands(text) {
  const commands = [[]];
  let redirected = false;
  let end = 0;
  for (const { 0: token, index: start, groups = {} } of text.matchAll(TOKEN)) {
    end = start + token.length;
    if (groups.blank) continue;
    if (groups.operator) commands.push([]);
    else if (!groups.redirect && !redirected) commands.at(-1)?.push({ value: unquoted(token), start, end });
    redirected = groups.redirect !== void 0;
  }
  return end === text.length ? commands.filter((words) => words.length > 0) : void 0;
}
var after = ({ end }, text) => ({ start: end, end, text });
var replacing = (words, text) => ({ start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0, text });
function unquoted(word) {
  return word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, (_, single, double, escaped) => single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? "");
}
var LAUNCHERS = /^(npx|npm|pnpm|yarn|corepack|node|tsx|nyc|c8|cross-env|dotenv|env|exec|time|timeout|xvfb-run|python[\d.]*|py|uvx?|poetry|pipenv|pdm|coverage|cargo|go|bunx?|bundle|ruby|php|dotnet|sh)$/;
var programAt = (words) => words.findIndex((word) => !/^\w+=/.test(word));
function placedCommands(command, cwd) {
  const commands = simpleCommands(command);
  if (!commands) throw (0, import_cli_output_shared.invalidError)(`a quote is left open in: ${command}`, "Give a command that a shell can read.");
  let folder = cwd;
  return commands.flatMap((words) => {
    if (words[0]?.value !== "cd") return [{ folder, words }];
    const target = words[1]?.value ?? ".";
    folder = import_node_path.default.posix.isAbsolute(target) ? target : import_node_path.default.posix.join(folder, target);
    return [];
  });
}
function innerCommandOf(words) {
  const shell = words.findIndex(({ value }) => /^(ba|da|z)?sh$/.test((0, import_runners_adapters_node_test_shared.programOf)(value)));
  const flag = words.findIndex(({ value }, index) => index > shell && /^-[a-z]*c$/.test(value));
  return shell < 0 || flag < 0 ? void 0 : words[flag + 1];
}
var FOLDER_FLAG = /^(--prefix|--dir|--cwd|-C)$/;
var SELECTING_FLAG = /^(-w|--workspace|--filter|-F|workspace)$/;
var ALL_FLAG = /^(-ws|--workspaces|-r|--recursive|workspaces|foreach)$/;
async function scriptCallOf(project, words, cwd) {
  const isBun = (at2) => (0, import_runners_adapters_node_test_shared.programOf)(words[at2]?.value) === "bun" && words[at2 + 1]?.value === "run";
  const at = words.findIndex(({ value }, index) => /^(npm|pnpm|yarn)$/.test((0, import_runners_adapters_node_test_shared.programOf)(value)) || isBun(index));
  const manager = words[at];
  if (!manager) return void 0;
  const { name, folder, selected, all, args } = parse((0, import_runners_adapters_node_test_shared.programOf)(manager.value), words.slice(at + 1));
  if (!name) return void 0;
  const here = import_node_path3.default.posix.join(cwd, folder);
  const acrossPackages = all || selected.length > 0;
  const packages = acrossPackages ? await (0, import_runners_adapters_node_test_shared.readWorkspace)(project, here) : [];
  const isSelected = (word) => selected.some((pattern) => (0, import_cli_output_shared.fitsWildcard)(word, pattern));
  const chosen = packages.filter((one) => isSelected(one.name) || isSelected(import_node_path3.default.posix.relative(here, one.folder)));
  const manifests = acrossPackages ? chosen.length > 0 ? chosen : packages : [await (0, import_runners_adapters_node_test_shared.readManifest)(project, here)];
  const scripts = manifests.flatMap(({ folder: folder2, scripts: scripts2, ...manifest }) => {
    if (!Object.hasOwn(scripts2, name)) return [];
    const variables = { npm_lifecycle_event: name, npm_package_name: manifest.name, npm_package_version: manifest.version };
    return [{ folder: folder2, name, pre: scripts2[`pre${name}`], body: scripts2[name], post: scripts2[`post${name}`], variables }];
  });
  return scripts.length > 0 ? { manager, args, acrossPackages, scripts } : void 0;
}
function parse(manager, words) {
  const call = { name: "", folder: ".", selected: [], all: false, args: [] };
  const rest = [...words];
  while (rest.length > 0 && rest[0]?.value !== "--" && (manager === "npm" || !call.name)) {
    const word = rest.shift();
    const [flag = "", joined] = word.value.split("=");
    const value = () => import_node_path3.default.posix.normalize(joined ?? rest.shift()?.value ?? ".");
    if (FOLDER_FLAG.test(flag)) call.folder = value();
    else if (SELECTING_FLAG.test(flag) && !(manager === "pnpm" && flag === "-w")) call.selected.push(value());
    else if (ALL_FLAG.test(flag)) call.all = true;
    else if (flag.startsWith("-")) continue;
    else if (call.name) call.args.push(word);
    else if (!/^run(-script)?$/.test(flag)) call.name = /^(t|tst)$/.test(flag) ? "test" : word.value;
  }
  return { ...call, args: [...call.args, ...rest.slice(rest[0]?.value === "--" ? 1 : 0)] };
}
var LISTERS = /^(npm-run-all2?|run-[sp])$/;
var HARMLESS = /^(-[spclnS]+|--(serial|sequential|parallel|continue-on-error|silent|print-(label|name)|aggregate-output|max-parallel=\d+))$/;
async function asScriptCalls(project, { folder, words }) {
  const values = words.map(({ value }) => value);
  const [program, ...args] = values.slice(values[0] === "npx" ? 1 : 0);
  const isNode = (0, import_runners_adapters_node_test_shared.programOf)(program) === "node" && args[0] === "--run" && args.length === 2;
  if (!isNode && !LISTERS.test((0, import_runners_adapters_node_test_shared.programOf)(program))) return void 0;
  const tasks = isNode ? args.slice(1) : args.filter((word) => !HARMLESS.test(word));
  const names = Object.keys((await (0, import_runners_adapters_node_test_shared.readManifest)(project, folder)).scripts);
  const calls = tasks.map((task) => {
    const [, pattern = "", rest = ""] = /^(\S*)(.*)$/s.exec(task) ?? [];
    const hasDepth = (name) => pattern.includes("**") || name.split(":").length === pattern.split(":").length;
    const chosen = names.filter((name) => hasDepth(name) && (0, import_cli_output_shared.fitsWildcard)(name, pattern));
    return chosen.map((name) => `npm run ${(0, import_cli_output_shared.shellQuote)(name)}${rest}`);
  });
  return calls.length > 0 && calls.every((some) => some.length > 0) ? [...new Set(calls.flat())].join(" && ") : void 0;
}
var MOST_NESTED_SCRIPTS = 8;
async function rewriteCommand(project, command, cwd, rewrites) {
  const rewriter = new Rewriter(project, rewrites);
  const text = await rewriter.rewrite(command, cwd, 0);
  return { text, calls: rewriter.calls, others: rewriter.others, scripts: rewriter.scripts };
}
var Rewriter = class {
  calls = [];
  others = [];
  scripts = [];
  #project;
  #rewrites;
  constructor(project, rewrites) {
    this.#project = project;
    this.#rewrites = rewrites;
  }
  async rewrite(command, cwd, depth) {
    if (depth > MOST_NESTED_SCRIPTS) throw (0, import_cli_output_shared.invalidError)("the package's scripts call each other without end", "Remove the circular call from `scripts` in package.json.");
    const edits = [];
    for (const { folder, words } of placedCommands(command, cwd)) {
      const inner = innerCommandOf(words);
      const call = await scriptCallOf(this.#project, words, folder);
      const listed = this.#rewrites.other && await asScriptCalls(this.#project, { folder, words });
      if (inner) edits.push(...await this.#inner(inner, folder, depth));
      else if (listed) edits.push(replacing(words, `{ ${await this.rewrite(listed, folder, depth + 1)}; }`));
      else if (call) edits.push(...await this.#script(command, { folder, words }, call, depth));
      else if (words[0]?.value === "source") edits.push({ ...words[0], text: "." });
      else edits.push(...await this.#direct({ folder, words }));
    }
    return (0, import_parse_splice_shared.spliced)(command, edits);
  }
  async #inner(word, folder, depth) {
    const text = await this.rewrite(word.value, folder, depth + 1);
    return text === word.value ? [] : [{ ...word, text: (0, import_cli_output_shared.shellQuote)(text) }];
  }
  async #direct(command) {
    const found = await runnerIn(this.#project, command);
    if (!found) {
      this.others.push(command);
      return this.#rewrites.other?.(command) ?? [];
    }
    const call = { ...command, ...found, serial: this.calls.length + 1 };
    this.calls.push(call);
    return [...this.#rewrites.runner(call), ...dashesFor(call)];
  }
  async #script(command, { folder, words }, call, depth) {
    const writesOut = this.#rewrites.other !== void 0;
    const args = call.args.map(({ start, end }) => ` ${command.slice(start, end)}`).join("");
    const scripts = [];
    for (const script of call.scripts) {
      const rewrite = (text2) => this.rewrite(text2, script.folder, depth + 1);
      const before = script.body.trimEnd() + args;
      const count = this.calls.length;
      const pre = writesOut && script.pre ? await rewrite(script.pre) : script.pre;
      const text = await rewrite(before);
      const post = writesOut && script.post ? await rewrite(script.post) : void 0;
      const added = text.startsWith(before) ? text.slice(before.length) : void 0;
      if (this.calls.length > count) this.scripts.push(script);
      scripts.push({ ...script, pre, text, post, added, known: this.calls.length > count });
    }
    const last = words.at(-1);
    if (!writesOut) {
      if (!scripts.some(({ known }) => known)) return [];
      const added = scripts[0]?.added;
      if (added !== void 0 && scripts.every((script) => script.added === added) && !hidesOutput(call)) {
        const needsDashes = added && (0, import_runners_adapters_node_test_shared.programOf)(call.manager.value) === "npm" && !words.some(({ value }) => value === "--");
        return [after(last, `${needsDashes ? " --" : ""}${added}`)];
      }
    }
    const bodies = scripts.map((script) => scriptBody(script, folder, writesOut));
    const isYarn = writesOut && (0, import_runners_adapters_node_test_shared.programOf)(call.manager.value) === "yarn" && this.#project.tree.has(".yarnrc.yml");
    return [{ start: call.manager.start, end: last.end, text: `${isYarn ? "yarn exec " : ""}${runAll(bodies)}` }];
  }
};
function dashesFor({ words, at }) {
  const values = words.map(({ value }) => value);
  if (values.includes("--")) return [];
  if ((0, import_runners_adapters_node_test_shared.programOf)(values[programAt(values)]) === "npm") return [after(words[at - 1], " --")];
  const c8 = values.findIndex((value) => (0, import_runners_adapters_node_test_shared.programOf)(value) === "c8");
  const program = values.findIndex((value, index) => index > c8 && (index === at || LAUNCHERS.test((0, import_runners_adapters_node_test_shared.programOf)(value))));
  const before = words[program - 1];
  return c8 >= 0 && c8 < at && before?.value.startsWith("-") ? [after(before, " --")] : [];
}
async function runnerIn(project, { folder, words }) {
  const values = words.map(({ value }) => value);
  const first = programAt(values);
  const launcher = (0, import_runners_adapters_node_test_shared.programOf)(values[first]);
  const reach = LAUNCHERS.test(launcher) ? values.length : first + 1;
  for (const runner of import_runners_registry_shared.RUNNERS) {
    const at2 = values.findIndex((_, index) => index >= first && index < reach && runner.isAt(values, index));
    if (at2 >= 0) return { runner, at: at2 };
  }
  const at = launcher.startsWith("python") ? values.findIndex((value) => value.endsWith(".py")) : -1;
  const source = at < 0 ? "" : await project.text(import_node_path2.default.posix.join(folder, values[at]));
  return source.includes("unittest.main(") ? { runner: import_runners_registry_shared.unittest, at } : void 0;
}
function flagEdits({ runner, words, at }, added, removed = []) {
  const edits = [];
  let last = words[at];
  let passedOn = false;
  for (let index = at + 1; index < words.length; index++) {
    const word = words[index];
    const start = words[index - 1].end;
    const takesValue = runner.dropsWithValue?.test(word.value);
    if (takesValue && !word.value.includes("=")) index++;
    if (takesValue || runner.drops?.test(word.value) || removed.includes(word)) edits.push({ start, end: (words[index] ?? word).end, text: "" });
    else if (word.value === "--" || word.value === "-args") passedOn = true;
    else if (!passedOn) last = word;
  }
  return [...edits, after(last, added.map((word) => ` ${word}`).join(""))];
}
function scriptBody(script, cwd, withVariables) {
  const { folder, pre, text, post, variables } = script;
  const exports2 = Object.entries(variables).map(([name, value]) => `${name}=${(0, import_cli_output_shared.shellQuote)(value)}`);
  return [...folder === cwd ? [] : [`cd ${(0, import_cli_output_shared.shellQuote)(import_node_path2.default.posix.relative(cwd, folder))} || exit`], 'PATH="$PWD/node_modules/.bin:$PATH"', ...withVariables ? [`export ${exports2.join(" ")}`] : [], ...pre ? [`(${pre}) || exit`] : [], post ? `(${text}) || exit; ${post}` : text].join("; ");
}
function runAll(bodies) {
  const each = `failed=0
${bodies.map((body) => `(${body}) || failed=1
`).join("")}exit $failed`;
  return `sh -c ${(0, import_cli_output_shared.shellQuote)(bodies.length === 1 ? bodies[0] : each)}`;
}
function hidesOutput({ manager, acrossPackages, scripts }) {
  return acrossPackages && scripts.length > 1 && (0, import_runners_adapters_node_test_shared.programOf)(manager.value) !== "npm";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  LAUNCHERS,
  after,
  flagEdits,
  innerCommandOf,
  placedCommands,
  programAt,
  replacing,
  rewriteCommand,
  simpleCommands
});
