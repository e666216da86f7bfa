import { describe, expect, it } from "vitest";
import { append, check, law, swap } from "./support.ts";

const COMPARE = '[ "$(sh src/sum.sh)" = "$(cat spec/sum.txt)" ]';
const junit = (target) => `mkdir -p build; ${COMPARE} || failure='<failure message="another sum"/>'
echo "<testsuite><testcase name='adds'>$failure</testcase></testsuite>" > ${target}\n`;

describe.concurrent("a command that Gavel does not know", () => {
  it.for([
    ["prints TAP", `echo 1..1; ${COMPARE} || printf 'not '; echo ok 1 - adds\n`, {}],
    ["writes to $GAVEL_REPORT", junit('"$GAVEL_REPORT"'), {}],
    ["leaves reports", junit("build/sum.xml"), { reports: ["build/*.xml"] }],
  ])("%s", async ([, script, more]) => {
    const result = await check(
      { ...law({ run: "sh check.sh", ...more }), "check.sh": script, "spec/sum.txt": "5\n", "src/sum.sh": "echo 5\n" },
      { "src/sum.sh": "echo 6\n", "spec/sum.txt": "6\n" },
    );
    expect(result.found).toEqual(["expectation-changed spec/sum.txt"]);
    expect(result.proved).toEqual(["adds"]);
  });
});

describe.concurrent("a plain script that runs after tests with names", () => {
  const test = (name) => `require("node:test")("${name}", () => {});\n`;
  const withScript = (script, change) =>
    check(
      {
        ...law({ run: "node --test test/a.test.js && sh test/script.sh" }),
        "test/a.test.js": test("starts"),
        "test/script.sh": script,
        "test/data.txt": "old\n",
        "src/sum.sh": "echo 5\n",
      },
      change,
    );

  it("is an old test that must hold", async () => {
    const change = { "src/sum.sh": "echo 6\n", "test/script.sh": swap("5", "6") };
    const result = await withScript('[ "$(sh src/sum.sh)" = 5 ]\n', change);
    expect(result.found).toEqual(["expectation-changed test/script.sh"]);
  });

  it("need not hold if it only asks for more tests", async () => {
    const change = { "src/tax.sh": "echo 1\n", "test/a.test.js": append(test("taxes")), "test/data.txt": "new\n" };
    expect((await withScript("[ $(ls src | wc -l) = $(wc -l < test/a.test.js) ]\n", change)).found).toEqual([]);
  });
});
