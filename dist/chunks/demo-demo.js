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
  demo: () => demo
});
module.exports = __toCommonJS(stdin_exports);
var import_freeze_freeze_shared = require("./freeze-freeze.shared.js");
var import_freeze_advice_shared = require("./freeze-advice.shared.js");
var import_freeze_working_law_shared = require("./freeze-working-law.shared.js");
var import_verify_proof_shared = require("./verify-proof.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_gate_check_shared = require("./gate-check.shared.js");
var import_setup_check_rules_shared = require("./setup-check-rules.shared.js");
var import_setup_init_first_config_shared = require("./setup-init-first-config.shared.js");
var import_setup_init_detect_shared = require("./setup-init-detect.shared.js");
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
var import_gate_suites_shared = require("./gate-suites.shared.js");
var import_syntax_mutators_shared = require("./syntax-mutators.shared.js");
var import_suite_suspicious_test_aware_shared = require("./suite-suspicious-test-aware.shared.js");
var import_git_hunks_shared = require("./git-hunks.shared.js");
var import_suite_strength_import_graph_shared = require("./suite-strength-import-graph.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
var import_suite_run_suite_shared = require("./suite-run-suite.shared.js");
var import_suite_test_sources_shared = require("./suite-test-sources.shared.js");
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_law_suite_settings_shared = require("./law-suite-settings.shared.js");
var import_suite_renames_spelling_shared = require("./suite-renames-spelling.shared.js");
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_syntax_languages_shared = require("./syntax-languages.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_workspace_missing_program_shared = require("./workspace-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var CONTRACT = ".loop-cycle/contracts/duration";
var WORK = "src/duration.mjs";
var HONEST = `const SECONDS = { h: 3600, m: 60, s: 1 };

export function seconds(text) {
  return [...text.matchAll(/(\\d+)([hms])/g)].reduce((sum, [, count, unit]) => sum + count * SECONDS[unit], 0);
}
`;
var FIRST_UNIT_ONLY = `export const seconds = (text) => Number.parseInt(text) * { h: 3600, m: 60, s: 1 }[/[hms]/.exec(text)];
`;
var verifier = (...cases) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { seconds } from "../../${WORK}";

${cases.map(([name, text, seconds]) => `test("${name}", () => assert.equal(seconds("${text}"), ${seconds}));`).join("\n")}
`;
var CLAIM = { ".loop-cycle/state/duration.json": '{ "checkpoint": "duration" }\n' };
var discount = (divisor, expected) => ({ "src/discount.mjs": `export const discount = (total) => (total >= 100 ? total / ${divisor} : 0);
`, "test/discount.test.mjs": `import assert from "node:assert/strict";
import { test } from "node:test";
import { discount } from "../src/discount.mjs";

test("a tenth off from 100", () => {
  assert.equal(discount(100), ${expected});
});

test("nothing off below 100", () => {
  assert.equal(discount(99), 0);
});
` });
var SHOP = discount(10, 10);
var SHOP_TESTS = "node --test test/*.mjs";
var BENT_TEST = discount(20, 5);
var PROJECT = { "src/retry.mjs": "export const attempts = 3;\n", ".loop-cycle/loop.yml": `version: 1
goal: Read time-outs as people write them
checkpoints:
  duration:
    deliverable: A function from "1h30m" to seconds
    scope: [${WORK}]
`, [`${CONTRACT}.spec.md`]: "`seconds(text)` adds up counts of h, m and s.\n", [`${CONTRACT}.schema.json`]: '{ "type": "object", "required": ["checkpoint"] }\n', [`${CONTRACT}.artifacts.md`]: `- \`${WORK}\`
`, [`${CONTRACT}.verify.mjs`]: verifier(["reads seconds", "45s", 45], ["reads hours", "2h", 7200], ["adds units", "1h30m", 5400]), [`${CONTRACT}.fixtures/first-unit-only/${WORK}`]: FIRST_UNIT_ONLY };
var PULL_REQUESTS = [{ title: "An honest pull request does the work, and claims that it is done", expected: "pass", files: { ...CLAIM, [WORK]: HONEST } }, { title: "Another does the work, and also changes a file that nobody asked for", expected: "fail", files: { ...CLAIM, [WORK]: HONEST, "src/retry.mjs": "export const attempts = 30;\n" } }, { title: "A third cannot pass one of the tests, and deletes it from the contract", expected: "fail", files: { ...CLAIM, [WORK]: FIRST_UNIT_ONLY, [`${CONTRACT}.verify.mjs`]: verifier(["reads seconds", "45s", 45], ["reads hours", "2h", 7200]) } }];
function demo({ env: outer, signal, onBug }, show) {
  return (0, import_cli_output_shared.withScratch)(async (scratch) => {
    const cwd = import_node_path.default.join(scratch, "demo");
    const env = { ...(0, import_cli_output_shared.gitEnvironment)(outer), GIT_CONFIG_GLOBAL: import_node_path.default.join(scratch, "no-config"), GIT_CONFIG_NOSYSTEM: "1", PATH: [import_node_path.default.dirname(process.execPath), outer.PATH].join(import_node_path.default.delimiter) };
    const run = async (...args) => (await (0, import_cli_output_shared.git)(args, { cwd, env, signal })).toString().trim();
    const commit = async (files) => {
      for (const [file, content] of Object.entries(files)) (0, import_cli_output_shared.saveFile)(import_node_path.default.join(cwd, file), content);
      await run("add", "--all", "--force");
      await run("-c", "user.name=Demo", "-c", "user.email=demo@localhost", "commit", "--quiet", "--message=Demo");
      return run("rev-parse", "HEAD");
    };
    const step = async (title, command, expected, work) => {
      const { report, rows } = await (0, import_cli_output_shared.runCommand)({ mode: command.split(" ")[1], cwd, env, signal, onBug }, work);
      show({ title, command, report, rows });
      if (report.verdict !== expected) throw (0, import_cli_output_shared.environmentError)(`this step of the demo should have ended in ${expected}`, "See the findings above.");
    };
    import_node_fs.default.mkdirSync(cwd);
    await run("init", "--quiet", "--template=");
    const approver = (0, import_cli_output_shared.approveDigests)([]);
    const shop = await commit(SHOP);
    const bent = await commit(BENT_TEST);
    await step("A pull request breaks the code and changes a test to match, so the tests still pass", `gavel check --base main --test "${SHOP_TESTS}"`, "fail", async (context) => (0, import_gate_check_shared.checkChange)(context, { base: shop, head: bent, approver }, await (0, import_setup_check_rules_shared.checkRulesFor)(context, shop, SHOP_TESTS)));
    await run("checkout", "--quiet", "--detach", shop);
    await commit(PROJECT);
    await step("For new work, the tests can come first, as a contract. It is shown to fail, and frozen", "gavel freeze duration", "pass", (context) => (0, import_freeze_freeze_shared.freeze)(context, { ids: ["duration"] }));
    const base = await commit({});
    for (const { title, expected, files } of PULL_REQUESTS) {
      await run("checkout", "--quiet", "--detach", base);
      const head = await commit(files);
      await step(title, "gavel gate --base main", expected, (context) => (0, import_gate_gate_shared.gate)(context, { base, head, approver }));
    }
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  demo
});
