import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { Remote } from "../../src/git/fetch.ts";
import { isShallow, mergedTree } from "../../src/git/merge.ts";
import { fetchSourceOf } from "../../src/github/remote.ts";
import { listen, TOKEN } from "../support/github/server.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { Repository, TEST_ENV } from "../support/repository.ts";
import { connected } from "./support.ts";

/** Adds empty commits to a branch. */
function pad(repository, branch, count) {
  const commit = `commit refs/heads/${branch}\ncommitter T <t@example.com> ${Math.floor(Date.now() / 1000)} +0000\ndata ${branch.length}\n${branch}\n`;
  const input = `${commit}from ${repository.id(branch)}\n${commit.repeat(count - 1)}`;
  execFileSync("git", ["fast-import", "--quiet"], { cwd: repository.root, env: TEST_ENV, input });
  return repository;
}

/** `pr` left `main` after 200 commits, and both have edited one file since. */
function diverged(since, ...initFlags) {
  const hosted = pad(Repository.with({ "src/list": "a\nb\nc\nd\ne\n" }, ...initFlags), "main", 200);
  hosted.on("pr").commit({ "src/list": "A\nb\nc\nd\ne\n", "src/passing": "1" }).commit({ "src/passing": null });
  return pad(hosted.on("main").commit({ "src/list": "a\nb\nc\nd\nE\n" }), "main", since);
}

async function merged(github, checkout) {
  const { store, remote } = await connected(github, checkout);
  const [base, head] = await remote.fetch("refs/heads/main", github.hosted.id("pr"));
  const mergeBases = await remote.connect(base, head);
  expect(base).toBe(github.hosted.id("refs/heads/main"));
  expect(mergeBases.sort()).toEqual(github.hosted.git("merge-base", "--all", base, head).split("\n").sort());
  expect((await mergedTree(store, base, head)).id).toBe(github.hosted.git("merge-tree", "--write-tree", base, head));
  return { store, remote, base, head };
}

const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile())
    .sort();
const contentsOf = (folder) => filesIn(folder).map((file) => [file, fs.readFileSync(file, "latin1")]);

describe("fetching", () => {
  it("deepens as far as the merge base, and leaves the checkout and no token behind", async (context) => {
    const github = await StandIn.start(context, diverged(40));
    github.hosted.git("tag", "origin/main", "pr");
    const checkout = github.checkout(github.hosted.id("pr"));
    const before = contentsOf(checkout.root);
    const { store, base } = await merged(github, checkout);
    expect(Number(await store.git(["rev-list", "--count", base]))).toBeLessThan(200);
    expect(contentsOf(checkout.root)).toEqual(before);
    const basic = Buffer.from(`x-access-token:${TOKEN}`).toString("base64");
    for (const [, text] of contentsOf(store.dir)) expect(text.includes(TOKEN) || text.includes(basic)).toBe(false);
  });

  it("does not settle for an older merge base that a short cut shows", async (context) => {
    const hosted = Repository.with({ file: "0" });
    hosted.on("side").commit({ side: "1" }).on("main").commit({ file: "1" }).on("pr").commit({ work: "1" });
    pad(hosted.on("main").commit({ file: "2" }), "main", 40).git("merge", "--quiet", "--no-edit", "side");
    const github = await StandIn.start(context, hosted);
    await merged(github, github.checkout(hosted.id("pr")));
  });

  it("keeps a full clone full", async (context) => {
    const github = await StandIn.start(context, diverged(1));
    expect(isShallow((await merged(github, github.checkout(github.hosted.id("pr"), []))).store)).toBe(false);
  });

  it.for(["blob:none", "tree:0"])(
    "brings in the files that a sparse checkout with %s lacks",
    async (filter, context) => {
      const github = await StandIn.start(context, diverged(1));
      const checkout = github.checkout(github.hosted.id("pr"), ["--depth=1", `--filter=${filter}`], true);
      const { store, head } = await merged(github, checkout);
      expect(await store.git(["show", `${head}~1:src/passing`])).toBe("1");
    },
  );

  it("works with 64-digit ids", async (context) => {
    const github = await StandIn.start(context, diverged(20, "--object-format=sha256"));
    expect((await merged(github, github.checkout(github.hosted.id("pr")))).head).toHaveLength(64);
  });

  it("replaces a persisted header, and takes the law from the workflow's repository and not a fork", async (context) => {
    const github = await StandIn.start(context, diverged(1));
    const checkout = github.checkout(github.hosted.id("pr"));
    checkout.git("config", `http.${github.serverUrl}/.extraheader`, "AUTHORIZATION: basic c3RhbGU=");
    checkout.git("remote", "set-url", "origin", `${github.serverUrl}/someone/till`);
    await merged(github, checkout);
  });

  it("loses no history when it fetches another head later", async (context) => {
    const github = await StandIn.start(context, diverged(40));
    const { store, remote, base, head } = await merged(github, github.checkout(github.hosted.id("pr")));
    await remote.connect(base, ...(await remote.fetch(github.hosted.on("old").commit().id())));
    expect(await store.git(["merge-base", base, head])).toBe(github.hosted.id("pr~2"));
  });

  it("ends on histories that share nothing", async (context) => {
    const hosted = pad(Repository.with({ a: "1" }), "main", 30);
    hosted.git("switch", "--quiet", "--orphan", "pr");
    const github = await StandIn.start(context, hosted.commit({ b: "1" }));
    const { remote } = await connected(github, github.checkout(hosted.id("pr")));
    expect(await remote.connect(...(await remote.fetch("refs/heads/main", hosted.id("pr"))))).toEqual([]);
  });

  it("explains an unknown ref and a token that may not read", async (context) => {
    const github = await StandIn.start(context, Repository.with({ a: "1" }));
    const checkout = github.checkout(github.hosted.id());
    const fixFor = async (ref, token) =>
      (await connected(github, checkout, token)).remote.fetch(ref).catch(({ findings }) => findings[0].fix);
    expect(await fixFor("refs/heads/trunk")).toMatch(/Check the ref's name/);
    expect(await fixFor("refs/heads/main", "another-token")).toMatch(/contents: read/);
  });

  it("shows the token to no other server, and hangs up on one that stalls", async (context) => {
    const github = await StandIn.start(context, Repository.with({ a: "1" }));
    const seen = [];
    const mirror = await listen(context, (request, response) => {
      seen.push({ authorization: request.headers.authorization, closed: once(response, "close") });
      if (!request.url.startsWith("/stall")) response.writeHead(404).end();
    });
    const checkout = github.checkout(github.hosted.id());
    checkout.git("remote", "set-url", "origin", `${mirror.replace("127.0.0.1", "localhost")}/till`);
    const { store, remote } = await connected(github, checkout);
    await expect(remote.fetch("refs/heads/main")).rejects.toThrow(/cannot fetch/);
    const stalling = new Remote(store, { source: `${mirror}/stall`, timeoutSeconds: 0.5 });
    await expect(stalling.fetch("refs/heads/main")).rejects.toThrow(/took more than 0.5 s/);
    await Promise.all(seen.map(({ closed }) => closed));
    expect(new Set(seen.map(({ authorization }) => authorization))).toEqual(new Set([undefined]));
  });
});

it.for([
  ["https://git.example.com/Shop/Till.git", "origin"],
  ["https://mirror.example.com/shop/till", "origin"],
  ["/srv/till.git", "origin"],
  ["https://git.example.com/someone/till", "https://git.example.com/shop/till"],
  ["git@git.example.com:shop/till.git", "https://git.example.com/shop/till"],
  ["", "https://git.example.com/shop/till"],
])("with origin at %j, fetches from %s", ([origin, expected]) => {
  expect(fetchSourceOf(origin, { serverUrl: "https://git.example.com", repository: "shop/till" })).toBe(expected);
});
