import { ifDependency, isProgram, type TestRunner } from "../runner.ts";
import { JAVASCRIPT_TESTS } from "../test-files.ts";

const flags = () => ["--reporter=tap"];

export const nodeTap: TestRunner = {
  name: "tap",
  language: "javascript",
  detect: ifDependency("tap", "tap"),
  tests: JAVASCRIPT_TESTS,
  settings: /(^|\/)(\.taprc|tap-snapshots\/.*)$/,
  isAt: (words, at) => isProgram(/^tap$/)(words, at) && !words[at - 1]?.startsWith("-"),
  drops: /^(--bail|-b|--watch|-w|--snapshot)$/,
  dropsWithValue: /^(--reporter(=|$)|-R$)/,
  verifier: { flags },
  suite: {
    flags: () => [...flags(), "--no-bail"],
    reportsAssertions: true,
    select: (files) => files,
    isolatesFiles: () => true,
  },
};
