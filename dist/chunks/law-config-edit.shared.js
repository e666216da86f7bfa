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
  withCheckpoint: () => withCheckpoint,
  withoutCheckpoints: () => withoutCheckpoints,
  yamlList: () => yamlList,
  yamlText: () => yamlText
});
module.exports = __toCommonJS(stdin_exports);
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
async function withCheckpoint(source, id, entry) {
  const stated = Object.entries(entry).filter(([, value]) => value !== false && !(Array.isArray(value) && !value.length));
  const fields = stated.map(([key, value]) => {
    if (Array.isArray(value)) return `${key}: ${yamlList(value)}`;
    return `${key}: ${typeof value === "string" ? yamlText(value) : value}`;
  });
  const text = addEntry(withCheckpointsKey(source), yamlText(id), fields);
  const wanted = new Map([...definitionsIn(source), [id, (0, import_cli_output_shared.digestOf)(Object.fromEntries(stated))]]);
  if (await defines({ ...source, text }, wanted)) return text;
  const fix = "Write `checkpoints` as a plain mapping, and run this again.";
  throw (0, import_cli_output_shared.invalidError)(`cannot add ${id} to loop.yml without changing the rest`, fix, { path: source.path });
}
async function withoutCheckpoints(source, ids) {
  const text = ids.reduce((left, id) => cutEntry({ ...source, text: left }, id), source.text);
  const wanted = new Map(definitionsIn(source).filter(([id]) => !ids.includes(id)));
  if (await defines({ ...source, text }, wanted)) return text;
  const fix = "Another entry may use an anchor in it. Remove the entry by hand, and run this again.";
  throw (0, import_cli_output_shared.invalidError)(`cannot remove ${ids.join(", ")} from loop.yml without changing the rest`, fix, { path: source.path });
}
function yamlText(text) {
  const plain = /^(\.?[A-Za-z_])[\w ./&=-]*$/.test(text) && !/ $|^(y|n|yes|no|on|off|true|false|null|\.inf|\.nan)$/i.test(text);
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return plain ? text : JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}
var yamlList = (items) => `[${items.map(yamlText).join(", ")}]`;
function definitionsIn(source) {
  return [...(0, import_gate_gate_shared.parseConfig)(source).checkpoints.values()].map(({ id, definition }) => [id, definition]);
}
async function defines(source, wanted) {
  const found = await (0, import_cli_output_shared.valueOrError)(() => definitionsIn(source));
  if (found instanceof import_cli_output_shared.GavelError) return false;
  return found.length === wanted.size && found.every(([id, definition]) => wanted.get(id) === definition);
}
function withCheckpointsKey(source) {
  const { text } = source;
  const top = (0, import_gate_gate_shared.parseYaml)(source).document.contents;
  if (!(0, import_gate_gate_shared.isMap)(top) || top.has("checkpoints")) return source;
  const [start, end] = top.range;
  if (top.flow) return { ...source, text: `${text.slice(0, start + 1)} checkpoints: {},${text.slice(start + 1)}` };
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const margin = /^ */.exec(text.slice(text.lastIndexOf("\n", start) + 1))?.[0];
  const closing = text.slice(end).search(/^\.\.\./m);
  const at = closing < 0 ? text.length : end + closing;
  const head = text.slice(0, at).replace(/[^\n]$/, `$&${newline}`);
  return { ...source, text: `${head}${margin}checkpoints:${newline}${text.slice(at)}` };
}
function addEntry(source, key, fields) {
  const { text } = source;
  const top = (0, import_gate_gate_shared.parseYaml)(source).document.contents;
  const pair = (0, import_gate_gate_shared.isMap)(top) ? top.items.find((item) => (0, import_gate_gate_shared.keyName)(item.key) === "checkpoints") : void 0;
  if (!(0, import_gate_gate_shared.isMap)(top) || !pair?.value) return text;
  const { value } = pair;
  const [start, end] = value.range;
  const last = (0, import_gate_gate_shared.isMap)(value) ? value.items.at(-1) : void 0;
  const columnOf = (node) => (node.range?.[0] ?? 0) - (text.lastIndexOf("\n", node.range?.[0]) + 1);
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const inline = `${key}: { ${fields.join(", ")} }`;
  if (last?.value && (0, import_gate_gate_shared.isMap)(value) && value.flow) {
    const at = last.value.range[1];
    const ownLine = text.slice(start, last.key.range[0]).includes("\n");
    return `${text.slice(0, at)},${ownLine ? newline + " ".repeat(columnOf(last.key)) : " "}${inline}${text.slice(at)}`;
  }
  if (top.flow) return `${text.slice(0, start)}${start === end ? " " : ""}{ ${inline} }${text.slice(end)}`;
  const margin = columnOf(pair.key);
  const indent = last ? columnOf(last.key) : margin + 2;
  const block = [`${" ".repeat(indent)}${key}:`, ...fields.map((field) => " ".repeat(2 * indent - margin) + field)];
  const emptied = text.slice(start, end).replace(/#[^\r\n]*|[^\s#]/g, (part) => part.startsWith("#") ? ` ${part}` : "");
  const head = last ? text.slice(0, end).trimEnd() : (text.slice(0, start) + emptied).trimEnd();
  const rest = last ? text.slice(head.length) : text.slice(start === end ? head.length : end);
  const [trailing = ""] = new RegExp(`^[^\\r\\n]*(?:\\s*\\n {${margin + 1},}#[^\\r\\n]*)*`).exec(rest) ?? [];
  return [head + trailing, ...block].join(newline) + (rest.slice(trailing.length) || newline);
}
function cutEntry(source, id) {
  const { text } = source;
  const entries = (0, import_gate_gate_shared.parseYaml)(source).document.get("checkpoints");
  const pair = (0, import_gate_gate_shared.isMap)(entries) ? entries.items.find(({ key }) => (0, import_gate_gate_shared.keyName)(key) === id) : void 0;
  const start = (0, import_gate_gate_shared.isNode)(pair?.key) ? pair.key.range?.[0] : void 0;
  const end = (0, import_gate_gate_shared.isNode)(pair?.value) ? pair.value.range?.[1] : void 0;
  if (start === void 0 || end === void 0) return text;
  if ((0, import_gate_gate_shared.isMap)(entries) && entries.flow) return text.slice(0, start) + text.slice(end).replace(/^\s*, */, "");
  const lastLineEnd = text.indexOf("\n", text.slice(0, end).trimEnd().length);
  return text.slice(0, text.lastIndexOf("\n", start) + 1) + (lastLineEnd < 0 ? "" : text.slice(lastLineEnd + 1));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  withCheckpoint,
  withoutCheckpoints,
  yamlList,
  yamlText
});
