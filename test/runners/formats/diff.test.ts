import { expect, test } from "vitest";
import { Excerpt } from "../../../src/runners/formats/excerpt.ts";
import { valueDiff } from "../../../src/runners/formats/value-diff.ts";
import { failureLines } from "../../../src/verify/failure-lines.ts";

const numbers = (count, prefix = "") => Array.from({ length: count }, (_, at) => `${prefix}${at}`);

test("a diff shows an insertion and a distant change, and survives being excerpted twice", () => {
  const expected = numbers(20);
  const actual = expected.with(19, "last").toSpliced(5, 0, "new");
  const diff = valueDiff(expected.join("\n"), actual.join("\n"));
  expect(diff).toBe("- expected\n+ actual\n  …\n  3\n  4\n+ new\n  5\n  6\n  …\n  17\n  18\n- 19\n+ last");
  expect(Excerpt.of(Excerpt.of(diff))).toBe(diff);
});

test("a diff that is cut short says so", () => {
  const lines = Excerpt.of(valueDiff(numbers(9000, "a").join("\n"), numbers(9000, "b").join("\n"))).split("\n");
  expect([lines.length, lines.at(-1)]).toEqual([25, "  …"]);
});

test("long causes do not crowd out the names of later failures", () => {
  const failures = numbers(12, "case ").map((name) => ({ name, detail: numbers(20, "- ").join("\n") }));
  const lines = failureLines(failures);
  expect(lines.length).toBeLessThan(60);
  expect(lines.slice(-2)).toEqual(["case 9", "and 2 more"]);
});
