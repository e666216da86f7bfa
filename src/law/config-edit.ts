import { isMap, isNode, type Pair } from "yaml";
import { invalid, orRefusal, Refusal } from "../core/errors.ts";
import { parseConfig } from "./config.ts";
import type { Source } from "./source.ts";
import { keyName, parseYaml } from "./yaml.ts";

/** The text of loop.yml without these checkpoints. It is cut, not printed anew, so that comments and layout stay. */
export async function withoutCheckpoints(source: Source, ids: string[]): Promise<string> {
  const text = ids.reduce((left, id) => cutEntry({ ...source, text: left }, id), source.text);
  const edited = await orRefusal(() => parseConfig({ ...source, text }));
  const kept = [...parseConfig(source).checkpoints.values()].filter(({ id }) => !ids.includes(id));
  const intact =
    !(edited instanceof Refusal) &&
    edited.checkpoints.size === kept.length &&
    kept.every(({ id, definition }) => edited.checkpoints.get(id)?.definition === definition);
  if (intact) return text;
  const fix = "Another entry may use an anchor in it. Remove the entry by hand, and run this again.";
  throw invalid(`cannot remove ${ids.join(", ")} from loop.yml without changing the rest`, fix, { path: source.path });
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
