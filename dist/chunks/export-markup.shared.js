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
  content: () => content,
  findingText: () => findingText,
  inline: () => inline,
  section: () => section
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
var content = (text) => (0, import_cli_output_shared.printable)(text).replace(/[&<>"'\ufffe\uffff]/g, (sign) => ENTITIES[sign] ?? "\uFFFD");
var inline = (text) => content((0, import_cli_output_shared.oneLine)(text));
var section = (title, body) => body && `<h2>${title}</h2>${body}`;
function findingText(finding) {
  return `${[finding.code, ...(0, import_cli_output_shared.placesOf)(finding)].join("  ")}  ${finding.message}
${finding.fix}`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  content,
  findingText,
  inline,
  section
});
