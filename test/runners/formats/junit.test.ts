import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { readJUnit } from "../../../src/runners/formats/junit.ts";
import { newFolder, writeFiles } from "../../support/folders.ts";
import { listed, naming, withFaultsAsText } from "./support.ts";

const reportOf = (files) => path.join(writeFiles(newFolder(), files), "report");
const read = (xml) => readJUnit(reportOf({ report: xml }), naming).then(withFaultsAsText);
const suite = (name, body) => `<testsuite name="${name}">${body}</testsuite>`;
const test = (classname, name, body = "") => `<testcase classname="${classname}" name="${name}">${body}</testcase>`;
const GOOD = suite("s", test("", "é"));

it.each([
  ["Vitest", suite("a.test.js", test("a.test.js", "cart &gt; adds")), "passed a.test.js > cart > adds"],
  ["Jest", suite("first in the file", test("cart adds", "cart adds")), "passed cart adds"],
  ["pytest", suite("pytest", test("m.Cart", "test_a[1]", "<skipped/>")), "skipped m.Cart > test_a[1]"],
  ["node:test", suite("a", suite("b", test("test", "c", '<skipped type="todo"/><failure/>'))), "skipped a > b > c"],
  ["a path", suite("/tmp/my shop/a.js", test("", "b", "<skipped/><error/>")), "failed a.js > b"],
  ["a status", suite("s", '<testcase name="a" status="notrun"/>'), "skipped s > a"],
  ["a long message", suite("s", test("", "a", `<failure message="${"x".repeat(300_000)}"/>`)), "failed s > a"],
  [
    "a failed teardown",
    suite("s", test("", "a", "<failure/>") + test("", "a", '<error message="failed on teardown"/>')),
    "failed s > a",
  ],
  ["UTF-16", Buffer.from(`\ufeff${GOOD}`, "utf16le"), "passed s > é"],
])("names a case from %s", async (_, xml, only) => {
  expect(listed(await read(xml))).toEqual([only]);
});

it.each([
  [suite("a.test.js", test("a.test.js", "a.test.js", '<failure message="no module"/>')), "a.test.js failed: no module"],
  [
    suite("a", test("Test suite failed to run", "a.js", "<error>no module</error>").repeat(2)),
    "a.js failed: no module",
  ],
  [
    suite("pytest", test("", "m", '<error message="collection failure">m.py:1\nE   no module</error>')),
    "m failed: no module",
  ],
  [suite("s", "<error>no database</error>"), "s failed: no database"],
  ['<testsuite failures="1"/>', "the report counts failures, but lists none"],
])("finds a fault and no case in %s", async (xml, fault) => {
  expect(await read(xml)).toEqual({ cases: [], passedParents: [], faults: [fault] });
});

it("reads a folder, with details and the parents that passed", async () => {
  const failure = "<failure><![CDATA[wrong in /tmp/my shop/a.js\n    at run (a.js:1:2)]]></failure>";
  const folder = reportOf({
    "report/a.xml": GOOD,
    "report/b.xml": suite("t", test("", "b", failure)),
    "report/c.txt": "",
  });
  expect(await readJUnit(folder, naming)).toEqual({
    cases: [
      { name: "s > é", status: "passed" },
      { name: "t > b", status: "failed", detail: "wrong in a.js" },
    ],
    passedParents: ["s"],
    faults: [],
  });
});

it.each([
  ["is empty", { report: " \n" }],
  ["is cut short", { report: GOOD.slice(0, -5) }],
  ["is not well-formed", { report: "ok 1 - a" }],
  ["its root is <html>", { report: "<html/>" }],
  ["character entity", { report: `<!DOCTYPE x [<!ENTITY e SYSTEM "other">]>${suite("s", "&e;")}`, other: "text" }],
  ["100 levels", { report: "<testsuite>".repeat(200) }],
  ["is a link", { report: { link: "other" }, other: GOOD }],
  ["a.xml is a link", { "report/a.xml": { link: "../other" }, other: GOOD }],
  ["no *.xml file", { "report/a.txt": "" }],
  ["no *.xml file of JUnit", { "report/deep/a.xml": "<coverage/>" }],
  ["deep/a.xml is cut short", { "report/a.xml": GOOD, "report/deep/a.xml": "<testsuite>" }],
  ["cannot be read", {}],
])("refuses with %s", async (cause, files) => {
  await expect(readJUnit(reportOf(files), naming)).rejects.toMatchObject({
    findings: [{ code: "invalid", message: expect.stringContaining(cause) }],
  });
});

it.each([
  ['status="disabled"', "skipped"],
  ['status="Not Run"', "skipped"],
  ['status="run" result="skipped"', "skipped"],
  ['result="suppressed"', "skipped"],
  ['skipped="true"', "skipped"],
  ['executed="False"', "skipped"],
  ['result="Failure"', "failed"],
  ['status="run" result="completed" skipped="false"', "passed"],
])("takes a case with %s as %s", async (attributes, status) => {
  expect(listed(await read(suite("s", `<testcase name="a" ${attributes}/>`)))).toEqual([`${status} s > a`]);
});

it("reads characters that XML forbids, raw or as references", async () => {
  const output = "<system-out>&#27;[32m &#x1B; &#0; &#xFFFF; &#99999999; \x1b\0</system-out>";
  expect(listed(await read(suite("s", test("", "&#55357;&#xDE00;", output))))).toEqual(["passed s > 😀"]);
});

it("reads the reports in subfolders, and passes over other XML there", async () => {
  const failed = suite("t", test("", "b", "<failure/>"));
  const files = { "report/a.xml": GOOD, "report/deep/er/b.xml": failed, "report/deep/lines.xml": "<coverage/>" };
  expect(listed(await readJUnit(reportOf(files), naming))).toEqual(["passed s > é", "failed t > b"]);
});

it("refuses a FIFO without waiting on it", async () => {
  const file = reportOf({});
  execFileSync("mkfifo", [file]);
  await expect(readJUnit(file, naming)).rejects.toThrow("not a regular file");
});

it("refuses a report over the limit", async () => {
  const file = reportOf({ report: GOOD });
  fs.truncateSync(file, 101 * 2 ** 20);
  await expect(readJUnit(file, naming)).rejects.toThrow("100 MB");
});
