/** What a package manager needs of loop.yml and of the workflow. */
export interface Ecosystem {
  name: string;
  /** Absent when there is nothing to install. */
  setup?: { run: string; inputs?: string[]; outputs?: string[] };
  /** The code needs no package, so set-up brings only tools, which the machine may have anyway. */
  installsOnlyTools?: boolean;
  /** A command that the tests may need first. Only the user can tell. */
  build?: string;
  path?: string[];
  variables?: Record<string, string>;
  /** What a dependency bot edits. */
  manifests: string[];
  /** Workflow steps that install the toolchain. None may run the project's code. */
  steps: string[];
  /** The usual way to run the tests. */
  test: string;
}
