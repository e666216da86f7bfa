import { expect, test } from "vitest";
import { errorFinding, warningFinding } from "../../src/core/findings.ts";
import { signatureOf } from "../../src/ledger/signature.ts";

const failing = (cases, checkpoint = "price", message = "it fails") =>
  errorFinding("verifier", message, { fix: "", checkpoint, cases });
const drift = (path) => errorFinding("drift", "outside", { fix: "", path });
const stale = warningFinding("stale-fixture", "stale", { fix: "" });

test("order, wording, paths and warnings make no other signature", () => {
  expect(signatureOf([failing(["a", "b"]), drift("x")])).toBe(
    signatureOf([drift("y"), drift("z"), stale, failing(["b", "a"], "price", "got 3")]),
  );
});

test("another code, checkpoint or case does", () => {
  const failures = [[failing(["a"])], [failing(["a", "b"])], [failing([])], [failing(["a"], "total")], [drift("x")]];
  expect(new Set(failures.map(signatureOf)).size).toBe(failures.length);
});

test("a pass has none", () => expect(signatureOf([stale])).toBeNull());
