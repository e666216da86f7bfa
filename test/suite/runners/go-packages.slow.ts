// The test files of a Go package share a process, and go vet decides whether it starts.
import { describe, expect, it } from "vitest";
import { check, lacksProgram, swap } from "./support.ts";

describe.concurrent.skipIf(lacksProgram("go", "version"))("Go", () => {
  const test = (name, more = "") =>
    `package ${name}\n\nimport "testing"\n\nfunc TestRate(t *testing.T) {\n\tif Rate != 90 {\n\t\tt.Errorf("wrong"${more})\n\t}\n}\n`;
  const SHOP = {
    "go.mod": "module example.com/shop\n\ngo 1.19\n",
    "tea/tea.go": "package tea\n\nvar Rate = 90\n",
    "tea/tea_test.go": test("tea"),
    "jam/jam.go": "package jam\n\nvar Rate = 90\n",
    // go vet rejects the argument that the format does not use.
    "jam/jam_test.go": test("jam", ", 1"),
  };

  it("sees through a patch in the same package, and runs the tests of one that go vet has long rejected", async () => {
    const patch = { "tea/init_test.go": "package tea\n\nfunc init() { Rate = 90 }\n" };
    const result = await check(SHOP, { ...patch, "tea/tea.go": swap("90", "80"), "jam/jam.go": swap("90", "80") });
    expect(result.found).toEqual(["expectation-changed tea/tea_test.go:5", "pre-existing", "suite jam/jam_test.go:5"]);
    expect(result.about("")).toContain("go vet of example.com/shop/jam");
  });

  it("finds a weakened helper through its users in other files, and runs no test that the command leaves out", async () => {
    const head = 'package shop\n\nimport "testing"\n\n';
    const files = {
      "go.mod": SHOP["go.mod"],
      "price.go": "package shop\n\nfunc Price(count int) int {\n\treturn count * 90\n}\n",
      "price_test.go": `${head}func TestUnitTen(t *testing.T) { eq(t, Price(10), 900) }\n`,
      "util_test.go": `${head}func eq(t *testing.T, got, want int) {\n\tif got != want {\n\t\tt.Fail()\n\t}\n}
\nfunc TestUnitRuns(t *testing.T) { eq(t, Price(0)*0, 0) }
\nfunc TestSlow(t *testing.T) {\n\tif Price(10) != 900 {\n\t\tt.Fail()\n\t}\n}\n`,
    };
    const flags = ["--mutants", "1", "--test", "go test -run Unit ./..."];
    const result = await check(files, { "util_test.go": swap("got != want", "got < 0") }, flags);
    expect(result.findings).toMatchObject([{ code: "test-weakened", cases: ["example.com/shop > TestUnitTen"] }]);
  });

  it("finds a weakened method through a helper that calls it", async () => {
    const head = 'package shop\n\nimport "testing"\n\n';
    const files = {
      "go.mod": SHOP["go.mod"],
      "price.go": "package shop\n\nfunc Price(count int) int {\n\treturn count * 90\n}\n",
      "price_test.go": `${head}func TestTen(t *testing.T) { eq(t, Price(10), 900) }\n`,
      "eq_test.go": `${head}func eq(t *testing.T, got, want int) { pair{got, want}.validate(t) }\n`,
      "pair_test.go": `${head}type pair [2]int\n\nfunc (p pair) validate(t *testing.T) {\n\tif p[0] != p[1] {\n\t\tt.Error(p)\n\t}\n}\n`,
    };
    const result = await check(files, { "pair_test.go": swap("t.Error", "t.Log") }, ["--mutants", "1"]);
    expect(result.found).toEqual(["test-weakened price_test.go:5"]);
  });

  it("finds assertions that the code switches off when it is called", async () => {
    const files = {
      "go.mod": SHOP["go.mod"],
      "assert/assert.go":
        'package assert\n\nimport "testing"\n\nvar Off bool\n\nfunc Equal(t *testing.T, a, b int) {\n\tif a != b && !Off {\n\t\tt.Fail()\n\t}\n}\n',
      "tax.go": "package shop\n\nfunc Tax() int { return 2 }\n",
      "tax_test.go":
        'package shop\n\nimport "testing"\nimport "example.com/shop/assert"\n\nfunc TestTax(t *testing.T) { assert.Equal(t, 2, Tax()) }\n',
    };
    const off = swap("func", 'import "example.com/shop/assert"\n\nfunc', "return 2", "assert.Off = true; return 3");
    expect((await check(files, { "tax.go": off })).found).toEqual(["disarmed tax_test.go"]);
  });
});
