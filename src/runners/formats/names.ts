import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import type { CaseNameContext } from "./types.ts";

export const SEPARATOR = " > ";

/** Makes a function that turns the workspace's paths and file URLs into relative paths, and drops colours. */
export function scrubber(root: string): (text: string) => string {
  const folder = root.replace(/\/+$/, "");
  if (!folder) return stripVTControlCharacters;
  const spellings = [pathToFileURL(folder).href, `file://${folder}`, folder].map(escapeRegExp).join("|");
  const paths = new RegExp(`(?<![\\w.])(?:${spellings})(?:(/)|(?![\\w-]|\\.\\w))`, "g");
  return (text) => stripVTControlCharacters(text).replace(paths, (_, slash) => (slash ? "" : "."));
}

/**
 * Whether a JavaScript runner's result stands for a whole test file. Nothing else marks one that passed,
 * so the name must look like a test's: `test("src/slug.js")` stays a case.
 */
export function isFileResult(name: string, naming: CaseNameContext): boolean {
  if (!/\.[cm]?[jt]sx?$/.test(name)) return false;
  const path = scrubber(naming.root)(name);
  // A script may change folder first, and then the path is not from the root.
  if (!/\s/.test(path) && /\.(?:test|spec)\.\w+$|^tests?\/[^/]+$/.test(path)) return true;
  return /(?<![a-z])(?:tests?|specs?|verify)(?![a-z])/i.test(path) && naming.isFile(path);
}

/** Mocha and tape make up a result for a broken hook or plan. It is absent when all is well, so no lock may hold it. */
export function isRunnersOwn(name: string): boolean {
  return /"(?:before|after) (?:all|each)" hook|^Uncaught error outside test suite|^plan != count$|^test exited without ending/.test(
    name,
  );
}

const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
