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
  oneLine: () => oneLine,
  printable: () => printable
});
module.exports = __toCommonJS(stdin_exports);
var UNPRINTABLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
var LEADING_COLONS = new RegExp("^((?:[^\\S\\n]|\\p{DI})*)(?=:\\p{DI}*:)", "gmu");
var HASH_BRACKET = new RegExp("(#\\p{DI}*#[\\w\\p{DI}]*)\\[", "gu");
function printable(text) {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, spelledOut).replace(LEADING_COLONS, "$1\\").replace(HASH_BRACKET, "$1\\[");
}
var oneLine = (text) => printable(text.replace(/[\t\n\r]/g, spelledOut));
var SHORT_FORMS = { "	": "\\t", "\n": "\\n", "\r": "\\r" };
function spelledOut(character) {
  const point = character.codePointAt(0) ?? 0;
  const hex = point.toString(16);
  return SHORT_FORMS[character] ?? (point < 256 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
}
