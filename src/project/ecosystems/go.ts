import { actionStep } from "./steps.ts";
import type { Stack } from "./types.ts";

const SETUP_GO = "actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0";

/** `./...` stops at another module, so each is a project by itself, in a workspace too. */
export const goStack: Stack = {
  language: "go",
  manifest: /^go\.mod$/,
  detect(project) {
    const file = ["go.work", "go.mod"].find((name) => project.tree.has(name));
    if (!file) return undefined;
    const vendored = project.tree.has("vendor/modules.txt");
    // A module may name the others, in `replace` or through go.work.
    const manifests = ["/**/go.{mod,sum}", "/**/go.work{,.sum}"];
    return {
      name: "go",
      // With this much of the standard library compiled, a new protected tree is quick to warm.
      setup: vendored
        ? undefined
        : {
            run: "go mod download && go test testing/internal/testdeps",
            inputs: manifests,
            outputs: ["go.sum", "/.gocache"],
          },
      manifests: vendored ? [...manifests, "vendor"] : manifests,
      steps: [actionStep(SETUP_GO, { "go-version-file": project.fromRoot(file), cache: false })],
    };
  },
};
