import { expect, it } from "vitest";
import { parseConfig } from "../../src/law/config.ts";
import { detectProject } from "../../src/setup/init/detect.ts";
import { firstConfig } from "../../src/setup/init/first-config.ts";
import { projects } from "../suite/runners/support.ts";

async function detected(files) {
  const found = await detectProject((await projects(files))[0]);
  const text = firstConfig("Test", found, false);
  const { settings } = JSON.parse(JSON.stringify(parseConfig({ path: "loop.yml", text })));
  const commands = Object.entries(settings.suites).map(([id, { dir, run }]) => `${id} in ${dir}: ${run}`);
  return { ...settings, text, commands, steps: found.ecosystems.flatMap(({ steps }) => steps).join("\n") };
}

const pack = (test, more = {}) => JSON.stringify({ scripts: { test }, ...more });
const python = (name, more = "") => `[project]\nname = "${name}"\nversion = "1"\ndependencies = ["six"]\n${more}`;
const MEMBERS = { "packages/a/package.json": pack("vitest"), "packages/b/package.json": pack("jest") };
const BOTH = ["packages-a in packages/a: npm test", "packages-b in packages/b: npm test"];

it.for([
  ["a workspace with no script", { "package.json": pack("", { workspaces: ["packages/*"] }), ...MEMBERS }, BOTH],
  ["a task runner", { "package.json": pack("turbo test", { workspaces: ["packages/*"] }), ...MEMBERS }, BOTH],
  [
    "a script for all",
    { "package.json": pack("npm test -ws", { workspaces: ["packages/*"] }), ...MEMBERS },
    ["unit in .: npm test"],
  ],
  [
    "a uv workspace that lists pytest where there is no test",
    {
      "pyproject.toml": '[tool.uv.workspace]\nmembers = ["libs/*"]\n[dependency-groups]\ndev = ["pytest"]\n',
      "libs/a/pyproject.toml": python("a"),
      "libs/a/tests/test_a.py": "def test_a(): pass\n",
      "libs/b/pyproject.toml": python("b", '[dependency-groups]\ndev = ["pytest"]\n'),
    },
    ["libs-a in libs/a: python3 -m pytest"],
  ],
  [
    "examples and fixtures",
    { "package.json": pack("jest"), "examples/a/package.json": pack("jest"), "test/app/package.json": pack("jest") },
    ["unit in .: npm test"],
  ],
  ["a Go workspace", { "go.work": "", "a/go.mod": "", "a/a_test.go": "", "b/go.mod": "" }, ["a in a: go test ./..."]],
  [
    "a Cargo workspace",
    { "rs/Cargo.toml": '[workspace]\nmembers = ["a"]', "rs/a/Cargo.toml": "", "rs/a/src/lib.rs": "#[test]" },
    ["rs in rs: cargo test --workspace"],
  ],
  [
    "a crate and a dependency with no tests",
    { "Cargo.toml": "", "dep/Cargo.toml": "", "dep/src/lib.rs": "" },
    ["unit in .: cargo test"],
  ],
  [
    "Python in Python",
    { "test_a.py": "", "api/pyproject.toml": "", "api/test_b.py": "" },
    ["python in .: python3 -m pytest --ignore=api", "api in api: python3 -m pytest"],
  ],
  [
    "Maven's modules",
    { "pom.xml": "<module>core</module>", "core/pom.xml": "", "core/src/test/java/ATest.java": "" },
    ["unit in .: mvn -B -o test"],
  ],
  [
    "two languages in a folder",
    { "app/package.json": pack("jest"), "app/Gemfile": "gem 'rspec'", "app/spec/a_spec.rb": "" },
    ["app in app: npm test", "app-ruby in app: bundle exec rspec"],
  ],
  [
    ".NET with no solution",
    { "src/A/A.csproj": "", "tests/A.Tests/A.Tests.csproj": "xunit" },
    ["tests-A-Tests in tests/A.Tests: dotnet test --no-restore"],
  ],
  [
    "a root with tests of its own",
    {
      "package.json": pack("sh all.sh", { workspaces: ["docs"] }),
      "test/a.test.js": "",
      "docs/package.json": pack("jest"),
    },
    ["javascript in .: npm test", "docs in docs: npm test"],
  ],
  [
    "a POM that is no module",
    { "pom.xml": "junit-jupiter-api", "api/pom.xml": "", "api/src/test/java/ATest.java": "" },
    ["api in api: mvn -B -o test"],
  ],
  [
    "a module named setup",
    { "app/__init__.py": "", "app/setup.py": "", "app/test_a.py": "" },
    ["unit in .: python3 -m pytest"],
  ],
])("finds the suites of %s", async ([, files, commands]) => {
  expect((await detected(files)).commands).toEqual(commands);
});

it("installs the members of a workspace in a subfolder at its root", async () => {
  const { suites, setup, steps } = await detected({
    "web/package.json": pack("", { engines: { node: "22" }, scripts: { prepare: "husky" } }),
    "web/pnpm-workspace.yaml": "packages: [apps/*]",
    "web/pnpm-lock.yaml": "",
    "web/apps/shop/package.json": pack("vitest"),
  });
  expect(setup).toBeUndefined();
  expect(suites["web-apps-shop"]).toMatchObject({
    run: "pnpm test",
    setup: {
      dir: "web",
      cache: true,
      inputs: expect.arrayContaining(["web/pnpm-lock.yaml"]),
      outputs: ["web/**/node_modules"],
    },
  });
  expect(steps).toContain("node-version-file: web/package.json");
});

it("names the inputs of an editable install, or says why it cannot", async () => {
  const files = { "pyproject.toml": python("tea-shop"), "src/tea_shop/__init__.py": "", "test_a.py": "" };
  expect((await detected(files)).setup.inputs).toContain("**/__init__.py");
  const dynamic = await detected({ ...files, "pyproject.toml": python("tea-shop", 'dynamic = ["readme"]') });
  expect(dynamic.setup.inputs).toBeUndefined();
  expect(dynamic.text).toContain("pyproject.toml works out its readme from other files");
});
