import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { bundled, PROJECT } from "./support/bundle.ts";
import { newFolder, writeFiles } from "./support/folders.ts";
import { Repository, start } from "./support/repository.ts";
import { drafts } from "./support/shop.ts";

// On Windows npm and the installed command are .cmd files, which need a shell.
describe.skipIf(process.platform === "win32")("the package", () => {
  const requests = [];
  const registry = http.createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(404).end();
  });
  let clone = null;
  let tarball = null;

  async function npm(cwd, ...args) {
    const flags = [`--registry=http://127.0.0.1:${registry.address().port}`, "--no-audit", "--no-update-notifier"];
    const { status, stdout, stderr } = await start("npm", [...args, ...flags], { cwd }).done;
    expect(status, stderr).toBe(0);
    return stdout;
  }

  async function expectToWork(gavel) {
    const { root } = await drafts();
    const run = (...args) => start(gavel, args, { cwd: root }).done;
    expect((await run("--version")).stdout).toBe(`${manifest.version}\n`);
    expect(JSON.parse((await run("freeze", "price", "--json")).stdout)).toMatchObject({ verdict: "pass" });
    expect(requests).toEqual([]);
  }

  beforeAll(async () => {
    await new Promise((resolve) => registry.listen(0, "127.0.0.1", resolve));
    const folder = newFolder();
    const filter = (file) => !/^(\.git|node_modules|dist)$/.test(path.relative(PROJECT, file));
    fs.cpSync(PROJECT, folder, { recursive: true, filter });
    fs.cpSync(bundled(""), path.join(folder, "dist"), { recursive: true });
    clone = new Repository(folder);
    clone.git("init", "--quiet");
    clone.commit();
    const destination = newFolder();
    const [{ filename, files }] = JSON.parse(await npm(folder, "pack", "--json", "--pack-destination", destination));
    tarball = { file: path.join(destination, filename), paths: files.map((file) => file.path) };
  });
  afterAll(() => registry.close());

  test("holds the bundle, the schemas and the manual, and nothing else", () => {
    const tops = new Set(tarball.paths.map((file) => file.split("/")[0]));
    expect([...tops].sort()).toEqual(["LICENSE", "README.md", "action.yml", "dist", "docs", "package.json", "schemas"]);
    const schemas = ["loop", "verify", "report"].map((name) => `schemas/${name}.schema.json`);
    expect(tarball.paths).toEqual(expect.arrayContaining(["dist/action.js", "dist/licenses.txt", ...schemas]));
  });

  test("installs into a project from a tarball, with no registry", async () => {
    const project = writeFiles(newFolder(), { "package.json": "{}" });
    await npm(project, "install", "--save-dev", tarball.file);
    await expectToWork(path.join(project, "node_modules/.bin/gavel"));
  });

  test("installs globally from a git URL, with no registry", async () => {
    const prefix = newFolder();
    await npm(prefix, "install", "--global", "--prefix", prefix, `git+${pathToFileURL(clone.root)}`);
    await expectToWork(path.join(prefix, "bin/gavel"));
  });
});
