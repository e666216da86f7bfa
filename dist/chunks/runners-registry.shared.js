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
  RUNNERS: () => RUNNERS,
  detectRunners: () => detectRunners,
  unittest: () => unittest
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var borp = { name: "borp", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("borp", "borp"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: /(^|\/)\.borp\.ya?ml$/, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^borp$/), drops: /^(--watch|-w)$/, dropsWithValue: /^(--reporter(=|$)|-r$)/, verifier: { flags: () => ["--reporter=tap"] }, suite: { flags: () => [`--reporter=${(0, import_runners_adapters_node_test_shared.reporterPath)("borp")}`], reporter: import_runners_adapters_node_test_shared.NODE_REPORTER, select: (files) => files, isolatesFiles: () => true } };
var flags = () => ["--no-fail-fast"];
var cargo = { name: "cargo test", language: "rust", async detect(project) {
  if (!project.tree.has("Cargo.toml")) return void 0;
  return (0, import_parse_toml_shared.readToml)(await project.text("Cargo.toml")).workspace ? "cargo test --workspace" : "cargo test";
}, tests: import_runners_test_files_shared.RUST_TESTS, settings: /(^|\/)\.cargo\/config(\.toml)?$/, isAt: (0, import_runners_adapters_node_test_shared.isTestSubcommand)("cargo"), drops: /^(-q|--quiet|--no-fail-fast|--no-?capture)$/, verifier: { flags }, suite: { flags, env: { INSTA_UPDATE: "no" } } };
var go = { name: "go test", language: "go", detect: async (project) => (project.tree.has("go.mod") || project.tree.has("go.work")) && project.paths(import_runners_test_files_shared.GO_TESTS).length > 0 ? "go test ./..." : void 0, tests: import_runners_test_files_shared.GO_TESTS, isAt: (0, import_runners_adapters_node_test_shared.isTestSubcommand)("go"), drops: /^--?(v|json|failfast)(=\w+)?$/, verifier: { flags: () => ["-v"] }, suite: { flags: () => ["-v", "-count=1"], noLintFlags: ["-vet=off"], select: (files) => [...new Set(files.map((file) => `./${import_node_path.default.posix.dirname(file)}`))] } };
var TAP_REPORTER = String.raw`
// Prints Jest's results as TAP for the verifier beside this file.
const { stripVTControlCharacters } = require("node:util");

const inTap = (text) => text.replace(/[\\#]/g, "\\$&").replace(/\s+/g, " ");
const linesOf = (text) => stripVTControlCharacters(text).split(/\r?\n/).filter((line) => line.trim());

function point({ ancestorTitles, title, status, failureMessages }, index) {
  const rest = (index + 1) + " - " + inTap([...ancestorTitles, title].join(" > "));
  if (status === "passed") return ["ok " + rest];
  if (status !== "failed") return ["ok " + rest + " # SKIP"];
  return ["not ok " + rest, ...failureMessages.flatMap(linesOf).map((line) => "# " + line)];
}

module.exports = class {
  onRunComplete(_, { testResults: files }) {
    const tests = files.flatMap((file) => file.testResults);
    const lines = ["TAP version 13", "1.." + tests.length, ...tests.flatMap(point)];
    // A file that failed to load fails the run, and is no case.
    const broken = files.find((file) => file.testExecError);
    if (broken) {
      const [reason = ""] = linesOf(broken.testExecError.message || broken.failureMessage || "");
      lines.push("Bail out! " + broken.testFilePath + ": " + reason);
    }
    return new Promise((resolve) => process.stdout.write("\n" + lines.join("\n") + "\n", resolve));
  }
};
`.trimStart();
var REPORTER = `
module.exports = class {
  onTestResult(_, { testFilePath: file, testResults, testExecError, failureMessage }) {
    for (const { ancestorTitles, title, status, failureMessages } of testResults) {
      const ran = status === "passed" || status === "failed";
      emit({ file, names: [...ancestorTitles, title], status: ran ? status : "skipped", detail: failureMessages[0] });
    }
    if (testExecError)
      emit({ file, names: [], status: "failed", isGroup: true, detail: testExecError.message || failureMessage });
  }
};
`;
var SETTINGS = /(^|\/)jest[.-][\w.-]+\.([cm]?[jt]s|json)$/;
var jest = { name: "jest", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("jest", "jest"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: SETTINGS, howToHide: (0, import_runners_adapters_node_test_shared.unlessExcluded)(/\bjest\b/, SETTINGS, (folder) => `Add "/\\\\${folder}/" to testPathIgnorePatterns.`), isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^jest$/), drops: /^(--ci|--watch(All)?|--bail(=\d+)?|-b|--json|-u|--updateSnapshot)$/, verifier: { flags: () => ["--ci", '--reporters="$JEST_REPORTER"'], preamble: (pathOf) => [`export JEST_REPORTER="$PWD/${pathOf("reporter.cjs")}"`], files: { "reporter.cjs": TAP_REPORTER } }, suite: { flags: () => ["--ci", "--bail=0", `--reporters=${(0, import_runners_adapters_node_test_shared.reporterPath)("jest")}`], reporter: REPORTER, select: (files) => ["--runTestsByPath", ...files], isolatesFiles: () => true } };
var REPORTER2 = `
module.exports = function (runner) {
  const report = (status) => (test, error) => {
    // A hook that fails takes the rest of its group with it.
    const isGroup = test.type === "hook";
    const names = (isGroup ? test.parent : test).titlePath();
    emit({ file: test.file ?? test.parent?.file, names, status, isGroup, detail: error && explain(error) });
  };
  runner.on("pass", report("passed")).on("fail", report("failed")).on("pending", report("skipped"));
};
`;
var mocha = { name: "mocha", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("mocha", "mocha"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: /(^|\/)\.mocharc\.\w+$/, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^_?mocha$/), drops: /^(--bail|-b|--watch|-w)$/, verifier: { flags: () => ["--reporter", "tap"] }, suite: { flags: () => ["--no-bail", "--reporter", (0, import_runners_adapters_node_test_shared.reporterPath)("mocha")], reporter: REPORTER2, select: (files) => files } };
var flags2 = () => ["--reporter=tap"];
var nodeTap = { name: "tap", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("tap", "tap"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: /(^|\/)(\.taprc|tap-snapshots\/.*)$/, isAt: (words, at) => (0, import_runners_adapters_node_test_shared.isProgram)(/^tap$/)(words, at) && !words[at - 1]?.startsWith("-"), drops: /^(--bail|-b|--watch|-w|--snapshot)$/, dropsWithValue: /^(--reporter(=|$)|-R$)/, verifier: { flags: flags2 }, suite: { flags: () => [...flags2(), "--no-bail"], reportsAssertions: true, select: (files) => files, isolatesFiles: () => true } };
var PACKAGING = /^(pyproject\.toml|setup\.(py|cfg)|tox\.ini|([^/]*requirements[^/]*|requirements\/[^/]*)\.txt)$/;
var flagsFor = (folder) => (serial) => [`--junitxml="${folder}/${serial}.xml"`, "--maxfail=0", "--continue-on-collection-errors"];
var SETTINGS2 = /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|(site|user)customize\.py|pytest\.py)$/;
var pytest = { name: "pytest", language: "python", async detect(project) {
  const read = (files) => Promise.all(files.map((file) => project.text(file)));
  const tests = project.paths(/(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/);
  const isListed = (await read(project.paths(PACKAGING))).some((text) => text.includes("pytest"));
  const isNeeded = (await read(tests.slice(0, 20))).some((text) => /pytest/.test(text) || !/unittest/.test(text));
  return isListed || isNeeded || project.tree.has("pytest.ini") ? "python3 -m pytest" : void 0;
}, tests: import_runners_test_files_shared.PYTHON_TESTS, settings: SETTINGS2, async howToHide(folder, project) {
  const looksThere = (text) => /^norecursedirs\b/m.test(text) && !text.includes(folder) && !/[\s"'=]\.\*[\s"']|^testpaths\b/m.test(text);
  const settings = await (0, import_runners_adapters_node_test_shared.rootSettings)(project, SETTINGS2, ["pyproject.toml", "setup.cfg"]);
  return settings.some(looksThere) ? `Add ${folder} to norecursedirs.` : void 0;
}, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^py\.?test(-3)?$/), drops: /^--snapshot-update$/, verifier: { flags: flagsFor("$GAVEL_REPORT"), writesReport: true }, suite: { flags: flagsFor("$GAVEL_RESULTS"), select: (files) => files } };
var tape = { name: "tape", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("tape", "tape 'test/**/*.js'"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^tape$/), verifier: { flags: () => [] }, suite: { flags: () => [], select: (files) => files } };
var flags3 = () => ["-v"];
var unittest = { name: "unittest", language: "python", async detect(project) {
  const tests = project.paths(import_runners_test_files_shared.PYTHON_TESTS).filter(import_runners_test_files_shared.belongsToTests);
  if (tests.length === 0) return void 0;
  const isFound = (file) => !file.includes("/") || project.tree.has(file.replace(/\/.*/, "/__init__.py"));
  const folder = tests.some(isFound) ? void 0 : tests[0]?.replace(/\/[^/]*$/, "");
  return `python3 -m unittest${folder ? ` discover -s ${(0, import_cli_output_shared.shellQuote)(folder)}` : ""}`;
}, tests: import_runners_test_files_shared.PYTHON_TESTS, settings: /(^|\/)((site|user)customize|unittest)\.py$/, isAt: (words, at) => words[at] === "unittest" && words[at - 1] === "-m", drops: /^(-[qfv]|--(quiet|failfast|verbose))$/, verifier: { flags: flags3 }, suite: { flags: flags3 } };
var REPORTER3 = String.raw`
// Vitest has turned both values into text already.
function explainText(error) {
  const values = [error.expected, error.actual].map((text) => String(text).replace(/\s*\n\s*/g, " "));
  return values[0] === values[1] ? explain(error) : comparison(...values);
}

function walk(task, file, names) {
  const { state, errors: [error] = [] } = task.result ?? {};
  if (task.tasks) {
    for (const child of task.tasks) walk(child, file, [...names, child.name]);
    if (state === "fail" && error) emit({ file, names, status: "failed", isGroup: true, detail: explain(error) });
  } else {
    const status = { pass: "passed", fail: "failed" }[state] ?? "skipped";
    emit({ file, names, status, detail: error && explainText(error) });
  }
}

module.exports = class {
  // Version 3 calls both this and the next.
  onFinished(files = [], errors = []) {
    if (this.done) return;
    this.done = true;
    for (const file of files) walk(file, file.filepath, []);
    for (const error of errors)
      emit({ names: ["an unhandled error"], status: "failed", isGroup: true, detail: explain(error) });
  }

  onTestRunEnd(modules, errors) {
    this.onFinished(modules.map(({ task }) => task), errors);
  }
};
`;
var SETTINGS3 = /(^|\/)(vite\.config|vitest\.[\w.-]+)\.([cm]?[jt]s|json)$/;
var vitest = { name: "vitest", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("vitest", "vitest run"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: SETTINGS3, howToHide: (0, import_runners_adapters_node_test_shared.unlessExcluded)(/\bvitest\b/, SETTINGS3, (folder) => `Add "**/${folder}/**" to test.exclude in its configuration.`), isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^vitest$/), drops: /^(--run|--watch|-w|--ui|-u|--update)$/, dropsWithValue: /^--(reporter|bail|outputFile(\.\w+)?)(=|$)/, verifier: { flags: () => ["--run", "--reporter=tap"], preamble: () => ["# Without this, Vitest writes a missing snapshot and passes.", "export CI=true"] }, suite: { flags: () => ["--run", "--bail=0", `--reporter=${(0, import_runners_adapters_node_test_shared.reporterPath)("vitest")}`], env: { CI: "true" }, reporter: REPORTER3, select: (files) => files, isolatesFiles: (words, settings) => !/no-isolate|isolate\W+false/.test(`${words.join(" ")}
${settings}`) } };
var RUNNERS = [vitest, jest, mocha, borp, tape, nodeTap, pytest, unittest, cargo, go, import_runners_adapters_node_test_shared.nodeTest];
async function detectRunners(project) {
  const found = [];
  for (const runner of RUNNERS) {
    if (found.some((other) => other.runner.language === runner.language)) continue;
    const command = await runner.detect(project);
    if (command) found.push({ runner, command });
  }
  return found;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  RUNNERS,
  detectRunners,
  unittest
});
