import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson, digestOf } from "../../src/core/hash.ts";
import { holds } from "../support/seeded.ts";

const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));

function reversed(value) {
  if (Array.isArray(value)) return value.map(reversed);
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value)
      .reverse()
      .map(([key, member]) => [key, reversed(member)]),
  );
}

test("sorts keys by code unit, numeric ones too", () => {
  expect(canonicalJson({ "\uFB33": 1, "😀": 2, b: [1e21, 0.5, -0], 10: null, 9: "\n", B: true })).toBe(
    '{"10":null,"9":"\\n","B":true,"b":[1e+21,0.5,0],"😀":2,"\uFB33":1}',
  );
});

test("reads back as the same value", () => {
  holds(fc.property(json, (value) => void expect(JSON.parse(canonicalJson(value))).toEqual(value)));
});

test("the order of keys does not change a digest", () => {
  holds(fc.property(json, (value) => digestOf(value) === digestOf(reversed(value))));
});

test("wrapping a value changes its digest", () => {
  holds(
    fc.property(
      json,
      (value) => new Set([value, [value], JSON.stringify(value), { "": value }].map(digestOf)).size === 4,
    ),
  );
});
