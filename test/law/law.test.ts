import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/core/limits.ts";
import { loadContract } from "../../src/law/contract.ts";
import { checkpointNamed, lawPaths, loadLaw, mismatches, stageOf, validLaw } from "../../src/law/law.ts";
import { casesNotIn, formatLock, makeLock, parseLock } from "../../src/law/lock.ts";
import { dependentsOf, inOrderOfNeeds, prerequisitesOf } from "../../src/law/needs.ts";
import { contractIdOf, idOfJsonIn, isWithheld, STATE_DIR } from "../../src/law/paths.ts";
import { readBytes } from "../../src/law/read-file.ts";
import { refusalOf } from "../support/refusal.ts";
import { Repository } from "../support/repository.ts";
import { adding, CONFIG, CONTRACTS, claim, replacing, SHOP, template } from "../support/shop.ts";

const LOCK = ".loop-cycle/locks/price.json";
const SPEC = `${CONTRACTS}/price.spec.md`;
const inPrice = (line) => ({ [CONFIG]: replacing("  total:", `    ${line}\n  total:`) });
const shop = template(async () => Repository.with(SHOP));

async function read(repository) {
  const store = await repository.store();
  return { store, law: await loadLaw(store, await store.tree(repository.id())) };
}
const shopWith = async (files) => read((await shop()).commit(files));

const frozen = template(async () => {
  const repository = (await shop()).commit(inPrice("protects: [vendor]"));
  const { store, law } = await read(repository);
  const lock = await makeLock(store, law.tree, checkpointNamed(law, "price"), ["b", "a"]);
  return repository.commit({ [LOCK]: formatLock(lock) });
});

describe("the law of a tree", () => {
  test.each([
    ["no loop.yml", { ".loop-cycle": null }, "there is no .loop-cycle/loop.yml"],
    ["two of them", { ".loop-cycle/loop.yaml": "" }, "there is both a loop.yml and a loop.yaml"],
    ["a stray contract file", { [`${CONTRACTS}/tax.spec.md`]: "" }, "this file belongs to no checkpoint"],
    ["a file for a folder", { [STATE_DIR]: "" }, "this is a file, link or submodule"],
    ["a damaged lock", { [LOCK]: '{"version":1}' }, "the lock is damaged at checkpoint"],
  ])("is invalid with %s", async (_, files, message) => {
    const { law } = await shopWith(files);
    expect(await refusalOf(() => validLaw(law))).toMatchObject([{ code: "invalid", message }]);
  });

  test("knows each stage, and which paths are law", async () => {
    const repository = await frozen();
    expect(stageOf((await read(repository)).law, "price")).toBe("frozen");
    const { law } = await read(repository.commit({ ...claim("price"), ...claim("total"), [`${CONTRACTS}/.keep`]: "" }));
    expect(["price", "total"].map((id) => stageOf(validLaw(law), id))).toEqual(["done", "draft"]);
    expect([...law.tree.entries.keys()].filter((path) => !lawPaths(law)(path))).toEqual([
      `${STATE_DIR}/price.json`,
      `${STATE_DIR}/total.json`,
      "README.md",
    ]);
    expect(await refusalOf(() => checkpointNamed(law, "tax"))).toMatchObject([
      { fix: expect.stringContaining("The checkpoints are price") },
    ]);
  });
});

describe("a lock", () => {
  test("holds while its files do, whatever else comes to match `protects`", async () => {
    const { store, law } = await read((await frozen()).commit({ "vendor/new.sh": "" }));
    expect(law.locks.get("price").cases).toEqual(["a", "b"]);
    expect(await mismatches(store, law)).toEqual([]);
  });

  test("names each way in which the contract departs from it", async () => {
    const { store, law } = await read(
      (await frozen()).commit({
        [LOCK]: replacing('"a"', '"c"'),
        [CONFIG]: replacing("a decimal", "a plain"),
        [SPEC]: adding("More.\n"),
        [`${CONTRACTS}/price.files/a`]: "",
        "vendor/tax.sh": null,
      }),
    );
    const [{ message, path }] = await mismatches(store, law);
    expect(message).toMatch(/by hand\n.*loop.yml changed\n.*files\/a is new\n.*spec.md changed\n.*tax.sh is gone$/);
    expect(path).toBe(`${CONTRACTS}/price.files/a`);
  });

  test.each([
    ["{", /^the lock is not/],
    ["null", /damaged at its root/],
    ['{"version":2}', /version 2, which is newer/],
  ])("is refused if it reads %s", (text, message) => {
    expect(() => parseLock({ path: LOCK, text }, "price")).toThrow(message);
  });

  test("holds a rubric's bar", async () => {
    const { store, law } = await read(await shop());
    const { files } = await makeLock(store, law.tree, checkpointNamed(law, "price"), [], "README.md");
    expect(files.map(({ path }) => path)).toContain("README.md");
  });

  test("counts a repeated case each time", () => {
    expect(casesNotIn(["a", "a", "a", "b", "c"], ["a", "a", "c", "d"])).toEqual(["a", "b"]);
  });
});

describe("a contract", () => {
  const contractWith = async (files, id = "price") => {
    const { store, law } = await shopWith(files);
    return loadContract(store, law, id);
  };

  test("is read with its fixtures and overlay", async () => {
    const fixtures = { [`${CONTRACTS}/price.fixtures/a.patch`]: "", [`${CONTRACTS}/price.fixtures/README`]: "" };
    const contract = await contractWith({ ...fixtures, [`${CONTRACTS}/price.files/test/a`]: "" });
    expect(contract).toMatchObject({ verifier: { kind: "script" }, sealed: undefined, rubric: undefined });
    expect(contract.fixtures.map(({ name }) => name)).toEqual(["a", "unpadded"]);
    expect([...contract.overlay.keys()]).toEqual(["test/a"]);
    expect((await contractWith({}, "total")).verifier.cases).toHaveLength(3);
  });

  test("is refused with every fault at once", async () => {
    const parts = ["files/.loop-cycle/a", "fixtures/loose.sh", "rubric.yml", "sealed.age", "spec.md", "verify.yml"];
    const files = Object.fromEntries(parts.map((part) => [`${CONTRACTS}/price.${part}`, " "]));
    expect((await refusalOf(() => contractWith(files))).map(({ message }) => message)).toEqual([
      "price.files/ may lay nothing over .loop-cycle",
      "this file is in no fixture",
      "the file is damaged, or was not encrypted with age",
      "the spec is empty",
      `the contract has a second verifier, beside ${CONTRACTS}/price.verify.sh`,
      "price has a rubric, but is not model_judged",
    ]);
  });
});

test("a file is read up to the limit on its size", async () => {
  const full = "a".repeat(LIMITS.fileBytes);
  const { store, law } = await shopWith({ full, over: `${full}a` });
  expect((await readBytes(store, law.tree, "full")).length).toBe(LIMITS.fileBytes);
  expect((await refusalOf(() => readBytes(store, law.tree, "over")))[0].message).toMatch(/over the limit/);
});

test("needs are followed both ways, and give an order", () => {
  const needs = { c: ["b"], b: ["a"], d: [], a: [] };
  const config = { checkpoints: new Map(Object.entries(needs).map(([id, needs]) => [id, { id, needs }])) };
  expect([...prerequisitesOf(config, ["c"])]).toEqual(["b", "a"]);
  expect([...dependentsOf(config, "a")]).toEqual(["b", "c"]);
  expect(inOrderOfNeeds(config)).toEqual(["a", "b", "c", "d"]);
});

test("a path tells whose it is, and whether a workspace may hold it", () => {
  const idOf = (name) => idOfJsonIn(STATE_DIR, `${STATE_DIR}/${name}`);
  expect(["a.json", "a.yaml", "a/b.json"].map(idOf)).toEqual(["a", undefined, undefined]);
  expect([SPEC, "src/price.sh"].map(contractIdOf)).toEqual(["price", undefined]);
  const withheld = (part) => isWithheld(`${CONTRACTS}/a.${part}`);
  expect(["verify.yml", "fixtures/b", "verify.sh"].map(withheld)).toEqual([true, true, false]);
});
