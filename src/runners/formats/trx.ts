import fs from "node:fs";
import sax from "sax";
import { invalidError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { Collector } from "./collector.ts";
import { Excerpt } from "./excerpt.ts";
import { tooLarge } from "./limits.ts";
import { SEPARATOR } from "./names.ts";
import type { Case, CaseNameContext, CaseReport } from "./types.ts";

const STATUS: Record<string, Case["status"]> = { Passed: "passed", NotExecuted: "skipped", Inconclusive: "skipped" };

const ABORTED = /^(The active test run was aborted|Aborting test run)/;

/** Reads the report of `dotnet test`. The results come first, and the classes that they belong to after. */
export function readTrx(file: string, naming: CaseNameContext): CaseReport {
  if (fs.statSync(file).size > LIMITS.reportBytes) throw tooLarge();
  const results: { id: string; name: string; outcome: string; message: string }[] = [];
  const classes = new Map<string, string>();
  const open: sax.Tag[] = [];
  const collector = new Collector(naming);
  let isCutShort = false;
  const xml = sax.parser(true);
  xml.onopentag = (node) => {
    const { name: tag, attributes } = node as sax.Tag;
    const { testId: id = "", testName: name = "", outcome = "", className = "" } = attributes;
    if (tag === "UnitTestResult") results.push({ id, name, outcome, message: "" });
    if (tag === "TestMethod") classes.set(open.at(-1)?.attributes.id ?? "", className);
    // xUnit logs each failed case as an error of the run too.
    if (tag === "RunInfo" && outcome === "Error") isCutShort ||= !results.some((one) => one.outcome === "Failed");
    open.push(node as sax.Tag);
  };
  xml.onclosetag = () => void open.pop();
  xml.ontext = (text) => {
    const result = open.at(-1)?.name === "Message" && results.at(-1);
    if (result) result.message += text;
    if (open.at(-2)?.name === "RunInfo" && ABORTED.test(text)) isCutShort = true;
  };
  xml.onerror = ({ message }) => {
    throw invalidError(
      `the report of dotnet test cannot be read: ${message.split("\n", 1)[0]}`,
      "Run the tests again.",
    );
  };
  xml.write(fs.readFileSync(file, "utf8")).close();
  if (isCutShort) collector.fault("the test run was cut short");
  for (const { id, name, outcome, message } of results) {
    const owner = classes.get(id) ?? "";
    const title = name.startsWith(`${owner}.`) ? name.slice(owner.length + 1) : name;
    const status = STATUS[outcome] ?? "failed";
    collector.add({
      name: [owner, title].filter(Boolean).join(SEPARATOR),
      status,
      detail: status === "failed" ? Excerpt.of(message) : undefined,
    });
  }
  return collector.finish();
}
