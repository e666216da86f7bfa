import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { findCheckout } from "../../src/git/checkout.ts";
import { Store } from "../../src/git/store.ts";
import { bundled } from "./bundle.ts";
import { newFolder, writeFiles } from "./folders.ts";

/** No token, address or git setting of the developer's reaches a test. */
export const TEST_ENV = {
  PATH: process.env.PATH,
  HOME: newFolder(),
  SYSTEMROOT: process.env.SYSTEMROOT,
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? path.join(os.homedir(), ".rustup"),
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Tester",
  GIT_AUTHOR_EMAIL: "tester@example.com",
  GIT_COMMITTER_NAME: "Tester",
  GIT_COMMITTER_EMAIL: "tester@example.com",
};

/** Starts a program; `done` resolves to its status and output. */
export function start(program, args, { cwd, env } = {}) {
  const child = spawn(program, args, { cwd, env: { ...TEST_ENV, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const done = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { child, done: done.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}

export function readRows(file) {
  const lines = fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n") : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** A real repository in a temporary folder. */
export class Repository {
  constructor(root = newFolder()) {
    this.root = root;
  }

  static with(files, ...initFlags) {
    const repository = new Repository();
    repository.git("init", "--quiet", "--template=", "--initial-branch=main", ...initFlags);
    return repository.commit(files);
  }

  copy() {
    const root = newFolder();
    fs.cpSync(this.root, root, { recursive: true, verbatimSymlinks: true });
    return new Repository(root);
  }

  git(...args) {
    const options = { cwd: this.root, env: TEST_ENV, encoding: "utf8", stdio: "pipe" };
    return execFileSync("git", ["-c", "gc.auto=0", "-c", "maintenance.auto=false", ...args], options).trim();
  }

  id(revision = "HEAD") {
    return this.git("rev-parse", revision);
  }

  path(file) {
    return path.join(this.root, file);
  }

  read(file) {
    return fs.readFileSync(this.path(file), "utf8");
  }

  write(files) {
    writeFiles(this.root, files);
    return this;
  }

  commit(files = {}) {
    this.write(files).git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message=Change");
    return this;
  }

  /** Goes to a branch, and makes it if it is new. */
  on(branch) {
    this.git("switch", "--quiet", ...(this.git("branch", "--list", branch) ? [] : ["--create"]), branch);
    return this;
  }

  /** For tests that call modules directly. Not for concurrent tests, which vitest cannot tell apart. */
  async store() {
    const store = new Store(await findCheckout(this.root, TEST_ENV), path.join(newFolder(), "git"));
    onTestFinished(() => store.close());
    return store;
  }

  start(args, options) {
    return start(process.execPath, [bundled("cli.js"), ...args], { cwd: this.root, ...options });
  }

  cli(args, options) {
    return this.start(args, options).done;
  }

  /** Runs a command that judges. `errors` and `warnings` are the distinct codes, sorted. */
  async judge(args, options) {
    const out = newFolder();
    const result = await this.cli([...args, "--json", "--out", out], options);
    if (!result.stdout.startsWith("{")) throw new Error(`no report: ${result.stdout}${result.stderr}`);
    const report = JSON.parse(result.stdout);
    const codes = (level) => [...new Set(report.findings.filter((f) => f.level === level).map((f) => f.code))].sort();
    return {
      ...result,
      out,
      report,
      rows: readRows(path.join(out, "ledger.jsonl")),
      errors: codes("error"),
      warnings: codes("warning"),
      found: (code) => report.findings.filter((finding) => finding.code === code),
      statuses: Object.fromEntries(report.checkpoints.map(({ id, status }) => [id, status])),
    };
  }

  gate(args = [], options = {}) {
    return this.judge(["gate", "--base", "main", "--head", "HEAD", ...args], options);
  }

  /** Runs a command that must pass, and commits what it wrote. */
  async land(...args) {
    const { status, report } = await this.judge(args);
    if (status !== 0) throw new Error(`gavel ${args.join(" ")}: ${JSON.stringify(report.findings, null, 2)}`);
    return this.commit();
  }
}
