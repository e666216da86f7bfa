import { win32 } from "node:path";
import { environmentError } from "../core/errors.ts";
import { findProgram, isExecutable, type Search, variable } from "./programs.ts";

export interface Launch {
  file: string;
  args: string[];
  /** The arguments are quoted already. */
  verbatim?: boolean;
}

/** The `bash` on PATH is often WSL's, which runs in another system, so this starts from where git is. */
export function findGitBash(search: Search): string {
  const { env, isProgram = isExecutable } = search;
  const git = findProgram("git", { ...search, platform: "win32" });
  const below = (name: string, folder: string) => {
    const parent = variable(env, name);
    return parent ? [win32.join(parent, folder)] : [];
  };
  const bash = [
    ...(git ? [win32.join(git, "../.."), win32.join(git, "../../..")] : []),
    ...below("ProgramFiles", "Git"),
    ...below("ProgramFiles(x86)", "Git"),
    ...below("LOCALAPPDATA", "Programs/Git"),
  ]
    .map((root) => win32.join(root, "bin/bash.exe"))
    .find((file) => isProgram(file));
  if (!bash) throw environmentError("cannot find Git Bash", "Install Git for Windows, and put its git.exe on PATH.");
  return bash;
}

/** How Windows starts `argv`, or nothing if the program is not there. */
export function windowsLaunch([program = "", ...args]: string[], search: Search): Launch | undefined {
  const file = findWindowsProgram(program, search);
  if (!file) return undefined;
  if (/bash\.exe$/i.test(file)) return { file, args: args.map(quote), verbatim: true };
  if (!/\.(cmd|bat)$/i.test(file)) return { file, args };
  if (args.some((arg) => /[\r\n]/.test(arg))) {
    throw environmentError(`${file} cannot take an argument with a line break`, "Give that text on standard input.");
  }
  // cmd.exe reads the arguments twice: here, and where the shim hands them on as %*.
  const line = [escapeForCmd(file), ...args.map((arg) => escapeForCmd(escapeForCmd(quote(arg))))].join(" ");
  const shell = variable(search.env, "ComSpec") ?? "cmd.exe";
  return { file: shell, args: ["/d", "/s", "/c", `"${line}"`], verbatim: true };
}

/** Takes the names that shebangs use for what Windows has in their place. */
export function findWindowsProgram(program: string, search: Search): string | undefined {
  const find = (name: string) => findProgram(name, { ...search, platform: "win32" });
  const name = program.replace(/^\/(usr\/)?bin\//, "");
  if (name === "sh" || name === "bash") return findGitBash(search);
  return find(name) ?? (name === "python3" ? find("python") : undefined);
}

/** Always in quotes, since Git Bash expands wildcards and braces in an argument that has none. */
const quote = (arg: string) =>
  `"${arg.replace(/(\\*)("|$)/g, (_, slashes, end) => slashes + slashes + (end && '\\"'))}"`;

const escapeForCmd = (text: string) => text.replace(/[ !"%&(),;<=>^|]/g, "^$&");
