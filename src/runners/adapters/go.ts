import path from "node:path";
import { isTestSubcommand, type TestRunner } from "../runner.ts";
import { GO_TESTS } from "../test-files.ts";

export const go: TestRunner = {
  name: "go test",
  language: "go",
  detect: async (project) =>
    (project.tree.has("go.mod") || project.tree.has("go.work")) && project.paths(GO_TESTS).length > 0
      ? "go test ./..."
      : undefined,
  tests: GO_TESTS,
  isAt: isTestSubcommand("go"),
  drops: /^--?(v|json|failfast)(=\w+)?$/,
  verifier: { flags: () => ["-v"] },
  suite: {
    // Set-up may have left results in the build cache.
    flags: () => ["-v", "-count=1"],
    linter: {
      name: "go vet",
      offFlags: ["-vet=off"],
      mayHaveFailed: (faults) => faults.some(({ text }) => text.includes("failed to build")),
    },
    isolatesFolders: true,
    compiles: { flags: ["-exec=true"], caches: () => [".gocache"] },
    select: (files) => [...new Set(files.map((file) => `./${path.posix.dirname(file)}`))],
    selectCases(texts, words) {
      // A second -run would replace the project's own, and start tests that it leaves out.
      if (words.some((word) => /^(GOFLAGS=.*)?--?(test\.)?run\b/.test(word))) return [];
      const names = new Set(texts.flatMap((text) => text.match(/(?<=^func )(Test|Example|Fuzz)[^\s(]*/gm) ?? []));
      // A suite's methods are run by a function in any file, and one argument cannot be longer.
      const fits = !texts.some((text) => /^func \(.*\) Test/m.test(text)) && names.size > 0 && names.size < 500;
      return fits ? [`-run=^(${[...names].join("|")})$`] : [];
    },
  },
};
