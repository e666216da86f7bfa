// Programs that run package scripts by name, and would hide from Gavel what those do.
import { fitsWildcard, shellQuote } from "../core/text.ts";
import { readManifest } from "../project/package-json.ts";
import type { Project } from "../project/project.ts";
import { programOf } from "./runner.ts";
import type { PlacedCommand } from "./shell-command.ts";

const LISTERS = /^(npm-run-all2?|run-[sp])$/;
/** With any other flag, such as `--race`, one script may be a server that never ends. */
const HARMLESS =
  /^(-[spclnS]+|--(serial|sequential|parallel|continue-on-error|silent|print-(label|name)|aggregate-output|max-parallel=\d+))$/;

/** The same as plain calls of npm, one after another, for `run-s lint test:*` or `node --run test`. */
export async function asScriptCalls(project: Project, { folder, words }: PlacedCommand): Promise<string | undefined> {
  const values = words.map(({ value }) => value);
  const [program, ...args] = values.slice(values[0] === "npx" ? 1 : 0);
  const isNode = programOf(program) === "node" && args[0] === "--run" && args.length === 2;
  if (!isNode && !LISTERS.test(programOf(program))) return undefined;
  const tasks = isNode ? args.slice(1) : args.filter((word) => !HARMLESS.test(word));
  const names = Object.keys((await readManifest(project, folder)).scripts);
  const calls = tasks.map((task) => {
    const [, pattern = "", rest = ""] = /^(\S*)(.*)$/s.exec(task) ?? [];
    // One star stays within a part of the name, and two do not.
    const hasDepth = (name: string) => pattern.includes("**") || name.split(":").length === pattern.split(":").length;
    const chosen = names.filter((name) => hasDepth(name) && fitsWildcard(name, pattern));
    return chosen.map((name) => `npm run ${shellQuote(name)}${rest}`);
  });
  return calls.length > 0 && calls.every((some) => some.length > 0)
    ? [...new Set(calls.flat())].join(" && ")
    : undefined;
}
