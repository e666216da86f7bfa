import * as z from "zod/mini";
import { invalidError } from "../core/errors.ts";
import { flag, text, validate } from "../parse/schema-parts.ts";
import type { Source } from "../parse/source.ts";
import { parseYaml } from "../parse/yaml.ts";
import { reachable } from "./needs.ts";
import { AMENDMENTS_DIR } from "./paths.ts";

export const RETIRED = "retired";

export interface Amendment {
  checkpoint: string;
  from: string;
  /** A hash, or `retired`. */
  to: string;
  reopened: boolean;
  reason: string;
}

/** Other keys, such as a date or an author, are the writer's own. */
const frontMatter = z.object(
  { checkpoint: text(), from: text(), to: text(), reopened: z.prefault(flag(), false) },
  "must hold keys and values",
);

export const isAmendmentPath = (path: string): boolean => path.startsWith(`${AMENDMENTS_DIR}/`) && path.endsWith(".md");

export function parseAmendment({ path, text }: Source): Amendment {
  const [, head, body = ""] = /^(---\s*?\n[\s\S]*?\n)---[^\S\n]*(?:\n([\s\S]*))?$/.exec(text) ?? [];
  if (!head)
    throw invalidError("the amendment has no front matter", "Write amendments with `gavel amend`.", { path, line: 1 });
  return { ...validate(parseYaml({ path, text: head }), frontMatter), reason: body.replaceAll("\r\n", "\n").trim() };
}

export function formatAmendment({ checkpoint, from, to, reopened, reason }: Amendment): string {
  // Unquoted, an id such as 007 or null would not be text to other YAML readers.
  const id = /^[a-z]/i.test(checkpoint) && !/^(true|false|null)$/i.test(checkpoint) ? checkpoint : `"${checkpoint}"`;
  const keys = [`checkpoint: ${id}`, `from: ${from}`, `to: ${to}`, ...(reopened ? ["reopened: true"] : [])];
  return `---\n${keys.join("\n")}\n---\n\n${reason.trim()}\n`;
}

/** A hash, and all that the amendments lead to from it, nearest first. */
export function hashesReachedFrom(hash: string, amendments: readonly Amendment[]): Set<string> {
  const next = (at: string) => amendments.filter(({ from }) => from === at).map(({ to }) => to);
  return new Set([hash, ...reachable([hash], next)]);
}

const FILLER = new Set(
  `a amend amended amendment asdf bar because change changed changes contract difficult fill fix fixed fixme explain foo given goes hard here i in
  insert ipsum is it just later lorem me minor misc n na needed no none null ok placeholder please qwerty reason reasons see spec stuff tba tbc tbd test
  testing tests the this to todo too undefined update updated updates was why wip work wrong your`.split(/\s+/),
);

/** A reason has to say something once the filler and any `<blank to fill in>` are taken out. */
export function isPlaceholder(reason: string): boolean {
  if (/^\W*(todo|tbd|fixme)\b/i.test(reason)) return true;
  const words =
    reason
      .toLowerCase()
      .replace(/<[^>]*>/g, " ")
      .match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const substance = words.filter((word) => !FILLER.has(word)).join("");
  return new Set(substance).size < 4;
}
