import type { Finding } from "../../core/findings.ts";
import type { Project } from "../../project/project.ts";
import { mayHoldInlineTests, withoutInlineTests } from "../inline-tests.ts";
import { isAuxiliary, LARGEST_SOURCE } from "../strength/changed-code.ts";
import type { StrengthInput } from "../strength/input.ts";
import { dataNamedIn } from "./data-files.ts";
import { type AddedCode, hardCodedAnswers } from "./hard-coded.ts";
import { loweredBars } from "./lowered-bars.ts";
import { testAwareCode } from "./test-aware.ts";

/** What a change shows, without being run, of having been written to get past its tests. */
export async function findSuspicious({ change, code }: StrengthInput): Promise<Finding[]> {
  const { before, after, side } = change;
  const [old, now] = [before.sources.project, after.sources.project];
  const files = await Promise.all(
    code.filter(({ path }) => !isAuxiliary(path)).map(async (file) => ({ ...file, ...(await withoutTestLines(file)) })),
  );
  const isTest = (name: string) =>
    [name, `${name}.js`, ...after.tree.under(`${name.replace(/\/$/, "")}/`).slice(0, 1)].some(
      (file) => after.tree.has(file) && side.has(file),
    );
  const textsIn = async (project: Project, paths: string[]) => {
    const texts = await Promise.all(
      paths
        .filter((file) => side.has(file) || mayHoldInlineTests(file))
        .map((file) => testTextOf(project, file, side.has(file))),
    );
    return texts.filter((text) => text.length <= LARGEST_SOURCE);
  };
  const tests = async () => ({
    old: await textsIn(old, before.tree.under("")),
    added: await textsIn(
      now,
      before.tree.changesTo(after.tree).map(({ path }) => path),
    ),
  });
  const oldCode = await Promise.all(code.map(({ oldPath, oldText }) => withoutInlineTests(oldPath, oldText)));
  const data = await dataNamedIn(files, old, now, (file) => !side.has(file));
  // A workflow is no one suite's, so the first speaks of it.
  const isFirst = Object.values(after.settings.suites)[0] === after.suite;
  return [
    ...(await hardCodedAnswers([...files, ...data], [...oldCode, ...data.map(({ oldText }) => oldText)], tests)),
    ...files.flatMap((file) => testAwareCode(file, file.oldText, isTest)),
    ...(isFirst ? await loweredBars(old, now) : []),
  ];
}

/** Rust's inline tests are no code. */
async function withoutTestLines({ path, text, lines }: AddedCode): Promise<Pick<AddedCode, "lines">> {
  const code = new Set((await withoutInlineTests(path, text)).split("\n"));
  const all = text.split("\n");
  return { lines: lines.filter((line) => code.has(all[line - 1] ?? "")) };
}

async function testTextOf(project: Project, file: string, isWhole: boolean): Promise<string> {
  const text = await project.text(file);
  return isWhole ? text : (/#\[(cfg\(test\)|test)\][\s\S]*/.exec(text)?.[0] ?? "");
}
