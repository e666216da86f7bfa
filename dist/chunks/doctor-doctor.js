var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  diagnose: () => diagnose
});
module.exports = __toCommonJS(stdin_exports);
var import_setup_init_workflows_shared = require("./setup-init-workflows.shared.js");
var import_project_write_files_shared = require("./project-write-files.shared.js");
var import_setup_init_detect_shared = require("./setup-init-detect.shared.js");
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var ok = (name, message) => ({ name, status: "ok", message });
function warn(name, message, fix, path) {
  return { name, status: "warn", message, fix, path };
}
function fail(name, message, fix, path) {
  return { name, status: "fail", message, fix, path };
}
var orOk = (faults, name, message) => faults.length > 0 ? faults : [ok(name, message)];
var PLACES = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
async function codeOwnersCheck(project, gateWorkflow) {
  const file = PLACES.find((place) => project.tree.has(place));
  const rules = file ? await project.text(file) : "";
  const guarded = [gateWorkflow, ".github/workflows/any-other.yml", file ?? ".github/CODEOWNERS"];
  const unowned = guarded.find((path) => ownersOf(rules, path).length === 0);
  if (!unowned) return ok("code-owners", `${ownersOf(rules, gateWorkflow).join(" ")} must review the workflows`);
  const fix = `Add a last line such as "/.github/ @OWNER/maintainers" to ${PLACES[0]}, and require review from code owners.`;
  return warn("code-owners", `${unowned} has no code owner, so a pull request can switch Gavel off`, fix, file);
}
function ownersOf(rules, path) {
  const lines = rules.split("\n").map((line) => line.replace(/(^|\s)#.*/s, "").trim().split(/\s+/));
  const rule = lines.findLast(([pattern = ""]) => {
    const glob = /\/./.test(pattern) ? pattern : `**/${pattern}`;
    return pattern !== "" && !pattern.startsWith("!") && !(0, import_gate_gate_shared.globFault)(glob) && new import_gate_gate_shared.Globs([glob]).matches(path);
  });
  return rule?.slice(1).filter((owner) => owner.includes("@")) ?? [];
}
var ONLY_SHOWS = /^(tee|cat|head|tail|sed|awk|sort|ts|less|more)$/;
async function commandChecks({ store }, law) {
  const { setup, build, checks, suites, services } = law.config.settings;
  const commands = [["setup", setup?.run], ["build", build], ...Object.entries(checks).map(([name, { run }]) => [`the check ${name}`, run]), ...Object.entries(suites).map(([id, { run }]) => [`the suite ${id}`, run]), ...Object.entries(suites).map(([id, suite]) => [`the set-up of ${id}`, suite.setup?.run]), ...Object.entries(suites).map(([id, suite]) => [`the build of ${id}`, suite.build]), ...[services, ...Object.values(suites).map((suite) => suite.services)].flatMap((group) => Object.entries(group ?? {})).map(([name, { ready }]) => [`the ready command of ${name}`, ready])];
  const found = commands.flatMap(([name = "", run = ""]) => hiddenFailures(name, run, law.configPath));
  for (const id of law.config.checkpoints.keys()) {
    const contract = await (0, import_cli_output_shared.valueOrError)(() => (0, import_law_contract_shared.loadContract)(store, law, id));
    if (contract instanceof import_cli_output_shared.GavelError || contract.verifier.kind !== "black-box") continue;
    const { path, cases } = contract.verifier;
    const runs = [...new Set(cases.flatMap(({ run }) => run ?? []))];
    const byStatus = cases.filter((one) => [one.stdout, one.json, one.matches].every((part) => part === void 0));
    for (const run of new Set(byStatus.flatMap((one) => one.run ?? []))) found.push(...hiddenFailures(`a command of ${id}`, run, path));
    if (contract.goesOnAfterFailure && runs.some(import_process_shell_shared.stopsAtFailure)) {
      const message = `${id} was frozen when a command of several lines failed only if its last line did, and keeps that meaning`;
      found.push(warn("commands", message, `To stop at the first failure, run: gavel amend ${id} --because "<why>"`, path));
    }
  }
  return found;
}
function hiddenFailures(name, run, path) {
  const commands = (0, import_runners_script_lists_shared.simpleCommands)(run) ?? [];
  const joints = commands.slice(1).map(([first], index) => ({ text: run.slice(commands[index]?.at(-1)?.end, first?.start), next: first?.value ?? "" }));
  const pipe = joints.find(({ text, next }) => /(?<!\|)\|(?!\|)/.test(text) && ONLY_SHOWS.test(next));
  const hasControlFlow = commands.some(([first]) => /^(if|for|while|until|case|set|\{)$/.test(first?.value ?? ""));
  const isList = !(0, import_process_shell_shared.hasSeveralLines)(run) && !hasControlFlow && !run.includes("$?") && joints.some(({ text }) => text.includes(";"));
  const hasEarlyAnd = (0, import_process_shell_shared.stopsAtFailure)(run) && !hasControlFlow && /&&[^\n|]*[^\s\\]\n\s*[^\s#]/.test(run);
  const faults = [hasEarlyAnd && [`${name} has && before its last line, and goes on if what comes before the && fails`, "Give each of those commands a line."], pipe && !run.includes("pipefail") && [`${name} pipes into ${pipe.next}, which hides a failure before it`, "Remove the pipe, or run the command with bash -o pipefail -c."], isList && [`${name} joins commands with ;, so only the last can fail it`, "Join them with &&, or give each a line."], (0, import_process_shell_shared.hasSeveralLines)(run) && !(0, import_process_shell_shared.stopsAtFailure)(run) && !/\bset -\w*e/.test(run) && [`${name} reads $?, so it goes on after a line that fails`, "See that it exits with each failure, or start it with set -e."]];
  return faults.flatMap((fault) => fault ? [warn("commands", fault[0], fault[1], path)] : []);
}
async function lawChecks(project, law, isOptional = false) {
  const { configPath, configState, config } = law;
  if (configState === "missing") {
    if ((0, import_project_write_files_shared.exists)(project.root, configPath)) return [fail("law", "git ignores this file", "Add a line such as !.loop-cycle/** to .gitignore.", configPath)];
    return isOptional ? orOk([], "law", "there is no loop.yml, and mode: check needs none") : [fail("law", "this file is missing", "Run: gavel init", configPath)];
  }
  const faults = [...law.problems, ...await (0, import_gate_gate_shared.mismatches)(project.store, law)].map((finding) => asCheck(fail, finding));
  const idle = await (0, import_gate_gate_shared.idleSettings)(project.store, law);
  for (const id of config.checkpoints.keys()) {
    const contract = await (0, import_cli_output_shared.valueOrError)(() => (0, import_law_contract_shared.loadContract)(project.store, law, id));
    const level = (0, import_gate_gate_shared.stageOf)(law, id) === "draft" ? warn : fail;
    if (contract instanceof import_cli_output_shared.GavelError) faults.push(...contract.findings.map((finding) => asCheck(level, finding)));
    else idle.push(...await (0, import_gate_gate_shared.idleDemands)(project.store, law, contract));
  }
  for (const finding of new Map(idle.map((one) => [JSON.stringify(one), one])).values()) faults.push(asCheck(warn, finding));
  const valid = `the settings are valid, with ${(0, import_cli_output_shared.plural)(Object.keys(config.settings.suites).length, "suite")} and ${(0, import_cli_output_shared.plural)(config.checkpoints.size, "checkpoint")}`;
  return [...orOk(faults, "law", valid), ...await strayTests(project)];
}
function asCheck(level, { message, fix, path, line }) {
  return level("law", `${line ? `line ${line}: ` : ""}${message.split("\n").join("; ")}`, fix.split("\n").join(" "), path);
}
async function strayTests(project) {
  const checks = [];
  for (const { name, tests, howToHide } of import_runners_registry_shared.RUNNERS) {
    const stray = project.tree.under(`${import_cli_output_shared.CONTRACTS_DIR}/`).find((file) => tests.test(file) && !file.endsWith(import_cli_output_shared.OVERLAY_SUFFIX));
    const fix = stray && await howToHide?.(import_cli_output_shared.LAW_DIR, project);
    if (fix) checks.push(warn("tests", `${name} may find this test of a contract, and run it with your own suite`, fix, stray));
  }
  return checks;
}
async function machineChecks(project, law, env) {
  return [versionCheck("git", await project.store.git(["version"]), [2, 38]), versionCheck("node", process.versions.node, [20, 19]), await sandboxCheck(project, law, env)];
}
function versionCheck(name, said, [major, minor]) {
  const [version = said, first, second] = /(\d+)\.(\d+)[.\d]*\d/.exec(said) ?? [];
  const recent = Number(first) > major || Number(first) === major && Number(second) >= minor;
  return recent ? ok(name, version) : fail(name, `${version} is too old`, `Install ${name} ${major}.${minor} or later.`);
}
async function sandboxCheck({ store, scratch }, law, env) {
  const { signal } = new AbortController();
  const { sandboxNote } = await (0, import_workspace_toolchains_shared.openMachine)({ ...import_cli_output_shared.WORKSPACE_RULES, store, scratch, env, signal, sandbox: "auto", jobs: 1, onSetup() {
  } });
  if (sandboxNote === void 0) return ok("sandbox", "bubblewrap works");
  const fix = (0, import_workspace_toolchains_shared.sandboxRequired)(sandboxNote).findings[0]?.fix ?? "";
  const critical = [...law.config.checkpoints.values()].find((checkpoint) => checkpoint.critical);
  return critical ? fail("sandbox", `${sandboxNote}, and the critical checkpoint ${critical.id} needs it`, fix) : warn("sandbox", `${sandboxNote}, so tests run here with your rights and the network`, fix);
}
function requiredChecks(rules, job2) {
  const { branch, checks, workflows, fresh, codeOwnerReview } = rules;
  if (!checks.includes(job2.name) && !workflows.includes(job2.path)) {
    const fix = `Require the status check ${job2.name}, in a ruleset or in branch protection.`;
    return [fail("required", `${branch} does not require the check ${job2.name}, so a failed gate blocks nothing`, fix)];
  }
  const faults = [];
  if (fresh === false) {
    const fix = "Require branches to be up to date, or turn on the merge queue.";
    faults.push(warn("required", `a pull request that passed can still be merged after the tests or settings on ${branch} change`, fix));
  }
  if (codeOwnerReview === false && !workflows.includes(job2.path)) faults.push(warn("required", `${branch} needs no review from code owners`, "Require it, to guard the workflow."));
  return orOk(faults, "required", `${branch} requires the check ${job2.name}`);
}
async function suiteChecks(project, law) {
  if (law.configState !== "read") return [];
  const suites = Object.entries(law.config.settings.suites);
  if (suites.length === 0) return offer(project, law);
  const sound = suites.filter(([id]) => !law.problems.some(({ suite }) => suite === id));
  return Promise.all(sound.map(([id, suite]) => checkSuite(project, id, suite)));
}
async function checkSuite(project, id, suite) {
  const command = await (0, import_cli_output_shared.valueOrError)(() => (0, import_runners_suite_command_shared.suiteCommand)(project, suite));
  if (command instanceof import_cli_output_shared.GavelError) return fail("suites", `${id}: ${command.message}`, command.findings[0]?.fix ?? "");
  if (suite.tests?.in(project.tree).length === 0) return warn("suites", `${id}: \`tests\` matches no file`, "Write its globs from the root, whatever `dir` is.");
  const runners = [...new Set(command.calls.map(({ runner }) => runner.name))];
  if (runners.length > 0) return ok("suites", `${id} runs ${(0, import_cli_output_shared.formatList)(runners)}`);
  if (suite.reports?.patterns.length || command.text.includes("GAVEL_REPORT")) return ok("suites", `${id} names its cases in JUnit XML`);
  const fix = "It must print TAP, or write JUnit XML to $GAVEL_REPORT or to files that `reports` names. Try it with: gavel verify";
  return warn("suites", `${id}: \`${suite.run.trim()}\` leads to no test runner that Gavel knows`, fix);
}
async function offer(project, { config, configPath }) {
  const found = Object.entries((await (0, import_setup_init_detect_shared.detectProject)(project)).suites);
  const adopted = [...config.checkpoints.values()].filter(({ adopted: adopted2 }) => adopted2).map(({ id }) => id);
  const hasTests = project.tree.under("").some((file) => (0, import_runners_test_files_shared.isTestFile)(file) && !(0, import_cli_output_shared.isInLawDir)(file));
  if (found.length === 0 && adopted.length === 0 && !hasTests) return [];
  const scope = config.settings.exempt.length > 0 ? ', scope: ["**"]' : "";
  const entries = (found.length > 0 ? found : [["unit", { run: "YOUR TEST COMMAND", dir: "." }]]).map(([id, { run, dir }]) => `${id}: { run: ${(0, import_law_config_edit_shared.yamlText)(run)}${dir === "." ? "" : `, dir: ${(0, import_law_config_edit_shared.yamlText)(dir)}`}${scope} }`);
  const message = adopted.length > 0 ? `adopting ${(0, import_cli_output_shared.formatList)(adopted)} locked the names of its tests, but only a suite sees a changed expected value in a file that is not protected` : "the project has tests and no suite, so a pull request may change or remove them unseen";
  return [warn("suites", message, `Add this line: suites: { ${entries.join(", ")} }`, configPath)];
}
var NAME = "workflow";
var DEFAULT_TYPES = ["opened", "synchronize", "reopened"];
var TYPES = [...DEFAULT_TYPES, "edited", "labeled", "unlabeled"];
function gateJobOf(jobs) {
  const whole = jobs.filter(({ gavel, triggers }) => gavel && !gavel.with.shard && gavel.with.mode !== "static" && triggers.pull_request);
  return whole.find(({ name }) => name === "gavel") ?? whole.find((job2) => !onlyChecks(job2)) ?? whole[0];
}
var onlyChecks = ({ gavel }) => gavel?.with.mode === "check";
function workflowChecks(law, jobs, unreadable) {
  const gate = gateJobOf(jobs);
  const ours = jobs.filter(({ gavel }) => gavel);
  const broken = unreadable.map((path) => warn(NAME, "this cannot be read as a workflow", "Correct its YAML.", path));
  const faults = [...broken, ...gate ? [...triggerFaults(gate), ...bindingFaults(gate, jobs, law)] : [noGate(ours)], ...ours.flatMap((job2) => [...permissionFaults(job2), ...stepFaults(job2), ...sealFaults(job2, law)])];
  return orOk(faults, NAME, `the job ${gate?.name} has the triggers and permissions that it needs`);
}
function noGate([other]) {
  const fix = `Run gavel init, which writes ${import_setup_init_workflows_shared.GATE_WORKFLOW} if it is not there, or add the trigger.`;
  return fail(NAME, "no job runs the whole gate on pull_request", fix, other?.path);
}
function* triggerFaults({ triggers, path }) {
  const { types = DEFAULT_TYPES, ...filters } = triggers.pull_request ?? {};
  const missing = TYPES.filter((type) => ![types].flat().includes(type));
  if (missing.length > 0) {
    yield fail(NAME, `the gate does not run on ${missing.join(", ")}`, `Write types: [${TYPES.join(", ")}]`, path);
  }
  if ("paths" in filters || "paths-ignore" in filters) yield fail(NAME, "a paths filter leaves a required check pending for ever", "Remove it.", path);
  if (!triggers.merge_group) yield warn(NAME, "the gate does not run in a merge queue", "Add the trigger merge_group.", path);
  if (triggers.schedule) {
    const message = "GitHub switches off an idle repository's scheduled workflows, and the gate with this one";
    yield warn(NAME, message, "Move the schedule to a file of its own.", path);
  }
}
function* bindingFaults(gate, jobs, { config, configState }) {
  const { path, gavel, name } = gate;
  const always = /^(\$\{\{)?\s*always\(\)\s*(}})?$/.test(String(gate.if));
  if (!always && (gate.if !== void 0 || gate.needs) || gavel?.if !== void 0) {
    const fix = "Remove if and needs, or write if: always() on the job.";
    yield fail(NAME, "the gate can be skipped, which GitHub counts as a pass", fix, path);
  }
  if (gate["continue-on-error"] || gavel?.["continue-on-error"]) yield fail(NAME, "continue-on-error turns a failed gate into a pass", "Remove it.", path);
  if (onlyChecks(gate) && configState === "read") {
    const hasMore = config.checkpoints.size + Object.keys(config.settings.checks).length > 0;
    const message = "with mode: check the job enforces no scope, check or contract of loop.yml";
    yield (hasMore ? fail : warn)(NAME, message, "Take mode: check out of the workflow.", path);
  }
  if (String(gavel?.with.enforce).toLowerCase() === "false") yield warn(NAME, "with enforce: false the gate blocks nothing", "Remove it when the trial is over.", path);
  for (const other of jobs.filter((job2) => job2 !== gate && job2.name === name)) yield fail(NAME, `a second job named ${name} could stand in for the gate`, "Rename it.", other.path);
  if (configState === "read" && !config.settings.protects.matches(path)) yield warn(NAME, "an edit to the workflow needs no approval", "List it under protects in loop.yml.", path);
}
function* permissionFaults({ permissions, path, name, triggers, gavel }) {
  if (permissions === void 0 || permissions === "write-all") {
    const message = `the job ${name} may get more permissions than it needs`;
    yield warn(NAME, message, "List them under permissions, as gavel init does.", path);
    return;
  }
  const onPulls = Boolean(triggers.pull_request ?? triggers.pull_request_target);
  const collects = gavel?.with.mode === "collect";
  const granted = (scope) => permissions === "read-all" ? "read" : Object(permissions)[scope];
  const wants = [{ scope: "contents", level: "read", when: !collects, or: fail, why: "fetch the base branch" }, { scope: "pull-requests", level: "read", when: onPulls && !collects, or: fail, why: "see who approved" }, { scope: "checks", level: "write", when: onPulls && !gavel?.with.shard, or: warn, why: "post the result" }, { scope: "issues", level: "write", when: !onPulls && triggers.schedule, or: warn, why: "report a failure" }];
  for (const { scope, level, when, or, why } of wants) {
    if (when && granted(scope) !== level && granted(scope) !== "write") yield or(NAME, `the job ${name} cannot ${why}`, `Grant it ${scope}: ${level}`, path);
  }
  if (onPulls && granted("contents") === "write") yield warn(NAME, `the job ${name} runs a pull request's code and may push`, "Grant it only contents: read", path);
}
function* sealFaults({ gavel, name, path }, { config, tree }) {
  const runsCases = !/^(static|collect|warm)$/.test(String(gavel?.with.mode));
  const sealed = [...config.checkpoints.keys()].filter((id) => tree.has((0, import_cli_output_shared.sealedPath)(id)));
  if (!runsCases || sealed.length === 0 || gavel?.with["seal-key"]) return;
  const message = `the job ${name} has no seal-key for the sealed cases of ${(0, import_cli_output_shared.formatList)(sealed)}`;
  yield warn(NAME, message, "Store the key as a secret, and pass it to Gavel's step as seal-key.", path);
}
function* stepFaults({ gavel, steps, path }) {
  const uses = gavel?.uses ?? "";
  if (/^OWNER\/|@COMMIT_SHA$/.test(uses)) {
    const fix = "Put the repository and commit of your copy of Gavel in its place.";
    yield warn(NAME, `${import_setup_init_workflows_shared.ACTION_PLACEHOLDER} is a placeholder, and GitHub cannot run it`, fix, path);
  } else if (!/^\.\/|@[0-9a-f]{40,64}$/.test(uses)) {
    yield warn(NAME, `${uses} is not pinned, so its code can change without notice`, "Name a full commit after the @.", path);
  }
  const checkouts = steps.filter((step2) => step2.uses.startsWith("actions/checkout@"));
  if (checkouts.some((step2) => String(step2.with["persist-credentials"]) !== "false")) yield warn(NAME, "the checkout leaves its token on disk", "Give it persist-credentials: false", path);
}
var settings = (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.record)((0, import_gate_gate_shared.string)(), (0, import_gate_gate_shared.unknown)()), {});
var optional2 = (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.unknown)());
var step = (0, import_gate_gate_shared.object)({ uses: (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.string)(), ""), with: settings, if: optional2, "continue-on-error": optional2 });
var job = (0, import_gate_gate_shared.object)({ name: (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.string)(), ""), if: optional2, needs: optional2, permissions: optional2, "continue-on-error": optional2, steps: (0, import_gate_gate_shared._catch)((0, import_gate_gate_shared.array)(step), []) });
var workflow = (0, import_gate_gate_shared.object)({ on: optional2, permissions: optional2, jobs: (0, import_gate_gate_shared.record)((0, import_gate_gate_shared.string)(), job) });
async function readWorkflows(project) {
  const jobs = [];
  const unreadable = [];
  for (const path of project.paths(/^\.github\/workflows\/[^/]+\.ya?ml$/)) {
    const file = await (0, import_cli_output_shared.valueOrError)(async () => (0, import_gate_gate_shared.parseYaml)({ path, text: await project.text(path) }));
    const parsed = file instanceof import_cli_output_shared.GavelError ? void 0 : workflow.safeParse((0, import_gate_gate_shared.plainData)(file.data)).data;
    if (!parsed) unreadable.push(path);
    for (const [id, one] of Object.entries(parsed?.jobs ?? {})) {
      const permissions = one.permissions ?? parsed?.permissions;
      const gavel = gavelStepOf(path, one.steps);
      jobs.push({ ...one, name: one.name || id, path, permissions, triggers: triggersOf(parsed?.on), gavel });
    }
  }
  return { jobs, unreadable };
}
function gavelStepOf(path, steps) {
  const named = steps.find(({ uses }) => /gavel[^/]*(@|\/?$)/i.test(uses));
  if (named || !/\/gavel[^/]*$/.test(path)) return named;
  return steps.findLast(({ uses }) => uses !== "" && !/^(actions|astral-sh)\//.test(uses));
}
function triggersOf(on) {
  const names = typeof on === "string" || Array.isArray(on) ? [on].flat().map((name) => [String(name), {}]) : void 0;
  const events = names ?? Object.entries(settings.parse(on));
  return Object.fromEntries(events.map(([name, value]) => [name, settings.parse(value)]));
}
async function diagnose(project, env, ask) {
  const law = await (0, import_gate_gate_shared.loadLaw)(project.store, project.tree);
  const { jobs, unreadable } = await readWorkflows(project);
  const job2 = gateJobOf(jobs);
  const gate = job2 ?? { name: "gavel", path: import_setup_init_workflows_shared.GATE_WORKFLOW };
  return [...await machineChecks(project, law, env), ...await lawChecks(project, law, job2 !== void 0 && onlyChecks(job2)), ...await commandChecks(project, law), ...await suiteChecks(project, law), ...workflowChecks(law, jobs, unreadable), await codeOwnersCheck(project, gate.path), ...await checkRequired(ask, gate)];
}
async function checkRequired(ask, gate) {
  const answer = await (0, import_cli_output_shared.valueOrError)(ask);
  if (answer instanceof import_cli_output_shared.GavelError) return [warn("required", answer.message, "Check the connection, and that the token may read this repository.")];
  if ("unasked" in answer) return [{ name: "required", status: "skip", message: answer.unasked }];
  return requiredChecks(answer, gate);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  diagnose
});
