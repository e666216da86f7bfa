// In Go and Python a test file needs no export to lend its helpers and tables to other test files.
import path from "node:path";
import type { Project } from "../../project/project.ts";
import { definitionsOf } from "../../syntax/definitions.ts";
import { parseFile, withoutComments } from "../../syntax/tokens.ts";
import type { StrengthInput } from "./input.ts";

/**
 * The names that the change has given another meaning in a test file, and the test files that can use them.
 * Variables count only `withVariables`, since a table that gains a row has lost nothing.
 */
export async function editedHelpers(
  file: string,
  old: Project,
  { change, graph, testFiles }: StrengthInput,
  withVariables: boolean,
): Promise<{ names: string[]; users: string[] } | undefined> {
  if (!/\.(go|py)$/.test(file) || !testFiles.includes(file)) return undefined;
  const kept = new Set((await helpersIn(file, change.after.sources.project)).map(({ text }) => text));
  const edited = (await helpersIn(file, old)).filter(({ text }) => !kept.has(text));
  const names = new Set(edited.filter(({ isFunction }) => isFunction || withVariables).map(({ name }) => name));
  if (names.size === 0) return undefined;

  const users = file.endsWith(".go")
    ? testFiles.filter((other) => path.posix.dirname(other) === path.posix.dirname(file))
    : await graph.reaching(file, testFiles);
  const helpers = (await Promise.all(users.map((user) => helpersIn(user, old)))).flat();
  // One helper may call another.
  for (const name of names) for (const helper of helpers) if (helper.words.has(name)) names.add(helper.name);
  return { names: [...names], users };
}

async function helpersIn(file: string, project: Project) {
  const source = await withoutComments(file, await project.text(file));
  const parsed = await parseFile(file, source);
  const isTest = file.endsWith(".go") ? /^(Test|Example|Benchmark|Fuzz)/ : /^test/;
  return (parsed ? definitionsOf(parsed) : []).flatMap(({ name, from, to }) => {
    const text = source.slice(from, to);
    // A class changes with each test in it.
    if (isTest.test(name) || /^class\b/.test(text)) return [];
    const isFunction = /^(func|def|async)\b/.test(text);
    return [{ name, isFunction, text: text.replace(/\s+/g, ""), words: new Set(text.match(/\w+/g)) }];
  });
}
