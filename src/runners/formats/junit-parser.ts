import sax from "sax";
import type { Collector, TestResult } from "./collector.ts";
import { detailOf, type Problem, resultOfTestCase, statusIn, type TestCase } from "./junit-case.ts";
import { checkNesting } from "./limits.ts";
import type { CaseNameContext } from "./types.ts";

const TEXT_LENGTH = 16_384;

// sax refuses an attribute over 64 KB, and runners put whole diffs in one. It has only this global setting.
Object.assign(sax, { MAX_BUFFER_LENGTH: 4 * 1024 * 1024 });

/** The text is no JUnit report. The message completes "the report ...". */
export class NotJUnit extends Error {}

/** The file is XML of some other kind. */
export class OtherXml extends NotJUnit {}

/** Reads one XML file. sax expands no entity that a document declares, and fetches nothing. */
export class JUnitParser {
  readonly #xml = sax.parser(true);
  readonly #report: Collector;
  readonly #naming: CaseNameContext;
  readonly #open: string[] = [];
  readonly #suites: string[] = [];
  #test: TestCase | undefined;
  #problem: Problem | undefined;
  #previous: TestResult | undefined;
  #sawRoot = false;
  #claimsFailure = false;
  #showsFailure = false;

  constructor(report: Collector, naming: CaseNameContext) {
    this.#report = report;
    this.#naming = naming;
    this.#xml.ENTITIES = new Proxy(this.#xml.ENTITIES, {
      get: (known, name: string) => characterOf(name) ?? known[name],
    });
    this.#xml.onopentag = (tag) => this.#enter(tag as sax.Tag);
    this.#xml.onclosetag = (name) => this.#leave(name);
    this.#xml.ontext = (text) => this.#text(text);
    this.#xml.oncdata = (text) => this.#text(text);
    this.#xml.onerror = ({ message }) => {
      throw new NotJUnit(`is not well-formed XML (line ${this.#xml.line + 1}: ${message.split("\n", 1)[0]})`);
    };
  }

  write(text: string): void {
    this.#xml.write(text);
  }

  end(): void {
    if (this.#open.length > 0) throw new NotJUnit("is cut short: its XML is never closed");
    this.#xml.close();
    if (!this.#sawRoot) throw new NotJUnit("is empty");
    if (this.#claimsFailure && !this.#showsFailure) this.#report.fault("the report counts failures, but lists none");
  }

  #enter({ name: tag, attributes }: sax.Tag): void {
    const parent = this.#open.at(-1);
    const isSuite = tag === "testsuite" || tag === "testsuites";
    if (!parent && !isSuite) throw new OtherXml(`is not JUnit XML: its root is <${tag.slice(0, 50)}>`);
    checkNesting(this.#open.length - 1);
    this.#open.push(tag);
    this.#sawRoot = true;
    // Node 20 leaves the line ends out of a name, and later versions keep them.
    const label = (key: string) => (attributes[key] ?? "").replaceAll("\n", "").trim();

    if (isSuite) {
      this.#claimsFailure ||= Number(attributes.failures) > 0 || Number(attributes.errors) > 0;
      if (tag === "testsuite") this.#suites.push(label("name"));
    } else if (tag === "testcase") {
      if (this.#test) throw new NotJUnit("is not JUnit XML: it has one <testcase> inside another");
      const suites = [...this.#suites];
      this.#test = { suites, classname: label("classname"), name: label("name"), status: statusIn(label) };
    } else if (tag === "skipped" && this.#test) {
      this.#test.skipped = label("type");
    } else if ((tag === "failure" || tag === "error") && parent?.startsWith("test")) {
      this.#problem = { message: attributes.message ?? "", text: "" };
      this.#showsFailure = true;
    }
  }

  #text(text: string): void {
    const problem = this.#problem;
    if (problem) problem.text += text.slice(0, TEXT_LENGTH - problem.text.length);
  }

  #leave(tag: string): void {
    this.#open.pop();
    if (tag === "testsuite") this.#suites.pop();
    else if (tag === "testcase" && this.#test) this.#add(this.#test);
    else if ((tag === "failure" || tag === "error") && this.#problem) {
      if (this.#test) this.#test.problem ??= this.#problem;
      else this.#report.partFailed(this.#suites.at(-1) || "the suite", detailOf(this.#problem));
      this.#problem = undefined;
    }
  }

  #add(test: TestCase): void {
    const outcome = resultOfTestCase(test, this.#naming);
    const failedAgain = this.#previous?.status === "failed" && this.#previous.name === outcome.name;
    // pytest lists a failed test again if its teardown fails too, and Jest a file that did not load.
    const isEcho = failedAgain && (outcome.container || test.problem?.message.startsWith("failed on teardown"));
    if (!isEcho) this.#report.add(outcome);
    this.#showsFailure ||= outcome.status === "failed";
    this.#previous = outcome;
    this.#test = undefined;
  }
}

/** XML forbids a reference to a control character or to half of a pair. Runners write them all the same, as in colours. */
function characterOf(reference: string): string | undefined {
  if (!/^#(\d+|x[\da-f]+)$/i.test(reference)) return undefined;
  const point = Number(`0${reference.slice(1)}`);
  return point <= 0x10ffff ? String.fromCodePoint(point) : "\ufffd";
}
