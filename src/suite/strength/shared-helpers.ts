// Outside JavaScript a helper or a table in a test file needs no export to serve tests that are far from it.
import path from "node:path";
import type { Project } from "../../project/project.ts";
import { type Definition, definitionsOf } from "../../syntax/definitions.ts";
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
  if (!/\.(go|py|rs)$/.test(file) || !testFiles.includes(file)) return undefined;
  const kept = new Set((await helpersIn(file, change.after.sources.project)).map(({ text }) => text));
  const edited = (await helpersIn(file, old)).filter(({ text }) => !kept.has(text));
  const names = new Set(edited.filter(({ isFunction }) => isFunction || withVariables).map(({ name }) => name));
  if (names.size === 0) return undefined;

  const isBeside = (other: string) => path.posix.dirname(other) === path.posix.dirname(file);
  const importers = file.endsWith(".py") ? await graph.reaching(file, testFiles) : [file];
  const users = file.endsWith(".go") ? testFiles.filter(isBeside) : importers;
  const helpers = (await Promise.all(users.map((user) => helpersIn(user, old)))).flat();
  const texts = await Promise.all(users.map((user) => old.text(user)));
  const aliases = [...texts.join("\n").matchAll(/\b(\w+) +as +(\w+)/g)];
  // One helper may call another, or be imported under another name.
  for (const name of names) {
    for (const helper of helpers) if (helper.words.has(name)) names.add(helper.name);
    for (const [, original, alias = ""] of aliases) if (original === name) names.add(alias);
  }
  return { names: [...names], users };
}

async function helpersIn(file: string, project: Project) {
  const source = await withoutComments(file, await project.text(file));
  const parsed = await parseFile(file, source);
  const isTest = ({ name, from }: Definition) =>
    file.endsWith(".rs")
      ? /#\[[\w:]*test[^{};]*$/.test(source.slice(Math.max(0, from - 500), from))
      : (file.endsWith(".go") ? /^(Test|Example|Benchmark|Fuzz)/ : /^test/).test(name);
  return (parsed ? definitionsOf(parsed) : []).flatMap((definition) => {
    const text = source.slice(definition.from, definition.to);
    const [keyword = ""] = /(?<=^(pub\S* )?)(?!pub)\w+/.exec(text) ?? [];
    // A class or a module changes with each test in it.
    if (isTest(definition) || /^(class|mod)$/.test(keyword)) return [];
    const isFunction = /^(func|def|async|fn|macro_rules)$/.test(keyword);
    return [{ name: definition.name, isFunction, text: text.replace(/\s+/g, ""), words: new Set(text.match(/\w+/g)) }];
  });
}
