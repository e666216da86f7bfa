import { type GavelError, invalidError } from "../core/errors.ts";
import { LIMITS, megabytes } from "../core/limits.ts";
import { decodeText } from "../core/text.ts";

/** The text of a file that Gavel parses. */
export interface Source {
  path: string;
  text: string;
}

/** A lone CR is a line end to every editor, but not to every parser. */
export function sourceOf(path: string, bytes: Uint8Array): Source {
  if (bytes.length > LIMITS.fileBytes) throw fileTooLarge(path, bytes.length);
  try {
    return { path, text: decodeText(bytes).replace(/\r(?!\n)/g, "\n") };
  } catch (thrown) {
    throw invalidError("the file is not UTF-8 or UTF-16 text", "Save it as UTF-8.", { path, cause: thrown });
  }
}

export function tooDeep(path: string, line?: number): GavelError {
  return invalidError(`the file is over the limit of ${LIMITS.nesting} levels of nesting`, "Flatten it.", {
    path,
    line,
  });
}

/** What pasting and merging leave behind. A parser reports it as something else, if it can be seen at all. */
const PASTE_ERRORS: [pattern: RegExp, cause: string, fix: string][] = [
  [/^<{7} /m, "there is a merge conflict", "Resolve it, and remove the markers."],
  [/^```/m, "there is a Markdown code fence", "Remove the ``` lines."],
  [
    /(^[ -]*|:)[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]/m,
    "there is a no-break space or an invisible character",
    "Type the white space on that line again, with plain spaces.",
  ],
];

/** The likely cause, for a text that could not be read. */
export function findPasteError(text: string): { cause: string; fix: string; line: number } | undefined {
  for (const [pattern, cause, fix] of PASTE_ERRORS) {
    const offset = text.search(pattern);
    if (offset >= 0) return { cause, fix, line: lineAt(text, offset) };
  }
  return undefined;
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

export function fileTooLarge(path: string, size: number): GavelError {
  const message = `the file has ${megabytes(size)}, over the limit of ${megabytes(LIMITS.fileBytes)}`;
  return invalidError(message, "Move the bulk to a file of its own, which Gavel need not parse.", { path });
}
