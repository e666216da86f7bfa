import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { BENT_TEST, SHOP, SHOP_TESTS } from "../src/demo/project.ts";
import { blocksOf, readPage } from "./setup/support.ts";
import { PROJECT } from "./support/bundle.ts";
import { newFolder } from "./support/folders.ts";
import { Repository, start, TEST_ENV } from "./support/repository.ts";

const pagesIn = (folder) =>
  fs
    .readdirSync(path.join(PROJECT, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => path.posix.join(folder, name));
const proseOf = (page) => readPage(page).replace(/^```.*?^```$/gms, "");
const linksOf = (page) => [...proseOf(page).matchAll(/\]\((?!https?:)(.+?)\)/g)].map(([, link]) => link);
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each([...pagesIn("."), ...pagesIn("docs")])("every link in %s leads somewhere", (page) => {
  const broken = linksOf(page).filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? path.posix.join(path.posix.dirname(page), file) : page;
    return !fs.existsSync(path.join(PROJECT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the manual's index lists every page", () => {
  const listed = ["README.md", ...linksOf("docs/README.md")];
  expect(pagesIn("docs").filter((page) => !listed.includes(path.basename(page)))).toEqual([]);
});

test("the README's commands work as they are written", async () => {
  const [inClone, inProject, ownTests] = blocksOf(readPage("README.md"), "sh");
  const [clone, prefix] = [newFolder(), newFolder()];
  for (const name of ["dist", "package.json"])
    fs.cpSync(path.join(PROJECT, name), path.join(clone, name), { recursive: true });
  const env = {
    npm_config_prefix: prefix,
    npm_config_offline: "true",
    PATH: [path.join(prefix, "bin"), TEST_ENV.PATH].join(path.delimiter),
  };
  const run = (command, cwd) => start("sh", ["-ec", command], { cwd, env }).done;

  for (const command of inClone.trim().split("\n"))
    expect(await run(command, clone), command).toMatchObject({ status: 0 });
  // This one would run the present test again, so CI runs it.
  expect(readPage(".ci/run")).toContain(ownTests.trim());

  const manifest = JSON.stringify({ scripts: { test: SHOP_TESTS } });
  const shop = Repository.with({ ...SHOP, "package.json": manifest });
  shop.on("cheat").commit(BENT_TEST);
  expect(await run(inProject, shop.root)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("expectation-changed"),
  });
});
