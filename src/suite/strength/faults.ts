import { clip } from "../../core/text.ts";
import { lineAt } from "../../parse/source.ts";
import { grammarFor } from "../../syntax/languages.ts";
import { applied, type Edit, editsOf } from "../../syntax/mutators.ts";
import { parse } from "../../syntax/syntax.ts";

/** A small bug, put into the candidate's code to see whether a test notices. */
export interface CodeFault {
  path: string;
  /** The file without it. */
  text: string;
  edit: Edit;
}

/** Lower is likelier to slip past a test that has grown weaker. */
const ORDER: Record<NonNullable<Edit["kind"]>, number> = {
  result: 0,
  boundary: 1,
  constant: 2,
  condition: 3,
  statement: 4,
  nothing: 5,
  operator: 6,
};

export const rankOf = ({ edit }: CodeFault): number => ORDER[edit.kind ?? "operator"];

/** No test is expected to notice a change in these. */
const LOGGING = /^(console|log(ger|ging)?|debug\w*|trace|warnings|e?println!|debug_assert\w*!)[.(]/;

export async function faultsIn(path: string, text: string, mutate = editsOf): Promise<CodeFault[]> {
  const grammar = grammarFor(path, text);
  if (!grammar) return [];
  const isLogging = ({ from }: Edit) =>
    LOGGING.test(text.slice(text.lastIndexOf("\n", from) + 1, from + 20).trimStart());
  return mutate(await parse(grammar, path, text))
    .filter((edit) => !isLogging(edit))
    .map((edit) => ({ path, text, edit }));
}

export const lineOf = ({ text, edit }: CodeFault): number => lineAt(text, edit.from);

/** The line that a fault starts on, without it and with it. */
export function diffOf({ text, edit }: CodeFault): string[] {
  const start = text.lastIndexOf("\n", edit.from - 1) + 1;
  const lineIn = (version: string) => clip(version.slice(start).split("\n", 1)[0]?.trim() ?? "", 200);
  return [`- ${lineIn(text)}`, `+ ${lineIn(applied(text, edit))}`.trimEnd()];
}
