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
  runTasks: () => runTasks
});
module.exports = __toCommonJS(stdin_exports);
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
async function runTasks({ ledger, jobs, signal }, tasks) {
  const limit = (0, import_runners_formats_output_shared.pLimit)(jobs * 2);
  await (0, import_cli_output_shared.allOrThrow)(tasks.map(({ checkpoint, run }) => limit(async () => {
    signal.throwIfAborted();
    const result = await (0, import_cli_output_shared.valueOrError)(run);
    signal.throwIfAborted();
    if (result instanceof import_cli_output_shared.GavelError) {
      ledger.record({ phase: "after", checkpoint, check_name: "stopped", passed: false, findings: result.findings });
    }
  })));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runTasks
});
