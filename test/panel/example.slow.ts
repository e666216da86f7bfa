import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { blocksOf, readPage, withGavel } from "../setup/support.ts";
import { PROJECT } from "../support/bundle.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { evenHanded, startModel } from "../support/model.ts";
import { Repository, start } from "../support/repository.ts";
import { CONFIG, replacing } from "../support/shop.ts";

const EXAMPLE = path.join(PROJECT, "examples/idea-review");
const STATE = ".loop-cycle/state/idea.json";
const SOLUTION = Object.fromEntries(
  fs
    .readdirSync(path.join(EXAMPLE, "solution"))
    .map((name) => [`idea/${name}`, readPage(`examples/idea-review/solution/${name}`)]),
);

test("the idea goes through freeze and gate, and only a changed worksheet or new evidence gets a new run", async () => {
  const model = await startModel();
  onTestFinished(model.close);
  model.answer = (call) => evenHanded({ ...call, user: call.user.replace("toaster", "POOR") });
  const repository = Repository.with({});
  fs.cpSync(EXAMPLE, repository.root, { recursive: true });
  repository.commit({ [CONFIG]: replacing(/url: ".*?"/, `url: "${model.url}"`) });
  expect(repository.read(CONFIG).match(/http[^"]+/g)).toEqual([model.url]);
  repository.on("idea").write({ ...SOLUTION, [STATE]: '{"checkpoint": "idea"}' });

  const [commands] = blocksOf(readPage("examples/idea-review/README.md"), "sh");
  const { status, stdout, stderr } = await start("sh", ["-ec", commands], { cwd: repository.root, env: withGavel() })
    .done;
  expect(status, stdout + stderr).toBe(0);
  const judgesOf = (calls) => calls.filter(({ step }) => step === "verdict").map(({ role }) => role);
  const FIVE = ["competitor", "customer", "engineer", "investor", "product manager"];
  expect(judgesOf(model.calls.filter(({ user }) => user.includes("bakeries"))).sort()).toEqual(FIVE);

  repository.git("branch", "--force", "main");
  async function after(change) {
    model.calls.length = 0;
    return [(await repository.commit(change).gate()).errors, judgesOf(model.calls).length];
  }
  const idle = { "idea/versions.md": (text) => `${text}3. Nothing.\n`, "idea/plea.md": "Look again.\n" };
  expect(await after(idle)).toEqual([[], 0]);
  expect(await after({ "idea/worksheet.json": replacing("$59", "$69") })).toEqual([[], 5]);
  expect(await after({ "idea/evidence.json": replacing("Three of the five", "Four of the five") })).toEqual([[], 5]);
});

test.concurrent.for([
  ["worksheet.json is in its one form", "worksheet", "$59 a", "$59  a"],
  ["evidence.json is in its one form", "evidence", "{\n", '{\n  "try": "2",\n'],
  ["audience is specific", "worksheet", "Owners of bakeries", "Everyone with bakeries"],
  [
    "the problem differs from the solution",
    "worksheet",
    /A bake.*weather/,
    "They guess tomorrow's quantities and throw away no bread",
  ],
  ["there is human evidence", "evidence", /interview_quote|experiment_result|payment/g, "survey"],
  ["quotes and results have their sources", "evidence", "two crates", "some"],
])("the idea is not ready unless %s", async ([failing, name, from, to], { expect }) => {
  const file = `idea/${name}.json`;
  const cwd = writeFiles(newFolder(), { ...SOLUTION, [file]: SOLUTION[file].replace(from, to) });
  const verifier = path.join(EXAMPLE, ".loop-cycle/contracts/idea.verify.mjs");
  const { stdout } = await start(process.execPath, ["--test-reporter=tap", verifier], { cwd }).done;
  expect(stdout.match(/(?<=^not ok \d+ - ).*/gm)).toEqual([failing]);
});
