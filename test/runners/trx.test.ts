import path from "node:path";
import { expect, it } from "vitest";
import { readTrx } from "../../src/runners/formats/trx.ts";
import { newFolder, writeFiles } from "../support/folders.ts";

const read = (text) =>
  readTrx(path.join(writeFiles(newFolder(), { "a.trx": text }), "a.trx"), { root: "/work", isFile: () => false });
const definition = (id) => `<UnitTest id="${id}"><TestMethod className="Shop.FareTests"/></UnitTest>`;

it("names each case by its class, whether or not the framework has", () => {
  const { cases } = read(`\uFEFF<TestRun><Results>
<UnitTestResult testId="1" testName="Shop.FareTests.Child(age: 5)" outcome="Passed"/>
<UnitTestResult testId="2" testName="Adult" outcome="Failed"><Output><ErrorInfo><Message>Expected: 4</Message></ErrorInfo></Output></UnitTestResult>
<UnitTestResult testId="3" testName="Senior" outcome="NotExecuted"/>
</Results><TestDefinitions>${[1, 2, 3].map(definition).join("")}</TestDefinitions></TestRun>`);
  expect(cases).toMatchObject([
    { name: "Shop.FareTests > Child(age: 5)", status: "passed" },
    { name: "Shop.FareTests > Adult", status: "failed", detail: "Expected: 4" },
    { name: "Shop.FareTests > Senior", status: "skipped" },
  ]);
});

it.for([
  ["The active test run was aborted. Reason: Test host process crashed", 1],
  ["[xUnit.net 00:00:00.31]     Shop.FareTests.Adult [FAIL]", 0],
])("beside a failed case, takes the error %j for %i crashes", ([text, count]) => {
  const { faults } = read(`<TestRun><Results><UnitTestResult testId="1" testName="Adult" outcome="Failed"/></Results>
<ResultSummary><RunInfos><RunInfo outcome="Error"><Text>${text}</Text></RunInfo></RunInfos></ResultSummary></TestRun>`);
  expect(faults).toHaveLength(count);
});

it("refuses a report that is cut short", () => {
  expect(() => read("<TestRun><Results>")).toThrow("cannot be read");
});
