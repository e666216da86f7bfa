import path from "node:path";
import { describe, expect, it } from "vitest";
import { coldEnvironment } from "../../src/workspace/environment.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { Repository, TEST_ENV } from "../support/repository.ts";
import { cannotRun, open, PLAIN, SANDBOXED } from "./support.ts";

const repository = Repository.with({ "tools/mine": { executable: "#!/bin/sh\n" } });
const PRINT = ["node", "-p", "JSON.stringify(process.env)"];
const environmentOf = async (workspace) => ({
  root: workspace.root,
  env: JSON.parse((await workspace.run({ argv: PRINT, timeoutSeconds: 30 })).stdout.text),
});

for (const mode of [PLAIN, SANDBOXED]) {
  describe.skipIf(cannotRun(mode))(`the environment, with ${mode.name}`, () => {
    it("has what is allowed, passed or set, and never a key", async () => {
      const never = [
        "GAVEL_SEAL_KEY",
        "GAVEL_JUDGE_KEY",
        "INPUT_TOKEN",
        "GITHUB_TOKEN",
        "GITHUB_ENV",
        "ACTIONS_RUNTIME_TOKEN",
      ];
      const unasked = ["DEPLOY_KEY", "CI", "NODE_OPTIONS", "LC_ALL", "HTTPS_PROXY", "TZ", "LANG"];
      const own = Object.fromEntries([...never, ...unasked].map((name) => [name, "canary"]));
      const { use } = await open(repository, { ...mode, env: { ...own, SHARED: "yes" } });
      const { env } = await use(environmentOf, { env: { pass: ["SHARED", "UNSET", ...never], set: { "a.b": "c d" } } });
      expect(env).toMatchObject({ TZ: "UTC", LANG: expect.stringMatching(/UTF-8$/), SHARED: "yes", "a.b": "c d" });
      expect(JSON.stringify(env)).not.toMatch(/canary|UNSET/);
    });

    it("has a PATH that starts in the workspace and leads nowhere into the checkout", async () => {
      const alias = path.join(writeFiles(newFolder(), { link: { link: repository.path("tools") } }), "link");
      const PATH = [".", "", "tools", repository.path("tools"), alias, TEST_ENV.PATH].join(":");
      const { use } = await open(repository, { ...mode, env: { PATH } });
      const { env, root } = await use(environmentOf, { env: { path: ["node_modules/.bin"] } });
      expect(env.PATH.split(":")).toEqual([`${root}/node_modules/.bin`, ...new Set(TEST_ENV.PATH.split(":"))]);
    });

    it("finds a version manager from PATH alone", async () => {
      const home = writeFiles(newFolder(), {
        ".tool-versions": "tool 2\n",
        ".config/mise/config.toml": 'tools.go = "1"\n[env]\nTOKEN = "secret"\n',
        ".asdf/shims/tool": { executable: '#!/bin/sh\ncat "$ASDF_DATA_DIR/installs/$(cut -c6 ~/.tool-versions)"\n' },
        ".asdf/installs/2": "two\n",
      });
      const { output } = await open(repository, { ...mode, env: { PATH: `${home}/.asdf/shims:${TEST_ENV.PATH}` } });
      expect(await output("tool; cat ~/.config/mise/config.toml")).toBe('two\n[tools]\ngo = "1"');
    });

    it("runs a program that a link on PATH leads to", async () => {
      const home = writeFiles(newFolder(), {
        "bin/tool": { link: "../apps/current/bin/tool" },
        "apps/current": { link: "v1" },
        "apps/v1/bin/tool": { executable: '#!/bin/sh\ncat "$(dirname "$(realpath "$0")")/../lib/data"\n' },
        "apps/v1/lib/data": "found",
      });
      const { output } = await open(repository, { ...mode, env: { HOME: home, PATH: `${home}/bin:${TEST_ENV.PATH}` } });
      expect(await output("tool")).toBe("found");
    });
  });
}

it("minds no case on Windows, and keeps what its programs need", () => {
  const env = { SystemRoot: "C:\\Windows", Shared: "yes", gavel_seal_key: "key", USERPROFILE: "C:\\me" };
  const host = { env, platform: "win32", toolchains: { path: ["C:\\bin"], variables: {} } };
  const settings = { pass: ["shared", "GAVEL_SEAL_KEY"], set: {}, path: ["a/b"] };
  const cold = coldEnvironment(host, { root: "C:\\w", home: "C:\\h", tmp: "C:\\t" }, settings);
  expect(cold).toMatchObject({
    SYSTEMROOT: "C:\\Windows",
    SHARED: "yes",
    USERPROFILE: "C:\\h",
    PATH: "C:\\w\\a\\b;C:\\bin",
  });
  expect(Object.values(cold)).not.toContain("key");
});
