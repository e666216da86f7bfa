import { expect, it } from "vitest";
import { MavenCrashWatch } from "../../src/runners/formats/maven.ts";

function crashIn(...lines) {
  const watch = new MavenCrashWatch();
  for (const line of [
    "[INFO] --- maven-surefire-plugin:2.22.3:test (default-test) @ a ---",
    "[INFO] Running shop.ZoneTest",
    ...lines,
  ])
    watch.read(line);
  return watch.crash();
}

const SUCCESS = "[INFO] BUILD SUCCESS";

it("takes failing tests for no crash", () => {
  expect(crashIn("[ERROR] There are test failures.", SUCCESS)).toBeUndefined();
});

// Maven marks each line only when the error fails the build.
it.for(["", "[ERROR] "])("names the class in which a fork was lost, after the prefix %j", (prefix) => {
  const lines = [
    "The forked VM terminated without properly saying goodbye. VM crash or System.exit called?",
    "Process Exit Code: 0",
    "Crashed tests:",
    "shop.ZoneTest",
    "org.apache.maven.surefire.booter.SurefireBooterForkException: The forked VM terminated",
  ];
  expect(crashIn(...lines.map((line) => prefix + line), SUCCESS)).toMatch(/cut short in shop\.ZoneTest:/);
});

it("takes a log that ends among the tests for a crash", () => {
  expect(crashIn()).toContain("cut short");
});
