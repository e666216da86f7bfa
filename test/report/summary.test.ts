import { describe, expect, it } from "vitest";
import { errorFinding, warningFinding } from "../../src/core/findings.ts";
import { annotationsOf } from "../../src/report/annotations.ts";
import { code, fenced, prose, sentence } from "../../src/report/markdown.ts";
import { renderSummary } from "../../src/report/summary.ts";
import { drift, judged, planned, verifierRow } from "./support.ts";

const page = ({ report, rows }, maxBytes) => renderSummary(report, rows, maxBytes);
const step = (phase, check_name, passed) => ({
  phase,
  checkpoint: "price",
  check_name,
  passed,
  output_snippet: "not ok",
});

/** `text` in every place where a project or a pull request has a say. */
function everywhere(text, copies = 1) {
  const ids = Array.from({ length: copies }, (_, index) => `${index}${text.slice(0, 200)}`);
  const findings = ids.flatMap((id) => [
    errorFinding("drift", text, { path: id, fix: text }),
    warningFinding("weakened", text, { checkpoint: id, fix: `Reproduce: ${text}` }),
  ]);
  const law = {
    files: ids.map((path) => ({ path, change: "added" })),
    settings: ids,
    contracts: ids.map((checkpoint) => ({ checkpoint, change: "amended", from: null, to: null, reasons: [text] })),
    with_work: true,
  };
  const runs = ids.flatMap((id) => [
    verifierRow(id, { output_snippet: text, command: text }),
    { phase: "after", check_name: `check:${id}`, passed: true, output_snippet: text, command: text },
  ]);
  return judged([{ phase: "after", check_name: "law", passed: false, findings, law }, ...runs], {
    checkpoints: ids.map((id) => planned(id, { deliverable: text })),
    approvals: [{ kind: "law", digest: "d1", by: ids[0] }],
    sandbox_note: text,
  });
}

describe("the summary", () => {
  it("has the verdict, the sandbox, the checkpoints and their chain", () => {
    const checkpoints = [planned("price"), planned("end", { needs: ["price"], state: "frozen" })];
    const text = page(judged([verifierRow("price")], { checkpoints, sandbox_note: "bwrap is not installed" }));
    expect(text).toMatch(/^## ✅ Gavel: pass\n\n.*confidence \*\*high\*\* · no sandbox \(bwrap is not installed\)/);
    expect(text).toContain("| ✅ pass | `price` | The price | 3 of 3 cases pass |");
    expect(text).toContain('flowchart LR\n  n0["✓ price"]:::pass\n  n1["○ end"]:::pending\n  n0 --> n1\n');
    expect(text).not.toContain("For the approver");
  });

  it("does not draw a red baseline or a rejected fixture as a failure", () => {
    const result = judged([
      verifierRow("price"),
      step("baseline", "verifier", false),
      step("control", "fixture:a", false),
    ]);
    expect(page(result)).toContain("<summary>✅ price control fixture:a: rejected</summary>");
    expect(page(result)).not.toContain("❌");
    expect(new Set(annotationsOf(result.report, result.rows).map(({ level }) => level))).toEqual(new Set(["notice"]));
  });

  it("tells the approver the reason, the proof, what was weakened, and that the work changes too", () => {
    const contract = {
      checkpoint: "price",
      change: "amended",
      from: "sha256:aa",
      to: "sha256:bb",
      reasons: ["No cents in yen."],
    };
    const law = {
      files: [{ path: "loop.yml", change: "changed" }],
      settings: ["open"],
      contracts: [contract],
      with_work: true,
    };
    const findings = [
      errorFinding("law-unapproved", "changed", { fix: "" }),
      warningFinding("weakened", "lost: pads cents", { checkpoint: "price", fix: "" }),
    ];
    const proof = [step("proof", "verifier", true), step("proof", "fixture:a", false), step("proof", "lock", true)];
    const text = page(
      judged([{ phase: "after", check_name: "law", passed: false, findings, law }, ...proof], { law_digest: "d1" }),
    );
    const section = /### For the approver.*?\n### /s.exec(text)[0];
    for (const part of [
      "changes both the work and the settings or contracts",
      "Awaiting approval: the settings or contracts, with the digest `d1`",
      "`price` is amended (`aa` → `bb`)",
      "No cents in yen.",
      "proved: the work passes, 1 of 1 fixture rejected",
      "lost: pads cents",
      "**Changed settings:** `open`",
      "- `loop.yml` changed",
    ]) {
      expect(section).toContain(part);
    }
  });

  it("keeps foreign text as text", () => {
    const text = page(
      everywhere('"]:::x\n```\n</details><img src=x> | ![a](https://example.com) @team #12 `\n# Forged\n````'),
    );
    expect(/```mermaid\n(.*?)\n```\n/s.exec(text)[1].split("\n")[1]).toMatch(/^ {2}n0\["[^"<>`\]]+"\]:::\w+$/);
    const live = text.replace(/^(`{3,})\w+\n.*?\n\1$/gms, "").replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, "");
    expect(live).not.toMatch(/<img|(?<!\\)\]\(|https:\/\/|@team|(?<!&)#12|^# Forged|`/m);
    expect(live.match(/<\/details>/g)).toHaveLength(live.match(/<details>/g).length);
    for (const [table] of text.matchAll(/(^\|.*\n)+/gm)) {
      expect(
        new Set(
          table
            .trim()
            .split("\n")
            .map((row) => row.split("|").length),
        ).size,
      ).toBe(1);
    }
  });

  it.for([1_000_000, 65_000, 5000])("fits %i bytes whatever it is given", (maxBytes) => {
    const text = page(everywhere("@語|\u202e".repeat(2000), 120), maxBytes);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
    expect(text).toContain("Gavel: fail");
  });

  it("keeps a failing checkpoint in a table that it must cut", () => {
    const checkpoints = Array.from({ length: 2000 }, (_, index) => planned(`c${index}`));
    const findings = [errorFinding("verifier", "failed", { checkpoint: "c1999", fix: "" })];
    const text = page(judged([verifierRow("c1999", { passed: false, findings })], { checkpoints }));
    expect(text).toMatch(/\| ❌ fail \| `c1999`.*1,700 more checkpoints/s);
    expect(text).not.toContain("mermaid");
  });
});

it("Markdown's own signs are escaped, and plain words are not", () => {
  expect(prose("keeps snake_case (2 of 3), see src/a.ts")).toBe("keeps snake_case (2 of 3), see src/a.ts");
  expect(["# a", "1. a", "_a_ *b*", "a & <b>"].map(prose)).toEqual([
    "\\# a",
    "1\\. a",
    "\\_a\\_ \\*b\\*",
    "a &amp; &lt;b&gt;",
  ]);
  expect(sentence("Run `git *`, not a`b` or `c")).toBe("Run `git *`, not a&#96;b&#96; or &#96;c");
  expect([code("`a`"), fenced("```")]).toEqual(["`` `a` ``", "````text\n```\n````"]);
});

it("annotations take the codes in turn, so that a flood of one hides no other", () => {
  const findings = [
    drift("a"),
    drift("b"),
    warningFinding("not-red", "green", { fix: "" }),
    errorFinding("check", "lint", { fix: "" }),
  ];
  const { report, rows } = judged([{ phase: "after", check_name: "scope", passed: false, findings }]);
  expect(annotationsOf(report, rows).map(({ title }) => title)).toEqual([
    "drift",
    "check",
    "drift",
    "row 2: scope",
    "not-red",
    "row 1: plan",
  ]);
});
