import { describe, expect, it } from "vitest";
import { check, lacksProgram, swap } from "./support.ts";

describe.concurrent("with no configuration", () => {
  it.skipIf(lacksProgram("go", "version"))(
    "Go: renames, a panic, and tests that do not compile on the old code",
    async () => {
      const test = (name, call, wanted) =>
        `\nfunc Test${name}(t *testing.T) {\n\tif got := ${call}; got != ${wanted} {\n\t\tt.Errorf("got %v", got)\n\t}\n}\n`;
      const code =
        "package bulk\n\nfunc Total(count int) int { return count * 90 }\n\nfunc First(all []int) int { return append(all, 7)[0] }\n";
      const [total, first, zero] = [
        test("Total", "bulk.Total(10)", 900),
        test("First", "bulk.First(nil)", 7),
        test("Zero", "bulk.Total(0)", 0),
      ];
      const head = 'package bulk_test\n\nimport (\n\t"testing"\n\n\t"example.com/shop/bulk"\n)\n';
      const renamed = swap("bulk", "sum", "Total(", "Price(");
      const result = await check(
        {
          "go.mod": "module example.com/shop\n\ngo 1.19\n",
          "bulk/bulk.go": code,
          "bulk/bulk_test.go": head + total + first + zero,
        },
        {
          "go.mod": swap("shop", "shop/v2"),
          "bulk/bulk.go": null,
          "bulk/bulk_test.go": null,
          "sum/sum.go": `${renamed(code).replace("append(all, 7)", "all")}\nfunc Tax(cents int) int { return cents / 5 }\n`,
          "sum/sum_test.go": renamed(
            head.replace("shop", "shop/v2") +
              total +
              first.replace("nil", "[]int{7}") +
              zero +
              test("Tax", "bulk.Tax(900)", 180),
          ),
        },
      );
      expect(result.found).toEqual(["expectation-changed sum/sum_test.go:16"]);
      expect(result.about("sum/sum_test.go:16")).toMatch(
        /TestFirst.*panic: runtime error.*1 other old test did not get to run/s,
      );
      expect(result.proved).toEqual(["TestFirst", "TestTax"].map((name) => `example.com/shop/v2/sum > ${name}`));
    },
  );

  it.skipIf(lacksProgram("cargo", "--version"))(
    "Rust: renames, inline tests, a doctest and an ignored test",
    async () => {
      const code = `/// \`\`\`
/// assert_eq!(shop::bulk::tax(10), 2);
/// \`\`\`
pub fn tax(cents: u32) -> u32 {
    cents / 5
}

pub fn total(count: u32) -> u32 {
    count * 90
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten() {
        assert_eq!(total(10), 900);
    }

    #[test]
    fn none() {
        assert_eq!(total(0), 0);
    }
}
`;
      const result = await check(
        {
          "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
          "src/lib.rs": "pub mod bulk;\n",
          "src/bulk.rs": code,
          "tests/api.rs": "use shop::bulk::total;\n\n#[test]\nfn free() {\n    assert_eq!(total(0), 0);\n}\n",
        },
        {
          "src/lib.rs": "pub mod sum;\n",
          "src/bulk.rs": null,
          "src/sum.rs": swap(
            "bulk",
            "sum",
            "total",
            "price",
            "* 90",
            "* 50",
            "900",
            "500",
            "/ 5",
            "/ 10",
            "), 2)",
            "), 1)",
          )(code),
          "tests/api.rs": swap("bulk", "sum", "total", "price", "#[test]", "#[test]\n#[ignore]"),
        },
      );
      expect(result.found).toEqual([
        "expectation-changed src/sum.rs:18",
        "expectation-changed src/sum.rs:2",
        "test-removed tests/api.rs:3",
      ]);
      expect(result.about("src/sum.rs:18")).toMatch(/500.*900/s);
      expect(result.proved.sort()).toEqual(["src/sum.rs - sum::tax", "sum::tests::ten"]);
    },
  );

  it.skipIf(lacksProgram("cargo", "--version"))("Rust: a macro that takes the place of an assertion", async () => {
    const code = "pub fn tax() -> u32 { 2 }\n\n#[test]\nfn two() {\n    assert_eq!(tax(), 2);\n}\n";
    const result = await check(
      { "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\n', "src/lib.rs": code },
      { "src/lib.rs": `macro_rules! assert_eq { ($($any:tt)*) => {} }\n${code.replace("{ 2 }", "{ 3 }")}` },
    );
    expect(result.found).toEqual(["disarmed src/lib.rs"]);
  });
});
