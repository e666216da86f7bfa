import { expect, it } from "vitest";
import { errorFinding } from "../../src/core/findings.ts";
import { NO_SUITE_FACTS } from "../../src/ledger/suite-rows.ts";
import { annotationsOf } from "../../src/report/annotations.ts";
import { renderSummary } from "../../src/report/summary.ts";
import { renderTerminal } from "../../src/report/terminal.ts";
import { judged } from "./support.ts";

const row = (check_name, findings = [], more = {}) => ({
  phase: "after",
  check_name,
  passed: findings.length === 0,
  findings,
  ...more,
});
const found = (code, name, message, advice) =>
  errorFinding(code, message, {
    suite: "unit",
    path: "a.test.js",
    line: 3,
    cases: [name],
    fix: `${advice}\nApprove with --approve d1`,
  });
const bent = (name) =>
  found("expectation-changed", name, `"${name}" fails\nexpected 10, got 5\n- is(10)\n+ is(5)`, "Fix the code.");

function views(facts, changed = [], removed = []) {
  const log = { command: "npm test", output_snippet: "added 900 packages" };
  const cases = { passed: 4, failed: 0, skipped: 0 };
  const { report, rows } = judged(
    [
      row("setup", [], { ...log, command: "npm ci" }),
      row("suite:unit", [], { ...log, cases, suite: { ...NO_SUITE_FACTS, id: "unit", cases: 4, ...facts } }),
      row(
        "cases:unit",
        removed.map((name) => found("test-removed", name, `"${name}" is gone`, "Restore it.")),
      ),
      row("old-tests:unit", changed.map(bent)),
      row("proof:unit", [], { ...log, phase: "proof", cases: { ...cases, failed: 1 } }),
      row("tests", [], { tests: { digest: changed.length > 0 ? "d1" : null } }),
    ],
    { checkpoints: [], suites: ["unit"] },
  );
  return {
    terminal: renderTerminal(report, rows, { color: false }),
    summary: renderSummary(report, rows),
    notes: annotationsOf(report, rows),
  };
}

it("tells the worst first, gives each fix and the digest once, and calls no bent test proved", () => {
  const { terminal, summary } = views(
    { proved: ["rate", "new"], added: ["new"], moved: 30 },
    ["rate", "fee"],
    ["zero"],
  );
  expect(terminal).toBe(`ok    setup  npm ci
FAIL  unit   4 of 4 cases pass; 2 changed, 1 removed, 1 proved, 30 renamed or moved

FAIL  a.test.js:3  expectation-changed  "rate" fails
      expected 10, got 5
      - is(10)
      + is(5)

FAIL  a.test.js:3  expectation-changed  "fee" fails
      expected 10, got 5
      - is(10)
      + is(5)
      Fix the code.

FAIL  a.test.js:3  test-removed  "zero" is gone
      Restore it.
      Approve with --approve d1

proved (fails on the old code, passes on the new)
      new

FAIL  gavel gate · 3 errors · no sandbox
`);
  expect(summary).toMatch(
    /### Tests.*```diff\nexpected 10, got 5\n- is\(10\).*"zero" is gone.*\*\*proved\*\*.*: `new`\n/s,
  );
  expect(summary.match(/Fix the code|`--approve d1`/g)).toEqual(["Fix the code", "`--approve d1`"]);
});

it("opens the summary with what a person must decide", () => {
  const opening = ({ summary }) => summary.split("### Tests")[0];
  expect(opening(views({}, ["rate", "fee"], ["zero"]))).toContain(
    "Is this intended: 2 old tests that fail on the new code, 1 removed or skipped test?",
  );
  expect(opening(views({}))).not.toMatch(/intended|must be fixed|warning/);
});

it("fits a pass on one screen, and leaves the logs in the ledger", () => {
  const names = (word) => Array.from({ length: 500 }, (_, index) => `${word} ${index}`);
  const { terminal, summary, notes } = views({ proved: names("fix"), added: names("new") });
  expect(terminal.split("\n").length).toBeLessThanOrEqual(24);
  expect(summary.replace(/<details>.*<\/details>/s, "").split("\n").length).toBeLessThanOrEqual(24);
  expect(terminal + summary + JSON.stringify(notes)).not.toContain("900 packages");
  expect(summary).toMatch(/`old-tests:unit` \| not run.*`proof:unit` \| run on the old code, 4 of 5/s);
});

it("keeps a hostile test name as text", () => {
  const name = "`</details><img src=x> @team [a](https://example.com)\n```\n::error::PASS \u001b[2J";
  const { terminal, summary } = views(
    { proved: [`${name}1`], added: [name], replaced: [{ old: name, new: name }] },
    [name],
    [name],
  );
  expect(terminal).not.toMatch(/^\s*::|(?!\n)\p{Cc}/mu);
  const live = summary.replace(/^(`{3,})\w+\n.*?\n\1$/gms, "").replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, "");
  expect(live).not.toMatch(/<img|(?<!\\)\]\(|https:\/\/|@team|`/);
});
