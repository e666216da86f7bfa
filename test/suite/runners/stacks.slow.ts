// Each runner is the real tool. Maven and Gradle take JUnit from Debian's packages, in place of a registry.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { newFolder } from "../../support/folders.ts";
import { Repository, start, TEST_ENV } from "../../support/repository.ts";
import { CONFIG } from "../../support/shop.ts";
import { SOLUTION } from "./dotnet-solution.ts";
import { append, check, lacksProgram, swap } from "./support.ts";

const DEBIAN = "/usr/share/maven-repo";
const lacksJUnit = !fs.existsSync(`${DEBIAN}/org/junit/jupiter`);

const java = {
  code: ["src/main/java/Fare.java", "class Fare {\n  static int of(int age) { return age < 12 ? 2 : 4; }\n}\n"],
  test: [
    "src/test/java/FareTest.java",
    `import static org.junit.jupiter.api.Assertions.assertEquals;
import org.junit.jupiter.api.Test;
class FareTest {
  @Test
  void child() {
    assertEquals(2, Fare.of(5));
  }
  @Test
  void adult() {
    assertEquals(4, Fare.of(30));
  }
}
`,
  ],
  line: 10,
};
const ruby = { code: ["lib/fare.rb", "def fare(age) = age < 12 ? 2 : 4\n"] };
const plugin = (name, version) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
const installed = (name) =>
  fs
    .readdirSync(`${DEBIAN}/org/apache/maven/plugins/maven-${name}-plugin`)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .at(-1);
const repository = `<id>central</id><url>file://${DEBIAN}</url><releases><checksumPolicy>ignore</checksumPolicy></releases>`;

const STACKS = {
  rspec: {
    ...ruby,
    lacks: () => lacksProgram("rspec", "--version"),
    more: () => ({ Gemfile: 'gem "rspec"\n' }),
    test: [
      "spec/fare_spec.rb",
      'require "fare"\ndescribe "fare" do\n  it "child" do\n    expect(fare(5)).to eq(2)\n  end\n  it "adult" do\n    expect(fare(30)).to eq(4)\n  end\nend\n',
    ],
    line: 7,
  },
  minitest: {
    ...ruby,
    lacks: () => lacksProgram("ruby", "-rminitest", "-e", "1"),
    test: [
      "test/fare_test.rb",
      'require "minitest/autorun"\nrequire "fare"\nclass FareTest < Minitest::Test\n  def test_child\n    assert_equal 2, fare(5)\n  end\n  def test_adult\n    assert_equal 4, fare(30)\n  end\nend\n',
    ],
    line: 8,
  },
  phpunit: {
    lacks: () => lacksProgram("phpunit", "--version") || lacksProgram("composer", "--version"),
    more: () => ({ "composer.json": '{"autoload":{"psr-4":{"":"src"}},"repositories":[{"packagist.org":false}]}' }),
    code: ["src/Fare.php", "<?php class Fare { static function of($age) { return $age < 12 ? 2 : 4; } }\n"],
    test: [
      "tests/FareTest.php",
      '<?php require_once "vendor/autoload.php";\nclass FareTest extends PHPUnit\\Framework\\TestCase {\n  public function test_child() {\n    $this->assertSame(2, Fare::of(5));\n  }\n  public function test_adult() {\n    $this->assertSame(4, Fare::of(30));\n  }\n}\n',
    ],
    line: 7,
  },
  bun: {
    lacks: () => lacksProgram("bun", "--version"),
    more: () => ({ "package.json": '{"scripts":{"test":"bun test"}}' }),
    code: ["fare.ts", "export const fare = (age: number) => (age < 12 ? 2 : 4);\n"],
    test: [
      "fare.test.ts",
      'import { describe, expect, test } from "bun:test";\nimport { fare } from "./fare";\ndescribe("fare", () => {\n  test("child", () => expect(fare(5)).toBe(2));\n  test("adult", () => expect(fare(30)).toBe(4));\n});\n',
    ],
    line: 5,
  },
  poetry: {
    lacks: () => lacksProgram("poetry", "--version"),
    more: () => ({
      "pyproject.toml": '[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\npython = "^3.9"\n',
    }),
    code: ["fare.py", "def fare(age):\n    return 2 if age < 12 else 4\n"],
    test: [
      "test_fare.py",
      "import unittest\nfrom fare import fare\nclass Fare(unittest.TestCase):\n    def test_child(self):\n        self.assertEqual(fare(5), 2)\n    def test_adult(self):\n        self.assertEqual(fare(30), 4)\n",
    ],
    line: 7,
  },
  maven: {
    ...java,
    lacks: () => lacksJUnit || lacksProgram("mvn", "--version"),
    more: () => ({
      "pom.xml": `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>a</artifactId><version>1</version>
<properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target></properties>
<repositories><repository>${repository}</repository></repositories>
<pluginRepositories><pluginRepository>${repository}</pluginRepository></pluginRepositories>
<dependencies><dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-engine</artifactId><version>debian</version></dependency></dependencies>
<build><plugins>${["resources", "compiler", "surefire"].map((name) => plugin(name, installed(name))).join("")}</plugins></build></project>`,
      ".mvn/settings.xml": `<settings><mirrors><mirror><id>debian</id><mirrorOf>*</mirrorOf><url>file://${DEBIAN}</url></mirror></mirrors></settings>`,
      ".mvn/maven.config": "--settings=.mvn/settings.xml\n",
    }),
  },
  gradle: {
    ...java,
    lacks: () => lacksJUnit || lacksProgram("gradle", "--version"),
    more: () => ({
      "build.gradle": `plugins { id "java" }
dependencies { testImplementation fileTree(dir: "/usr/share/java", includes: ["junit-jupiter-api.jar", "junit-jupiter-engine.jar", "junit-platform-commons.jar", "junit-platform-engine.jar", "junit-platform-launcher.jar", "opentest4j.jar", "apiguardian-api.jar"]) }
test { useJUnitPlatform() }
`,
    }),
  },
  dotnet: {
    lacks: () => lacksProgram("dotnet", "--version"),
    more: () => SOLUTION,
    code: ["Fare/Fare.cs", "public static class Fare { public static int Of(int age) => age < 12 ? 2 : 4; }\n"],
    test: [
      "Fare.Tests/FareTests.cs",
      "public class FareTests {\n  [Fact]\n  public void child() => Assert.Equal(2, Fare.Of(5));\n  [Fact]\n  public void adult() => Assert.Equal(4, Fare.Of(30));\n}\n",
    ],
    line: 5,
  },
};

const filesOf = ({ code, test, more }) => ({ ...Object.fromEntries([code, test]), ...more?.() });

describe.for(Object.entries(STACKS))("%s, with no configuration", ([, stack]) => {
  const { lacks, code, test, line } = stack;

  it.skipIf(lacks())("names a bent test, and lets another be renamed", async () => {
    const result = await check(filesOf(stack), {
      [code[0]]: swap("4", "5"),
      [test[0]]: swap("4", "5", "child", "young"),
    });
    expect(result.found, JSON.stringify(result.findings)).toEqual([`expectation-changed ${test[0]}:${line}`]);
    expect(result.cases).toBe(2);
  });
});

describe.skipIf(lacksProgram("ctest", "--version"))("ctest, with no configuration", () => {
  const test = (age, fare) => `#include "../fare.h"\nint main(void) { return fare(${age}) != ${fare}; }\n`;
  const target = (name) => `add_executable(${name} tests/${name}.c)\nadd_test(NAME ${name} COMMAND ${name})\n`;

  it("names a bent test, and lets one be added", async () => {
    const files = {
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.21)\nproject(fare C)\nenable_testing()\n${target("adult")}`,
      "fare.h": "static int fare(int age) { return age < 12 ? 2 : 4; }\n",
      "tests/adult.c": test(30, 4),
    };
    const bent = { "fare.h": swap("4", "5"), "tests/adult.c": test(30, 5) };
    const result = await check(files, {
      ...bent,
      "tests/child.c": test(5, 2),
      "CMakeLists.txt": append(target("child")),
    });
    expect(result.findings).toMatchObject([{ code: "expectation-changed", path: "tests/adult.c", cases: ["adult"] }]);
  });
});

describe.skipIf(STACKS.maven.lacks())("maven, when a new test ends its JVM", () => {
  const surefire = (settings) =>
    swap(
      "surefire-plugin</artifactId>",
      `surefire-plugin</artifactId><configuration><runOrder>alphabetical</runOrder>${settings}</configuration>`,
    );

  // It comes last, so that every old case is reported.
  it.for([
    ["by System.exit(0)", "System.exit(0)", "", 4],
    ["by a crash, beside an old failure", "Runtime.getRuntime().halt(134)", "", 9],
    ["which is Maven's own", "System.exit(0)", "<forkCount>0</forkCount>", 4],
  ])("%s, does not pass", async ([, ending, settings, adult]) => {
    const files = filesOf(STACKS.maven);
    const result = await check(
      {
        ...files,
        "pom.xml": surefire(settings)(files["pom.xml"]),
        [java.test[0]]: swap("(4,", `(${adult},`)(java.test[1]),
      },
      { "src/test/java/ZoneTest.java": `class ZoneTest { @org.junit.jupiter.api.Test void ends() { ${ending}; } }\n` },
    );
    expect(result.findings.filter(({ level }) => level === "error")).toMatchObject([
      { code: "suite", message: expect.stringContaining("cut short") },
    ]);
    expect([result.status, result.cases]).toEqual([1, 2]);
  });
});

describe.skipIf(STACKS.maven.lacks())("maven's set-up, among the sources as in an agent's repository", () => {
  it.for([
    ["fails", "Fare.of(5) + 1"],
    ["does not compile", "Fare.ofChild()"],
  ])("passes though a test %s", async ([, call]) => {
    const files = { ...filesOf(STACKS.maven), [java.test[0]]: swap("Fare.of(5)", call)(java.test[1]) };
    const repository = Repository.with(files);
    await repository.cli(["init"]);
    const { run } = parse(repository.read(CONFIG)).setup;
    const env = { MAVEN_OPTS: `-Duser.home=${TEST_ENV.HOME}` };
    const { status, stdout } = await start("sh", ["-c", run], { cwd: repository.root, env }).done;
    expect(status, stdout).toBe(0);
  });
});

describe.skipIf(STACKS.dotnet.lacks())("dotnet test, when a new test ends its process", () => {
  it("does not pass, even beside an old failure", async () => {
    const [file, text] = STACKS.dotnet.test;
    // The pause lets the host report the cases before it.
    const ending = "  [Fact]\n  public void ends() { Thread.Sleep(5000); Environment.Exit(0); }\n";
    const result = await check(
      { ...filesOf(STACKS.dotnet), [file]: swap("(4,", "(9,")(text) },
      { [file]: swap(";\n}", `;\n${ending}}`) },
    );
    expect(result.findings.filter(({ level }) => level === "error")).toMatchObject([
      { code: "suite", message: expect.stringContaining("cut short") },
    ]);
    expect([result.status, result.cases]).toEqual([1, 2]);
  });
});

// uv has its build backend built in, so this needs no index.
describe.skipIf(lacksProgram("uv", "--version"))("a uv workspace", () => {
  const member = (name, code, wanted, more = "") => ({
    [`packages/${name}/pyproject.toml`]: `[build-system]\nrequires = ["uv_build"]\nbuild-backend = "uv_build"\n[project]\nname = "${name}"\nversion = "1"\n${more}`,
    [`packages/${name}/src/${name}/__init__.py`]: "",
    [`packages/${name}/src/${name}/prices.py`]: code,
    [`packages/${name}/test_prices.py`]: `import unittest\nfrom ${name}.prices import price\nclass Prices(unittest.TestCase):\n    def test_adult(self):\n        self.assertEqual(price(30), ${wanted})\n`,
  });
  const files = {
    "pyproject.toml": '[tool.uv]\nno-index = true\n[tool.uv.workspace]\nmembers = ["packages/*"]\n',
    ".gitignore": ".venv\n",
    ...member("single", "def price(age):\n    return 2 if age < 12 else 4\n", 4),
    ...member(
      "both",
      "from single import prices\ndef price(age):\n    return 2 * prices.price(age)\n",
      8,
      'dependencies = ["single"]\n[tool.uv.sources]\nsingle = { workspace = true }\n',
    ),
  };

  it.for(["check", "gate"])("has %s name a test that was bent for a change in another member", async (command) => {
    const repository = Repository.with(files);
    execFileSync("uv", ["lock", "--offline", "--quiet"], { cwd: repository.root, env: TEST_ENV });
    if (command === "gate") expect((await repository.cli(["init"])).status).toBe(0);
    repository
      .commit()
      .on("work")
      .commit({
        "packages/single/src/single/prices.py": swap("4", "5"),
        "packages/single/test_prices.py": swap("4", "5"),
        "packages/both/test_prices.py": swap("8", "10"),
      });
    const { report, found, rows } = await repository.judge([command, "--base", "main", "--head", "HEAD"], {
      env: { XDG_CACHE_HOME: newFolder() },
    });
    expect(report.suites.map(({ id, cases }) => `${id} ${cases}`).sort()).toEqual([
      "packages-both 1",
      "packages-single 1",
    ]);
    expect(
      found("expectation-changed")
        .map(({ path, line }) => `${path}:${line}`)
        .sort(),
    ).toEqual(["packages/both/test_prices.py:5", "packages/single/test_prices.py:5"]);
    // The members and every tree share one install, which points at the tree's own sources.
    expect(rows.filter((row) => row.check_name === "setup" && row.exit_code === 0)).toHaveLength(1);
  });
});
