import path from "node:path";
import { invalidError } from "../core/errors.ts";
import { shellQuote } from "../core/text.ts";
import { after, replacing, type Word } from "../parse/shell-words.ts";
import { type Splice, spliced } from "../parse/splice.ts";
import type { Project } from "../project/project.ts";
import { unittest } from "./adapters/unittest.ts";
import { type PackageScript, type ScriptCall, scriptCallOf } from "./package-script.ts";
import { RUNNERS } from "./registry.ts";
import { programOf, type TestRunner } from "./runner.ts";
import { asScriptCalls } from "./script-lists.ts";
import { innerCommandOf, LAUNCHERS, type PlacedCommand, placedCommands, programAt } from "./shell-command.ts";

/** A simple command that starts a test runner, which the word at `at` names. */
export interface RunnerCall extends PlacedCommand {
  runner: TestRunner;
  at: number;
  /** Counts the calls of the whole command, from 1. */
  serial: number;
}

/** What to do with each simple command that a test command leads to. */
export interface Rewrites {
  runner(call: RunnerCall): Splice[];
  /** With this, every package script is written out in place of its call, so that all of it can be rewritten. */
  other?(command: PlacedCommand): Splice[];
}

export interface RewrittenCommand {
  text: string;
  calls: RunnerCall[];
  others: PlacedCommand[];
  /** The package scripts that lead to a runner. */
  scripts: PackageScript[];
}

const MOST_NESTED_SCRIPTS = 8;

/** Follows a shell command through `cd`, `sh -c` and package scripts, and leaves all else as it was typed. */
export async function rewriteCommand(
  project: Project,
  command: string,
  cwd: string,
  rewrites: Rewrites,
): Promise<RewrittenCommand> {
  const rewriter = new Rewriter(project, rewrites);
  const text = await rewriter.rewrite(command, cwd, 0);
  return { text, calls: rewriter.calls, others: rewriter.others, scripts: rewriter.scripts };
}

class Rewriter {
  readonly calls: RunnerCall[] = [];
  readonly others: PlacedCommand[] = [];
  readonly scripts: PackageScript[] = [];
  readonly #project: Project;
  readonly #rewrites: Rewrites;

  constructor(project: Project, rewrites: Rewrites) {
    this.#project = project;
    this.#rewrites = rewrites;
  }

  async rewrite(command: string, cwd: string, depth: number): Promise<string> {
    if (depth > MOST_NESTED_SCRIPTS)
      throw invalidError(
        "the package's scripts call each other without end",
        "Remove the circular call from `scripts` in package.json.",
      );
    const edits: Splice[] = [];
    for (const { folder, words } of placedCommands(command, cwd)) {
      const inner = innerCommandOf(words);
      const call = await scriptCallOf(this.#project, words, folder);
      const listed = this.#rewrites.other && (await asScriptCalls(this.#project, { folder, words }));
      if (inner) edits.push(...(await this.#inner(inner, folder, depth)));
      else if (listed) edits.push(replacing(words, `{ ${await this.rewrite(listed, folder, depth + 1)}; }`));
      else if (call) edits.push(...(await this.#script(command, { folder, words }, call, depth)));
      // The command runs under sh, which may know it only as a dot.
      else if (words[0]?.value === "source") edits.push({ ...words[0], text: "." });
      else edits.push(...(await this.#direct({ folder, words })));
    }
    return spliced(command, edits);
  }

  async #inner(word: Word, folder: string, depth: number): Promise<Splice[]> {
    const text = await this.rewrite(word.value, folder, depth + 1);
    return text === word.value ? [] : [{ ...word, text: shellQuote(text) }];
  }

  async #direct(command: PlacedCommand): Promise<Splice[]> {
    const found = await runnerIn(this.#project, command);
    if (!found) {
      this.others.push(command);
      return this.#rewrites.other?.(command) ?? [];
    }
    const call = { ...command, ...found, serial: this.calls.length + 1 };
    this.calls.push(call);
    return [...this.#rewrites.runner(call), ...dashesFor(call)];
  }

  async #script(command: string, { folder, words }: PlacedCommand, call: ScriptCall, depth: number): Promise<Splice[]> {
    const writesOut = this.#rewrites.other !== undefined;
    const args = call.args.map(({ start, end }) => ` ${command.slice(start, end)}`).join("");
    const scripts = [];
    for (const script of call.scripts) {
      const rewrite = (text: string) => this.rewrite(text, script.folder, depth + 1);
      const before = script.body.trimEnd() + args;
      const count = this.calls.length;
      const pre = writesOut && script.pre ? await rewrite(script.pre) : script.pre;
      const text = await rewrite(before);
      const post = writesOut && script.post ? await rewrite(script.post) : undefined;
      const added = text.startsWith(before) ? text.slice(before.length) : undefined;
      if (this.calls.length > count) this.scripts.push(script);
      scripts.push({ ...script, pre, text, post, added, known: this.calls.length > count });
    }
    const last = words.at(-1) as Word;
    if (!writesOut) {
      if (!scripts.some(({ known }) => known)) return [];
      // The call stays where flags can be handed on, so that a contract follows later changes to the script.
      const added = scripts[0]?.added;
      if (added !== undefined && scripts.every((script) => script.added === added) && !hidesOutput(call)) {
        const needsDashes =
          added && programOf(call.manager.value) === "npm" && !words.some(({ value }) => value === "--");
        return [after(last, `${needsDashes ? " --" : ""}${added}`)];
      }
    }
    const bodies = scripts.map((script) => scriptBody(script, folder, writesOut));
    // Yarn from version 2 may keep no node_modules, and then only it can find the programs.
    const isYarn = writesOut && programOf(call.manager.value) === "yarn" && this.#project.tree.has(".yarnrc.yml");
    return [{ start: call.manager.start, end: last.end, text: `${isYarn ? "yarn exec " : ""}${runAll(bodies)}` }];
  }
}

/** `npm exec` would take the runner's flags for its own. So would c8, where a flag of its own stands before the program. */
function dashesFor({ words, at }: RunnerCall): Splice[] {
  const values = words.map(({ value }) => value);
  if (values.includes("--")) return [];
  if (programOf(values[programAt(values)]) === "npm") return [after(words[at - 1] as Word, " --")];
  const c8 = values.findIndex((value) => programOf(value) === "c8");
  const program = values.findIndex((value, index) => index > c8 && (index === at || LAUNCHERS.test(programOf(value))));
  const before = words[program - 1];
  return c8 >= 0 && c8 < at && before?.value.startsWith("-") ? [after(before, " --")] : [];
}

async function runnerIn(
  project: Project,
  { folder, words }: PlacedCommand,
): Promise<Pick<RunnerCall, "runner" | "at"> | undefined> {
  const values = words.map(({ value }) => value);
  const first = programAt(values);
  const launcher = programOf(values[first]);
  const reach = LAUNCHERS.test(launcher) ? values.length : first + 1;
  for (const runner of RUNNERS) {
    const at = values.findIndex((_, index) => index >= first && index < reach && runner.isAt(values, index));
    if (at >= 0) return { runner, at };
  }
  const at = launcher.startsWith("python") ? values.findIndex((value) => value.endsWith(".py")) : -1;
  const source = at < 0 ? "" : await project.text(path.posix.join(folder, values[at] as string));
  return source.includes("unittest.main(") ? { runner: unittest, at } : undefined;
}

/** The edits that take out the flags which the runner must not get, and add `added` after its own arguments. */
export function flagEdits({ runner, words, at }: RunnerCall, added: string[], removed: Word[] = []): Splice[] {
  const edits: Splice[] = [];
  let last = words[at] as Word;
  let passedOn = false;
  for (let index = at + 1; index < words.length; index++) {
    const word = words[index] as Word;
    const start = (words[index - 1] as Word).end;
    const takesValue = runner.dropsWithValue?.test(word.value);
    if (takesValue && !word.value.includes("=")) index++;
    if (takesValue || runner.drops?.test(word.value) || removed.includes(word))
      edits.push({ start, end: (words[index] ?? word).end, text: "" });
    else if (word.value === "--" || word.value === "-args") passedOn = true;
    else if (!passedOn) last = word;
  }
  // Last, so that it is made after a removal that starts at the same place.
  return [...edits, after(last, added.map((word) => ` ${word}`).join(""))];
}

/** What the package manager would do for one script. `text` takes the place of its body. */
function scriptBody(script: PackageScript & { text: string }, cwd: string, withVariables: boolean): string {
  const { folder, pre, text, post, variables } = script;
  const exports = Object.entries(variables).map(([name, value]) => `${name}=${shellQuote(value)}`);
  return [
    ...(folder === cwd ? [] : [`cd ${shellQuote(path.posix.relative(cwd, folder))} || exit`]),
    'PATH="$PWD/node_modules/.bin:$PATH"',
    ...(withVariables ? [`export ${exports.join(" ")}`] : []),
    ...(pre ? [`(${pre}) || exit`] : []),
    post ? `(${text}) || exit; ${post}` : text,
  ].join("; ");
}

/** One command that runs them all, even if one fails. */
function runAll(bodies: string[]): string {
  const each = `failed=0\n${bodies.map((body) => `(${body}) || failed=1\n`).join("")}exit $failed`;
  return `sh -c ${shellQuote(bodies.length === 1 ? (bodies[0] as string) : each)}`;
}

/** Across packages, pnpm and Yarn put a prefix on each line or stop at the first package that fails. */
function hidesOutput({ manager, acrossPackages, scripts }: ScriptCall): boolean {
  return acrossPackages && scripts.length > 1 && programOf(manager.value) !== "npm";
}
