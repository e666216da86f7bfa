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
  JAVASCRIPT_TESTS: () => JAVASCRIPT_TESTS,
  PYTHON_TESTS: () => PYTHON_TESTS,
  RUNNERS: () => RUNNERS,
  UNITTEST: () => UNITTEST,
  after: () => after,
  looksLikeTest: () => looksLikeTest,
  namingEdits: () => namingEdits,
  programOf: () => programOf,
  simpleCommands: () => simpleCommands,
  spliced: () => spliced
});
module.exports = __toCommonJS(stdin_exports);
var import_node_path = __toESM(require("node:path"));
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
function spliced(text, splices) {
  return splices.toSorted((a, b) => b.start - a.start).reduce((edited, splice) => edited.slice(0, splice.start) + splice.text + edited.slice(splice.end), text);
}
var after = ({ end }, text) => ({ start: end, end, text });
function unquoted(word) {
  return word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, (_, single, double, escaped) => single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? "");
}
var JAVASCRIPT_TESTS = /([._-](test|spec)|(^|\/)(test(-[^/]*)?|(tests?|__tests__)\/.*))\.[cm]?[jt]sx?$/;
var PYTHON_TESTS = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;
var programOf = (word = "") => import_node_path.default.posix.basename(word).replace(/\.([cm]?js|exe)$|@[\w.^~-]+$/, "");
var named = (pattern) => (words, at) => pattern.test(programOf(words[at]));
var subcommandOf = (program) => (words, at) => /^t(est)?$/.test(words[at] ?? "") && words.slice(0, at).some((word) => programOf(word) === program);
var UNITTEST = { name: "unittest", isAt: (words, at) => words[at] === "unittest" && words[at - 1] === "-m", flags: () => ["-v"], drops: /^(-[qfv]|--(quiet|failfast|verbose))$/, tests: PYTHON_TESTS };
var RUNNERS = [{ name: "vitest", isAt: named(/^vitest$/), flags: () => ["--run", "--reporter=tap"], drops: /^(--run|--watch|-w|--ui|-u|--update)$/, dropsWithValue: /^--(reporter|bail|outputFile(\.\w+)?)(=|$)/, tests: JAVASCRIPT_TESTS }, { name: "jest", isAt: named(/^jest$/), flags: () => ["--ci", '--reporters="$JEST_REPORTER"'], drops: /^(--ci|--watch(All)?|--bail(=\d+)?|-b|--json|-u|--updateSnapshot)$/, tests: JAVASCRIPT_TESTS }, { name: "mocha", isAt: named(/^_?mocha$/), flags: () => ["--reporter", "tap"], drops: /^(--bail|-b|--watch|-w)$/, tests: JAVASCRIPT_TESTS }, { name: "pytest", isAt: named(/^py\.?test(-3)?$/), flags: (serial) => [`--junitxml="$GAVEL_REPORT/${serial}.xml"`, "--maxfail=0", "--continue-on-collection-errors"], tests: PYTHON_TESTS }, UNITTEST, { name: "cargo test", isAt: subcommandOf("cargo"), flags: () => ["--no-fail-fast"], drops: /^(-q|--quiet|--no-fail-fast|--no-?capture)$/, tests: /(^|\/)tests\/.*\.rs$/ }, { name: "go test", isAt: subcommandOf("go"), flags: () => ["-v"], drops: /^--?(v|json|failfast)(=\w+)?$/, tests: /_test\.go$/ }, { name: "node:test", isAt: (words, at) => named(/^(node|tsx)$/)(words, at) && words.slice(at).some(isNodeTestArgument), flags: () => [], drops: /^--watch$/, dropsWithValue: /^--test-reporter(-destination)?(=|$)/, tests: JAVASCRIPT_TESTS }];
var looksLikeTest = (file) => RUNNERS.some(({ tests }) => tests.test(file));
function namingEdits(runner, words, at, serial) {
  const edits = [];
  let last = words[at];
  let passedOn = false;
  for (let index = at + 1; index < words.length; index++) {
    const word = words[index];
    const start = words[index - 1].end;
    const takesValue = runner.dropsWithValue?.test(word.value);
    if (takesValue && !word.value.includes("=")) index++;
    if (takesValue || runner.drops?.test(word.value)) edits.push({ start, end: (words[index] ?? word).end, text: "" });
    else if (word.value === "--" || word.value === "-args") passedOn = true;
    else if (!passedOn) last = word;
  }
  const flags = runner.flags(serial).map((flag) => ` ${flag}`);
  return [...edits, after(last, flags.join(""))];
}
function isNodeTestArgument(word) {
  return word === "--test" || JAVASCRIPT_TESTS.test(word);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  JAVASCRIPT_TESTS,
  PYTHON_TESTS,
  RUNNERS,
  UNITTEST,
  after,
  looksLikeTest,
  namingEdits,
  programOf,
  simpleCommands,
  spliced
});
