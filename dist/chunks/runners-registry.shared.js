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
  actionStep: () => actionStep,
  detectRunner: () => detectRunner,
  dotnetStack: () => dotnetStack,
  javaStack: () => javaStack,
  shellStep: () => shellStep,
  unittest: () => unittest,
  versionFile: () => versionFile
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var borp = { name: "borp", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("borp", "borp"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: /(^|\/)\.borp\.ya?ml$/, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^borp$/), drops: /^(--watch|-w)$/, dropsWithValue: /^(--reporter(=|$)|-r$)/, verifier: { flags: () => ["--reporter=tap"] }, suite: { flags: () => [`--reporter=${(0, import_runners_adapters_node_test_shared.reporterPath)("borp")}`], reporter: import_runners_adapters_node_test_shared.NODE_REPORTER, select: (files) => files, isolatesFiles: () => true } };
var flagsFor = (folder) => (serial) => ["--reporter=junit", `--reporter-outfile="${folder}/${serial}.xml"`];
var bunTest = { name: "bun test", language: "javascript", async detect(project) {
  const sample = await Promise.all(project.paths(import_runners_test_files_shared.JAVASCRIPT_TESTS).slice(0, 20).map((file) => project.text(file)));
  return sample.some((text) => text.includes("bun:test")) ? "bun test" : void 0;
}, tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: /(^|\/)bunfig\.toml$/, isAt: (words, at) => words[at] === "test" && (0, import_runners_adapters_node_test_shared.programOf)(words[at - 1]) === "bun", drops: /^(--bail(=\d+)?|--watch|-u|--update-snapshots)$/, dropsWithValue: /^--reporter(-outfile)?(=|$)/, verifier: { flags: flagsFor("$GAVEL_REPORT"), writesReport: true }, suite: { flags: flagsFor("$GAVEL_RESULTS"), env: { CI: "true" }, groupsFrom: "suites", select: (files) => files.map((file) => `./${file}`) } };
var flags = () => ["--no-fail-fast"];
var cargo = { name: "cargo test", language: "rust", async detect(project) {
  if (!project.tree.has("Cargo.toml")) return void 0;
  if (project.folder !== "." && !await hasTests(project)) return void 0;
  return (0, import_parse_toml_shared.readToml)(await project.text("Cargo.toml")).workspace ? "cargo test --workspace" : "cargo test";
}, tests: import_runners_test_files_shared.RUST_TESTS, settings: /(^|\/)\.cargo\/config(\.toml)?$/, isAt: (0, import_runners_adapters_node_test_shared.isTestSubcommand)("cargo"), drops: /^(-q|--quiet|--no-fail-fast|--no-?capture)$/, verifier: { flags }, suite: { flags, env: { INSTA_UPDATE: "no" }, compiles: { flags: ["--no-run"], caches: (folder) => ["target", `${folder}/target`] }, selectName: (part, words) => takesFilter(words) ? [part] : [] } };
function takesFilter(words) {
  const own = words.slice(words.findIndex((_, at) => cargo.isAt(words, at)) + 1);
  const isValue = (at) => /^(-[pFj]|--(package|features|exclude|profile|manifest-path))$/.test(own[at - 1] ?? "");
  return own.every((word, at) => /^--?\w/.test(word) || isValue(at));
}
async function hasTests(project) {
  for (const file of project.paths(/\.rs$/)) if (import_runners_test_files_shared.RUST_TESTS.test(file) || /#\[[^\]\n]*test|^\s*\/\/[/!] ```/m.test(await project.text(file))) return true;
  return false;
}
var flagsFor2 = (folder) => (serial) => ["--output-on-failure", "--output-junit", `"${folder}/${serial}.xml"`];
var ctest = { name: "ctest", language: "c", detect: async (project) => /\b(enable_testing\s*\(|include\s*\(\s*CTest\b)/i.test(await project.text("CMakeLists.txt")) ? "ctest --test-dir build" : void 0, tests: import_runners_test_files_shared.C_TESTS, settings: /(^|\/)CTest(Config|Custom)\.cmake$/, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^ctest$/), drops: /^--(stop-on-failure|output-on-failure)$/, dropsWithValue: /^--output-junit$/, verifier: { flags: flagsFor2("$GAVEL_REPORT"), writesReport: true }, suite: { flags: flagsFor2("$GAVEL_RESULTS"), compiles: { flags: ["--show-only"], caches: () => [".ccache"] } } };
function actionStep(uses, inputs) {
  return `- uses: ${uses}
${(0, import_gate_gate_shared.stringify)({ with: inputs }, { lineWidth: 0 }).trimEnd().replace(/^/gm, "  ")}`;
}
function shellStep(run, { folder }) {
  return (0, import_gate_gate_shared.stringify)([{ run, ...folder !== "." && { "working-directory": folder } }], { lineWidth: 0 }).trimEnd();
}
async function versionFile(project, tool, ...names) {
  const isListed = new RegExp(`^${tool}\\s`, "m").test(await project.text(".tool-versions"));
  const name = names.find((file) => project.tree.has(file)) ?? (isListed ? ".tool-versions" : void 0);
  return name && project.fromRoot(name);
}
var SETUP_DOTNET = "actions/setup-dotnet@a98b56852c35b8e3190ac28c8c2271da59106c68 # v6.0.0";
var MANIFESTS = ["/**/*.{sln,slnx,csproj,fsproj,props,targets}", "/**/{global,packages.lock}.json", "/**/{nuget,NuGet}.{c,C}onfig"];
var DOTNET_PROJECT = /\.[cf]sproj$/;
var dotnetStack = { language: "dotnet", manifest: /\.(slnx?|[cf]sproj)$/, async detect(project, runners) {
  if (!runners.includes("dotnet test")) return void 0;
  const texts = await Promise.all(project.paths(/\.([cf]sproj|props)$/).map((file) => project.text(file)));
  const targets = [...new Set(texts.join().match(/(?<=\bnet)\d+\.\d+/g) ?? ["10.0"])].sort();
  const inputs = project.tree.has("global.json") ? { "global-json-file": project.fromRoot("global.json") } : { "dotnet-version": targets.map((version) => `${version}.x`).join("\n") };
  return { name: "dotnet", setup: { run: "dotnet restore", inputs: MANIFESTS, outputs: ["/**/obj"] }, variables: { DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" }, manifests: MANIFESTS, steps: [actionStep(SETUP_DOTNET, inputs)] };
}, async relationTo(outer, folder) {
  const solutions = await Promise.all(outer.paths(/^[^/]+\.slnx?$/).map((file) => outer.text(file)));
  return solutions.some((text) => text.replaceAll("\\", "/").includes(`"${folder}/`)) ? "module" : void 0;
} };
var dotnetTest = { name: "dotnet test", language: "dotnet", async detect(project) {
  if (project.paths(/^[^/]+\.(slnx?|[cf]sproj)$/).length === 0) return void 0;
  const texts = await Promise.all(project.paths(DOTNET_PROJECT).map((file) => project.text(file)));
  const hasTests2 = texts.some((text) => /Microsoft\.NET\.Test\.Sdk|IsTestProject|\b(xunit|nunit|mstest)\b/i.test(text));
  return hasTests2 ? "dotnet test --no-restore" : void 0;
}, tests: import_runners_test_files_shared.DOTNET_TESTS, settings: /\.runsettings$|(^|\/)xunit\.runner\.json$/, isAt: (0, import_runners_adapters_node_test_shared.isTestSubcommand)("dotnet"), dropsWithValue: /^--results-directory(=|$)/, suite: { flags: () => ["--logger", "trx", "--results-directory", '"$GAVEL_RESULTS"'] } };
var go = { name: "go test", language: "go", detect: async (project) => (project.tree.has("go.mod") || project.tree.has("go.work")) && project.paths(import_runners_test_files_shared.GO_TESTS).length > 0 ? "go test ./..." : void 0, tests: import_runners_test_files_shared.GO_TESTS, isAt: (0, import_runners_adapters_node_test_shared.isTestSubcommand)("go"), drops: /^--?(v|json|failfast)(=\w+)?$/, verifier: { flags: () => ["-v"] }, suite: { flags: () => ["-v", "-count=1"], linter: { name: "go vet", offFlags: ["-vet=off"], mayHaveFailed: (faults) => faults.some(({ text }) => text.includes("failed to build")) }, isolatesFolders: true, compiles: { flags: ["-exec=true"], caches: () => [".gocache"] }, select: (files) => [...new Set(files.map((file) => `./${import_node_path.default.posix.dirname(file)}`))], selectCases(texts, words) {
  if (words.some((word) => /^(GOFLAGS=.*)?--?(test\.)?run\b/.test(word))) return [];
  const names = new Set(texts.flatMap((text) => text.match(/(?<=^func )(Test|Example|Fuzz)[^\s(]*/gm) ?? []));
  const fits = !texts.some((text) => /^func \(.*\) Test/m.test(text)) && names.size > 0 && names.size < 500;
  return fits ? [`-run=^(${[...names].join("|")})$`] : [];
} } };
var SETUP_JAVA = "actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0";
var GRADLE_FILE = /^(build|settings)\.gradle(\.kts)?$/;
var RELEASE = /(?:<(?:maven\.compiler\.(?:release|target)|java\.version|release)>|JavaLanguageVersion\.of\(|jvmToolchain\()\s*(?:1\.)?(\d+)/;
var PLACEHOLDER_TESTS = `for pom in $(find . -name pom.xml); do d=$(dirname "$pom")/src/test/java; mkdir -p "$d"; echo 'class PlaceholderTest {}' > "$d/PlaceholderTest.java"; done`;
var ONLY_PLACEHOLDERS = "-Dtest=PlaceholderTest -DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false -Dmaven.compiler.failOnError=false";
var RESOLVE_ALL = 'allprojects { p -> p.tasks.register("gavelFetch") { t -> t.inputs.files(p.configurations.findAll { it.canBeResolved }.collect { c -> c.incoming.artifactView { lenient(true); componentFilter { !(it instanceof ProjectComponentIdentifier) } }.files }); t.outputs.file("build/fetched"); t.doLast { t.inputs.files.files } } }';
var ALL_BUT_SOURCES = ["**", "!**/src/{main,test}", "!**/*.md"];
var javaStack = { language: "java", manifest: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/, detect: (project) => project.tree.has("pom.xml") ? maven(project) : gradle(project), async relationTo(outer, folder) {
  const poms = outer.paths(/(^|\/)pom\.xml$/).filter((pom) => folder.startsWith(pom.replace(/pom\.xml$/, "")));
  for (const pom of poms) {
    const modules = (await outer.text(pom)).match(/(?<=<module>)[^<]+/g) ?? [];
    if (modules.some((name) => import_node_path2.default.posix.join(pom, "..", name.trim(), ".") === folder)) return "module";
  }
  const hasSettings = outer.paths(/^settings\.gradle/).length > 0;
  const isOwnBuild = ["pom.xml", "gradlew"].some((file) => outer.tree.has(`${folder}/${file}`));
  return hasSettings && !isOwnBuild ? "module" : void 0;
} };
var mavenProgram = ({ tree }) => tree.has("mvnw") ? "./mvnw" : "mvn";
var gradleProgram = ({ tree }) => tree.has("gradlew") ? "./gradlew" : "gradle";
var usesGradle = (project) => project.paths(GRADLE_FILE).length > 0;
async function maven(project) {
  const program = mavenProgram(project);
  return { name: "maven", setup: { run: `${PLACEHOLDER_TESTS} && ${program} -B -q test ${ONLY_PLACEHOLDERS}`, inputs: ALL_BUT_SOURCES, outputs: [] }, manifests: ["**/pom.xml", ".mvn"], steps: [await setupJava(project, ["pom.xml"])] };
}
async function gradle(project) {
  if (!usesGradle(project)) return void 0;
  const program = gradleProgram(project);
  return { name: "gradle", setup: { run: `echo '${RESOLVE_ALL}' > "$TMPDIR/fetch.gradle" && ${program} --no-daemon -q -I "$TMPDIR/fetch.gradle" gavelFetch`, inputs: project.paths(/^(buildSrc|build-logic)\//).length > 0 ? ["**", "!**/src/test"] : ALL_BUT_SOURCES, outputs: ["/.gradle-home"] }, manifests: ["**/*.gradle{,.kts}", "gradle"], steps: [await setupJava(project, project.paths(GRADLE_FILE))] };
}
async function setupJava(project, manifests) {
  const file = await versionFile(project, "java", ".java-version");
  const release = RELEASE.exec((await Promise.all(manifests.map((name) => project.text(name)))).join("\n"))?.[1];
  const version = file ? { "java-version-file": file } : { "java-version": release ?? "21" };
  return actionStep(SETUP_JAVA, { distribution: "temurin", ...version });
}
var FLAGS = ["--no-daemon", "--build-cache", "--console=plain"];
var gradle2 = { name: "gradle", language: "java", detect: async (project) => usesGradle(project) && project.paths(import_runners_test_files_shared.JAVA_TESTS).length > 0 ? `${gradleProgram(project)} --offline test` : void 0, tests: import_runners_test_files_shared.JAVA_TESTS, isAt: (words, at) => /^gradlew?$/.test((0, import_runners_adapters_node_test_shared.programOf)(words[at])) && words.some((word) => /(^|:)(test|\w+Test|check|build)$/.test(word)), drops: /^--(fail-fast|(no-)?daemon|(no-)?build-cache|continue|console=\w+)$/, suite: { flags: () => [...FLAGS, "--continue"], reports: "**/build/test-results/**/TEST-*.xml", groupsFrom: "class", compiles: { only: [...FLAGS, "--offline", "testClasses"], caches: () => [".gradle-home"] } } };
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
var START = /--- (maven-)?(surefire|failsafe)(-plugin)?:\S+ .*---$/;
var ENDING = /\bBUILD (SUCCESS|FAILURE)$/;
var LOST_FORK = /The forked VM terminated without properly saying goodbye|There was an error in the forked process|There was a timeout (or other error )?in the fork|Error occurred in starting fork/;
var CLASS = /^(?:\[ERROR\] )?([\p{L}\p{N}_$.]+)$/u;
var MavenCrashWatch = class {
  #isTesting = false;
  #lostFork = false;
  #isListing = false;
  #classes = /* @__PURE__ */ new Set();
  read(line) {
    if (START.test(line)) this.#isTesting = true;
    else if (ENDING.test(line)) this.#isTesting = false;
    else if (LOST_FORK.test(line)) this.#lostFork = true;
    const crashed = this.#isListing ? CLASS.exec(line)?.[1] : void 0;
    if (crashed && this.#classes.size < 10) this.#classes.add(crashed);
    this.#isListing = crashed !== void 0 || line.endsWith("Crashed tests:");
  }
  crash() {
    if (!this.#lostFork && !this.#isTesting) return void 0;
    const where = this.#classes.size > 0 ? ` in ${[...this.#classes].sort().join(", ")}` : "";
    return `the test run was cut short${where}: its JVM crashed, ran out of time or called System.exit`;
  }
};
var maven2 = { name: "maven", language: "java", detect: async (project) => project.tree.has("pom.xml") && project.paths(import_runners_test_files_shared.JAVA_TESTS).length > 0 ? `${mavenProgram(project)} -B -o test` : void 0, tests: import_runners_test_files_shared.JAVA_TESTS, isAt: (words, at) => /^mvnw?$/.test((0, import_runners_adapters_node_test_shared.programOf)(words[at])) && words.some((word) => /^(test|package|verify|install)$/.test(word)), drops: /^(-q|--quiet)$/, dropsWithValue: /^(-l$|--log-file(=|$))/, suite: { flags: () => ["-Dmaven.test.failure.ignore=true"], reports: "**/target/{surefire,failsafe}-reports/TEST-*.xml", watchForCrash: () => new MavenCrashWatch(), groupsFrom: "class" } };
var REPORTER2 = String.raw`
module GavelReport
  FILE = File.join(__dir__, "ruby-#{Process.pid}.jsonl")

  # The json gem must not be loaded before Bundler has chosen its version.
  def self.quote(text)
    '"' + text.to_s.dup.force_encoding("UTF-8").scrub[0, 2000].gsub(/["\\\x00-\x1f]/) { |c| format("\\u%04x", c.ord) } + '"'
  end

  def self.emit(file, names, status, detail, group = false)
    fields = ["\"names\":[#{names.map { |name| quote(name) }.join(",")}]", "\"status\":\"#{status}\"", "\"isGroup\":#{group}"]
    fields << "\"file\":#{quote(File.expand_path(file))}" if file
    fields << "\"detail\":#{quote(detail.strip)}" if detail
    File.write(FILE, "{#{fields.join(",")}}\n", mode: "a")
  end

  module Minitest
    def record(result)
      status = result.skipped? ? "skipped" : result.passed? ? "passed" : "failed"
      name = result.name.sub(/\Atest_\d{4}_/, "")
      GavelReport.emit(result.source_location[0], [result.klass, name], status, status == "failed" ? result.failure.message : nil)
      super
    end
  end

  module RSpec
    def example_finished(example)
      result = example.execution_result
      names = example.example_group.parent_groups.reverse.map(&:description) << example.description
      status = result.status == :pending ? "skipped" : result.status
      GavelReport.emit(example.metadata[:rerun_file_path], names, status, result.exception&.message)
      super
    end

    def notify_non_example_exception(error, context)
      GavelReport.emit(context[/loading (\S+)\.$/, 1], [], "failed", "#{error.class}: #{error.message}", true)
      super
    end
  end

  HOOKS = { "Minitest::CompositeReporter" => Minitest, "RSpec::Core::Reporter" => RSpec }
  NAME = Module.instance_method(:name)
  TracePoint.new(:end) { |point| hook = HOOKS[NAME.bind(point.self).call] and point.self.prepend(hook) }.enable
end
`;
var RUBY_REPORTING = { files: { "gavel_report.rb": REPORTER2 }, preamble: 'export RUBYLIB="$GAVEL_RESULTS:$RUBYLIB" RUBYOPT="-rgavel_report $RUBYOPT"' };
var LOAD_ALL = `ruby -Ilib -Itest -Ispec -e 'Dir["{test,spec}/**/{*_test,test_*,*_spec}.rb"].sort.each { |file| require "./#{file}" }'`;
var minitest = { name: "minitest", language: "ruby", async detect(project) {
  if (!project.paths(import_runners_test_files_shared.RUBY_TESTS).some((file) => /^(test|spec)\//.test(file))) return void 0;
  if (project.tree.has("bin/rails")) return "bin/rails test";
  const hasTask = /TestTask/.test(await project.text("Rakefile"));
  return `${project.tree.has("Gemfile") ? "bundle exec " : ""}${hasTask ? "rake test" : LOAD_ALL}`;
}, tests: import_runners_test_files_shared.RUBY_TESTS, settings: /(^|\/)Rakefile$/, isAt(words, at) {
  const rest = words.slice(at + 1);
  const program = (0, import_runners_adapters_node_test_shared.programOf)(words[at]);
  if (program === "ruby") return rest.some((word) => import_runners_test_files_shared.RUBY_TESTS.test(word) || /^-I.*(test|spec)\b/.test(word));
  return /^(rake|rails)$/.test(program) && (rest.length === 0 || rest.some((word) => /^(test|spec)\b/.test(word)));
}, suite: { ...RUBY_REPORTING, flags: () => [] } };
var REPORTER3 = `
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
var mocha = { name: "mocha", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("mocha", "mocha"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: /(^|\/)\.mocharc\.\w+$/, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^_?mocha$/), drops: /^(--bail|-b|--watch|-w)$/, verifier: { flags: () => ["--reporter", "tap"] }, suite: { flags: () => ["--no-bail", "--reporter", (0, import_runners_adapters_node_test_shared.reporterPath)("mocha")], reporter: REPORTER3, select: (files) => files } };
var flags2 = () => ["--reporter=tap"];
var nodeTap = { name: "tap", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("tap", "tap"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: /(^|\/)(\.taprc|tap-snapshots\/.*)$/, isAt: (words, at) => (0, import_runners_adapters_node_test_shared.isProgram)(/^tap$/)(words, at) && !words[at - 1]?.startsWith("-"), drops: /^(--bail|-b|--watch|-w|--snapshot)$/, dropsWithValue: /^(--reporter(=|$)|-R$)/, verifier: { flags: flags2 }, suite: { flags: () => [...flags2(), "--no-bail"], reportsAssertions: true, select: (files) => files, isolatesFiles: () => true } };
var SETTINGS2 = /(^|\/)phpunit(\.dist)?\.xml(\.dist)?$/;
var flagsFor3 = (folder) => (serial) => [`--log-junit="${folder}/${serial}.xml"`];
var phpunit = { name: "phpunit", language: "php", async detect(project) {
  if (project.paths(SETTINGS2).some((file) => !file.includes("/"))) return "phpunit";
  const folder = project.paths(import_runners_test_files_shared.PHP_TESTS).map((file) => /^tests?(?=\/)/i.exec(file)?.[0]).find(Boolean);
  return folder && `phpunit ${folder}`;
}, tests: import_runners_test_files_shared.PHP_TESTS, settings: SETTINGS2, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^phpunit(\.phar)?$/), drops: /^--stop-on-\w+$/, dropsWithValue: /^--log-junit(=|$)/, verifier: { flags: flagsFor3("$GAVEL_REPORT"), writesReport: true }, suite: { flags: flagsFor3("$GAVEL_RESULTS"), groupsFrom: "class" } };
var PACKAGING = /^(pyproject\.toml|setup\.(py|cfg)|tox\.ini|([^/]*requirements[^/]*|requirements\/[^/]*)\.txt)$/;
var flagsFor4 = (folder) => (serial) => [`--junitxml="${folder}/${serial}.xml"`, "--maxfail=0", "--continue-on-collection-errors"];
var SETTINGS3 = /(^|\/)(\.?pytest\.(ini|toml)|tox\.ini|(site|user)customize\.py|pytest\.py)$/;
var pytest = { name: "pytest", language: "python", async detect(project) {
  const read = (files) => Promise.all(files.map((file) => project.text(file)));
  const tests = project.paths(/(^|\/)(test_[^/]*|[^/]*_test|conftest)\.py$/);
  const isListed = (await read(project.paths(PACKAGING))).some((text) => text.includes("pytest"));
  const isNeeded = (await read(tests.slice(0, 20))).some((text) => /pytest/.test(text) || !/unittest/.test(text));
  return isListed || isNeeded || project.tree.has("pytest.ini") ? "python3 -m pytest" : void 0;
}, tests: import_runners_test_files_shared.PYTHON_TESTS, settings: SETTINGS3, async howToHide(folder, project) {
  const looksThere = (text) => /^norecursedirs\b/m.test(text) && !text.includes(folder) && !/[\s"'=]\.\*[\s"']|^testpaths\b/m.test(text);
  const settings = await (0, import_runners_adapters_node_test_shared.rootSettings)(project, SETTINGS3, ["pyproject.toml", "setup.cfg"]);
  return settings.some(looksThere) ? `Add ${folder} to norecursedirs.` : void 0;
}, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^py\.?test(-3)?$/), drops: /^--snapshot-update$/, verifier: { flags: flagsFor4("$GAVEL_REPORT"), writesReport: true }, suite: { flags: flagsFor4("$GAVEL_RESULTS"), select: (files) => files, leavesOut: (folder) => `--ignore=${(0, import_cli_output_shared.shellQuote)(folder)}` } };
var rspec = { name: "rspec", language: "ruby", async detect(project) {
  if (project.paths(/^spec\/.*_spec\.rb$/).length === 0) return void 0;
  const gemfile = await project.text("Gemfile");
  const isMinitest = gemfile.includes("minitest") && !gemfile.includes("rspec");
  return isMinitest ? void 0 : `${gemfile ? "bundle exec " : ""}rspec`;
}, tests: import_runners_test_files_shared.RUBY_TESTS, settings: /(^|\/)\.rspec$/, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^rspec$/), drops: /^--(fail-fast(=\d+)?|only-failures|next-failure)$/, suite: { ...RUBY_REPORTING, flags: () => ["--no-fail-fast"], select: (files) => files } };
var tape = { name: "tape", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("tape", "tape 'test/**/*.js'"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^tape$/), verifier: { flags: () => [] }, suite: { flags: () => [], select: (files) => files } };
var flags3 = () => ["-v"];
var unittest = { name: "unittest", language: "python", async detect(project) {
  const tests = project.paths(import_runners_test_files_shared.PYTHON_TESTS).filter(import_runners_test_files_shared.belongsToTests);
  if (tests.length === 0) return void 0;
  const isFound = (file) => !file.includes("/") || project.tree.has(file.replace(/\/.*/, "/__init__.py"));
  const folder = tests.some(isFound) ? void 0 : tests[0]?.replace(/\/[^/]*$/, "");
  return `python3 -m unittest${folder ? ` discover -s ${(0, import_cli_output_shared.shellQuote)(folder)}` : ""}`;
}, tests: import_runners_test_files_shared.PYTHON_TESTS, settings: /(^|\/)((site|user)customize|unittest)\.py$/, isAt: (words, at) => words[at] === "unittest" && words[at - 1] === "-m", drops: /^(-[qfv]|--(quiet|failfast|verbose))$/, verifier: { flags: flags3 }, suite: { flags: flags3 } };
var REPORTER4 = `
// Vitest has turned both values into text already.
function explainText(error) {
  const values = [error.expected, error.actual].map(String);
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
var SETTINGS4 = /(^|\/)(vite\.config|vitest\.[\w.-]+)\.([cm]?[jt]s|json)$/;
var vitest = { name: "vitest", language: "javascript", detect: (0, import_runners_adapters_node_test_shared.ifDependency)("vitest", "vitest run"), tests: import_runners_test_files_shared.JAVASCRIPT_TESTS, settings: SETTINGS4, howToHide: (0, import_runners_adapters_node_test_shared.unlessExcluded)(/\bvitest\b/, SETTINGS4, (folder) => `Add "**/${folder}/**" to test.exclude in its configuration.`), isAt: (0, import_runners_adapters_node_test_shared.isProgram)(/^vitest$/), drops: /^(--run|--watch|-w|--ui|-u|--update)$/, dropsWithValue: /^--(reporter|bail|outputFile(\.\w+)?)(=|$)/, verifier: { flags: () => ["--run", "--reporter=tap"], preamble: () => ["# Without this, Vitest writes a missing snapshot and passes.", "export CI=true"] }, suite: { flags: () => ["--run", "--bail=0", `--reporter=${(0, import_runners_adapters_node_test_shared.reporterPath)("vitest")}`], env: { CI: "true" }, reporter: REPORTER4, select: (files) => files, isolatesFiles: (words, settings) => !/no-isolate|isolate\W+false/.test(`${words.join(" ")}
${settings}`) } };
var RUNNERS = [vitest, jest, mocha, borp, tape, nodeTap, bunTest, pytest, unittest, cargo, go, maven2, gradle2, rspec, minitest, phpunit, ctest, dotnetTest, import_runners_adapters_node_test_shared.nodeTest];
async function detectRunner(project, language) {
  for (const runner of RUNNERS.filter((one) => one.language === language)) {
    const command = await runner.detect(project);
    if (command) return { runner, command };
  }
  return void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  RUNNERS,
  actionStep,
  detectRunner,
  dotnetStack,
  javaStack,
  shellStep,
  unittest,
  versionFile
});
