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
  json: () => json,
  jsonLines: () => jsonLines,
  jsonText: () => jsonText,
  separator: () => separator
});
module.exports = __toCommonJS(stdin_exports);
var import_export_query_shared = require("./export-query.shared.js");
var jsonLines = async function* (ledgers, query) {
  for (const ledger of ledgers) for await (const { text } of (0, import_export_query_shared.select)(ledger, query)) yield `${text}
`;
};
var json = async function* (ledgers, query) {
  const comma = separator();
  const findings = ledgers.flatMap(({ breaks }) => breaks);
  yield `{"version":1,"findings":${jsonText(findings)},"rows":[`;
  for (const ledger of ledgers) for await (const { row } of (0, import_export_query_shared.select)(ledger, query)) yield `${comma()}
${jsonText(row)}`;
  yield "\n]}\n";
};
var jsonText = (value, indent) => JSON.stringify(value, null, indent).replaceAll("##[", "#\\u0023[");
function separator() {
  let calls = 0;
  return () => calls++ === 0 ? "" : ",";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  json,
  jsonLines,
  jsonText,
  separator
});
