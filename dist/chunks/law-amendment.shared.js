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
  RETIRED: () => RETIRED,
  formatAmendment: () => formatAmendment,
  isAmendmentPath: () => isAmendmentPath,
  isPlaceholder: () => isPlaceholder,
  parseAmendment: () => parseAmendment
});
module.exports = __toCommonJS(stdin_exports);
var import_law_shape_shared = require("./law-shape.shared.js");
var import_zod_v4_mini_schemas_shared = require("./zod-v4-mini-schemas.shared.js");
var import_law_yaml_shared = require("./law-yaml.shared.js");
var import_law_paths_shared = require("./law-paths.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var RETIRED = "retired";
var frontMatter = (0, import_zod_v4_mini_schemas_shared.object)(
  { checkpoint: (0, import_law_shape_shared.text)(), from: (0, import_law_shape_shared.text)(), to: (0, import_law_shape_shared.text)(), reopened: (0, import_zod_v4_mini_schemas_shared.prefault)((0, import_law_shape_shared.flag)(), false) },
  "must hold keys and values"
);
var isAmendmentPath = (path) => path.startsWith(`${import_law_paths_shared.AMENDMENTS_DIR}/`) && path.endsWith(".md");
function parseAmendment({ path, text: text2 }) {
  const [, head, body = ""] = /^(---\s*?\n[\s\S]*?\n)---[^\S\n]*(?:\n([\s\S]*))?$/.exec(text2) ?? [];
  if (!head)
    throw (0, import_core_errors_shared.invalid)("the amendment has no front matter", "Write amendments with `gavel amend`.", { path, line: 1 });
  return { ...(0, import_law_shape_shared.conform)((0, import_law_yaml_shared.parseYaml)({ path, text: head }), frontMatter), reason: body.replaceAll("\r\n", "\n").trim() };
}
function formatAmendment({ checkpoint, from, to, reopened, reason }) {
  const id = /^[a-z]/i.test(checkpoint) && !/^(true|false|null)$/i.test(checkpoint) ? checkpoint : `"${checkpoint}"`;
  const keys = [`checkpoint: ${id}`, `from: ${from}`, `to: ${to}`, ...reopened ? ["reopened: true"] : []];
  return `---
${keys.join("\n")}
---

${reason.trim()}
`;
}
var FILLER = new Set(
  `a amend amended amendment asdf bar because change changed changes contract difficult fill fix fixed fixme explain foo given goes hard here i in
  insert ipsum is it just later lorem me minor misc n na needed no none null ok placeholder please qwerty reason reasons see spec stuff tba tbc tbd test
  testing tests the this to todo too undefined update updated updates was why wip work wrong your`.split(/\s+/)
);
function isPlaceholder(reason) {
  if (/^\W*(todo|tbd|fixme)\b/i.test(reason)) return true;
  const words = reason.toLowerCase().replace(/<[^>]*>/g, " ").match(/[\p{L}\p{M}]+/gu) ?? [];
  const substance = words.filter((word) => !FILLER.has(word)).join("");
  return new Set(substance).size < 4;
}
