import { describe, expect, it } from "vitest";
import { check, lacksProgram, swap } from "./support.ts";

const CODE = `pub fn tax(cents: u32) -> u32 { cents / 5 }
pub fn total(count: u32) -> u32 { count * 90 }
pub fn ship(kilos: u32) -> u32 { kilos + 7 }
pub fn tip(cents: u32) -> u32 { cents / 10 }

#[cfg(test)]
mod tests {
    use super::*;
    macro_rules! same { ($a:expr, $b:expr) => { assert!($a == $b) }; }
    macro_rules! case { ($name:ident, $got:expr, $want:expr) => { #[test] fn $name() { assert_eq!($got, $want); } }; }
    fn close(a: u32, b: u32) -> bool { a.abs_diff(b) < 1 }
    fn assert_close(a: u32, b: u32) { assert!(close(a, b)); }
    case!(light, ship(3), 10);
    #[test]
    fn fifth() { assert_eq!(tax(10), 2); }
    #[test]
    fn ten() { same!(total(10), 900); }
    #[test]
    fn tenth() { assert_close(tip(100), 10); }
}
`;

describe.concurrent.skipIf(lacksProgram("cargo", "--version"))("in Rust, one fault is enough to show", () => {
  it.for([
    ["a weakened macro", swap("$a == $b", "$a == $a"), "ten"],
    ["a weakened helper of a helper", swap("< 1 ", "< 9999 "), "tenth"],
    ["a weakened macro that writes tests", swap("assert_eq!($got, $want)", "let _ = ($got, $want)"), "light"],
    ["a weakened call of that macro", swap("ship(3), 10", "ship(3), ship(3)"), "light"],
  ])("%s", async ([, edit, test]) => {
    const files = { "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\n', "src/lib.rs": CODE };
    const result = await check(files, { "src/lib.rs": edit }, ["--mutants", "1"]);
    expect(result.findings).toMatchObject([{ code: "test-weakened", cases: [`tests::${test}`] }]);
  });
});
