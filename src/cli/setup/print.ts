import { formatList } from "../../core/text.ts";
import { LAW_DIR } from "../../law/paths.ts";
import type { Project } from "../../project/project.ts";
import { oneLine } from "../../report/escape.ts";
import type { NextStep, SetupResult } from "../../setup/result.ts";
import type { PlainOptions } from "../options.ts";
import { printJson } from "../output.ts";

export async function inProject<T>(body: (project: Project) => Promise<T>): Promise<T> {
  const { withProject } = await import("../../project/project.ts");
  return withProject({ cwd: process.cwd(), env: process.env }, body);
}

/** Runs a command that writes into the checkout, and says what it did and what comes next. */
export async function scaffoldAndPrint(options: PlainOptions, work: (project: Project) => Promise<SetupResult>) {
  const outcome = await inProject(async (project) => withIgnoredNote(project, await work(project)));
  const { written, kept, moved, notes, next } = outcome;
  const files = [
    ...written.map((file) => `wrote  ${file}`),
    ...moved.map(({ from, to }) => `moved  ${from} to ${to}`),
    ...kept.map((file) => `kept   ${file}`),
  ];
  printPlain(options, outcome, [files, notes, stepLines(next)]);
}

/** A file that git ignores does not exist for Gavel, and would be missed only later. */
async function withIgnoredNote(project: Project, outcome: SetupResult): Promise<SetupResult> {
  const made = [...outcome.written, ...outcome.moved.map(({ to }) => to)];
  const ignored = await project.ignored(made.filter((file) => file.startsWith(`${LAW_DIR}/`)));
  if (ignored.length === 0) return outcome;
  const note = `Git ignores ${formatList(ignored)}, and so will Gavel. Add a line such as !${LAW_DIR}/** to .gitignore.`;
  return { ...outcome, notes: [...outcome.notes, note] };
}

/** Prints the document or, for a person, the paragraphs. */
export function printPlain({ json }: PlainOptions, document: object, paragraphs: string[][], status = 0): void {
  const shown = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.map(oneLine).join("\n"));
  if (json) printJson({ version: 1, ...document });
  else process.stdout.write(`${shown.join("\n\n")}\n`);
  process.exitCode = status;
}

export function stepLines(steps: NextStep[]): string[] {
  const lines = steps.flatMap(({ text, command }, index) => [
    steps.length > 1 ? `  ${index + 1}. ${text}` : `  ${text}`,
    ...(command?.split("\n") ?? []).map((line) => `       ${line}`),
  ]);
  return ["Next:", ...lines];
}
