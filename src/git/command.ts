import { type ChildProcessByStdio, spawn } from "node:child_process";
import { pipeline, Readable, type Writable } from "node:stream";
import { diskFullError, environmentError, type GavelError, systemCode } from "../core/errors.ts";
import { truncateMiddle } from "../core/text.ts";

export interface GitOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  input?: string | Buffer | Readable;
  limit?: RecordLimit;
}

/** Git is stopped once a `-z` listing has more records than this. */
export interface RecordLimit {
  most: number;
  refusal(): GavelError;
}

export interface GitResult {
  ok: boolean;
  code: number | null;
  stdout: Buffer;
  stderr: string;
}

/** Variables that aim git at a repository. A hook inherits them, and they would misdirect Gavel's own calls. */
const LOCATING =
  /^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|OBJECT_DIRECTORY|SHALLOW_FILE|NAMESPACE|ATTR_SOURCE)$/;

export function gitEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATING.test(name))),
    // A replace ref would let one commit stand in for another.
    GIT_NO_REPLACE_OBJECTS: "1",
    GIT_OPTIONAL_LOCKS: "0",
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C",
  };
}

export type GitProcess = ChildProcessByStdio<Writable | null, Readable, Readable>;

export function startGit(args: string[], { cwd, env, signal }: GitOptions, stdin: "pipe" | "ignore"): GitProcess {
  const child = spawn("git", args, { cwd, env, signal, stdio: [stdin, "pipe", "pipe"], windowsHide: true });
  // When git stops reading early, its exit status tells why.
  child.stdin?.on("error", () => {});
  return child as GitProcess;
}

/** Runs git to its end, whatever its exit status. */
export function tryGit(args: string[], options: GitOptions): Promise<GitResult> {
  return new Promise((resolve, reject) => {
    const child = startGit(args, options, options.input === undefined ? "ignore" : "pipe");
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    const { input, limit } = options;
    let records = 0;
    child.stdout.on("data", (chunk: Buffer) => {
      stdout.push(chunk);
      if (!limit) return;
      for (let end = chunk.indexOf(0); end >= 0; end = chunk.indexOf(0, end + 1)) records++;
      if (records > limit.most) child.kill();
    });
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("error", (thrown) => {
      if (!options.signal?.aborted) reject(systemCode(thrown) === "ENOENT" ? gitMissing() : thrown);
    });
    child.on("close", (code) => {
      if (options.signal?.aborted) reject(options.signal.reason);
      if (limit && records > limit.most) return reject(limit.refusal());
      resolve({ ok: code === 0, code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString().trim() });
    });
    if (input instanceof Readable) pipeline(input, child.stdin as Writable, () => {});
    else child.stdin?.end(input);
  });
}

export async function git(args: string[], options: GitOptions): Promise<Buffer> {
  const result = await tryGit(args, options);
  if (!result.ok) throw gitFailed(args, result.stderr);
  return result.stdout;
}

export function gitFailed(args: string[], stderr: string): GavelError {
  if (/No space left on device|Disk quota exceeded/.test(stderr)) return diskFullError();
  const command = args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"));
  return environmentError(
    `git ${command} failed\n${truncateMiddle(stderr, 1000)}`,
    "Fix what git reports, and run again.",
  );
}

const gitMissing = () =>
  environmentError("git is not on PATH", "Install git 2.38 or later.", {
    kind: { name: "missing-program", program: "git" },
  });
