import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { environmentError, GavelError, valueOrError } from "../core/errors.ts";
import { truncateMiddle } from "../core/text.ts";
import { run } from "../process/run.ts";
import { gitFailed } from "./command.ts";
import { isShallow } from "./merge.ts";
import type { Store } from "./store.ts";

export interface RemoteOptions {
  /** A remote of the checkout, or an address. */
  source: string;
  /** Git settings for the processes that reach the remote, and for no other. Credentials go here. */
  config?: [key: string, value: string][];
  /** For one git process. */
  timeoutSeconds?: number;
}

const FIRST_DEPTH = 16;
/** The last is git's own word for all of the history. */
const DEEPENINGS = ["--deepen=64", "--deepen=256", "--deepen=1024", "--deepen=4096", "--depth=2147483647"];
const FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--refmap="];
const PUSH = ["push", "--quiet", "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
const LISTING_BYTES = 16 * 1024 * 1024;
const ATTEMPTS = 3;
const TRANSIENT =
  /error: 5\d\d|error: 429|HTTP 5\d\d|RPC failed|early EOF|Connection reset|Empty reply|Could not resolve/;

/** Moves commits between a remote and a store. The checkout's refs, objects and depth stay as they were. */
export class Remote {
  readonly #store: Store;
  readonly #options: RemoteOptions;
  #refs = 0;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(store: Store, options: RemoteOptions) {
    this.#store = store;
    this.#options = options;
  }

  /** The remote's refs below a prefix such as `refs/heads/topic/`, with their ids. */
  async list(prefix: string): Promise<{ ref: string; id: string }[]> {
    const listing = await this.#reach(["ls-remote", "--refs", "--", this.#options.source, `${prefix}*`]);
    // A pattern also matches the tail of a longer name.
    return linesOf(listing)
      .map((line) => line.split("\t"))
      .flatMap(([id = "", ref = ""]) => (ref.startsWith(prefix) ? [{ ref, id }] : []));
  }

  /** Fetches fully qualified refs or ids, and gives their commits. */
  async fetch<const Names extends readonly string[]>(...names: Names): Promise<{ [K in keyof Names]: string }> {
    // A depth also cuts history that is there already: that of a full clone, or what an earlier fetch brought.
    const depth = this.#refs === 0 && isShallow(this.#store) ? [`--depth=${FIRST_DEPTH}`] : [];
    const targets = names.map(() => `refs/fetched/${this.#refs++}`);
    await this.#fetch(
      depth,
      names.map((name, index) => `+${name}:${targets[index]}`),
    );
    const commits = await this.#lines(["rev-parse", ...targets.map((ref) => `${ref}^{commit}`)]);
    return commits as { [K in keyof Names]: string };
  }

  /**
   * Fetches what it takes to merge two commits, and to read each commit of `base..head`.
   * Gives their merge bases: none if they share no history.
   */
  async connect(base: string, head: string): Promise<string[]> {
    for (const deepening of DEEPENINGS) {
      if (!isShallow(this.#store) || (await this.#isWhole([base, head]))) break;
      await this.#fetch([deepening], [base, head]);
    }
    const mergeBases = await this.#mergeBases([base, head]);
    if (await this.#isPartial()) {
      const between = await this.#lines(["rev-list", "--boundary", head, `^${base}`]);
      await this.#fill([base, head, ...mergeBases, ...between.map((line) => line.replace("-", ""))]);
    }
    return mergeBases;
  }

  /** Moves a ref of the remote forward, and never by force. Resolves to the error if the remote rejects that. */
  async push(commit: string, ref: string): Promise<GavelError | undefined> {
    const pushed = await valueOrError(() => this.#reach([...PUSH, "--", this.#options.source, `${commit}:${ref}`]));
    if (!(pushed instanceof GavelError)) return undefined;
    if (pushed.kind?.name === "push-rejected") return pushed;
    throw pushed;
  }

  /** Behind a shallow boundary there may be a nearer merge base, and a merge from the wrong one gives the wrong tree. */
  async #isWhole(tips: string[]): Promise<boolean> {
    const mergeBases = await this.#mergeBases(tips);
    if (mergeBases.length === 0) return false;
    const boundary = new Set(linesOf(fs.readFileSync(path.join(this.#store.dir, "shallow"), "utf8")));
    const between = await this.#lines(["rev-list", ...tips, "--not", ...mergeBases]);
    if (between.some((commit) => boundary.has(commit))) return false;
    // Git first merges several merge bases with each other.
    return mergeBases.length === 1 || this.#isWhole(mergeBases);
  }

  async #mergeBases(tips: string[]): Promise<string[]> {
    const args = ["merge-base", "--all", "--octopus", ...tips];
    const { code, stdout, stderr } = await this.#store.tryGit(args);
    if (code !== 0 && code !== 1) throw gitFailed(args, stderr);
    return linesOf(stdout.toString());
  }

  async #isPartial(): Promise<boolean> {
    return (await this.#store.tryGit(["config", "--get-regexp", "^remote\\..*\\.promisor$"])).ok;
  }

  /** Git would fetch a partial clone's missing files by itself, but one at a time and without the credentials. */
  async #fill(commits: string[]): Promise<void> {
    // Missing trees come first, and only then show which of their files are missing.
    for (let round = 0; round < 2; round++) {
      const args = ["rev-list", "--objects", "--no-walk", "--no-object-names", "--missing=print", "--stdin"];
      const objects = await this.#lines(args, `${commits.join("\n")}\n`);
      const missing = objects.filter((line) => line.startsWith("?")).map((line) => line.slice(1));
      if (missing.length === 0) return;
      await this.#fetch(["--filter=blob:none"], missing, [["fetch.negotiationAlgorithm", "noop"]]);
    }
  }

  async #lines(args: string[], input?: string): Promise<string[]> {
    return linesOf(await this.#store.git(args, { input }));
  }

  /** One at a time, since git locks the shallow file. */
  #fetch(flags: string[], refspecs: string[], config?: RemoteOptions["config"]): Promise<string> {
    const args = [...FETCH, ...flags, "--stdin", "--", this.#options.source];
    const fetched = this.#turn.then(() => this.#reach(args, `${refspecs.join("\n")}\n`, config));
    this.#turn = fetched.catch(() => {});
    return fetched;
  }

  async #reach(args: string[], stdin = "", extra: RemoteOptions["config"] = []): Promise<string> {
    const { config = [], timeoutSeconds = 600 } = this.#options;
    const { env, signal } = this.#store.checkout.git;
    const { dir } = this.#store;
    const command = { argv: ["git", ...args], stdin, timeoutSeconds, keepBytes: LISTING_BYTES };
    const options = {
      cwd: dir,
      scratch: dir,
      signal,
      env: withGitConfig({ ...env, GIT_DIR: dir }, [...config, ...extra]),
    };
    for (let attempt = 1; ; attempt++) {
      // Git leaves the connection to a helper process, which a time-out must end too.
      const { exitCode, timedOut, stdout, stderr } = await run(command, options);
      if (exitCode === 0) return stdout.text;
      if (timedOut) throw environmentError(`git ${args[0]} took more than ${timeoutSeconds} s`, "Run it again.");
      if (attempt === ATTEMPTS || !TRANSIENT.test(stderr.text)) throw unreachable(args, stderr.text.trim());
      await sleep(attempt * 500);
    }
  }
}

/** Adds git settings to an environment, where no other user can read them and no file keeps them. */
export function withGitConfig(env: NodeJS.ProcessEnv, config: [key: string, value: string][]): NodeJS.ProcessEnv {
  const taken = Number(env.GIT_CONFIG_COUNT) || 0;
  const added = config.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${taken + index}`, key],
    [`GIT_CONFIG_VALUE_${taken + index}`, value],
  ]);
  return { ...env, ...Object.fromEntries(added), GIT_CONFIG_COUNT: String(taken + config.length) };
}

function unreachable(args: string[], stderr: string): GavelError {
  if (args[0] === "push") {
    const fix = "Use a token that may write to the repository: in a workflow, grant `contents: write`.";
    const kind = /\[(remote )?rejected\]/.test(stderr) ? ({ name: "push-rejected" } as const) : undefined;
    return environmentError(`cannot push to the remote\n${truncateMiddle(stderr, 1000)}`, fix, { kind });
  }
  const message = `cannot fetch from the remote\n${truncateMiddle(stderr, 1000)}`;
  if (/couldn't find remote ref|not our ref|unadvertised object/.test(stderr)) {
    return environmentError(message, "Check the ref's name. If the commit has been replaced since, judge the new one.");
  }
  if (/Authentication failed|could not read Username|error: 40[13]|repository .*not found/i.test(stderr)) {
    return environmentError(
      message,
      "Use a token that may read the repository: in a workflow, grant `contents: read`.",
    );
  }
  return gitFailed(args, stderr);
}

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter(Boolean);
