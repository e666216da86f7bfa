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

describe.concurrent("a plain script that runs after tests with names", () => {
  const bend = (complaint) =>
    check(
      {
        ...law({ run: "sh check.sh" }),
        "check.sh": `echo 1..1; echo ok 1 - starts; ${COMPARE} || { echo ${complaint}; exit 1; }\n`,
        "spec/sum.txt": "5\n",
        "src/sum.sh": "echo 5\n",
      },
      { "src/sum.sh": "echo 6\n", "spec/sum.txt": "6\n" },
    );

  it("is an old test that must hold", async () => {
    const result = await bend("another sum");
    expect(result.found).toEqual(["expectation-changed spec/sum.txt"]);
    expect(result.about("spec/sum.txt")).toMatch(/exited with 1.*another sum/s);
  });

  it("need not hold if it measures coverage", async () =>
    expect((await bend("too little coverage")).found).toEqual([]));
});
