import { declaredNames } from "../../syntax/declared-names.ts";
import { parseFile } from "../../syntax/tokens.ts";

const IMPORTS = [
  /^[ \t]*import\s+(?<names>[\w$\s{},*]+?)\s+from\s*["'](?<source>[^"']+)/gm,
  /^[ \t]*(?:const|let|var)\s+(?<names>[\w$\s{},:]+)=\s*require\(["'](?<source>[^"']+)/gm,
  /^[ \t]*from +(?<source>[\w.]+) +import +(?<names>\([^)]*|.*)/gm,
  /^[ \t]*use +(?<source>[\w:]+)::(?<names>\{[^}]*|[\w ]+)/gm,
];

/**
 * The names that a test file now defines itself, or takes from elsewhere than it did. A test that uses one may check
 * something else, though not a word of it has changed.
 */
export async function reboundNames(file: string, oldText: string, text: string): Promise<Set<string>> {
  const [old, now] = [await bindingsOf(file, oldText), await bindingsOf(file, text)];
  return new Set([...now].filter((binding) => !old.has(binding)).map((binding) => binding.split(" ", 1)[0] ?? ""));
}

/** Each is a name, and then where it comes from. */
async function bindingsOf(file: string, text: string): Promise<Set<string>> {
  const parsed = await parseFile(file, text);
  const imported = IMPORTS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(({ groups = {} }) =>
    (groups.names?.match(/[\w$]+( +as +[\w$]+|: *[\w$]+)?/g) ?? []).map(
      (item) => `${item.split(/[ :]/).at(-1)} ${item} ${groups.source}`,
    ),
  );
  return new Set([...(parsed ? declaredNames(parsed) : []), ...imported]);
}
