import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { readInputs } from "../../src/action/inputs.ts";
import { PROJECT } from "../support/bundle.ts";

const read = (given, event = "pull_request") => readInputs(event, (name) => given[name] ?? "");

it("an unset input takes the default of action.yml", () => {
  const { inputs } = parse(fs.readFileSync(path.join(PROJECT, "action.yml"), "utf8"));
  const defaults = Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.default]));
  expect(read({})).toEqual(read(defaults));
});

it.for([
  ["main", "refs/heads/main"],
  ["release/1", "refs/heads/release/1"],
  ["origin/main", "refs/heads/main"],
  ["refs/remotes/origin/main", "refs/heads/main"],
  ["refs/tags/v1", "refs/tags/v1"],
  ["a".repeat(40), "a".repeat(40)],
])("protected-ref %s is %s", ([typed, ref]) => expect(read({ "protected-ref": typed }).protectedRef).toBe(ref));

it("only a gate is sharded", () => {
  expect(read({ shard: "2/3" }).shard).toEqual({ index: 2, count: 3 });
  expect(() => read({ shard: "2/3", mode: "reproduce" })).toThrow(/cannot be sharded/);
});

it("only mode check takes a test command, and it takes no shard", () => {
  expect(read({ mode: "check", test: "make test" })).toMatchObject({ mode: "check", test: "make test" });
  expect(() => read({ mode: "check", shard: "1/2" })).toThrow(/cannot be sharded/);
  expect(() => read({ mode: "check" }, "pull_request_target")).toThrow(/not allowed/);
});

it("pull_request_target is static, or refused", () => {
  expect(read({}, "pull_request_target").mode).toBe("static");
  for (const given of [{ mode: "gate" }, { mode: "reproduce" }, { mode: "collect" }, { shard: "1/2" }]) {
    expect(() => read(given, "pull_request_target")).toThrow(/not allowed|cannot be sharded/);
  }
});

it.for([
  { mode: "gat" },
  { test: "make test" },
  { enforce: "no" },
  { sandbox: "on" },
  { times: "0" },
  { times: "twice" },
  { shard: "0/2" },
  { shard: "3/2" },
  { shard: "1" },
  { "protected-ref": "main:other" },
  { "protected-ref": "release/*" },
  { "protected-ref": "main\nother" },
])("%j is refused by name", (given) => expect(() => read(given)).toThrow(`the input ${Object.keys(given)[0]} is`));
