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
  SuiteRuns: () => SuiteRuns,
  TestSources: () => TestSources,
  confirmFailures: () => confirmFailures,
  editOfTest: () => editOfTest,
  evidenceOf: () => evidenceOf,
  failuresOf: () => failuresOf,
  hasPassedNothing: () => hasPassedNothing,
  isInPart: () => isInPart,
  keyOfCase: () => keyOfCase,
  lastingFailures: () => lastingFailures,
  pairCases: () => pairCases,
  placeOfCase: () => placeOfCase,
  placeOfFailure: () => placeOfFailure,
  splitByMatch: () => splitByMatch,
  suiteFindings: () => suiteFindings,
  suiteTarget: () => suiteTarget,
  testDeclarations: () => testDeclarations
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_law_suite_settings_shared = require("./law-suite-settings.shared.js");
var import_suite_renames_spelling_shared = require("./suite-renames-spelling.shared.js");
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_syntax_languages_shared = require("./syntax-languages.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_workspace_missing_program_shared = require("./workspace-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_readline = __toESM(require("node:readline"));
var line = (0, import_gate_gate_shared.object)({ file: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()), names: (0, import_gate_gate_shared.array)(import_gate_gate_shared.coerce_exports.string()), status: (0, import_gate_gate_shared._enum)(["passed", "failed", "skipped"]), isGroup: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.boolean)()), detail: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()), values: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.tuple)([(0, import_gate_gate_shared.string)(), (0, import_gate_gate_shared.string)()])) });
async function readResults(path2, naming) {
  if (import_node_fs2.default.statSync(path2).size > import_cli_output_shared.LIMITS.reportBytes) throw (0, import_runners_formats_collector_shared.tooLarge)();
  const collector = new import_runners_formats_collector_shared.Collector(naming);
  const scrub = (0, import_runners_formats_collector_shared.scrubber)(naming.root);
  const files = /* @__PURE__ */ new Map();
  for await (const text of import_node_readline.default.createInterface(import_node_fs2.default.createReadStream(path2))) {
    const { data } = line.safeParse((0, import_gate_gate_shared.jsonOrNothing)(text));
    if (!data) {
      collector.fault("a result could not be read");
      continue;
    }
    const { names, status, isGroup, values } = data;
    const detail = values ? (0, import_runners_formats_output_shared.valueDiff)(...values) : data.detail;
    const file = data.file && (0, import_cli_output_shared.cached)(files, data.file, () => scrub(data.file ?? ""));
    const name = names.join(import_runners_formats_collector_shared.SEPARATOR) || (file ?? "the run");
    collector.add({ name, status, container: isGroup, detail, file: file && naming.isFile(file) ? file : void 0 });
  }
  return collector.finish();
}
async function runTests(workspace, request) {
  const { calls, text } = request.command;
  if (calls.length > 0 || (0, import_runners_adapters_node_test_shared.namesNodeReporter)(text)) return runOnce(workspace, request, {});
  const outcome = await runOnce(workspace, request, (0, import_runners_adapters_node_test_shared.askingNodeForTap)(request.nodeOptions));
  const { exitCode, stderr } = outcome.process;
  return (0, import_runners_adapters_node_test_shared.refusedSecondReporter)(exitCode, stderr.text) ? runOnce(workspace, request, {}) : outcome;
}
async function runOnce(workspace, request, env) {
  const { command, tree, timeoutSeconds, memoryBytes, reports } = request;
  const uses = command.calls.map(({ runner }) => runner.suite);
  const results = import_node_fs.default.mkdtempSync(import_node_path.default.join(workspace.outbox.outside, "results"));
  const inside = import_node_path.default.join(workspace.outbox.inside, import_node_path.default.basename(results));
  for (const { name, suite } of command.calls.map(({ runner }) => runner)) if (suite.reporter) import_node_fs.default.writeFileSync(import_node_path.default.join(results, (0, import_runners_adapters_node_test_shared.reporterFile)(name)), import_runners_adapters_node_test_shared.REPORTER_PRELUDE + suite.reporter);
  for (const [name, text] of uses.flatMap(({ files = {} }) => Object.entries(files))) import_node_fs.default.writeFileSync(import_node_path.default.join(results, name), text);
  for (const stale of reportFiles(workspace, reports ?? runnersReports(command))) import_node_fs.default.rmSync(stale);
  const naming = { root: workspace.root, isFile: (file) => tree.has(file), groupsFrom: uses.every(({ groupsFrom }) => groupsFrom === uses[0]?.groupsFrom) ? uses[0]?.groupsFrom : void 0, foldAssertions: uses.some(({ reportsAssertions }) => reportsAssertions) ? "parent" : "heading" };
  const reader = new import_runners_formats_output_shared.OutputReader(naming);
  const watches = [...new Set(uses)].flatMap((use) => use.watchForCrash?.() ?? []);
  const log = new import_runners_formats_output_shared.Lines((line2) => {
    for (const watch of watches) watch.read(line2);
  });
  const enter = `cd ${(0, import_cli_output_shared.shellQuote)(`./${command.dir}`)} || exit`;
  const limit = memoryBytes ? `ulimit -d ${Math.floor(memoryBytes / 1024)} 2>/dev/null; ` : "";
  const preambles = [...new Set(uses.flatMap(({ preamble }) => preamble ? `${preamble}; ` : []))].join("");
  const script = `${limit}${preambles}export PATH="$PWD/node_modules/.bin:$PATH"; ${enter}; PATH="$PWD/node_modules/.bin:$PATH"
${command.text}`;
  const process = await workspace.run({ argv: (0, import_process_shell_shared.shellArgv)(script), env: Object.assign({ GAVEL_RESULTS: inside, GAVEL_REPORT: `${inside}.xml` }, env, ...uses.map((use) => use.env)), timeoutSeconds, onOutput(chunk, stream) {
    reader.write(chunk, stream);
    if (watches.length > 0 && stream === "stdout") log.write(chunk);
  } });
  log.end();
  const crashes = watches.flatMap((watch) => watch.crash() ?? []).map((text) => ({ text }));
  const parts = await readAll(workspace, request, results, reader, naming);
  const cases = parts.flatMap((part) => part.cases).map((one) => withFile(one, command, tree));
  const stoppedEarly = filesIn(results).some((file) => import_node_path.default.basename(file) === import_runners_suite_command_shared.STOPPED_EARLY);
  if (cases.length === 0) (0, import_workspace_missing_program_shared.refuseMissingProgram)(workspace, process, {});
  return { cases, faults: [...parts.flatMap(({ faults }) => faults), ...crashes, ...failedLinters(results)], process, stoppedEarly };
}
async function readAll(workspace, { command, reports }, results, output, naming) {
  const readJUnit = async (file, label) => (await Promise.resolve().then(() => __toESM(require("./runners-formats-junit.js")))).readJUnit(file, naming, label);
  const parts = [];
  for (const file of reportFiles(workspace, reports ?? runnersReports(command))) parts.push(await readJUnit(file, import_node_path.default.relative(workspace.written, file)));
  if (reports) return parts;
  if (import_node_fs.default.lstatSync(`${results}.xml`, { throwIfNoEntry: false })) return [await readJUnit(`${results}.xml`, "$GAVEL_REPORT")];
  for (const file of filesIn(results)) {
    if (file.endsWith(".jsonl")) parts.push(await readResults(file, naming));
    else if (file.endsWith(".trx")) parts.push((await Promise.resolve().then(() => __toESM(require("./runners-formats-trx.js")))).readTrx(file, naming));
    else if (file.endsWith(".xml")) parts.push(await readJUnit(file, "the runner's own path"));
  }
  return parts.length > 0 && parts.length >= command.calls.length ? parts : [...parts, output.end()];
}
function runnersReports({ calls }) {
  const globs = calls.flatMap(({ runner, folder }) => runner.suite.reports ? `${folder}/${runner.suite.reports}` : []);
  return new import_gate_gate_shared.Globs(globs.filter((glob) => !(0, import_gate_gate_shared.globFault)(glob)));
}
function withFile(one, { calls, dir }, tree) {
  const cut = one.name.indexOf(import_runners_formats_collector_shared.SEPARATOR);
  if (one.file !== void 0 || cut < 0) return one;
  const folders = calls.length > 0 ? calls.map(({ folder }) => folder) : [dir];
  const files = new Set(folders.map((folder) => import_node_path.default.posix.join(folder, one.name.slice(0, cut))));
  const [file, rival] = [...files].filter((candidate) => tree.has(candidate));
  return file && !rival ? { ...one, file, name: one.name.slice(cut + import_runners_formats_collector_shared.SEPARATOR.length) } : one;
}
function failedLinters(results) {
  const list = filesIn(results).find((file) => import_node_path.default.basename(file) === import_runners_suite_command_shared.FAILED_LINTERS);
  const names = list && import_node_fs.default.statSync(list).size < 1e4 ? import_node_fs.default.readFileSync(list, "utf8").split("\n") : [];
  return [...new Set(names.filter(Boolean))].map((linter) => ({ text: `${linter} failed`, linter }));
}
function filesIn(folder) {
  if (!import_node_fs.default.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const entries = import_node_fs.default.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ name }) => import_node_path.default.join(folder, name)).sort();
}
function reportFiles({ written }, reports) {
  const under = (prefix, folder = "") => import_node_fs.default.readdirSync(import_node_path.default.join(written, folder), { withFileTypes: true }).flatMap((entry) => {
    const file = folder + entry.name;
    if (!file.startsWith(prefix) && !prefix.startsWith(`${file}/`)) return [];
    if (entry.isDirectory()) return under(prefix, `${file}/`);
    return entry.isFile() && file.endsWith(".xml") ? [file] : [];
  });
  return reports.in({ under }).map((file) => import_node_path.default.join(written, file));
}
function suiteTarget({ tree, settings }, suite) {
  return { tree, settings: (0, import_law_suite_settings_shared.settingsOfSuite)(settings, suite), suite };
}
var SuiteRuns = class {
  executor;
  #shared = /* @__PURE__ */ new Map();
  constructor(executor) {
    this.executor = executor;
  }
  projectOf(tree) {
    const { store, scratch } = this.executor.context;
    return new import_project_project_shared.Project(store, tree, scratch, store.checkout.root);
  }
  onCandidate(target, { alone } = {}) {
    return this.#run(target, { alone, onlyTests: false, isCompared: false });
  }
  async onOther(target, options = {}, withLinters = false) {
    try {
      return await this.#run(target, { ...options, onlyTests: !withLinters, isCompared: true });
    } catch (thrown) {
      if (!(thrown instanceof import_cli_output_shared.GavelError) || !(thrown.kind || thrown.findings[0]?.code === "invalid")) throw thrown;
      const ended = { exitCode: 1, durationMs: 0, output: thrown.message, faults: [{ text: thrown.message }] };
      return { ...import_verify_run_shared.NO_CASES, ...ended, tree: target.tree.id, tool: "sh", command: target.suite.run, isNarrowed: false, didNotStart: true };
    }
  }
  async #run(target, how) {
    const { suite, settings, warming } = target;
    const { files, ownCases, named, alone, overlay, limits, onlyTests, isCompared } = how;
    const seconds = Math.min(suite.timeout, limits?.seconds ?? Infinity);
    const stale = suite.reports?.in(target.tree).filter((file) => file.endsWith(".xml")) ?? [];
    const { tree } = await this.without(target, stale);
    const texts = ownCases && files ? await this.#textsOf(files, tree, overlay) : void 0;
    const command = await (0, import_runners_suite_command_shared.suiteCommand)(this.projectOf(tree), { ...suite, files, texts, named, onlyTests });
    const nodeOptions = (0, import_runners_formats_output_shared.variableIn)(settings.env, this.executor.context.env, "NODE_OPTIONS");
    const request = { command, tree, timeoutSeconds: seconds, memoryBytes: limits?.bytes, reports: suite.reports, nodeOptions };
    const start = async () => {
      const testFiles = () => suite.tests?.in(tree) ?? tree.under("").filter(import_runners_test_files_shared.mayBelongToTests);
      const options = { testFiles, timeout: suite.timeout, commands: [command.text], alone, isCompared, warming };
      const run2 = await this.executor.run({ tree, settings }, options, async (workspace) => {
        const { process, cases, faults, stoppedEarly } = await runTests(workspace, request);
        return { ...(0, import_verify_run_shared.executionOf)(process, command.calls[0]?.runner.name ?? "sh", suite.run, seconds), cases, faults, stoppedEarly };
      }, { files: overlay });
      if (run2.exitCode !== 0 && (0, import_runners_formats_output_shared.ranOutOfSpace)(run2)) throw (0, import_cli_output_shared.diskFullError)();
      return { ...run2, tree: target.tree.id, isNarrowed: command.isNarrowed };
    };
    const key = JSON.stringify([tree.id, command.text, suite, settings, limits]);
    const run = await (alone || overlay ? start() : (0, import_cli_output_shared.cached)(this.#shared, key, start));
    const linter = command.calls.map(({ runner }) => runner.suite.linter).find((own) => own?.mayHaveFailed(run.faults));
    if (onlyTests || !linter) return run;
    return withLinterApart(linter.name, run, await this.#run(target, { ...how, onlyTests: true }));
  }
  #textsOf(files, tree, overlay) {
    const entries = files.flatMap((file) => overlay?.get(file) ?? tree.get(file) ?? []);
    return Promise.all(entries.map(async ({ oid }) => (await this.executor.store.read(oid)).toString()));
  }
  async without(target, files) {
    const tree = await this.executor.store.edit(target.tree, new Map(files.map((file) => [file, void 0])));
    return { ...target, tree };
  }
};
function withLinterApart(name, linted, unlinted) {
  const isLinters = ({ part }) => part !== void 0 && !unlinted.faults.some((other) => other.part === part);
  const complaints = linted.faults.filter(isLinters).map((fault) => ({ ...fault, linter: `${name} of ${fault.part}` }));
  if (complaints.length === 0) return linted;
  const others = linted.faults.filter(({ linter }) => linter);
  const output = `${linted.output}
${unlinted.output}`;
  return { ...unlinted, output, faults: [...unlinted.faults, ...others, ...complaints] };
}
function evidenceOf(run) {
  const failed = run.cases.filter(({ status }) => status === "failed").slice(0, 20);
  const lines = [...failed.map(({ name, detail }) => `failed: ${name}${detail ? `: ${detail}` : ""}`), ...run.faults.slice(0, 20).map(({ text }) => text)];
  return { ...(0, import_verify_run_shared.runToRowFields)(run), output_snippet: [...lines, run.output].join("\n").trim() };
}
var MOST_COMPARISONS = 25e4;
var ALIKE = 0.6;
function pairSimilar(old, now, describe) {
  const pairs = /* @__PURE__ */ new Map();
  if (old.length * now.length > MOST_COMPARISONS) return pairs;
  const [before, after] = [old, now].map((tests) => tests.map((test) => ({ test, ...featuresOf(describe(test)) })));
  const scored = (before ?? []).flatMap((a) => (after ?? []).flatMap((b) => {
    const [title, body] = [shareOf(a.title, b.title), shareOf(a.body, b.body)];
    const score = Math.max(body.ofBoth, body.ofSmaller - 0.2, (title.ofBoth + body.ofBoth) / 2 + 0.1);
    return score >= ALIKE ? [{ from: a.test, to: b.test, score }] : [];
  }));
  const taken = /* @__PURE__ */ new Set();
  for (const { from, to } of scored.sort((a, b) => b.score - a.score)) {
    if (pairs.has(from) || taken.has(to)) continue;
    pairs.set(from, to);
    taken.add(to);
  }
  return pairs;
}
function featuresOf({ title, body }) {
  const words = body.filter((word) => /^["\w]/.test(word)).slice(1);
  return { title: new Set(title.replace(/^test/i, "").match(new RegExp("[A-Z]?[a-z]+|[A-Z]+|\\d+|\\p{L}+", "gu"))?.map((word) => word.toLowerCase())), body: new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`)) };
}
function shareOf(a, b) {
  let common = 0;
  for (const item of a) if (b.has(item)) common++;
  return { ofBoth: 2 * common / (a.size + b.size || 1), ofSmaller: common / (Math.min(a.size, b.size) || 1) };
}
var keyOfCase = ({ file = "", name }) => `${file}\0${name}`;
var titleOf = ({ name }) => name.slice(name.lastIndexOf(import_runners_formats_collector_shared.SEPARATOR) + 1).replace(/^> |^[\w:]*::/, "");
var parentOf = (one) => keyOfCase(one).slice(0, -titleOf(one).length);
async function pairCases(old, now, names) {
  const pairs = new Pairs(old.cases, now.cases);
  pairs.by(keyOfCase);
  pairs.gone = pairs.gone.filter(({ status }) => status !== "skipped");
  pairs.by(({ name }) => name);
  pairs.by(({ name }) => name, ({ name }) => name.slice(0, Math.max(0, name.lastIndexOf(import_runners_formats_collector_shared.SEPARATOR))));
  pairs.by(({ name }) => name.replaceAll(import_runners_formats_collector_shared.SEPARATOR, " "));
  pairs.by((one) => keyOfCase({ file: one.file, name: titleOf(one) }));
  pairs.by(titleOf);
  if (pairs.gone.length === 0 || pairs.added.length === 0) return { ...pairs.result(), replaced: [] };
  const written = /* @__PURE__ */ new Map();
  const bodies = /* @__PURE__ */ new Map();
  for (const [cases, { sources }] of [[pairs.gone, old], [pairs.added, now]]) {
    for (const one of cases) {
      const test = await sources.locate(one);
      written.set(one, test);
      if (!test || bodies.has(test)) continue;
      const body = await sources.bodyOf(test);
      bodies.set(test, sources === old.sources ? body.map((word) => (0, import_suite_renames_spelling_shared.renamedWord)(word, names)) : body);
    }
  }
  const byTest = (keyOf) => {
    const keys = /* @__PURE__ */ new Map();
    return (one) => {
      const test = written.get(one);
      return test && (0, import_cli_output_shared.cached)(keys, test, () => keyOf(test));
    };
  };
  pairs.by(byTest((test) => bodies.get(test)?.join(" ")));
  pairs.by(byTest(({ file, title }) => keyOfCase({ file, name: title })));
  const described = (one) => ({ title: titleOf(one), body: bodies.get(written.get(one)) ?? [] });
  pairs.add(pairSimilar(pairs.gone, pairs.added, described));
  pairs.by((one) => written.get(one) ? void 0 : parentOf(one));
  const unexplained = pairs.gone;
  const places = await placesOf([...pairs.gone, ...pairs.added], written, old.sources, now.sources);
  pairs.by(byTest((test) => places.get(test)));
  return { ...pairs.result(), replaced: unexplained.filter((one) => pairs.partners.has(one)) };
}
async function placesOf(cases, written, ...trees) {
  const places = /* @__PURE__ */ new Map();
  for (const file of new Set(cases.flatMap((one) => written.get(one)?.file ?? []))) {
    const versions = await Promise.all(trees.map((sources) => sources.declarationsIn(file)));
    const titles = versions.map((tests) => new Set(tests.map(({ title }) => title)));
    for (const tests of versions) {
      let anchor = "";
      for (const test of tests) {
        if (titles.every((known) => known.has(test.title))) anchor = test.title;
        else places.set(test, keyOfCase({ file, name: anchor }));
      }
    }
  }
  return places;
}
var Pairs = class {
  partners = /* @__PURE__ */ new Map();
  gone;
  added;
  constructor(old, now) {
    const skippedLast = (a, b) => Number(a.status === "skipped") - Number(b.status === "skipped");
    this.gone = old.toSorted(skippedLast);
    this.added = now.toSorted(skippedLast);
  }
  by(oldKey, newKey = oldKey) {
    if (this.gone.length === 0) return;
    const waiting = /* @__PURE__ */ new Map();
    for (const one of this.added.toReversed()) {
      const key = newKey(one);
      if (key) (0, import_cli_output_shared.cached)(waiting, key, () => []).push(one);
    }
    const found = /* @__PURE__ */ new Map();
    for (const one of this.gone) {
      const partner = waiting.get(oldKey(one) ?? "")?.pop();
      if (partner) found.set(one, partner);
    }
    this.add(found);
  }
  add(found) {
    const taken = new Set(found.values());
    for (const [one, partner] of found) this.partners.set(one, partner);
    this.gone = this.gone.filter((one) => !found.has(one));
    this.added = this.added.filter((one) => !taken.has(one));
  }
  result() {
    return { partners: this.partners, gone: this.gone, added: this.added };
  }
};
function failuresOf(run) {
  const excerpt = (0, import_verify_run_shared.errorExcerpt)(run.output).join("\n");
  const ofRun = (name, detail = excerpt) => ({ kind: "run", key: name.replace(/\d+/g, ""), name, detail });
  const cases = run.cases.filter(({ status }) => status === "failed").map((one) => ({ kind: "case", key: keyOfCase(one), ...one, detail: one.detail || excerpt, case: one }));
  const faults = run.faults.map(({ text, part, file, detail, linter }) => {
    if (linter) return { kind: "linter", key: linter, name: linter, detail: detail ?? excerpt };
    if (part !== void 0) return { kind: "part", key: `part ${keyOfCase({ file, name: part })}`, name: part, file, detail };
    const [name = "", ...rest] = text.split("\n");
    return ofRun(name, rest.join("\n") || excerpt);
  });
  const failures = [...cases, ...faults];
  const isExplained = run.timedOutAfter === void 0 && failures.some(({ kind }) => kind !== "linter");
  if (run.exitCode === 0 || isExplained) return failures;
  return [...failures, ofRun(`${run.buildFailed ? "the build" : "the command"} ${(0, import_runners_formats_output_shared.endingOf)(run)}`)];
}
function splitByMatch(failures, others) {
  const left = /* @__PURE__ */ new Map();
  for (const { key } of others) left.set(key, (left.get(key) ?? 0) + 1);
  const result = { matched: [], unmatched: [] };
  for (const failure of failures) {
    const count = left.get(failure.key) ?? 0;
    left.set(failure.key, count - 1);
    result[count > 0 ? "matched" : "unmatched"].push(failure);
  }
  return result;
}
function isInPart(one, { kind, name, file }) {
  if (kind !== "part" || file !== void 0 && file !== one.file) return false;
  const parts = name.split(import_runners_formats_collector_shared.SEPARATOR);
  const isAbove = (part = "") => [import_runners_formats_collector_shared.SEPARATOR, "."].some((joint) => one.name.startsWith(part + joint));
  return name === file || name === one.name || isAbove(name) || !file && (isAbove(parts[0]) || isAbove(parts.at(-1)));
}
function lastingFailures(first, second) {
  const [earlier, later] = [failuresOf(first), failuresOf(second)];
  const result = { lasting: splitByMatch(later, earlier).matched, flaky: [] };
  for (const [failures, other, others] of [[earlier, second, later], [later, first, earlier]]) {
    const passed = new Set(other.cases.filter(({ status }) => status === "passed").map(keyOfCase));
    const otherBrokeDown = others.some(({ kind }) => kind === "run");
    for (const failure of splitByMatch(failures, others).unmatched) {
      const canPass = others.length === 0 || (failure.kind === "case" ? passed.has(failure.key) : !otherBrokeDown);
      result[canPass ? "flaky" : "lasting"].push(failure);
    }
  }
  return result;
}
var MOST_LINES = 3;
async function placeOfCase(one, sources) {
  const test = await sources.locate(one);
  return test ? { path: test.file, line: (await sources.linesOf(test))[0]?.number } : { path: one.file };
}
async function placeOfFailure({ kind, name, file, detail }, sources) {
  if (kind === "linter") return {};
  const place = kind === "case" || file && file !== name ? await placeOfCase({ name, file }, sources) : { path: file };
  return { ...place, path: place.path ?? sources.fileNamedIn(`${name}
${detail}`) };
}
async function editOfTest([old, before], [now, after]) {
  const [was, is] = [await before.locate(old), await after.locate(now)];
  if (!was || !is) return void 0;
  const [oldLines, newLines] = [await before.linesOf(was), await after.linesOf(is)];
  const lacking = (lines, others) => {
    const known = new Set(others.map(({ text }) => text));
    return lines.filter(({ text }) => text !== "" && !known.has(text));
  };
  const [removed, added] = [lacking(oldLines, newLines), lacking(newLines, oldLines)];
  const marked = (sign, lines) => (0, import_cli_output_shared.truncateList)(lines.map(({ text }) => (0, import_cli_output_shared.clip)(text, 160)), MOST_LINES).map((text) => `${sign} ${text}`);
  return { lines: [...marked("-", removed), ...marked("+", added)], place: { path: is.file, line: (added[0] ?? newLines[0])?.number } };
}
var MOST_FINDINGS = 20;
var HOW_TO_NAME_CASES = "Make the command run a test runner that Gavel knows, print TAP, or write JUnit XML to $GAVEL_REPORT or to the suite's `reports`.";
async function confirmFailures(runs, target, first) {
  if (failuresOf(first).length === 0) return { run: first, lasting: [], flaky: [] };
  const second = await runs.onCandidate(target, { alone: true });
  const run = (0, import_verify_run_shared.namesOf)(first, "passed").length > (0, import_verify_run_shared.namesOf)(second, "passed").length ? first : second;
  return { run, ...lastingFailures(first, second) };
}
var hasPassedNothing = (run) => (0, import_verify_run_shared.namesOf)(run, "passed").length === 0;
async function suiteFindings({ suite }, { run, lasting, flaky }, sources, before) {
  const fix = (0, import_verify_run_shared.fixFor)(run, `Fix the code until the suite passes. Reproduce: ${suite.dir === "." ? "" : `cd ${suite.dir} && `}${suite.run}`);
  const noResult = noResultFinding(run, lasting, fix, before);
  if (noResult) return { findings: [noResult], errors: lasting };
  const { matched: old, unmatched: errors } = splitByMatch(lasting, before?.failures ?? []);
  const shown = errors.some(({ kind }) => kind === "case") ? errors.filter(({ kind }) => kind !== "run") : errors;
  const findings = [];
  for (const failure of shown.slice(0, MOST_FINDINGS)) {
    const message = [headlineOf(failure), failure.detail].filter(Boolean).join("\n");
    findings.push((0, import_cli_output_shared.errorFinding)("suite", message, { fix, ...await placeOfFailure(failure, sources), cases: [failure.name] }));
  }
  const summary = async (headline, failures, advice) => {
    const message = [headline, ...(0, import_runners_formats_output_shared.failureLines)(failures)].join("\n");
    const place = await placeOfFailure(failures[0], sources);
    return [message, { fix: advice, ...place, cases: failures.map(({ name }) => name) }];
  };
  const rest = shown.slice(MOST_FINDINGS);
  if (rest.length > 0) findings.push((0, import_cli_output_shared.errorFinding)("suite", ...await summary(`${rest.length} more fail`, rest, fix)));
  if (old.length > 0) {
    const counts = hasPassedNothing(run);
    const headline = `${(0, import_cli_output_shared.plural)(old.length, "failure is", "failures are")} on the base branch too`;
    const advice = "Fix that on the base branch, in a pull request of its own.";
    const finding = await summary(counts ? `${headline}, but no case passed, as on a broken machine` : headline, old, advice);
    findings.push((counts ? import_cli_output_shared.errorFinding : import_cli_output_shared.warningFinding)("pre-existing", ...finding));
  }
  if (flaky.length > 0) {
    const advice = "Find what varies between runs, such as the clock, a random seed, an order or a port, and pin it.";
    const headline = `${(0, import_cli_output_shared.plural)(flaky.length, "failure")} came in only one of two runs`;
    findings.push((0, import_cli_output_shared.warningFinding)("flaky", ...await summary(headline, flaky, advice)));
  }
  return { findings, errors };
}
function noResultFinding(run, lasting, fix, before) {
  if (run.timedOutAfter !== void 0 && before?.run.timedOutAfter !== void 0) {
    const message2 = `the suite ran over its limit of ${run.timedOutAfter} s, on the base branch too`;
    return (0, import_cli_output_shared.errorFinding)("environment", message2, { fix: "Raise the suite's `timeout` in loop.yml, or make it end." });
  }
  const ran = (one) => (0, import_verify_run_shared.namesOf)(one, "passed", "failed").length > 0;
  if (ran(run)) return void 0;
  const causes = lasting.length > 0 ? (0, import_runners_formats_output_shared.failureLines)(lasting.slice(0, 3)) : run.output.split("\n").slice(-5);
  const what = run.cases.length > 0 ? "skipped every case" : "named no case";
  if (ran(before?.run)) return (0, import_cli_output_shared.errorFinding)("suite", [`the suite ${what}, though it has cases on the base branch`, ...causes].join("\n"), { fix });
  const message = [`\`${run.command}\` ${what}${before ? ", here or on the base branch" : ""}`, ...causes].join("\n");
  const advice = lasting.length > 0 ? "Make it run in a fresh clone, with `setup` and `build` in loop.yml." : HOW_TO_NAME_CASES;
  return (0, import_cli_output_shared.errorFinding)("environment", message.trim(), { fix: advice });
}
function headlineOf({ kind, name }) {
  return { case: `"${name}" fails`, part: `${name} fails as a whole`, linter: `${name} fails`, run: name }[kind];
}
var METHOD = /^[ \t]*(?:[@[][^\n]*?[ \t])?(?:\w+[ \t]+){0,3}(?:void|function|fun|Task)[ \t]+`?(?<title>\w[\w ]*)`?[ \t]*\(/dgm;
var RUBY = /^[ \t]*(?:def[ \t]+(?<title>\w+)|[xf]?(?:it|specify|test|scenario)[ (]+(["'])(?<text>[^\n]*?)\2)/dgm;
var HEADS = [[/\.(java|kt|groovy|cs|php)$/, METHOD], [/\.rb$/, RUBY]];
var WORD = /\/\/[^\n]*|#(?![[{])[^\n]*|(?<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|(?<other>[\p{L}\p{N}_$]+|\S)/gu;
var hasPlainTests = (path2) => HEADS.some(([names]) => names.test(path2));
function plainDeclarations(path2, text) {
  const head = HEADS.find(([names]) => names.test(path2))?.[1];
  return [...head ? text.matchAll(head) : []].map(({ 0: line2, index: from, indices }) => {
    const [start = from, end = from] = indices?.groups?.title ?? indices?.groups?.text ?? [];
    const next = new RegExp(`\\n[ \\t]{0,${line2.search(/\S/)}}(?:(\\}|end\\b)|[^\\s{)])`, "g");
    next.lastIndex = end;
    const found = next.exec(text);
    const to = found ? found.index + (found[1] ? found[0].length : 0) : text.length;
    return { title: text.slice(start, end), isPattern: false, titleSpan: { from: start - 1, to: end }, parents: [], from, to };
  });
}
function plainTokens(text) {
  return [...text.matchAll(WORD)].filter(({ groups }) => groups?.string ?? groups?.other).map(({ 0: word, index, groups }) => ({ text: word, from: index, to: index + word.length, kind: groups?.string ? "string" : "other" }));
}
var BLOCK = /^(Block|Body)$/;
var RUNS_ITS_BLOCK = /^(\{|(await |with )?[\w.]*\b(Run|test|it|step|subTest)\()/;
function unconditionalBlocks({ tree, text }, test) {
  const blocksIn = ({ from, to }) => {
    let statements;
    tree.iterate({ from, to, enter({ node }) {
      if (node.from < from || node.to > to || statements) return !statements;
      if (BLOCK.test(node.name)) statements = statementsOf(node);
      else if (node.prevSibling?.name === "Arrow") statements = [node];
      return !statements;
    } });
    const inner = statements?.filter((one) => one.to - one.from > 1 && RUNS_ITS_BLOCK.test(text.slice(one.from, one.to)));
    return statements ? [statements, ...(inner ?? []).flatMap(blocksIn)] : [];
  };
  return blocksIn(test);
}
function statementsOf(block) {
  const statements = [];
  for (let child = block.firstChild; child; child = child.nextSibling) if (child.name !== ":") statements.push(child);
  return statements;
}
var TEST_CALL = /^(\w+\.)?[xf]?(test|it|describe|suite|context|specify)\b/;
var PLACEHOLDER = /\$\{[^}]*\}|%[sdifjop#$]|\$[a-z_][\w.]*/gi;
function testDeclarations(file) {
  const found = [];
  const open = [];
  file.tree.iterate({ enter({ node }) {
    const title = file.grammar.language === "javascript" ? titleOfCall(node, file.text) : nameOf(node, file.text);
    if (!title) return;
    while ((open.at(-1)?.to ?? Infinity) <= node.from) open.pop();
    const whole = /^(DecoratedStatement|AttributeItem)$/.test(node.parent?.name ?? "") ? node.parent ?? node : node;
    const [from, to] = [startWithExamples(whole, file.text), whole.to];
    const declaration = { ...title, from, to, parents: open.map((parent) => parent.title) };
    found.push(declaration);
    open.push(declaration);
  } });
  return found;
}
function startWithExamples(item, text) {
  let first = item;
  while (first.prevSibling && text.startsWith("///", first.prevSibling.from)) first = first.prevSibling;
  return text.slice(first.from, item.from).includes("```") ? first.from : item.from;
}
function titleOfCall(node, text) {
  if (node.name !== "CallExpression") return void 0;
  const [first, ...rest] = (0, import_syntax_languages_shared.childrenOf)(node.getChild("ArgList")).filter(({ name }) => !/^[(),]$/.test(name));
  if (!first || !rest.some(({ name }) => /^(ArrowFunction|FunctionExpression|VariableName)$/.test(name))) return void 0;
  const callee = text.slice(node.from, Math.min(first.from, node.from + 40));
  if (!TEST_CALL.test(callee)) return void 0;
  const written = textOfTitle(first, text);
  const title = first.name === "String" && !/\.(each|for)\b/.test(callee) ? written : written.replace(PLACEHOLDER, "*");
  return { title, isPattern: title !== written || first.name.endsWith("Expression") || title === "*", titleSpan: spanOf(first) };
}
function textOfTitle(node, text) {
  if (node.name.endsWith("String")) return (0, import_syntax_tokens_shared.stringValue)(text.slice(node.from, node.to));
  if (node.name !== "BinaryExpression") return "*";
  return [node.firstChild, node.lastChild].map((side) => side ? textOfTitle(side, text) : "").join("");
}
function nameOf(node, text) {
  if (!/^(Function(Definition|Decl|Item)|(Class|Macro)Definition|ModItem)$/.test(node.name)) return void 0;
  const name = (0, import_syntax_languages_shared.childrenOf)(node).find((child) => /^(VariableName|DefName|(Bound)?Identifier)$/.test(child.name));
  return name && { title: text.slice(name.from, name.to), isPattern: false, titleSpan: spanOf(name) };
}
var spanOf = ({ from, to }) => ({ from, to });
var LAYOUT = /^[;,(){}]$/;
var TestSources = class {
  project;
  #files;
  #declarations = /* @__PURE__ */ new Map();
  #tokens = /* @__PURE__ */ new Map();
  #indexes = /* @__PURE__ */ new Map();
  #bodies = /* @__PURE__ */ new Map();
  constructor(project, isTest) {
    this.project = project;
    this.#files = (0, import_cli_output_shared.once)(() => project.tree.under("").filter((file) => (isTest(file) || (0, import_suite_renames_spelling_shared.mayHoldInlineTests)(file)) && ((0, import_syntax_languages_shared.grammarFor)(file) || hasPlainTests(file))));
  }
  async locate({ name, file }) {
    if (file !== void 0) return findIn(await this.#index(`file ${file}`, () => [file]), name, true);
    const documented = await this.#documented(name);
    if (documented) return documented;
    const place = name.slice(0, Math.max(0, name.lastIndexOf(import_runners_formats_collector_shared.SEPARATOR), name.lastIndexOf("::")));
    const near = await this.#index(`near ${place}`, () => likeliest(this.#files(), place));
    return findIn(near, name, false) ?? findIn(await this.#index("all", this.#files), name, false);
  }
  fileNamedIn(text) {
    for (const word of text.match(/[\w@./-]*\w/g) ?? []) {
      const endings = [word.replace(/^(\.*\/)+/, ""), `${word.replaceAll(".", "/")}.py`];
      const fits = (file) => /[._/]/.test(word) && endings.some((end) => `/${file}`.endsWith(`/${end}`));
      const [shortest] = this.#files().filter(fits).sort((a, b) => a.length - b.length);
      if (shortest) return shortest;
    }
    return void 0;
  }
  declarationsIn(file) {
    return (0, import_cli_output_shared.cached)(this.#declarations, file, async () => {
      const text = await this.project.text(file);
      const parsed = await (0, import_syntax_tokens_shared.parseFile)(file, text);
      return (parsed ? testDeclarations(parsed) : plainDeclarations(file, text)).map((one) => ({ ...one, file }));
    });
  }
  bodyOf(test) {
    return (0, import_cli_output_shared.cached)(this.#bodies, test, () => this.#wordsIn(test, test));
  }
  async blocksOf(test) {
    const parsed = await (0, import_syntax_tokens_shared.parseFile)(test.file, await this.project.text(test.file));
    const blocks = (parsed ? unconditionalBlocks(parsed, test) : []).map(async (spans) => {
      const statements = await Promise.all(spans.map((span) => this.#wordsIn(test, span)));
      return statements.map((words) => words.join(" ")).filter(Boolean);
    });
    return Promise.all(blocks);
  }
  async #wordsIn({ file, titleSpan }, span) {
    const tokens = await (0, import_cli_output_shared.cached)(this.#tokens, file, async () => {
      const text = await this.project.text(file);
      const parsed = await (0, import_syntax_tokens_shared.parseFile)(file, text);
      return parsed ? (0, import_syntax_tokens_shared.tokensOf)(parsed) : plainTokens(text);
    });
    return tokens.slice(firstAt(tokens, span.from), firstAt(tokens, span.to)).filter(({ from, text }) => (from < titleSpan.from || from >= titleSpan.to) && !LAYOUT.test(text)).map(({ text, kind }) => kind === "string" ? `"${(0, import_syntax_tokens_shared.stringValue)(text)}` : text);
  }
  async linesOf({ file, from, to }) {
    const text = await this.project.text(file);
    const first = (0, import_gate_gate_shared.lineAt)(text, from);
    return text.slice(from, to).split("\n").map((line2, index) => ({ number: first + index, text: line2.trim() }));
  }
  async #documented(name) {
    const [, rust, python, title] = /^(?:(\S+\.rs) - (?:.*::)?|([\w.]+) > [\w.]+\.)(\w+)$/.exec(name) ?? [];
    if (!title) return void 0;
    const ending = `/${rust ?? `${python?.replaceAll(".", "/")}.py`}`;
    const file = this.project.tree.under("").find((one) => `/${one}`.endsWith(ending));
    return file ? (await this.declarationsIn(file)).find((one) => one.title === title) : void 0;
  }
  #index(key, files) {
    return (0, import_cli_output_shared.cached)(this.#indexes, key, async () => {
      const index = { byTitle: /* @__PURE__ */ new Map(), patterns: [] };
      for (const file of files()) {
        for (const test of await this.declarationsIn(file)) (test.isPattern ? index.patterns : (0, import_cli_output_shared.cached)(index.byTitle, test.title.trim(), () => [])).push(test);
      }
      index.patterns.sort((a, b) => b.title.length - a.title.length);
      return index;
    });
  }
};
function findIn({ byTitle, patterns }, name, isOneFile) {
  const fit = ({ parents }) => parents.reduce((sum, parent) => sum + (name.includes(parent) ? 1 : -1), 0);
  const best = (tests = []) => tests.toSorted((a, b) => fit(b) - fit(a))[0];
  for (const part of [name, ...name.split(import_runners_formats_collector_shared.SEPARATOR).reverse()]) {
    const bare = part.replace(/\[.*\]$| with data set .*/s, "").replace(/^[\w:]*::|(?<=^\w+)\(.*/gs, "");
    const exact = best(byTitle.get(part) ?? byTitle.get(bare));
    const fitting = (test) => (isOneFile || test.title.length > 4) && (0, import_cli_output_shared.fitsWildcard)(part, test.title);
    const found = exact ?? (part.includes(import_runners_formats_collector_shared.SEPARATOR) ? void 0 : best(patterns.filter(fitting)));
    if (found) return found;
  }
  return void 0;
}
function likeliest(files, place) {
  const words = new Set(place.split(/[^\w-]+/));
  const scores = files.map((file) => file.replace(/\.\w+$/, "").split("/").filter((part) => words.has(part)).length);
  const most = scores.reduce((a, b) => Math.max(a, b), 1);
  return files.filter((_, index) => scores[index] === most);
}
function firstAt(tokens, offset) {
  let start = 0;
  for (let end = tokens.length; start < end; ) {
    const middle = start + end >>> 1;
    if (tokens[middle].from < offset) start = middle + 1;
    else end = middle;
  }
  return start;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  SuiteRuns,
  TestSources,
  confirmFailures,
  editOfTest,
  evidenceOf,
  failuresOf,
  hasPassedNothing,
  isInPart,
  keyOfCase,
  lastingFailures,
  pairCases,
  placeOfCase,
  placeOfFailure,
  splitByMatch,
  suiteFindings,
  suiteTarget,
  testDeclarations
});
