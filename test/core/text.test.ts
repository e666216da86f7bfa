import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets } from "../../src/core/secrets.ts";
import { decodeText, didYouMean, encodeLike, fitsWildcard, shellQuote } from "../../src/core/text.ts";
import { holds } from "../support/seeded.ts";

test.each([
  ["UTF-8", Buffer.from("é: 1")],
  ["UTF-8 with a mark", Buffer.from("\uFEFFé: 1")],
  ["UTF-16LE", Buffer.from("\uFEFFé: 1", "utf16le")],
  ["UTF-16BE", Buffer.from("\uFEFFé: 1", "utf16le").swap16()],
])("reads %s, and writes it back the same", (_, bytes) => {
  expect(decodeText(bytes)).toBe("é: 1");
  expect(encodeLike(bytes, "é: 1")).toEqual(bytes);
});

test("a wildcard agrees with the regular expression that it stands for", () => {
  const word = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  holds(
    fc.property(
      word("a", "b"),
      word("a", "b", "*"),
      (text, pattern) => fitsWildcard(text, pattern) === RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(text),
    ),
    2000,
  );
});

test("a quoted word reaches the shell's command whole", () => {
  const words = ["plain", "two words", "it's", "$HOME `id`", "", "a\nb", "*"];
  const printed = execFileSync("sh", ["-c", `printf '%s\\0' ${words.map(shellQuote).join(" ")}`], { encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
});

test("suggests only what is near", () => {
  expect(didYouMean("neds", ["scope", "needs"])).toBe("Did you mean needs? ");
  expect(didYouMean("colour", ["scope", "needs"])).toBe("");
});

test("masks secrets, also encoded, and leaves short values alone", () => {
  const secrets = new Secrets({ NPM_TOKEN: "hunter2hunter2", API_KEY: "no", MONKEY: "bananas" });
  expect(secrets.mask(`hunter2hunter2 ${btoa("hunter2hunter2")} no bananas`)).toBe("*** ***= no bananas");
});
