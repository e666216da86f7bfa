import { definitionsOf } from "../../../syntax/definitions.ts";
import { type ParsedFile, parseFile } from "../../../syntax/tokens.ts";
import { type ChangedCode, isAuxiliary } from "../changed-code.ts";
import type { StrengthInput } from "../input.ts";
import { reachOf } from "../reach.ts";

/** The names in one file whose answers may have changed. */
export interface ChangedFunctions {
  file: ChangedCode;
  parsed: ParsedFile;
  names: Set<string>;
}

/** The changed functions that no proved case runs, with their callers in the same file. */
export async function unprovedFunctions(input: StrengthInput): Promise<ChangedFunctions[]> {
  const files = [];
  for (const file of input.code.filter(({ path, text }) => text && !isAuxiliary(path))) {
    const parsed = await parseFile(file.path, file.text);
    if (!parsed) continue;
    const all = definitionsOf(parsed).map(({ name, from, to }) => ({ name, text: file.text.slice(from, to) }));
    const changed = all.filter(({ text }) => !file.oldText.includes(text)).map(({ name }) => name);
    files.push({ file, parsed, all, changed });
  }
  const proved = await provedAmong(
    files.flatMap(({ changed }) => changed),
    input,
  );
  return files.flatMap(({ file, parsed, all, changed }) => {
    const names = new Set(changed.filter((name) => !proved.includes(name)));
    for (const name of names)
      for (const caller of all) if (caller.text.split(/[^\w$]+/).includes(name)) names.add(caller.name);
    return file.oldText && names.size > 0 ? [{ file, parsed, names }] : [];
  });
}

/** A proof of one function must not cover a change of another. But a case that cannot be followed may prove any. */
async function provedAmong(changed: string[], input: StrengthInput): Promise<string[]> {
  if (input.proved.length === 0) return [];
  if (changed.length < 2) return changed;
  const { sources } = input.change.after;
  const located = await Promise.all(input.proved.map((one) => sources.locate(one)));
  const tests = located.filter((test) => test !== undefined);
  if (tests.length < located.length) return changed;
  const { reached, isWhole } = await reachOf(input, [...new Set(tests)], sources);
  const proved = changed.filter((name) => reached.some(({ definition }) => definition.name === name));
  return isWhole && proved.length > 0 ? proved : changed;
}
