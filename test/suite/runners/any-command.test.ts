import { describe, expect, it } from "vitest";
import { check, law } from "./support.ts";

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
