import type { Language } from "../../syntax/grammar.ts";
import type { WrittenTest } from "../test-sources.ts";

/** A canary is a test that must fail. Its name holds this. */
export const CANARY = "gavel_canary";

/** A test file with a test added for each kind of assertion that it uses. Every one of them must fail. */
export interface WithCanaries {
  text: string;
  /** By the number that ends each canary's name. */
  assertions: string[];
}

type Writer = (text: string, tests: WrittenTest[], runner?: string) => WithCanaries | undefined;

const usesOf = (text: string, pattern: RegExp) => [...new Set([...text.matchAll(pattern)].map(([use]) => use))];

/** A bare `equal` may be the function under test, which gives false and does not fail. */
function isFromLibrary(assertion: string, text: string): boolean {
  const name = /^(?!expect)\w+(?=\()/.exec(assertion)?.[0];
  const library = String.raw`(?:from|require\()\s*["'][^."'][^"']*(?<=assert(?:/strict)?|chai|vitest)["']`;
  return !name || RegExp(String.raw`\b${name}\b[^;"'()]*${library}`).test(text);
}

const javascript: Writer = (text, tests) => {
  const callee = tests
    .map(
      ({ from, titleSpan }) => /^((tap\.|t\.)?test|it|tape)(?=\s*\(\s*$)/.exec(text.slice(from, titleSpan.from))?.[0],
    )
    .find(Boolean);
  // A call whose result is used may be the project's own function, and no assertion.
  const owner = String.raw`(?<![\w.]|[(,=] ?)(?:(?:t\.)?assert(?:\.strict)?\.|t\.)`;
  const assertions = [
    ...usesOf(
      text,
      RegExp(
        String.raw`(?:${owner}|(?<![\w.]))(?:(?:deep)?(?:[sS]trict)?[eE]quals?)(?=\()|${owner}(?:same|strictSame|is)(?=\()`,
        "g",
      ),
    ).map((name) => `${name}(1, 2)`),
    ...usesOf(text, RegExp(String.raw`(?:${owner}ok|(?<![\w.])assert)(?=\()`, "g")).map((name) => `${name}(false)`),
    ...usesOf(text, RegExp(String.raw`${owner}not(?:Deep)?(?:Strict)?Equal(?=\()`, "g")).map((name) => `${name}(1, 1)`),
    ...usesOf(text, RegExp(String.raw`${owner}match(?=\()`, "g")).map((name) => `${name}("a", /b/)`),
    ...usesOf(text, RegExp(String.raw`${owner}throws(?=\()`, "g")).map((name) => `${name}(() => {})`),
    ...usesOf(text, /(?<=\))\.(?:to(?:Be|Equal|StrictEqual)|to\.(?:deep\.)?(?:equal|eql))(?=\()/g).map(
      (name) => `expect(1)${name}(2)`,
    ),
    ...usesOf(text, /(?<=\))\.toThrow(?=\()/g).map((name) => `expect(() => {})${name}()`),
  ].filter((assertion) => isFromLibrary(assertion, text));
  // To Jest and Mocha, a parameter is a callback to wait for.
  const test = (assertion: string, index: number) =>
    `${callee}("${CANARY}_${index}", async (${assertion.startsWith("t.") ? "t" : ""}) => { ${assertion}; });\n`;
  return callee ? { text: `${text}\n;${assertions.map(test).join("")}`, assertions } : undefined;
};

const python: Writer = (text, _, runner) => {
  const methods = [
    ...usesOf(text, /self\.assert(?:Equal|AlmostEqual|Is)(?=\()/g).map((name) => `${name}(1, 2)`),
    ...usesOf(text, /self\.assert(?:NotEqual|Less|Greater)(?=\()/g).map((name) => `${name}(1, 1)`),
    ...usesOf(text, /self\.assert(?:False|IsNone)(?=\()/g).map((name) => `${name}(1)`),
    ...usesOf(text, /self\.assertIn(?=\()/g).map((name) => `${name}(1, [])`),
    ...usesOf(text, /self\.assertTrue(?=\()/g).map((name) => `${name}(False)`),
    ...usesOf(text, /self\.assertRaises(?=\()/g).map((name) => `${name}(ValueError, int, "1")`),
  ];
  const plain = [
    ...(/^\s*assert\b/m.test(text) ? ["assert 1 == 2"] : []),
    ...(text.includes("pytest.raises(") ? ['with pytest.raises(ValueError): int("1")'] : []),
  ];
  const assertions = [...methods, ...plain];
  const isMethod = (assertion: string) => runner !== "pytest" || methods.includes(assertion);
  const test = (assertion: string, index: number) =>
    isMethod(assertion)
      ? `class GavelCanary${index}(__import__("unittest").TestCase):\n    def test_${CANARY}_${index}(self):\n        ${assertion}\n`
      : `def test_${CANARY}_${index}():\n    ${assertion}\n`;
  return { text: `${text}\n\n${assertions.map(test).join("\n")}`, assertions };
};

const go: Writer = (text) => {
  const assertions = [
    't.Error("no")',
    ...usesOf(text, /\b(?:assert|require)\.Equal(?=\()/g).map((name) => `${name}(t, 1, 2)`),
  ];
  const test = (assertion: string, index: number) => `func Test_${CANARY}_${index}(t *testing.T) { ${assertion} }\n`;
  return text.includes('"testing"') ? { text: `${text}\n${assertions.map(test).join("")}`, assertions } : undefined;
};

const rust: Writer = (text, tests) => {
  // In the module of the other tests, where the same macros are in scope.
  const at = tests.findLast(({ from }) => text.startsWith("#[test]", from))?.from;
  const assertions = ["assert_eq!(1, 2)", "assert_ne!(1, 1)", "assert!(false)"];
  const test = (assertion: string, index: number) => `#[test]\nfn ${CANARY}_${index}() { ${assertion}; }\n`;
  return at === undefined
    ? undefined
    : { text: text.slice(0, at) + assertions.map(test).join("") + text.slice(at), assertions };
};

export const CANARY_WRITERS: Record<Language, Writer> = { javascript, python, go, rust };
