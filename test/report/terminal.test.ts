import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorFinding, warningFinding } from "../../src/core/findings.ts";
import { oneLine, printable } from "../../src/report/escape.ts";
import { progressLine } from "../../src/report/progress.ts";
import { renderTerminal } from "../../src/report/terminal.ts";
import { drift, judged, planned, verifierRow } from "./support.ts";

const shown = ({ report, rows }, color = false) => renderTerminal(report, rows, { color });
const rule = (check_name, findings = []) => ({ phase: "after", check_name, passed: findings.length === 0, findings });

describe("the terminal view", () => {
  const failure = errorFinding("verifier", '2 of 3 cases pass\npads cents: got "1.5"', {
    checkpoint: "price",
    fix: "Reproduce: gavel verify price",
  });
  const failing = judged(
    [
      { ...rule("law"), law: { files: [], settings: [], contracts: [], with_work: false } },
      rule("claims"),
      rule("scope", [drift("lib/old")]),
      { ...rule("check:lint"), command: "make lint", duration_ms: 1500 },
      verifierRow("price", { passed: false, cases: { passed: 2, failed: 1, skipped: 0 }, findings: [failure] }),
    ],
    {
      checkpoints: [planned("price", { claimed: true }), planned("total", { state: "draft" })],
      drift_digest: "d1",
      sandbox_note: "bwrap is not installed",
    },
  );

  it("has a row for each rule, checkpoint and check, then the findings and the verdict", () => {
    expect(shown(failing)).toBe(`ok    law         settings and contracts unchanged
ok    claims      price
FAIL  scope       1 error
FAIL  price       2 of 3 cases pass; claimed
--    total       draft
ok    check:lint  make lint  (1.5 s)

FAIL  lib/old  drift  outside the scope
      Undo the change.

FAIL  price  verifier  2 of 3 cases pass
      pads cents: got "1.5"
      Reproduce: gavel verify price

drift digest  d1

FAIL  gavel gate · 2 errors · no sandbox (bwrap is not installed)
`);
  });

  it("says the same in colour", () => {
    expect(shown(failing, true)).not.toBe(shown(failing));
    expect(stripVTControlCharacters(shown(failing, true))).toBe(shown(failing));
  });

  it("shows the first few findings of each code, errors first", () => {
    const strays = Array.from({ length: 40 }, (_, index) => drift(`lib/${index}`));
    const text = shown(
      judged([rule("scope", [warningFinding("weakened", "lost a case", { fix: "" }), ...strays, failure])]),
    );
    expect(text).toMatch(/lib\/4 .*… and 35 more drift findings.*price {2}verifier.*WARN {2}weakened/s);
    expect(text).not.toContain("lib/5");
  });

  it("shows a red entry state and a rejected fixture as a proof", () => {
    const step = (check_name, passed) => ({ phase: "proof", checkpoint: "price", check_name, passed });
    const proof = [
      step("verifier", false),
      step("fixture:unpadded", false),
      { ...step("lock", true), never_passed: ["pads cents"] },
    ];
    const text = shown(judged(proof, { mode: "freeze" }));
    expect(text).toContain("ok    price  proved: fails without the work, 1 of 1 fixture rejected");
    expect(text).toMatch(/note {2}price {2}no run has passed.*\n {6}pads cents/);
    expect(text).not.toContain("FAIL");
  });

  it("says why a checkpoint fails though its cases pass", () => {
    const edited = errorFinding("hash-mismatch", "edited", { checkpoint: "price", fix: "" });
    const text = shown(judged([rule("law", [edited]), verifierRow("price")]));
    expect(text).toContain("FAIL  price  3 of 3 cases pass; hash-mismatch");
  });

  it("says when the run is not the whole gate", () => {
    expect(shown(judged([], { complete: false }))).toContain("Not complete: no test");
    expect(shown(judged([], { complete: false, shard: { index: 2, count: 3 } }))).toContain("shard 2 of 3");
    const stopped = rule("stopped", [
      errorFinding("invalid", "unknown key", { path: "loop.yml", line: 3, fix: "Remove it." }),
    ]);
    expect(shown(judged([stopped], { complete: false, checkpoints: [] }))).toMatch(
      /^STOP {2}loop.yml:3 {2}invalid.*\nERROR /s,
    );
  });

  it("prints nothing that a terminal or a runner would obey", () => {
    const pieces = [
      "::",
      ":",
      "#",
      "##[",
      "[",
      "\n",
      "\r",
      " ",
      "\u00a0",
      "\u0085",
      "\u200d",
      "\u001b[2J",
      "\u202e",
      "x",
    ];
    const foreign = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
    const property = fc.property(foreign, (text) => {
      const finding = errorFinding("check", text, { path: text, checkpoint: text, fix: text });
      const row = { ...rule(`check:${text}`, [finding]), command: text };
      const { report, rows } = judged([row], { sandbox_note: text });
      const output = `${shown({ report, rows })}${progressLine(rows)}`.replaceAll("\u200d", "");
      expect(output).not.toMatch(/^\s*::|##\[|(?!\n)[\p{Cc}\p{Cf}]/mu);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

it("printable spells out what is hidden, and leaves ordinary text alone", () => {
  expect(printable("a\u001b[31m\rb\u202ec\ud800")).toBe("a\\x1b[31m\\rb\\u{202e}c\\u{d800}");
  expect(printable("std::vec\tnaïve 👩‍💻\r\n## Title")).toBe("std::vec\tnaïve 👩‍💻\n## Title");
  expect(oneLine("a\nb")).toBe("a\\nb");
});

it("the progress line counts only required rows", () => {
  const key = (checkpoint) => ({ phase: "after", checkpoint, check_name: "verifier" });
  const { rows } = judged([rule("setup"), verifierRow("price"), verifierRow("price")], {
    required: [key("price"), key("total")],
  });
  expect([0, 1, 2, 3, 4, 2].map((count) => progressLine(rows.slice(0, count)))).toEqual([
    "starting",
    "0/2 checks · price verifier",
    "0/2 checks · price verifier",
    "1/2 checks · total verifier",
    "1/2 checks · total verifier",
    "0/2 checks · price verifier",
  ]);
});
