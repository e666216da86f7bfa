import { describe, expect, test } from "vitest";
import { sha256 } from "../../src/core/hash.ts";
import { Tree } from "../../src/git/tree.ts";
import { parseConfig } from "../../src/law/config.ts";
import { makerOf } from "../../src/loop/maker/presets.ts";
import { orderOf } from "../../src/loop/start/order.ts";
import { sameModelWarnings } from "../../src/loop/start/preconditions.ts";
import { newSealKey } from "../../src/verify/age.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { startModel } from "../support/model.ts";
import { Repository } from "../support/repository.ts";
import { CONFIG, CONTRACTS, claim, contractFiles, PRICE_WORK, replacing } from "../support/shop.ts";
import { done, draftShop, FINISH, frozenShop, halted, independent, maker, setting } from "./support.ts";

describe.concurrent("the maker's repository", () => {
  test("holds no answer, no history and no key", async () => {
    const shop = (await draftShop()).commit({
      [CONFIG]: replacing("  total:", "    protects: [test]\n  total:"),
      "test/price.txt": "1.05\n",
      [`${CONTRACTS}/price.files/extra.txt`]: "1.05\n",
      ".loop-cycle/amendments/.gitkeep": "",
    });
    const look = `git ls-files > $HERE/tracked; find .. -type f -not -path '*/.git/*' > $HERE/files; env > $HERE/env
git cat-file --batch-all-objects --batch > $HERE/objects; git rev-list --all > $HERE/commits; git status --short > $HERE/status`;
    const agent = maker([], `${look}\necho enough > $GAVEL_DISPUTE`);
    const env = {
      GAVEL_SEAL_KEY: "sealing",
      GAVEL_JUDGE_KEY: "judging",
      GIT_DIR: shop.path(".git"),
      OWN: "kept",
      GIT_SSH_COMMAND: "own-ssh",
    };
    halted(await shop.judge(["run", ...agent.args], { env }), "dispute");
    const told = ["price", "total"].flatMap((id) =>
      ["artifacts.md", "schema.json", "spec.md"].map((part) => `${CONTRACTS}/${id}.${part}`),
    );
    const files = [...told, CONFIG, "README.md", "vendor/tax.sh"];
    const lines = (name) => agent.read(name).trim().split("\n");
    expect(lines("tracked")).toEqual(files);
    expect(lines("files").sort()).toEqual(["../notes/brief.md", ...files.map((file) => `../work/${file}`)]);
    expect([lines("commits").length, agent.read("status")]).toEqual([1, ""]);
    expect(agent.read("objects")).not.toMatch(/1\.05|pads cents/);
    expect(agent.read("env")).toContain("OWN=kept");
    expect(agent.read("env")).toContain("GIT_SSH_COMMAND=own-ssh");
    for (const hidden of ["sealing", "judging", shop.root]) expect(agent.read("env")).not.toContain(hidden);
    expect(agent.read("brief-1")).toMatch(
      /Show what a basket costs.*Amounts are in cents.*src\/price\/\*\*.*GAVEL_DISPUTE/s,
    );
  });

  test("is read whatever the maker does to its .git", async () => {
    const agent = maker(
      [{}, {}, PRICE_WORK],
      `case $N in
1) mkdir -p src .git/hooks; echo 'price() { :; }' > src/price.sh; git add -A; git commit -qm work; git rev-parse HEAD > $HERE/committed
   git config core.fsmonitor "touch $HERE/ran"; echo '*' > .git/hooks/ignore; git config core.excludesFile .git/hooks/ignore ;;
2) rm -rf .git; echo '{"checkpoint":"other"}' > .loop-cycle/state/price.json ;;
3) git rev-parse HEAD > $HERE/mended; rm -rf .git; echo junk > .git
   git init -q src/price/new; git init -q src/price/new/inner; touch src/price/new/inner/file ;;
esac`,
    );
    const shop = await frozenShop();
    const { branch } = done(await shop.judge(["run", "price", ...agent.args]));
    expect(shop.git("diff", "--name-only", "main", branch).split("\n")).toEqual(
      [...Object.keys(PRICE_WORK), "src/price/new/inner/file"].sort(),
    );
    expect([agent.has("ran"), agent.read("committed").length, agent.read("mended").length]).toEqual([false, 41, 41]);
  });

  test("has its dependencies, and neither they nor ignored files are its work", async () => {
    const install = `mkdir -p deps src/price && echo 1 | tee deps/lib stamp src/price/lock src/price/made && echo x >> README.md`;
    const shop = (await frozenShop()).commit({
      ...setting("setup: { run: fetch-deps, outputs: [deps] }\nenv: { path: [bin] }"),
      "bin/fetch-deps": { executable: `#!/bin/sh\n${install}\n` },
      ".gitignore": "*.log\n",
    });
    const agent = maker(
      [PRICE_WORK],
      "cp deps/lib $HERE/lib; echo 2 | tee deps/lib deps/more stamp debug.log src/price/lock",
    );
    const { branch } = done(await shop.judge(["run", "price", ...agent.args]));
    // A file of its scope that it wrote itself is its work, though set-up made it first.
    expect(shop.git("diff", "--name-only", "main", branch).split("\n")).toEqual(
      [...Object.keys(PRICE_WORK), "src/price/lock"].sort(),
    );
    expect(agent.read("lib")).toBe("1\n");
  });

  test("has the dependencies of each project in a monorepo, installed once and in its folder", async () => {
    const check = "echo 1..1; echo ok 1 sound";
    const install = (dir) => ({ run: "mkdir -p deps; echo $FLAVOUR >> deps/lib", dir, outputs: [`${dir}/deps`] });
    const fromFile = { run: "sh install.sh", inputs: ["web/install.sh"], outputs: ["web/deps"] };
    const suites = {
      web: { run: check, dir: "web", setup: fromFile, env: { set: { FLAVOUR: "mint" } } },
      one: { run: check, dir: "packages/one", setup: install("packages") },
      two: { run: check, dir: "packages/two", setup: install("packages") },
    };
    const settings = { setup: install("tools"), env: { set: { FLAVOUR: "plain" } }, suites };
    const lines = Object.entries(settings).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
    const project = independent(["a"], lines.join("")).commit({
      // What a contract protects is withheld, unless a set-up needs it.
      [CONFIG]: replacing("[a.txt]", "[a.txt], protects: [web/install.sh]"),
      "web/install.sh": install("web").run,
      "packages/one/a": "",
      "packages/two/a": "",
    });
    const agent = maker([], `grep -r . */deps > $HERE/libs; touch web/deps/more packages/deps/more\n${FINISH}`);
    const { branch } = done(await project.judge(["run", ...agent.args]));
    expect(agent.read("libs")).toBe("packages/deps/lib:plain\ntools/deps/lib:plain\nweb/deps/lib:mint\n");
    expect(project.git("diff", "--name-only", "main", branch, "--", ":!.loop-cycle")).toBe("a.txt");
  });

  test("is not handed over if a line of a suite's set-up fails there", async () => {
    // Only the maker's copy has a history.
    const setup = { run: "[ ! -e ../.git ] || { echo no such package >&2; false; }\ntrue" };
    const suites = { web: { run: "echo 1..1; echo ok 1 sound", dir: "web", setup } };
    const project = independent(["a"], `suites: ${JSON.stringify(suites)}\n`).commit({ "web/a": "" });
    const { status, found } = await project.judge(["run", ...maker([], FINISH).args]);
    expect(status).toBe(2);
    expect(found("environment")[0].message).toMatch(/exited with 1 in web of the maker's repository\nno such package$/);
  });

  test("holds submodules and large files, which come back unchanged", async () => {
    const library = Repository.with({ "lib.txt": "shared\n" });
    const project = independent(["a"]);
    project.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.root, "library");
    const oid = sha256("large\n");
    project.commit({
      ".gitattributes": "*.bin filter=lfs\n",
      "data.bin": `version https://git-lfs.github.com/spec/v1\noid sha256:${oid}\nsize 6\n`,
      [`.git/lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`]: "large\n",
    });
    const agent = maker([], `cat library/lib.txt data.bin > $HERE/seen\n${FINISH}`);
    done(await project.judge(["run", ...agent.args]));
    expect(agent.read("seen")).toBe("shared\nlarge\n");
  });

  test("is never inside the checkout", async () => {
    const shop = await frozenShop();
    const { found } = await shop.judge(["run", "price", "--maker", "true"], { env: { TMPDIR: shop.path(".git") } });
    expect(found("environment")[0].message).toContain("inside the checkout");
  });
});

describe.concurrent("feedback", () => {
  test("on a black box tells what the work gave, and not what was expected", async () => {
    const agent = maker([], `${FINISH}\n[ $N = 2 ] || echo wrong > a.txt`);
    done(await independent(["a"]).judge(["run", ...agent.args]));
    expect(agent.read("brief-2")).toContain('is right: got "wrong"');
    expect(agent.read("brief-2").replace("is right", "")).not.toContain("right");
  });

  test("on a program that the work calls and the machine lacks goes to the maker", async () => {
    const project = independent(["a"]).commit({ [`${CONTRACTS}/a.verify.yml`]: replacing("cat a.txt", "sh a.txt") });
    const agent = maker([], `${FINISH}\n[ $N = 1 ] && echo 'ehco right' > a.txt || echo 'echo right' > a.txt`);
    done(await project.judge(["run", ...agent.args]));
    expect(agent.read("brief-2")).toContain("ehco is not on PATH");
  });

  test("on a script tells why the build or the load failed, and then only the names of cases", async () => {
    const project = Repository.with({
      [CONFIG]: `version: 1\ngoal: Greet\nbounds: { iterations: 4 }\nbuild: "! grep -s broken greet.mjs"
checkpoints:\n  greet: { deliverable: A greeting, scope: [greet.mjs] }\n`,
      "greet.mjs": "export const greet = () => '';\n",
      ...contractFiles("greet", "greet.mjs", {
        "verify.mjs": `import { greet } from "../../greet.mjs";
console.log("ok 1 - loads");
console.log((greet() === "sesame" ? "ok" : "not ok") + " 2 - greets\\n  ---\\n  error: not sesame\\n  ...\\n1..2");
`,
      }),
    });
    await project.land("freeze");
    const sources = ["// broken line", "export const greet = () => 'hi';", "export const = 1;", ""];
    const agent = maker(sources.map((source) => ({ "greet.mjs": source, ...claim("greet") })));
    await project.judge(["run", ...agent.args]);
    expect(agent.read("brief-2")).toMatch(/the build exited with 1\n\/\/ broken line/);
    expect(agent.read("brief-3")).toContain("fails: greets");
    expect(agent.read("brief-4")).toContain("SyntaxError");
    for (const call of [2, 3, 4]) expect(agent.read(`brief-${call}`)).not.toContain("sesame");
  });

  test("on a check that runs withheld tests keeps their output back", async () => {
    const shop = (await draftShop())
      .commit({
        [CONFIG]: replacing("  total:", "    protects: [test]\n  total:"),
        "test/all.sh": "echo 'it is sesame'; echo 'src/price.sh:1: unused'; exit 1\n",
      })
      .commit(setting("checks: { test: sh test/all.sh }"));
    const agent = maker([PRICE_WORK]);
    halted(await shop.judge(["run", "price", ...agent.args]), "spin");
    expect(agent.read("brief-2")).toContain("test exited with 1\nsrc/price.sh:1: unused\n");
    expect(agent.read("brief-2")).not.toContain("sesame");
  });
});

test.concurrent("sealed cases and the panel drive a maker, and give nothing away", async ({ onTestFinished }) => {
  const model = await startModel();
  onTestFinished(model.close);
  const project = Repository.with({
    "best.md": "# The best soup\n",
    [CONFIG]: `version: 1\ngoal: Cook\nbounds: { iterations: 3 }\njudge: { url: "${model.url}", model: taster }
checkpoints:\n  soup: { deliverable: A recipe, scope: [soup.md], model_judged: true }\n`,
    ...contractFiles("soup", "soup.md", {
      "verify.yml": "run: cat soup.md\ncases: [{ name: title, matches: '^# ' }, { name: method, matches: Boil }]\n",
      "rubric.yml": `roles: [{ name: cook, lens: Can I make it? }, { name: guest, lens: Is it good? }]
criteria: [{ name: clear, pass_when: it is }]\nbar: best.md\n`,
      "fixtures/no-method/soup.md": "# Soup\n",
      "fixtures/poor/soup.md": "# Stew\nBoil. POOR\n",
    }),
  });
  const { recipient, key } = await newSealKey();
  const cases = writeFiles(newFolder(), { "cases.yml": "cases: [{ name: walrus, matches: leeks }]\n" });
  await project.cli(["seal", "soup", `${cases}/cases.yml`, "--to", recipient]);
  const recipes = ["Boil.", "Boil leeks. POOR", "Boil leeks."];
  const agent = maker(
    recipes.map((text) => ({ "soup.md": `# Soup\n${text}\n`, ...claim("soup") })),
    "ls . .loop-cycle/* > $HERE/files",
  );
  const args = ["run", ...agent.args, "--model", "taster"];
  expect([(await project.commit().judge(args)).errors, agent.calls()]).toEqual([["environment"], []]);

  // The judges' server turns the third recipe away. That is not the maker's fault, however often it happens.
  const isRefused = ({ user }) => user.includes("leeks") && !user.includes("POOR");
  model.answer = (call) => (isRefused(call) ? { status: 401, body: {} } : undefined);
  const keyed = (...more) => project.judge([...args, ...more], { env: { GAVEL_SEAL_KEY: key } });
  expect([(await keyed()).status, (await keyed("--resume")).status]).toEqual([2, 2]);
  const answered = model.calls.filter((call) => !isRefused(call));
  Object.assign(model, { calls: answered, answer: () => undefined });

  const result = await keyed("--resume");
  expect([done(result).iterations, result.warnings]).toEqual([3, ["same-model"]]);
  expect(result.report.loop.tokens).toBe(100 * model.calls.length);
  expect(agent.read("brief-2")).toContain("1 of 1 sealed case failed");
  expect(agent.read("brief-3")).toContain("Nobody has tried it.");
  expect(agent.read("brief-2") + agent.read("files")).not.toMatch(/walrus|leeks|best|rubric|\.age/);
});

describe("presets", () => {
  const byModel = { inputTokens: 1, outputTokens: 20, cacheReadInputTokens: 300, cacheCreationInputTokens: 4000 };
  const result = {
    type: "result",
    usage: { input_tokens: 1, output_tokens: 2 },
    modelUsage: { big: byModel, small: byModel },
  };
  const turn = (input_tokens) =>
    JSON.stringify({ type: "turn.completed", usage: { input_tokens, cached_input_tokens: 5, output_tokens: 7 } });

  test.for([
    ["claude", JSON.stringify(result), 8642],
    ["claude", JSON.stringify([{ type: "system" }, { ...result, modelUsage: undefined }], null, 2), 3],
    ["codex", `warning\nnull\n${turn(10)}\n${turn(100)}\n`, 107],
    ["codex", '{"type":"turn.failed"}\n', undefined],
  ])("%s reads its token use (%#)", ([preset, stdout, tokens]) => {
    expect(makerOf({ preset }).tokensIn(stdout)).toBe(tokens);
  });

  test("start the tool with the model, and count what it printed", async () => {
    const agent = maker(
      [PRICE_WORK],
      `echo "$@" > $HERE/args; echo '${turn(100)}'; echo '{"tokens":1}' > $GAVEL_USAGE`,
    );
    const tools = writeFiles(newFolder(), { codex: { executable: `#!/bin/sh\n${agent.args[1]}\n` } });
    const env = { PATH: `${tools}:${process.env.PATH}` };
    const run = await (await frozenShop()).judge(["run", "price", "--preset", "codex", "--model", "m;1"], { env });
    expect(done(run).tokens).toBe(107);
    expect(agent.read("args")).toMatch(/^exec --json .*--add-dir \S+notes --model m;1\n$/);
  });
});

function lawOf(text) {
  return {
    tree: new Tree("", new Map()),
    configPath: CONFIG,
    config: parseConfig({ path: CONFIG, text: `version: 1\ngoal: g\n${text}` }),
  };
}

test.for([
  ["src/a.js", "src/b.js", false],
  ["src/a", "src/ab/**", false],
  ["src/{a,b}.js", "src/c.js", false],
  ["src/{a,b}.js", "./src/b.js", true],
  ["src", "src/b.js", true],
  ["**/*.md", "docs/a.md", true],
  ["src/a*", "src/ab/*.js", true],
])("the scopes %s and %s may share a file: %s", ([one, other, shared]) => {
  const law = lawOf(
    `checkpoints:\n  a: { deliverable: d, scope: ["${one}"] }\n  b: { deliverable: d, scope: ["${other}"] }\n`,
  );
  expect(orderOf(law, [])[1].after).toEqual(shared ? ["a"] : []);
});

test("a judge that is the maker's model is warned of", () => {
  const law = lawOf(`judge: { url: "http://127.0.0.1:1/v1", model: qwen3 }
checkpoints:\n  a: { deliverable: d, scope: [a], model_judged: true }\n  b: { deliverable: d, scope: [b] }\n`);
  const warned = (options) =>
    sameModelWarnings(law, orderOf(law, []), makerOf(options)).map(({ checkpoint }) => checkpoint);
  expect([
    warned({ preset: "codex", model: "Qwen3" }),
    warned({ maker: "agent --model=qwen3" }),
    warned({ maker: "agent --model qwen3-coder" }),
  ]).toEqual([["a"], ["a"], []]);
});
