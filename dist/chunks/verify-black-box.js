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
  runBlackBox: () => import_verify_black_box_shared.runBlackBox
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_black_box_shared = require("./verify-black-box.shared.js");
var import_verify_missing_program_shared = require("./verify-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_law_yaml_shared = require("./law-yaml.shared.js");
var import_core_deadline_shared = require("./core-deadline.shared.js");
var import_law_json_shared = require("./law-json.shared.js");
var import_law_source_shared = require("./law-source.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_limits_shared = require("./core-limits.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_core_findings_shared = require("./core-findings.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
