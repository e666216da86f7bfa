export interface Case {
  /** With its parents, joined by ` > `. Stored in locks, so the same test must get the same name in every release. */
  name: string;
  status: "passed" | "failed" | "skipped";
  /** Why it failed, in a line or a few. */
  detail?: string;
  /** The file that holds it, where the runner tells. */
  file?: string;
  /** The runner gave it only a number, which changes when a case is added before it. */
  unnamed?: true;
}

/** What a verifier said of its cases. */
export interface CaseReport {
  /** The leaves. A repeated name is listed each time. */
  cases: Case[];
  /** The names of the parents that passed, and all of whose leaves did. */
  passedParents: string[];
  /** Failures that are no case's: a bail-out, a broken plan, a file that did not load, a parent that failed by itself. */
  faults: RunFault[];
}

export interface RunFault {
  /** For a person. */
  text: string;
  /** The file, package or group that failed as a whole. */
  part?: string;
  /** Why that part failed. */
  detail?: string;
  file?: string;
  /** It is a linter's, which says nothing of the tests. */
  linter?: string;
}

/** What a reader must know of the run to name its cases. */
export interface CaseNameContext {
  /** The absolute path of the workspace, as the verifier saw it. */
  root: string;
  /** Whether the workspace has a file at this relative path. */
  isFile(path: string): boolean;
  /** Where JUnit gives a case's groups twice, which of the two to keep. Default: both. */
  groupsFrom?: "class" | "suites";
  /** Makes one case of the assertions under each of tape's headings, or under each parent. */
  foldAssertions?: "heading" | "parent";
}

/** Reads a runner's standard output for a crash that neither its reports nor its exit status show. */
export interface CrashWatch {
  read(line: string): void;
  /** What to say of it, once the output has ended. */
  crash(): string | undefined;
}
