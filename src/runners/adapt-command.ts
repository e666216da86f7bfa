import path from "node:path";
import { invalidError } from "../core/errors.ts";
import { shellQuote } from "../core/text.ts";
import { after, type Splice, simpleCommands, spliced, type Word } from "../parse/shell-words.ts";
import type { Project } from "../project/project.ts";
import { type ScriptCall, scriptCallOf } from "./package-script.ts";
import { namingEdits, programOf, RUNNERS, type TestRunner, UNITTEST } from "./registry.ts";

/** The user's test command, made to name its cases. */
export interface TestCommand {
  text: string;
  runners: TestRunner[];
  /** Each simple command as it was typed, with the folder in which it runs. */
  typed: { folder: string; words: string[] }[];
}

/** Programs that run their arguments. After any other, as in `echo jest`, a runner's name is only a word. */
const LAUNCHERS =
  /^(npx|npm|pnpm|yarn|corepack|node|tsx|nyc|c8|cross-env|dotenv|env|exec|time|timeout|xvfb-run|python[\d.]*|py|uvx?|poetry|pipenv|pdm|coverage|cargo|go)$/;
const MOST_NESTED_SCRIPTS = 8;

export async function adaptTestCommand(project: Project, command: string): Promise<TestCommand> {
  const adapter = new Adapter(project);
  const text = await adapter.adapt(command, ".", 0);
  const typed = typedIn(command, ".");
  if (typed.length === 0) throw invalidError("the test command is empty", 'Give one, as in --test "npm test".');
  return { text, runners: [...new Set(adapter.found)], typed };
}

class Adapter {
  readonly found: TestRunner[] = [];
  readonly #project: Project;

  constructor(project: Project) {
    this.#project = project;
  }

  async adapt(command: string, cwd: string, depth: number): Promise<string> {
    if (depth > MOST_NESTED_SCRIPTS)
      throw invalidError("the package's scripts call each other without end", "Mend them.");
    const edits: Splice[] = [];
    for (const { folder, words } of placed(command, cwd)) {
      const inner = innerCommandOf(words);
      const call = await scriptCallOf(this.#project, words, folder);
      if (inner) edits.push(...(await this.#inner(inner, folder, depth)));
      else if (call) edits.push(...(await this.#script(command, words, call, folder, depth)));
      // The verifier runs under sh, which may know it only as a dot.
      else if (words[0]?.value === "source") edits.push({ ...words[0], text: "." });
      else edits.push(...(await this.#direct(words, folder)));
    }
    return spliced(command, edits);
  }

  async #inner(word: Word, folder: string, depth: number): Promise<Splice[]> {
    const text = await this.adapt(word.value, folder, depth + 1);
    return text === word.value ? [] : [{ ...word, text: shellQuote(text) }];
  }

  async #direct(words: Word[], folder: string): Promise<Splice[]> {
    const values = words.map(({ value }) => value);
    const first = values.findIndex((value) => !/^\w+=/.test(value));
    const launcher = programOf(values[first]);
    const reach = LAUNCHERS.test(launcher) ? values.length : first + 1;
    for (const runner of RUNNERS) {
      const at = values.findIndex((_, index) => index >= first && index < reach && runner.isAt(values, index));
      if (at < 0) continue;
      const edits = namingEdits(runner, words, at, this.found.push(runner));
      if (launcher === "npm" && !values.includes("--")) edits.push(after(words[at - 1] as Word, " --"));
      if (runner.name === "node:test" && values.some((value) => value.startsWith("NODE_OPTIONS=")))
        edits.push(after(words[at] as Word, " --test-reporter=tap"));
      return edits;
    }
    const script = launcher.startsWith("python") ? values.findIndex((value) => value.endsWith(".py")) : -1;
    const source = script < 0 ? "" : await this.#project.text(path.posix.join(folder, values[script] as string));
    return source.includes("unittest.main(") ? namingEdits(UNITTEST, words, script, this.found.push(UNITTEST)) : [];
  }

  /** Keeps the call where flags can be handed on, so that the contract follows later changes to the script. */
  async #script(command: string, words: Word[], call: ScriptCall, cwd: string, depth: number): Promise<Splice[]> {
    const args = call.args.map(({ start, end }) => ` ${command.slice(start, end)}`).join("");
    const adapted = [];
    for (const script of call.scripts) {
      const before = script.body.trimEnd() + args;
      const count = this.found.length;
      const text = await this.adapt(before, script.folder, depth + 1);
      const added = text.startsWith(before) ? text.slice(before.length) : undefined;
      adapted.push({ ...script, text, added, known: this.found.length > count });
    }
    if (!adapted.some(({ known }) => known)) return [];
    const last = words.at(-1) as Word;
    const added = adapted[0]?.added;
    if (added !== undefined && adapted.every((script) => script.added === added) && !hidesOutput(call)) {
      const needsDashes =
        added && programOf(call.manager.value) === "npm" && !words.some(({ value }) => value === "--");
      return [after(last, `${needsDashes ? " --" : ""}${added}`)];
    }
    return [{ start: call.manager.start, end: last.end, text: inlined(adapted, cwd) }];
  }
}

/** One command that does what these scripts do, and runs them all even if one fails. */
function inlined(scripts: { folder: string; pre?: string; text: string }[], cwd: string): string {
  const bodies = scripts.map(({ folder, pre, text }) =>
    [
      ...(folder === cwd ? [] : [`cd ${shellQuote(path.posix.relative(cwd, folder))} || exit`]),
      'PATH="$PWD/node_modules/.bin:$PATH"',
      ...(pre ? [`(${pre}) || exit`] : []),
      text,
    ].join("; "),
  );
  const each = `failed=0\n${bodies.map((body) => `(${body}) || failed=1\n`).join("")}exit $failed`;
  return `sh -c ${shellQuote(bodies.length === 1 ? (bodies[0] as string) : each)}`;
}

/** Across packages, pnpm and Yarn put a prefix on each line or stop at the first package that fails. */
function hidesOutput({ manager, acrossPackages, scripts }: ScriptCall): boolean {
  return acrossPackages && scripts.length > 1 && programOf(manager.value) !== "npm";
}

/** The quoted command in `sh -c '...'`. */
function innerCommandOf(words: Word[]): Word | undefined {
  const shell = words.findIndex(({ value }) => /^(ba|da|z)?sh$/.test(programOf(value)));
  const flag = words.findIndex(({ value }, index) => index > shell && /^-[a-z]*c$/.test(value));
  return shell < 0 || flag < 0 ? undefined : words[flag + 1];
}

function typedIn(command: string, cwd: string): TestCommand["typed"] {
  return placed(command, cwd).flatMap(({ folder, words }) => {
    const inner = innerCommandOf(words);
    return inner ? typedIn(inner.value, folder) : [{ folder, words: words.map(({ value }) => value) }];
  });
}

function placed(command: string, cwd: string): { folder: string; words: Word[] }[] {
  const commands = simpleCommands(command);
  if (!commands) throw invalidError(`a quote is left open in: ${command}`, "Give a command that a shell can read.");
  let folder = cwd;
  return commands.flatMap((words) => {
    if (words[0]?.value !== "cd") return [{ folder, words }];
    const target = words[1]?.value ?? ".";
    folder = path.posix.isAbsolute(target) ? target : path.posix.join(folder, target);
    return [];
  });
}
