import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  parseConfig
} from "./law-config.shared.js";
import {
  keyName,
  parseYaml,
  require_dist
} from "./law-yaml.shared.js";
import {
  digestOf
} from "./core-hash.shared.js";
import {
  Refusal,
  invalid,
  orRefusal
} from "./core-errors.shared.js";
import {
  __toESM
} from "./runtime.shared.js";

// src/law/config-edit.ts
var import_yaml = __toESM(require_dist(), 1);
async function withCheckpoint(source, id, entry) {
  const stated = Object.entries(entry).filter(
    ([, value]) => value !== false && !(Array.isArray(value) && !value.length)
  );
  const fields = stated.map(([key, value]) => {
    if (Array.isArray(value)) return `${key}: ${yamlList(value)}`;
    return `${key}: ${typeof value === "string" ? yamlText(value) : value}`;
  });
  const text = addEntry(source, yamlText(id), fields);
  const wanted = new Map([...definitionsIn(source), [id, digestOf(Object.fromEntries(stated))]]);
  if (await defines({ ...source, text }, wanted)) return text;
  const fix = "Write `checkpoints` as a plain mapping, and run this again.";
  throw invalid(`cannot add ${id} to loop.yml without changing the rest`, fix, { path: source.path });
}
async function withoutCheckpoints(source, ids) {
  const text = ids.reduce((left, id) => cutEntry({ ...source, text: left }, id), source.text);
  const wanted = new Map(definitionsIn(source).filter(([id]) => !ids.includes(id)));
  if (await defines({ ...source, text }, wanted)) return text;
  const fix = "Another entry may use an anchor in it. Remove the entry by hand, and run this again.";
  throw invalid(`cannot remove ${ids.join(", ")} from loop.yml without changing the rest`, fix, { path: source.path });
}
function yamlText(text) {
  const plain = /^(\.?[A-Za-z_])[\w ./&=-]*$/.test(text) && !/ $|^(y|n|yes|no|on|off|true|false|null|\.inf|\.nan)$/i.test(text);
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return plain ? text : JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}
var yamlList = (items) => `[${items.map(yamlText).join(", ")}]`;
function definitionsIn(source) {
  return [...parseConfig(source).checkpoints.values()].map(({ id, definition }) => [id, definition]);
}
async function defines(source, wanted) {
  const found = await orRefusal(() => definitionsIn(source));
  if (found instanceof Refusal) return false;
  return found.length === wanted.size && found.every(([id, definition]) => wanted.get(id) === definition);
}
function addEntry(source, key, fields) {
  const { text } = source;
  const top = parseYaml(source).document.contents;
  const pair = (0, import_yaml.isMap)(top) ? top.items.find((item) => keyName(item.key) === "checkpoints") : void 0;
  if (!(0, import_yaml.isMap)(top) || !pair?.value) return text;
  const { value } = pair;
  const [start, end] = value.range;
  const last = (0, import_yaml.isMap)(value) ? value.items.at(-1) : void 0;
  const columnOf = (node) => (node.range?.[0] ?? 0) - (text.lastIndexOf("\n", node.range?.[0]) + 1);
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const inline = `${key}: { ${fields.join(", ")} }`;
  if (last?.value && (0, import_yaml.isMap)(value) && value.flow) {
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
  const entries = parseYaml(source).document.get("checkpoints");
  const pair = (0, import_yaml.isMap)(entries) ? entries.items.find(({ key }) => keyName(key) === id) : void 0;
  const start = (0, import_yaml.isNode)(pair?.key) ? pair.key.range?.[0] : void 0;
  const end = (0, import_yaml.isNode)(pair?.value) ? pair.value.range?.[1] : void 0;
  if (start === void 0 || end === void 0) return text;
  if ((0, import_yaml.isMap)(entries) && entries.flow) return text.slice(0, start) + text.slice(end).replace(/^\s*, */, "");
  const lastLineEnd = text.indexOf("\n", text.slice(0, end).trimEnd().length);
  return text.slice(0, text.lastIndexOf("\n", start) + 1) + (lastLineEnd < 0 ? "" : text.slice(lastLineEnd + 1));
}

export {
  withCheckpoint,
  withoutCheckpoints,
  yamlText,
  yamlList
};
