import fc from "fast-check";
import { minimatch } from "minimatch";
import { expect, test } from "vitest";
import { Globs, globFault } from "../../src/core/globs.ts";
import { Tree } from "../../src/git/tree.ts";
import { holds } from "../support/seeded.ts";

test.each([
  ["src", ["src", "src/a/b"], ["src2", "lib/src"]],
  ["./src/", ["src/a"], ["srcs/a"]],
  ["/src/*.js", ["src/a.js", "src/.hidden.js", "src/new\nline.js"], ["src/a/b.js", "src/a.js/inner"]],
  ["**/test", ["test/a", "a/b/test/c/d", "a/test"], ["a/tests/b"]],
  ["src/*/", ["src/a/b/c"], ["src/file"]],
  ["src/**", ["src/.a/b"], ["src", "srcs/a"]],
  ["a?c", ["abc"], ["a/c", "ac"]],
  ["{lib,src/*.ts}", ["lib/a/b", "src/a.ts"], ["src/a.js"]],
  ["app/[id]/*.tsx", ["app/[id]/page.tsx"], ["app/i/page.tsx"]],
  ["app/(shop)/**", ["app/(shop)/a"], ["app/shop/a"]],
  ["*(a|b)", ["x(a|b)"], ["a", "ab"]],
  ["#notes/*", ["#notes/a"], ["notes/a"]],
  [".", ["a", "a/b"], []],
])("%s", (pattern, inside, outside) => {
  const globs = new Globs([pattern]);
  expect([...inside, ...outside].filter((path) => globs.matches(path))).toEqual(inside);
});

test.each([
  ["", /empty/],
  ["src\\a", /backslash/],
  ["../a", /\.\./],
  ["{a,b}".repeat(14), /10,000 expansions/],
  ["{1..999999999}", /10,000 expansions/],
])("refuses %s", (pattern, cause) => expect(globFault(pattern).message).toMatch(cause));

const joined = (parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((chosen) => chosen.join("/"));
const NAMES = ["a", "ab", ".a", "[a]", "(b)", "a b", "é"];
const path = joined(NAMES);
const glob = joined([...NAMES, "*", "**", "a*", "?", "{a,ab}"]);
const list = fc.array(
  fc.oneof(
    glob,
    glob.map((pattern) => `!${pattern}`),
  ),
  { maxLength: 4 },
);

test("a path covers itself and all below it, and no longer name", () => {
  holds(
    fc.property(path, path, (own, below) => {
      const globs = new Globs([own]);
      return globs.matches(own) && globs.matches(`${own}/${below}`) && !globs.matches(`${own}x`);
    }),
  );
});

test("a folder's ** covers what it does in minimatch", () => {
  holds(
    fc.property(fc.constantFrom("", "a/", "a/ab/", ".a/", "a"), path, (start, file) => {
      const pattern = `${start}**`;
      return new Globs([pattern]).matches(file) === minimatch(file, pattern, { dot: true });
    }),
    1000,
  );
});

test("! only narrows, wherever it stands", () => {
  holds(
    fc.property(list, glob, path, (patterns, excluded, file) => {
      const expected = new Globs(patterns).matches(file) && !new Globs([excluded]).matches(file);
      return [
        [`!${excluded}`, ...patterns],
        [...patterns, `!${excluded}`],
      ].every((both) => new Globs(both).matches(file) === expected);
    }),
    1000,
  );
});

test("searching a tree finds what matching each path finds", () => {
  holds(
    fc.property(list, fc.uniqueArray(path), (patterns, paths) => {
      const globs = new Globs(patterns);
      const tree = new Tree("", new Map(paths.map((file) => [file, {}])));
      expect(globs.in(tree)).toEqual(paths.filter((file) => globs.matches(file)).sort());
    }),
    500,
  );
});
