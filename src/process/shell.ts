/** Runs `script` in a POSIX shell, with `args` as "$@". On Windows, `run` takes `sh` to mean Git Bash. */
export function shellArgv(script: string, args: string[] = []): string[] {
  return ["sh", "-c", script, "sh", ...args];
}
