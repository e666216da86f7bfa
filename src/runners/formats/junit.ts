import { constants } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { type GavelError, invalidError, systemCode } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { Collector } from "./collector.ts";
import { JUnitParser, NotJUnit, OtherXml } from "./junit-parser.ts";
import { checkNesting, ReportSizeLimit, tooLarge } from "./limits.ts";
import { SEPARATOR } from "./names.ts";
import type { Case, CaseNameContext, CaseReport } from "./types.ts";

/** Reads the JUnit report at `file`, or all the `*.xml` in and below that folder. The work wrote it, so no link is followed. */
export async function readJUnit(file: string, naming: CaseNameContext, label = "$GAVEL_REPORT"): Promise<CaseReport> {
  const collector = new Collector(naming);
  let current = file;
  try {
    let room = LIMITS.reportBytes;
    let reports = 0;
    for (current of await reportsAt(file)) {
      try {
        room -= await readFile(current, new JUnitParser(collector, naming), room);
        reports++;
      } catch (thrown) {
        // Tools keep coverage and the like in subfolders.
        if (!(thrown instanceof OtherXml) || [current, path.dirname(current)].includes(file)) throw thrown;
      }
    }
    current = file;
    if (reports === 0) throw new NotJUnit("is a folder with no *.xml file of JUnit");
  } catch (thrown) {
    const subject = current === file ? label : `${label}/${path.relative(file, current)}`;
    if (thrown instanceof NotJUnit) throw unreadable(subject, thrown.message);
    const code = systemCode(thrown);
    throw code && /^(?:ENOENT|EACCES|ELOOP|ENOTDIR)$/.test(code)
      ? unreadable(subject, `cannot be read (${code})`)
      : thrown;
  }
  const report = collector.finish();
  return { ...report, passedParents: passedParents(report.cases) };
}

function unreadable(subject: string, cause: string): GavelError {
  return invalidError(
    `the test report at ${subject} ${cause}`,
    "Have the command write whole JUnit XML there, as a file or a folder of *.xml files, or write nothing there and print TAP.",
  );
}

async function reportsAt(file: string): Promise<string[]> {
  return (await fs.lstat(file)).isDirectory() ? xmlBelow(file, 0) : [file];
}

async function xmlBelow(folder: string, depth: number): Promise<string[]> {
  checkNesting(depth);
  const found: string[][] = [];
  for (const entry of await fs.readdir(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) found.push(await xmlBelow(file, depth + 1));
    else if (entry.name.endsWith(".xml")) found.push([file]);
  }
  return found.flat().sort();
}

/** Returns how many bytes it read. */
async function readFile(file: string, parser: JUnitParser, room: number): Promise<number> {
  const stats = await fs.lstat(file);
  if (!stats.isFile()) throw new NotJUnit(stats.isSymbolicLink() ? "is a link" : "is not a regular file");
  if (stats.size > room) throw tooLarge();
  // The flags hold even if the file is swapped after that look.
  const handle = await fs.open(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytes = 0;
  for await (const chunk of handle.createReadStream() as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > room) throw tooLarge();
    decoder ??= new TextDecoder(encodingOf(chunk));
    parser.write(decoder.decode(chunk, { stream: true }));
  }
  parser.end();
  return bytes;
}

function encodingOf(start: Buffer): string {
  const text = start.toString("latin1", 0, 100);
  if (text.startsWith("\xff\xfe")) return "utf-16le";
  if (text.startsWith("\xfe\xff")) return "utf-16be";
  return /^<\?xml[^>]*encoding=["'](?:iso-8859-1|windows-1252)/i.test(text) ? "latin1" : "utf-8";
}

/** JUnit gives a parent no result of its own, and Vitest writes the parents into a case's name. */
function passedParents(cases: readonly Case[]): string[] {
  const budget = new ReportSizeLimit();
  const passed = new Map<string, boolean>();
  for (const { name, status } of cases) {
    let depth = 0;
    for (let cut = name.indexOf(SEPARATOR); cut >= 0; cut = name.indexOf(SEPARATOR, cut + 1)) {
      checkNesting(depth++);
      const parent = name.slice(0, cut);
      if (!passed.has(parent)) passed.set(budget.keep(parent), true);
      if (status !== "passed") passed.set(parent, false);
    }
  }
  return [...passed].filter(([, all]) => all).map(([parent]) => parent);
}
