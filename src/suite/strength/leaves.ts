import { parseFile } from "../../syntax/tokens.ts";
import type { TestSources, WrittenTest } from "../test-sources.ts";

/** The tests of a file, without the groups around them. Outside JavaScript the other functions are among them. */
export async function leavesOf(sources: TestSources, file: string): Promise<WrittenTest[]> {
  const text = await sources.project.text(file);
  const all = [...(await sources.declarationsIn(file)), ...(await macroCallsIn(file, text))];
  all.sort((a, b) => a.from - b.from);
  const isGroup = (test: WrittenTest, next?: WrittenTest) => next !== undefined && next.from < test.to;
  // A function inside a test is part of that test.
  const isFunction = ({ titleSpan }: WrittenTest) =>
    !/\.[cm]?[jt]sx?$/.test(file) && /^(test\w*\(|Test[^:]*\(t)/.test(text.slice(titleSpan.from, titleSpan.to + 2));
  const leaves: WrittenTest[] = [];
  for (const [index, test] of all.entries()) {
    if ((leaves.at(-1)?.to ?? 0) > test.from) continue;
    if (!isGroup(test, all[index + 1]) || isFunction(test)) leaves.push(test);
  }
  return leaves;
}

/** Whether a leaf is no test itself. `text` is that of its file. */
export const isHelperFunction = ({ file, title, from, titleSpan }: WrittenTest, text: string): boolean =>
  file.endsWith(".rs")
    ? /^\w+$/.test(title) && !/#\[[\w:]*test/.test(text.slice(from, titleSpan.from))
    : /\.(py|go)$/.test(file) && !/^(test|Test|Example)/.test(title);

/** In Rust, a macro that is called outside any function may write tests. The call is its own title. */
async function macroCallsIn(file: string, text: string): Promise<WrittenTest[]> {
  const calls: WrittenTest[] = [];
  const parsed = file.endsWith(".rs") ? await parseFile(file, text) : undefined;
  parsed?.tree.iterate({
    enter({ name, from, to }) {
      const titleSpan = { from, to: from };
      if (name === "MacroInvocation")
        calls.push({ file, from, to, titleSpan, title: text.slice(from, to), isPattern: false, parents: [] });
      return name !== "FunctionItem";
    },
  });
  return calls;
}
