import fs from "node:fs";
import path from "node:path";

/** Where programs are looked for. Tests give another platform and other files. */
export interface Search {
  cwd: string;
  env: NodeJS.ProcessEnv;
  platform?: NodeJS.Platform;
  isProgram?(file: string): boolean;
}

/** The file that a command's name or path stands for. */
export function findProgram(program: string, search: Search): string | undefined {
  const { cwd, env, platform = process.platform, isProgram = isExecutable } = search;
  const windows = platform === "win32";
  const paths = windows ? path.win32 : path.posix;
  const folders = (windows ? /[\\/]/ : /\//).test(program)
    ? [cwd]
    : ((windows ? variable(env, "PATH") : env.PATH) ?? "").split(paths.delimiter).filter(Boolean);
  const names = windows ? windowsNames(program) : [program];
  return folders
    .flatMap((folder) => names.map((name) => paths.resolve(cwd, windows ? folder.replaceAll('"', "") : folder, name)))
    .find((file) => isProgram(file));
}

/** Windows does not mind the case of a variable's name. */
export function variable(env: NodeJS.ProcessEnv, name: string): string | undefined {
  return env[name] ?? Object.entries(env).find(([other]) => other.toUpperCase() === name.toUpperCase())?.[1];
}

export function isExecutable(file: string): boolean {
  try {
    if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    fs.accessSync(file, fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** npm puts a shell script with no extension beside each `.cmd` shim, and Windows cannot start that one. */
function windowsNames(program: string): string[] {
  const extensions = [".com", ".exe", ".bat", ".cmd"];
  if (extensions.includes(path.win32.extname(program).toLowerCase())) return [program];
  return extensions.map((extension) => program + extension);
}
