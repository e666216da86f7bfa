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
  COLUMNS: () => COLUMNS
});
module.exports = __toCommonJS(stdin_exports);
var COLUMNS = [["seq", "INTEGER", ({ row }) => row.seq], ["ts", "TEXT", ({ row }) => row.ts], ["task_id", "TEXT", ({ row }) => row.task_id], ["phase", "TEXT", ({ row }) => row.phase], ["checkpoint", "TEXT", ({ row }) => row.checkpoint], ["check_name", "TEXT", ({ row }) => row.check_name], ["tool", "TEXT", ({ row }) => row.tool], ["command", "TEXT", ({ row }) => row.command], ["exit_code", "INTEGER", ({ row }) => row.exit_code], ["output_snippet", "TEXT", ({ row }) => row.output_snippet], ["passed", "INTEGER", ({ row }) => row.passed], ["findings", "TEXT", ({ row }) => JSON.stringify(row.findings)], ["duration_ms", "INTEGER", ({ row }) => row.duration_ms], ["tree", "TEXT", ({ row }) => row.tree], ["contract", "TEXT", ({ row }) => row.contract], ["prev", "TEXT", ({ row }) => row.prev], ["cases_passed", "INTEGER", ({ row }) => row.cases?.passed], ["cases_failed", "INTEGER", ({ row }) => row.cases?.failed], ["cases_skipped", "INTEGER", ({ row }) => row.cases?.skipped], ["mode", "TEXT", (_, { plan }) => plan?.mode], ["head", "TEXT", (_, { plan }) => plan?.head], ["ledger_head", "TEXT", (_, { head }) => head]];
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  COLUMNS
});
