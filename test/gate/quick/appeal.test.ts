import { afterAll, describe, expect, test } from "vitest";
import { appeal } from "../../../src/freeze/appeal.ts";
import { startModel } from "../../support/model.ts";
import { Repository } from "../../support/repository.ts";
import { adding, CONFIG, CONTRACTS, claim, contractFiles, template } from "../../support/shop.ts";
import { done, judged, locking } from "./support.ts";

const model = await startModel();
afterAll(model.close);

const cooked = template(async () => {
  const repository = Repository.with({
    [CONFIG]: `version: 1\ngoal: Cook\njudge: { url: "${model.url}", model: taster }
checkpoints:\n  soup: { deliverable: A recipe, scope: [soup.md], model_judged: true }\n`,
    ...contractFiles("soup", "soup.md", {
      "verify.yml": "run: cat soup.md\ncases: [{ name: method, matches: Boil }]\n",
      "rubric.yml": `roles: [{ name: cook, lens: Can I make it? }, { name: guest, lens: Is it good? }]
criteria: [{ name: clear, pass_when: it is }]\n`,
    }),
  });
  return (await locking(repository, "soup", ["method"])).commit({ "soup.md": "Boil it. POOR\n", ...claim("soup") });
});

function appealing(repository, { text = "Ten guests asked for more.", ...request } = {}) {
  const evidence = repository.write({ "proof.txt": text }).path("proof.txt");
  return judged(repository, (context) => appeal(context, { id: "soup", evidence, concerns: [], ...request }));
}

describe("an appeal", () => {
  test("is heard by the roles that it names, at this commit", async () => {
    const repository = await cooked();
    const { rows, report } = await appealing(repository, { concerns: ["guest"] });
    expect(rows.map((row) => row.check_name).filter((name) => /^appeal/.test(name))).toEqual([
      "appeal:guest",
      "appeal",
    ]);
    expect(report).toMatchObject({ head: repository.id(), complete: true, checkpoints: [{ id: "soup" }] });
  });

  test.each([
    ["an edited contract", { [`${CONTRACTS}/soup.spec.md`]: adding("More.\n") }, "hash-mismatch"],
    ["work that fails its backstop", { "soup.md": "Stir it.\n" }, "verifier"],
  ])("is not heard on %s", async (_, change, code) => {
    const { errors, rows } = await appealing((await cooked()).write(change));
    expect([errors, rows.filter(({ phase }) => phase === "review")]).toEqual([[code], []]);
  });

  test.each([
    ["an unknown role", cooked, { concerns: ["cook", "gust"] }, 'the rubric has no role "gust"'],
    ["empty evidence", cooked, { text: " \n" }, "the evidence is empty"],
    ["a checkpoint with no panel", done, { id: "price" }, "price is not model-judged"],
  ])("is refused for %s", async (_, stage, request, message) => {
    expect((await appealing(await stage(), request)).found("invalid")).toMatchObject([{ message }]);
  });
});
