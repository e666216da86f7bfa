import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { decodeRunState } from "../../src/github/run-state/format.ts";
import { newSealKey } from "../../src/verify/age.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { runAction } from "../support/github/runner.ts";
import { StandIn } from "../support/github/stand-in.ts";
import { evenHanded, startModel } from "../support/model.ts";
import { Repository } from "../support/repository.ts";
import {
  adding,
  CONFIG,
  claim,
  contractFiles,
  PRICE_WORK,
  priceFrozen,
  proposing,
  UNPADDED_PRICE,
} from "../support/shop.ts";

const WRONG = { ...PRICE_WORK, "src/price.sh": UNPADDED_PRICE };
const bounded = (iterations) => ({ [CONFIG]: adding(`bounds: { iterations: ${iterations} }\n`) });
const act = (github, inputs) => runAction(github, github.pullEvent(), inputs);

/** A pull request that the panel fails. */
async function poorRecipe(context) {
  const model = await startModel();
  context.onTestFinished(model.close);
  const { recipient, key } = await newSealKey();
  const repository = Repository.with({
    [CONFIG]: `version: 1\ngoal: Cook\njudge: { url: "${model.url}", model: taster }
checkpoints:\n  recipe: { deliverable: A recipe, scope: [soup.md], model_judged: true }\n`,
    ...contractFiles("recipe", "soup.md", {
      "verify.yml": "run: cat soup.md\ncases: [{ name: title, matches: '^# ' }, { name: method, matches: Boil }]\n",
      "rubric.yml":
        "roles: [{ name: cook, lens: Easy? }, { name: guest, lens: Good? }]\ncriteria: [{ name: clear, pass_when: it is }]\n",
      "fixtures/no-method/soup.md": "# Soup\n",
    }),
  });
  const cases = writeFiles(newFolder(), { "cases.yml": "cases: [{ name: leeks, matches: leeks }]\n" });
  await repository.cli(["seal", "recipe", path.join(cases, "cases.yml"), "--to", recipient]);
  await repository.land("freeze", "recipe");
  repository.on("pr").commit({ "soup.md": "# Soup\nBoil the leeks. POOR\n", ...claim("recipe") });
  const github = (await StandIn.start(context, repository)).open();
  const keys = { "seal-key": key, "judge-key": "judge-secret" };
  return { model, repository, github, keys };
}

function collect(github, { outputs }) {
  const workspace = newFolder();
  for (const file of [outputs.report, outputs.ledger]) fs.cpSync(file, path.join(workspace, path.basename(file)));
  return runAction(github, github.pullEvent(), { mode: "collect" }, { workspace });
}

describe.concurrent("the action, over several pushes", () => {
  it("halts on a spin and past the bound, in one comment that a pass rewrites", async (context) => {
    const github = (await StandIn.start(context, await proposing(priceFrozen, WRONG, bounded(2)))).open();
    expect([(await act(github)).outputs.halted, github.comments]).toEqual(["", []]);

    github.hosted.git("commit", "--quiet", "--amend", "-m", "Again");
    const spin = await act(github.pushed());
    expect([spin.status, spin.outputs]).toMatchObject([1, { verdict: "fail", halted: "spin" }]);
    expect(github.comments).toMatchObject([{ body: expect.stringMatching(/halted \(spin\).*pads cents/s) }]);

    github.hosted
      .commit({ "docs/a.md": "A\n" })
      .commit({ [CONFIG]: (old) => old.replace("iterations: 2", "iterations: 9") });
    github.fail(/^PATCH .*comments/, { status: 403, times: 1 });
    const over = await act(github.pushed());
    expect([over.errors, over.outputs.halted]).toEqual([["law-unapproved"], "iterations"]);
    expect(over.stdout).toMatch(/^::notice .*`pull-requests: write`/m);

    github.hosted.git("reset", "--quiet", "--hard", "main");
    github.hosted.commit(PRICE_WORK);
    github.requests.length = 0;
    expect((await act(github.pushed())).outputs).toMatchObject({ verdict: "pass", halted: "" });
    expect(github.comments).toMatchObject([{ body: expect.stringMatching(/no longer halted.*passes/s) }]);
    expect(github.requests).toHaveLength(10);
  });

  it("learns the bound from the shards", async (context) => {
    const github = (await StandIn.start(context, await proposing(priceFrozen, { stray: "" }, bounded(1)))).open();
    await act(github);
    github.hosted.commit(WRONG);
    const shard = await act(github.pushed(), { shard: "1/1" });
    expect([shard.outputs.halted, (await collect(github, shard)).outputs.halted]).toEqual(["", "iterations"]);
  });

  it("counts heads that cannot be ruled on, and lets no outage or old head take a halt back", async (context) => {
    const repository = await proposing(priceFrozen, { "README.md": "Ours\n" }, bounded(1));
    repository.on("main").commit({ "README.md": "Theirs\n" }).on("pr");
    const github = (await StandIn.start(context, repository)).open();
    // There is no test merge to check out.
    const eventOf = () => ({ ...github.pullEvent({ name: "pull_request_target" }), name: "pull_request" });
    expect((await runAction(github, eventOf())).outputs).toMatchObject({ verdict: "error", halted: "" });
    repository.commit({ "README.md": "Still ours\n" });
    github.pushed();
    expect((await runAction(github, eventOf())).outputs).toMatchObject({ verdict: "error", halted: "iterations" });
    const { body } = github.comments[0];

    await runAction(github, eventOf(), { "protected-ref": "gone" });
    repository.commit({ "README.md": "Ours again\n" });
    github.pushed();
    const slow = eventOf();
    repository.commit({ "README.md": "Theirs\n" });
    github.pushed().activity.clear();
    expect((await runAction(github, slow)).outputs.halted).toBe("iterations");
    expect(github.comments).toMatchObject([{ body }]);
  });

  it("keeps a shard's ruling though another shard is missing", async (context) => {
    const { model, github, keys } = await poorRecipe(context);
    const shard = await act(github, { ...keys, shard: "1/2" });
    expect([shard.errors, (await collect(github, shard)).errors]).toEqual([["panel"], ["environment"]]);
    model.calls.length = 0;
    expect([(await act(github, keys)).errors, model.calls]).toEqual([["panel"], []]);
  });

  it("gives no pass to a run that sat beside one that failed first", async (context) => {
    const { model, github, keys } = await poorRecipe(context);
    let rival = null;
    model.answer = async (call) => {
      if (call.headers.authorization !== "Bearer lucky") return undefined;
      rival ??= act(github, keys);
      await rival;
      return evenHanded({ ...call, user: "" });
    };
    const lucky = await act(github, { ...keys, "judge-key": "lucky" });
    expect([(await rival).errors, lucky.errors]).toEqual([["panel"], ["environment"]]);
    expect(decodeRunState(github.checkRuns[1].output.text).rulings).toMatchObject([{ passed: false }]);
  });

  it.for(["seal-key", "judge-key"])("runs no work outside the sandbox while it holds %s", async (input, context) => {
    const github = (await StandIn.start(context, await proposing(priceFrozen, PRICE_WORK))).open();
    const broken = writeFiles(newFolder(), { bwrap: "#!/bin/sh\nexit 1\n" });
    fs.chmodSync(path.join(broken, "bwrap"), 0o755);
    const env = { PATH: `${broken}${path.delimiter}${process.env.PATH}` };
    const [sandbox, code] = input === "seal-key" ? ["auto", "environment"] : ["off", "invalid"];
    const { errors, report, rows } = await runAction(
      github,
      github.pullEvent(),
      { [input]: "a-secret", sandbox },
      { env },
    );
    expect([errors, rows.filter((row) => row.command)]).toEqual([[code], []]);
    expect(JSON.stringify(report.findings)).toContain(input);
  });

  it("uses both keys, and lets a ruling stand on a later head and in the queue", async (context) => {
    const { model, repository, github, keys } = await poorRecipe(context);
    github.fail(/^GET .*check-runs/, { status: 403, times: 1 });
    const blind = await act(github, keys);
    expect([blind.errors, model.calls]).toEqual([["environment"], []]);
    expect(blind.report.findings.at(-1).fix).toContain("`checks: read`");

    const first = await act(github, keys);
    expect([first.errors, model.calls[0].headers.authorization]).toEqual([["panel"], "Bearer judge-secret"]);
    expect(first.rows.find((row) => row.check_name === "sealed")).toMatchObject({ passed: true });
    expect(JSON.stringify([first, github.checkRuns])).not.toMatch(/judge-secret|AGE-SECRET/);

    model.calls.length = 0;
    repository.git("commit", "--quiet", "--amend", "-m", "Roll again");
    const queued = await runAction(github.pushed(), github.queueEvent(1), keys);
    const again = await act(github, keys);
    expect([queued.errors, again.report.findings, model.calls]).toEqual([["panel"], first.report.findings, []]);
  });
});
