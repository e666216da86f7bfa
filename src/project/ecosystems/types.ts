import type { Language } from "../../syntax/grammar.ts";
import type { Project } from "../project.ts";

/** The languages whose tests Gavel can run, which are more than those whose code it reads. */
export type TestLanguage = Language | "java" | "ruby" | "php" | "c" | "dotnet";

/** How the projects of one language are recognised. */
export interface Stack {
  language: TestLanguage;
  /** The names of the files that make a folder a project. */
  manifest: RegExp;
  /** `runners` are the names of the project's test runners. */
  detect(project: Project, runners: string[]): Ecosystem | undefined | Promise<Ecosystem | undefined>;
  /**
   * What the project in `folder` is to this one around it. A `member` is installed with it and has tests of its own.
   * A `module` is also tested with it. Default: nothing, a project by itself.
   */
  relationTo?(outer: Project, folder: string): Promise<"member" | "module" | undefined>;
}

/** What a package manager needs of loop.yml and of the workflow. Paths count from its folder, or from the root after a `/`. */
export interface Ecosystem {
  name: string;
  /** Absent when there is nothing to install. */
  setup?: {
    run: string;
    inputs?: string[];
    stubs?: string[];
    outputs?: string[];
    /** Why it has no inputs, and so runs again for every change. */
    needsAll?: string;
  };
  /** The code needs no package, so set-up brings only tools, which the machine may have anyway. */
  installsOnlyTools?: boolean;
  /** A command that the tests may need first. Only the user can tell. */
  build?: string;
  /** A command that the tests do need first. */
  compile?: string;
  path?: string[];
  variables?: Record<string, string>;
  /** What a dependency bot edits. */
  manifests: string[];
  /** Workflow steps that install the toolchain. None may run the project's code. */
  steps: string[];
  /** How it starts the test script of a package, where packages have one. */
  test?: string;
}
