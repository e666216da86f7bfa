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
  blocks: () => blocks,
  code: () => code,
  fenced: () => fenced,
  folded: () => folded,
  prose: () => prose,
  sentence: () => sentence,
  table: () => table
});
module.exports = __toCommonJS(stdin_exports);
var import_report_escape_shared = require("./report-escape.shared.js");
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "|": "&#124;", "`": "&#96;" };
var LINKABLE = /@(?=\S)|(?:#|\bgh-)(?=\d)|:(?=\/\/)|\bwww(?=\.)/gi;
var prose = (text) => escaped(text.trim());
function sentence(text) {
  const parts = text.trim().split(/(?<=^|[ (])`([^`]+)`(?!`)/);
  return parts.map((part, index) => index % 2 === 1 ? code(part) : escaped(part)).join("");
}
function code(text) {
  const content = (0, import_report_escape_shared.oneLine)(text).replaceAll("|", "\\x7c") || " ";
  const ticks = "`".repeat(longestTicks(content) + 1);
  const space = content.includes("`") ? " " : "";
  return `${ticks}${space}${content}${space}${ticks}`;
}
function fenced(text, language = "text") {
  const content = (0, import_report_escape_shared.printable)(text).trimEnd();
  const fence = "`".repeat(Math.max(3, longestTicks(content) + 1));
  return `${fence}${language}
${content}
${fence}`;
}
function table(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function folded(title, body) {
  const summary = (0, import_report_escape_shared.oneLine)(title).replace(LINKABLE, "$&\u200B").replace(/[&<>|`[\]\u200b]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<details><summary>${summary}</summary>

${body}

</details>`;
}
var blocks = (...parts) => parts.filter(Boolean).join("\n\n");
function escaped(text) {
  return (0, import_report_escape_shared.oneLine)(text).replace(LINKABLE, "$&\u200B").replace(/[\\*[\]~$]|^[#+=-]|(?<=^\d+)[.)]|(?<![^\W_])_|_(?![^\W_])/g, "\\$&").replace(/[&<>|`]/g, (character) => ENTITIES[character] ?? character).replaceAll("\u200B", "&#8203;");
}
function longestTicks(text) {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
