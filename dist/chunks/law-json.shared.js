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
  nestsTooDeep: () => nestsTooDeep,
  parseJson: () => parseJson,
  tryJson: () => tryJson
});
module.exports = __toCommonJS(stdin_exports);
var import_law_source_shared = require("./law-source.shared.js");
var import_core_limits_shared = require("./core-limits.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
function tryJson({ path, text }) {
  if (nestsTooDeep(text)) throw (0, import_law_source_shared.tooDeep)(path);
  try {
    return { value: JSON.parse(text) };
  } catch (thrown) {
    const { cause, line } = slipIn(text) ?? parserFault(text, (0, import_core_errors_shared.messageOf)(thrown));
    return { fault: `not valid JSON: ${cause}`, line };
  }
}
function parseJson(source) {
  const parsed = tryJson(source);
  if ("value" in parsed) return parsed.value;
  const fix = "Mend the syntax. JSON allows no comments, trailing commas or single quotes.";
  throw (0, import_core_errors_shared.invalid)(parsed.fault, fix, { path: source.path, line: parsed.line });
}
function nestsTooDeep(json) {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= import_core_limits_shared.LIMITS.nesting; index++) {
    const char = json[index];
    if (char === '"') inString = !inString;
    else if (inString) index += char === "\\" ? 1 : 0;
    else if (char === "[" || char === "{") depth++;
    else if (char === "]" || char === "}") depth--;
  }
  return depth > import_core_limits_shared.LIMITS.nesting;
}
var SLIPS = [
  [/\/[/*]|#/, "it has a comment"],
  [/,(?=\s*[}\]])/, "it has a comma after the last item"],
  [/['‘’“”]/, 'it has quotes other than "'],
  [/True|False|None|NaN|Infinity|undefined/, "it has a word other than true, false and null"]
];
function slipIn(json) {
  if (json.trim() === "") return { cause: "it is empty", line: 1 };
  const debris = (0, import_law_source_shared.debrisIn)(json);
  if (debris) return debris;
  let inString = false;
  const tokens = new RegExp(['\\\\.|"', ...SLIPS.map(([slip]) => `(${slip.source})`)].join("|"), "g");
  for (const found of json.matchAll(tokens)) {
    if (found[0] === '"') inString = !inString;
    const cause = inString ? void 0 : SLIPS.find((_, index) => found[index + 1])?.[1];
    if (cause) return { cause, line: (0, import_law_source_shared.lineAt)(json, found.index) };
  }
  return void 0;
}
function parserFault(json, message) {
  const position = /position (\d+)/.exec(message)?.[1];
  const cause = message.replace(/ in JSON at position.*|, (\.\.\.)?".*/s, "");
  return { cause, line: position ? (0, import_law_source_shared.lineAt)(json, Number(position)) : void 0 };
}
