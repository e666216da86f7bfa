import { isMap, isNode, type Node, type Pair } from "yaml";
import { GavelError, invalidError, valueOrError } from "../core/errors.ts";
import { digestOf } from "../core/hash.ts";
import type { Source } from "../parse/source.ts";
import { keyName, parseYaml } from "../parse/yaml.ts";
import { parseConfig } from "./config.ts";

/** A checkpoint's entry. An empty list and `false` are defaults, and are left out. */
export type NewEntry = Record<string, string | string[] | boolean>;

/** The text of loop.yml with one more checkpoint, after the last. The rest stays as it was typed. */
export async function withCheckpoint(source: Source, id: string, entry: NewEntry): Promise<string> {
  const stated = Object.entries(entry).filter(
    ([, value]) => value !== false && !(Array.isArray(value) && !value.length),
  );
  const fields = stated.map(([key, value]) => {
    if (Array.isArray(value)) return `${key}: ${yamlList(value)}`;
    return `${key}: ${typeof value === "string" ? yamlText(value) : value}`;
  });
  const text = addEntry(withCheckpointsKey(source), yamlText(id), fields);
  const wanted = new Map([...definitionsIn(source), [id, digestOf(Object.fromEntries(stated))]]);
  if (await defines({ ...source, text }, wanted)) return text;
  const fix = "Write `checkpoints` as a plain mapping, and run this again.";
  throw invalidError(`cannot add ${id} to loop.yml without changing the rest`, fix, { path: source.path });
}

/** The text of loop.yml without these checkpoints. It is cut, not printed anew, so that comments and layout stay. */
export async function withoutCheckpoints(source: Source, ids: string[]): Promise<string> {
  const text = ids.reduce((left, id) => cutEntry({ ...source, text: left }, id), source.text);
  const wanted = new Map(definitionsIn(source).filter(([id]) => !ids.includes(id)));
  if (await defines({ ...source, text }, wanted)) return text;
  const fix = "Another entry may use an anchor in it. Remove the entry by hand, and run this again.";
  throw invalidError(`cannot remove ${ids.join(", ")} from loop.yml without changing the rest`, fix, {
    path: source.path,
  });
}

/** Text that any YAML reader takes for this string, in a block or in brackets. */
export function yamlText(text: string): string {
  const plain =
    /^(\.?[A-Za-z_])[\w ./&=-]*$/.test(text) && !/ $|^(y|n|yes|no|on|off|true|false|null|\.inf|\.nan)$/i.test(text);
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return plain ? text : JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

export const yamlList = (items: string[]): string => `[${items.map(yamlText).join(", ")}]`;

function definitionsIn(source: Source): [string, string][] {
  return [...parseConfig(source).checkpoints.values()].map(({ id, definition }) => [id, definition]);
}

async function defines(source: Source, wanted: Map<string, string>): Promise<boolean> {
  const found = await valueOrError(() => definitionsIn(source));
  if (found instanceof GavelError) return false;
  return found.length === wanted.size && found.every(([id, definition]) => wanted.get(id) === definition);
}

/** A loop.yml that has suites may lack the key. */
function withCheckpointsKey(source: Source): Source {
  const { text } = source;
  const top = parseYaml(source).document.contents;
  if (!isMap(top) || top.has("checkpoints")) return source;
  const [start, end] = top.range;
  if (top.flow) return { ...source, text: `${text.slice(0, start + 1)} checkpoints: {},${text.slice(start + 1)}` };
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const margin = /^ */.exec(text.slice(text.lastIndexOf("\n", start) + 1))?.[0];
  // After the comments at the end, but before a `...` that closes the document.
  const closing = text.slice(end).search(/^\.\.\./m);
  const at = closing < 0 ? text.length : end + closing;
  const head = text.slice(0, at).replace(/[^\n]$/, `$&${newline}`);
  return { ...source, text: `${head}${margin}checkpoints:${newline}${text.slice(at)}` };
}

function addEntry(source: Source, key: string, fields: string[]): string {
  const { text } = source;
  const top = parseYaml(source).document.contents;
  const pair = isMap(top) ? top.items.find((item) => keyName(item.key) === "checkpoints") : undefined;
  if (!isMap(top) || !pair?.value) return text;
  const { value } = pair;
  const [start, end] = value.range;
  const last = isMap(value) ? value.items.at(-1) : undefined;
  const columnOf = (node: Node) => (node.range?.[0] ?? 0) - (text.lastIndexOf("\n", node.range?.[0]) + 1);
  const newline = /\r?\n/.exec(text)?.[0] ?? "\n";
  const inline = `${key}: { ${fields.join(", ")} }`;

  if (last?.value && isMap(value) && value.flow) {
    const at = last.value.range[1];
    const ownLine = text.slice(start, last.key.range[0]).includes("\n");
    return `${text.slice(0, at)},${ownLine ? newline + " ".repeat(columnOf(last.key)) : " "}${inline}${text.slice(at)}`;
  }
  if (top.flow) return `${text.slice(0, start)}${start === end ? " " : ""}{ ${inline} }${text.slice(end)}`;

  const margin = columnOf(pair.key);
  const indent = last ? columnOf(last.key) : margin + 2;
  const block = [`${" ".repeat(indent)}${key}:`, ...fields.map((field) => " ".repeat(2 * indent - margin) + field)];
  // `{}` and `~` make way for the block, and comments inside the braces stay.
  const emptied = text
    .slice(start, end)
    .replace(/#[^\r\n]*|[^\s#]/g, (part) => (part.startsWith("#") ? ` ${part}` : ""));
  const head = last ? text.slice(0, end).trimEnd() : (text.slice(0, start) + emptied).trimEnd();
  const rest = last ? text.slice(head.length) : text.slice(start === end ? head.length : end);
  // The rest of the line, and the comments that are indented under `checkpoints`, belong to what is there.
  const [trailing = ""] = new RegExp(`^[^\\r\\n]*(?:\\s*\\n {${margin + 1},}#[^\\r\\n]*)*`).exec(rest) ?? [];
  return [head + trailing, ...block].join(newline) + (rest.slice(trailing.length) || newline);
}

function cutEntry(source: Source, id: string): string {
  const { text } = source;
  const entries = parseYaml(source).document.get("checkpoints");
  const pair: Pair | undefined = isMap(entries) ? entries.items.find(({ key }) => keyName(key) === id) : undefined;
  const start = isNode(pair?.key) ? pair.key.range?.[0] : undefined;
  const end = isNode(pair?.value) ? pair.value.range?.[1] : undefined;
  if (start === undefined || end === undefined) return text;
  if (isMap(entries) && entries.flow) return text.slice(0, start) + text.slice(end).replace(/^\s*, */, "");
  const lastLineEnd = text.indexOf("\n", text.slice(0, end).trimEnd().length);
  return text.slice(0, text.lastIndexOf("\n", start) + 1) + (lastLineEnd < 0 ? "" : text.slice(lastLineEnd + 1));
}
