import type { Globs } from "../core/globs.ts";
import type { Store } from "../git/store.ts";
import type { Entry, Tree } from "../git/tree.ts";
import type { Sandbox } from "../process/sandbox.ts";
import type { Command, ProcessResult } from "../process/types.ts";

export type SandboxMode = "auto" | "required" | "off";

export interface WorkspacesOptions {
  store: Store;
  /** Holds every copy. The caller removes it. */
  scratch: string;
  /** Gavel's own environment, from which that of the runs is picked. */
  env: NodeJS.ProcessEnv;
  jobs: number;
  sandbox: SandboxMode;
  signal: AbortSignal;
  /** Spares a second probe of the sandbox. */
  knownSandboxes?: Map<string, Sandbox>;
  /** Tracked files that no workspace may hold. */
  isWithheld(path: string): boolean;
  /** A folder, in lower case, to which set-up can add nothing. */
  reservedFolder: string;
  /** The tree of the first run, to be written while the sandbox is tried. A run with set-up cannot use it. */
  first?: Tree;
  /** Nothing is taken from the cache but downloads, and nothing is added. */
  fromScratch?: boolean;
  /** Hears of each run of set-up, a failed one too. */
  onSetup(run: SetupRun): void;
}

/** Hands out cold copies of trees, at most `jobs` at a time. */
export interface Workspaces {
  readonly sandbox: "bubblewrap" | "none";
  /** Why `auto` found no sandbox. */
  readonly sandboxNote?: string;
  /**
   * Waits for a free turn, and runs `body` in a copy that no other run has written to. Set-up has run; `build` has not.
   * If the kind of copy was in a command's way, `body` runs once more in another, and only that result counts.
   */
  use<T>(request: WorkspaceRequest, body: (workspace: Workspace) => Promise<T>): Promise<T>;
}

export interface WorkspaceRequest {
  tree: Tree;
  /** Laid over the tree, by repository path. */
  overlay?: ReadonlyMap<string, Entry>;
  settings: WorkspaceSettings;
  warming?: Warming;
  /** Waits until no other run is going, and lets none start. */
  alone?: boolean;
  /** The candidate is only compared with this tree, so set-up that fails here does not fail the verdict. */
  isCompared?: boolean;
}

export interface WorkspaceSettings {
  setup?: Setup;
  env: EnvSettings;
  network: boolean;
  services?: Record<string, Service>;
  /** The most runs at once. */
  jobs?: number;
}

export interface Service {
  run: string;
  ready?: string;
  dir?: string;
  /** Seconds in which it must become ready. */
  timeout: number;
}

/** How to fill the compilers' caches. Only the protected tree does, so every other tree may read them. */
export interface Warming {
  tree: Tree;
  settings: WorkspaceSettings;
  run: string;
  /** The folders that hold the caches. */
  outputs: Globs;
  /** Seconds. */
  timeout: number;
}

export interface Setup {
  run: string;
  /** Where it runs. Default: the root. */
  dir?: string;
  /** Its outputs last between runs of Gavel. */
  cache?: boolean;
  /** Default: the whole tree. */
  inputs?: Globs;
  /** Further files that it sees, but empty. */
  stubs?: Globs;
  /** Default: every file that the command made, outside the reserved folder. */
  outputs?: Globs;
  /** Seconds. */
  timeout: number;
}

export interface EnvSettings {
  pass: string[];
  set: Record<string, string>;
  /** Folders of the workspace that go first on PATH. */
  path: string[];
}

/** The commands of one workspace run one after another and see each other's writes. */
export interface Workspace {
  /** The working directory of every command, as the command sees it. */
  readonly root: string;
  /** Where Gavel finds the files that commands wrote into the tree. It may lack the others. Trust no link. */
  readonly written: string;
  /** An empty folder outside the tree in which commands leave files for Gavel. What is there is the work's: trust no link. */
  readonly outbox: { inside: string; outside: string };
  /** Runs `argv` in the cold environment, to which `env` adds. Throws when the run is cancelled or the disk is full. */
  run(command: Command): Promise<ProcessResult>;
  /** Whether a command, given by name or by path, can be found from inside. */
  hasProgram(program: string): boolean;
  /** Puts these files of the tree or the overlay back as they were, whatever a command did to them. */
  restore(paths: Iterable<string>): Promise<void>;
}

/** One run of `setup.run`, for the ledger. */
export interface SetupRun {
  command: string;
  tree: string;
  isCompared: boolean;
  /** Absent if its outputs came from the cache. */
  result?: ProcessResult;
}
