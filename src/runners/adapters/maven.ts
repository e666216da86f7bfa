import { mavenProgram } from "../../project/ecosystems/java.ts";
import { MavenCrashWatch } from "../formats/maven.ts";
import { programOf, type TestRunner } from "../runner.ts";
import { JAVA_TESTS } from "../test-files.ts";

export const maven: TestRunner = {
  name: "maven",
  language: "java",
  detect: async (project) =>
    project.tree.has("pom.xml") && project.paths(JAVA_TESTS).length > 0
      ? `${mavenProgram(project)} -B -o test`
      : undefined,
  tests: JAVA_TESTS,
  isAt: (words, at) =>
    /^mvnw?$/.test(programOf(words[at])) && words.some((word) => /^(test|package|verify|install)$/.test(word)),
  // The log must show that the build came to its end.
  drops: /^(-q|--quiet)$/,
  dropsWithValue: /^(-l$|--log-file(=|$))/,
  suite: {
    // Otherwise an old failure in one module would keep those that need it from being tested.
    flags: () => ["-Dmaven.test.failure.ignore=true"],
    reports: "**/target/{surefire,failsafe}-reports/TEST-*.xml",
    watchForCrash: () => new MavenCrashWatch(),
    groupsFrom: "class",
  },
};
