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
  init: () => init
});
module.exports = __toCommonJS(stdin_exports);
var import_setup_init_workflows_shared = require("./setup-init-workflows.shared.js");
var import_project_write_files_shared = require("./project-write-files.shared.js");
var import_setup_init_first_config_shared = require("./setup-init-first-config.shared.js");
var import_setup_init_detect_shared = require("./setup-init-detect.shared.js");
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_fs = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
var orNull = (description) => (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.nullable)((0, import_gate_gate_shared.string)()), description);
var finding = (0, import_gate_gate_shared.object)({ code: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(Object.keys(import_cli_output_shared.CODES)), "The kind of finding."), level: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["error", "warning"]), "Only an error changes the verdict."), message: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What is wrong. The first line stands alone."), fix: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What to do next."), checkpoint: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.string)(), "The checkpoint's id."), suite: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.string)(), "The suite's id."), path: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.string)(), "The file, from the root of the repository."), line: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.int)(), "The line of that file, from 1."), cases: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "The cases that failed or are missing.") });
var checkpoint = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "Its key in loop.yml."), deliverable: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What it delivers."), state: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["draft", "frozen", "done"]), "Frozen has a lock, and done a state file too."), needs: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "Its prerequisites."), claimed: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.boolean)(), "This change adds its state file."), hash: orNull("The hash in its lock."), status: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["pass", "fail", "pending"]), "Pending means that this run did not rule on it."), never_passed: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "The locked cases that no run of the proof passed.") });
var replacements = (0, import_gate_gate_shared.array)((0, import_gate_gate_shared.object)({ old: (0, import_gate_gate_shared.string)(), new: (0, import_gate_gate_shared.string)() }));
var faults = (0, import_gate_gate_shared.object)({ tried: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "How many were put into the code."), killed: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "How many of those a test caught."), untried: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "How many more there were when the budget ran out.") });
var behaviourChange = (0, import_gate_gate_shared.object)({ path: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The file of the function."), call: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The call, as it would be written."), before: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.unknown)(), "What the old code gives, or { throws: NAME }."), after: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.unknown)(), "The same for the new code.") });
var suite = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "Its key in loop.yml."), status: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["pass", "fail", "skipped", "pending"]), "Skipped: the change touches none of its inputs. Pending: this run did not rule on it."), cases: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "How many cases the candidate has."), proved: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "The cases that pass on the candidate and fail on the old code."), added: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "The cases that are new."), replaced: (0, import_gate_gate_shared.required)(replacements, "Old cases in whose place a quite different one stands."), moved: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "How many cases were renamed or moved."), renames: (0, import_gate_gate_shared.required)(replacements, "The names and files that were renamed in code and tests alike."), mutants: (0, import_gate_gate_shared.required)(faults, "The faults that tried the tests."), behaviour: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)(behaviourChange), "The answers that changed with no test noticing."), unapplied: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "The rules that could not be applied, each with the reason.") });
var approval = (0, import_gate_gate_shared.object)({ kind: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["law", "drift", "tests"]), "What was approved."), digest: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The digest that was approved."), by: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "A login, or --approve.") });
var loop = (0, import_gate_gate_shared.object)({ stopped: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(import_cli_output_shared.LOOP_ENDINGS), "Why the loop ended. Anything but done is a halt."), iterations: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "The attempts of the whole run."), branch: orNull("Where the work that passed is."), tokens: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.number)(), "The tokens that the maker reported."), minutes: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.number)(), "The time that the run took.") });
var mutant = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What --promote takes."), checkpoint: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The checkpoint's id."), path: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The file that was changed."), line: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "The line of that file, from 1."), status: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["killed", "survived", "unviable"]), "One that does not build is unviable, and counts neither way."), description: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The change, in a line."), diff: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The change, as a diff.") });
var nextStep = (0, import_gate_gate_shared.object)({ checkpoint: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The checkpoint's id."), role: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The judge that asked for it."), text: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What to do, in a model's words."), status: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.literal)("draft"), "No person has agreed to it.") });
var event = (0, import_gate_gate_shared.object)({ checkpoint: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The checkpoint's id."), change: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["frozen", "amended", "reopened", "retired"]), "What happened to its contract."), from: orNull("Its hash before."), to: orNull("Its hash after."), commit: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The commit that wrote the amendment or the lock."), author: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "That commit's author."), date: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "That commit's date."), reason: orNull("The amendment's reason."), applied: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.object)({ commit: (0, import_gate_gate_shared.string)(), author: (0, import_gate_gate_shared.string)(), date: (0, import_gate_gate_shared.string)() }), "The change of the lock, if it landed apart from its amendment."), weakened: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "What the contract stopped demanding.") });
var report = (0, import_gate_gate_shared.object)({ version: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.literal)(1), "The version of this format. Fields may be added within a version."), mode: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The command, such as gate."), complete: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.boolean)(), "False when not every rule was applied, as in a static gate or one shard."), verdict: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["pass", "fail", "error", "halted"]), "Error means that Gavel could not rule."), confidence: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["high", "medium", "low"]), "Low with an error; medium with a warning or an approval, or if nothing was run."), base: orNull("The protected ref's commit."), head: orNull("The commit of the change."), tree: orNull("The git tree that was judged."), sandbox: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["bubblewrap", "none"]), "What the work ran in."), sandbox_note: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.string)(), "Why there was no sandbox."), law_digest: orNull("What approves the change of the law, if there is one."), drift_digest: orNull("What approves the drift, if there is any."), tests_digest: orNull("What approves the changed and removed tests, if there are any."), approvals: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)(approval), "The approvals that were used."), ledger_head: orNull("The SHA-256 of the ledger's last line."), suites: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)(suite), "The suites."), checkpoints: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)(checkpoint), "The checkpoints."), findings: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)(finding), "Every error and warning."), loop: (0, import_gate_gate_shared.optional2)(loop, "From gavel run."), mutants: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)(mutant), "From gavel harden."), next_steps: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)(nextStep), "From the judge panel: twelve at most."), events: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)(event), "From gavel audit.") });
var reportSchema = report;
function plainSchemaOf(schema) {
  return (0, import_gate_gate_shared.toJSONSchema)(schema, { target: "draft-07", io: "input", override({ zodSchema: { _zod }, jsonSchema }) {
    if (_zod.def.type !== "object") return;
    const { shape } = _zod.def;
    const keys = Object.keys(shape).filter((key) => !/^(optional|prefault)$/.test(shape[key]?._zod.def.type ?? ""));
    if (keys.length > 0) jsonSchema.required = keys;
  } });
}
var SCHEMAS = { loop: { title: "Gavel's loop.yml", ...asPeopleType(plainSchemaOf(import_gate_gate_shared.configSchema)), anyOf: ["checkpoints", "suites"].map((key) => ({ properties: { [key]: true }, required: [key] })) }, verify: { title: "A black-box verifier for Gavel", ...asPeopleType(plainSchemaOf(import_law_black_box_shared.blackBoxSchema)) }, report: { title: "Gavel's report.json", ...plainSchemaOf(reportSchema) } };
function asPeopleType(schema) {
  const { description, default: fallback, ...form } = schema;
  const notes = { ...description && { description }, ...fallback !== void 0 && { default: fallback } };
  return { ...notes, ...spellingsOf(form) };
}
function spellingsOf(form) {
  switch (form.type) {
    case "string":
      return { ...form, type: ["string", "number", "boolean", ...form.pattern ? [] : ["null"]] };
    case "boolean":
      return { anyOf: [form, { type: "string", pattern: `^(${Object.keys(import_gate_gate_shared.BOOLEANS).map(anyCase).join("|")})$` }] };
    case "array":
      return listSpellings(form);
    case "object":
      return mappingSpellings(form);
    default:
      return form;
  }
}
function listSpellings(form) {
  const item = asPeopleType(form.items);
  if (Object.keys(item).length === 0) return {};
  return { anyOf: [{ ...form, items: item }, item, ...form.minItems ? [] : [{ type: "null" }]] };
}
function mappingSpellings({ shortFor, ...form }) {
  const mapping = { ...form, type: form.required ? "object" : ["object", "null"] };
  const properties = Object.entries(form.properties ?? {}).map(([key, value]) => [key, asPeopleType(value)]);
  if (form.properties) mapping.properties = Object.fromEntries(properties);
  else mapping.additionalProperties = asPeopleType(form.additionalProperties);
  return typeof shortFor === "string" ? { anyOf: [mapping, mapping.properties?.[shortFor]] } : mapping;
}
function anyCase(word) {
  return word.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
var NOT_INHERITED = /^\.loop-cycle\/((locks|state|amendments)(\/|$)|contracts\/[^/]*\.sealed\.[^/]*$)/i;
async function readTemplate(project, folder) {
  if (!import_node_fs.default.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw noTemplate(folder);
  const found = pathsBelow(folder, "").sort();
  const configPath = [import_cli_output_shared.LAW_DIR, ...import_cli_output_shared.CONFIG_PATHS].find((file) => found.includes(file));
  if (!configPath) throw noTemplate(folder);
  const { checkpoints } = (0, import_gate_gate_shared.parseConfig)((0, import_gate_gate_shared.sourceOf)(configPath, readFile(folder, configPath).content));
  const isProtected = (file) => [...checkpoints.values()].some(({ protects }) => protects.matches(file));
  const isTaken = (file) => !NOT_INHERITED.test(file) && (file.startsWith(`${import_cli_output_shared.LAW_DIR}/`) || isProtected(file));
  const files = found.filter(isTaken).map((file) => readFile(folder, file));
  const clash = files.find((file) => (0, import_project_write_files_shared.exists)(project.root, file.path) && !holds(project.root, file));
  if (clash) throw (0, import_project_write_files_shared.alreadyThere)(clash.path, "It differs from the template's. Move it away first.");
  const unfinished = await unfinishedIn(project, await lawWith(project, files));
  const leftOut = found.filter((file) => !isTaken(file));
  const notes = [`The settings and contracts are the template's. Read ${configPath} and the verifiers first: Gavel will run their commands.`, leftOut.length > 0 && `Left out: ${(0, import_cli_output_shared.formatList)(leftOut)}`, unfinished.length > 0 && `Contracts that cannot be frozen as they are: ${(0, import_cli_output_shared.formatList)(unfinished)}`];
  return { files, notes: notes.filter((note) => note !== false) };
}
function pathsBelow(folder, prefix) {
  return import_node_fs.default.readdirSync(import_node_path2.default.join(folder, prefix), { withFileTypes: true }).filter(({ name }) => name.toLowerCase() !== ".git").flatMap((entry) => entry.isDirectory() ? pathsBelow(folder, `${prefix}${entry.name}/`) : prefix + entry.name);
}
function readFile(folder, file) {
  const source = import_node_path2.default.join(folder, file);
  const stat = import_node_fs.default.lstatSync(source);
  if (!stat.isFile()) {
    const fix = "Put the file or folder itself there. Nothing was written.";
    throw (0, import_cli_output_shared.invalidError)("this is a link or a special file, which no template may hold", fix, { path: source });
  }
  return { path: file, content: import_node_fs.default.readFileSync(source), executable: (stat.mode & 64) !== 0 };
}
function holds(root, { path: file, content }) {
  const target = import_node_path2.default.join(root, file);
  return import_node_fs.default.lstatSync(target).isFile() && import_node_fs.default.readFileSync(target).equals(content);
}
async function lawWith({ store, tree }, files) {
  const entries = /* @__PURE__ */ new Map();
  for (const { path: file, content, executable } of files) entries.set(file, { mode: executable ? import_cli_output_shared.MODE.executable : import_cli_output_shared.MODE.file, oid: await store.write(content) });
  const law = await (0, import_gate_gate_shared.loadLaw)(store, await store.edit(tree, entries));
  return (0, import_gate_gate_shared.validLaw)({ ...law, problems: law.problems.filter(({ suite: suite2 }) => suite2 === void 0) });
}
async function unfinishedIn({ store }, law) {
  const ids = [...law.config.checkpoints.keys()];
  const contracts = await Promise.all(ids.map((id) => (0, import_cli_output_shared.valueOrError)(() => (0, import_law_contract_shared.loadContract)(store, law, id))));
  return ids.filter((_, index) => contracts[index] instanceof import_cli_output_shared.GavelError);
}
var noTemplate = (folder) => (0, import_cli_output_shared.invalidError)(`there is no ${import_cli_output_shared.CONFIG_PATHS[0]} in ${folder}`, "Name a folder that `gavel template` wrote.");
var WRITE_SUITE_STEP = { text: "Add the command that runs your tests to .loop-cycle/loop.yml. Until then, no test is protected.", command: 'suites: { unit: { run: make test, scope: ["**"] } }' };
function protectionNotes({ suites, exempt }) {
  const commands = Object.values(suites).map(({ run, dir }) => `\`${run}\`${dir === "." ? "" : ` in ${dir}`}`);
  const tests = commands.length === 0 ? ["Found no tests."] : [`Protected: the tests of ${commands.join(" and ")}. They must pass on every pull request.`, "An old test that fails on the new code, or is skipped or removed, blocks until a person approves."];
  if (exempt.length === 0) return [...tests, "Nobody is exempt, and every changed file must be in the scope of a checkpoint."];
  if (commands.length === 0) return [...tests, "People may change any file. Bots may change only the files in a `scope` of loop.yml."];
  return [...tests, "People are exempt, and get a warning instead. Bots and agents, known by signs such as a claude/ branch, are blocked.", "To block people too, remove the first entry of `exempt` in loop.yml."];
}
function labelsStep({ testsLabel, label, driftLabel }) {
  const labels = [[testsLabel, "Approves changed or removed tests"], [label, "Approves a change to Gavel settings or contracts"], [driftLabel, "Approves files outside the scope"]];
  return { text: "Create the labels with which a person approves.", command: labels.map(([name, meaning]) => `gh label create ${(0, import_cli_output_shared.shellQuote)(name)} -d ${(0, import_cli_output_shared.shellQuote)(meaning)}`).join("\n") };
}
function slowSetupNotes({ ecosystems }) {
  return ecosystems.flatMap(({ name, setup }) => setup?.needsAll ? [`The set-up for ${name} cannot be cached, so it runs again for every change: ${setup.needsAll}.`] : []);
}
async function workflowOptions(project, found, action) {
  return { action, toolchainSteps: toolchainSteps(found).steps, branch: await protectedBranch(project.store.checkout), submodules: project.tree.has(".gitmodules"), lfs: /^[^#\n]*filter=lfs/m.test(await project.text(".gitattributes")) };
}
function toolchainSteps({ ecosystems }) {
  const byTool = (0, import_cli_output_shared.groupBy)([...new Set(ecosystems.flatMap(({ steps }) => steps))], (step) => /^- uses: ([^@]+)/.exec(step)?.[1] ?? step);
  const declared = (steps) => steps.filter((step) => /-file:|working-directory:/.test(step));
  return { steps: [...byTool.values()].flatMap((steps) => declared(steps)[0] ?? steps.slice(0, 1)), notes: [...byTool].filter(([, steps]) => declared(steps).length > 1).map(([tool]) => `Several projects declare a version for ${tool}, and the workflows use the first. See that it suits all.`) };
}
async function protectedBranch(checkout) {
  const { stdout } = await (0, import_cli_output_shared.tryGit)(["symbolic-ref", "--short", "refs/remotes/origin/HEAD"], checkout.git);
  const remote = stdout.toString().trim().replace(/^origin\//, "");
  for (const name of remote ? [] : ["main", "master"]) if (await (0, import_cli_output_shared.firstCommit)(checkout, [`refs/heads/${name}`])) return name;
  return remote || ((0, import_cli_output_shared.currentBranch)(checkout) ?? "main");
}
var ACTION_REFERENCE = /^(\w[\w.-]*(\/[\w.-]+)+@[\w./-]+|\.\/[\w./-]*)$/;
var CHAIN_STEP = { text: "Every checkpoint is a draft. See their order, and where to start.", command: "gavel status" };
var BINDING_STEP = { text: "Commit and push, make the job `gavel` a required check on GitHub, and check the set-up.", command: "gavel doctor" };
async function init(project, request) {
  const { strict = false, action = import_setup_init_workflows_shared.ACTION_PLACEHOLDER, from } = request;
  if (!ACTION_REFERENCE.test(action)) {
    throw (0, import_cli_output_shared.invalidError)(`"${action}" is no reference to an action`, `Write it as ${import_setup_init_workflows_shared.ACTION_PLACEHOLDER}, or ./FOLDER.`);
  }
  const found = await (0, import_setup_init_detect_shared.detectProject)(project);
  const { ecosystems } = found;
  const template = from === void 0 ? void 0 : await readTemplate(project, import_node_path.default.resolve(project.cwd, from));
  const inherited = template?.files ?? [];
  const isInherited = (file) => inherited.some((other) => spellingsOf2(file).includes(other.path));
  const own = (await ownFiles(project, found, strict, action)).filter((file) => !isInherited(file));
  const present = (spellings) => spellings.find((spelling) => (0, import_project_write_files_shared.exists)(project.root, spelling));
  const files = [...inherited.map((file) => ({ file, there: present([file.path]) })), ...own.map((file) => ({ file, there: present(spellingsOf2(file)) }))];
  const missing = files.filter(({ there }) => !there).map(({ file }) => file);
  (0, import_project_write_files_shared.writeAll)(project.root, missing);
  const detected = [...new Set(ecosystems.map(({ name }) => name))];
  const written = missing.map((file) => file.path);
  const { settings, approval: approval2, checkpoints } = await configOf(project, missing);
  const isFirst = !template && written.includes(import_cli_output_shared.CONFIG_PATHS[0]);
  const notes = template?.notes ?? (isFirst ? [noteOn(detected), ...protectionNotes(settings), ...slowSetupNotes(found), ...toolchainSteps(found).notes] : []);
  if (missing.some((file) => file.content.includes(`uses: ${import_setup_init_workflows_shared.ACTION_PLACEHOLDER}`))) notes.push(`The workflows say ${import_setup_init_workflows_shared.ACTION_PLACEHOLDER}. Put the repository and commit of your copy of Gavel in its place.`);
  if (/^\s*mode:\s*["']?check\b/m.test(await project.text(import_setup_init_workflows_shared.GATE_WORKFLOW))) notes.push(`${import_setup_init_workflows_shared.GATE_WORKFLOW} has mode: check, which enforces no scope or contract. Take that line out.`);
  const next = [...template && checkpoints.size > 0 ? [CHAIN_STEP] : [], ...isFirst && Object.keys(settings.suites).length === 0 ? [WRITE_SUITE_STEP] : [], labelsStep(approval2), BINDING_STEP];
  return { detected, written, kept: files.flatMap(({ there }) => there ?? []), moved: [], notes, next };
}
async function ownFiles(project, found, strict, action) {
  const job = await workflowOptions(project, found, action);
  return [{ path: import_cli_output_shared.CONFIG_PATHS[0], content: (0, import_setup_init_first_config_shared.firstConfig)(`Keep ${import_node_path.default.basename(project.root)} working`, found, strict) }, ...["loop", "verify"].map((name) => ({ path: `${import_cli_output_shared.LAW_DIR}/schemas/${name}.schema.json`, content: `${JSON.stringify(SCHEMAS[name], null, 2)}
` })), { path: import_setup_init_workflows_shared.GATE_WORKFLOW, content: (0, import_setup_init_workflows_shared.gateWorkflow)(job) }, { path: import_setup_init_workflows_shared.SCHEDULED_WORKFLOW, content: (0, import_setup_init_workflows_shared.scheduledWorkflow)(job) }, ...Object.keys(found.suites).length > 0 ? [{ path: import_setup_init_workflows_shared.CACHE_WORKFLOW, content: (0, import_setup_init_workflows_shared.cacheWorkflow)(job) }] : []];
}
var spellingsOf2 = (file) => [file.path, file.path.replace(/\.yml$/, ".yaml")];
function noteOn(detected) {
  if (detected.length > 0) return `Found ${detected.join(" and ")}.`;
  return "Found no package manager. If the tests need dependencies, fill in `setup` in loop.yml.";
}
async function configOf({ store, tree }, written) {
  const file = written.find(({ path: path3 }) => import_cli_output_shared.CONFIG_PATHS.some((spelling) => spelling === path3));
  return file ? (0, import_gate_gate_shared.parseConfig)((0, import_gate_gate_shared.sourceOf)(file.path, Buffer.from(file.content))) : (await (0, import_gate_gate_shared.loadLaw)(store, tree)).config;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  init
});
