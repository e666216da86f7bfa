import fs from "node:fs";
import readline from "node:readline";
import * as z from "zod/mini";
import { cached } from "../../core/async.ts";
import { LIMITS } from "../../core/limits.ts";
import { jsonOrNothing } from "../../parse/json.ts";
import { Collector } from "./collector.ts";
import { tooLarge } from "./limits.ts";
import { SEPARATOR, scrubber } from "./names.ts";
import type { CaseNameContext, CaseReport } from "./types.ts";
import { valueDiff } from "./value-diff.ts";

const line = z.object({
  file: z.optional(z.string()),
  /** The groups, and then the test. A whole file has none. */
  names: z.array(z.coerce.string()),
  status: z.enum(["passed", "failed", "skipped"]),
  /** A file or a group, which is reported only if it failed by itself. */
  isGroup: z.optional(z.boolean()),
  detail: z.optional(z.string()),
  /** What an assertion expected and what it got, where those take several lines. */
  values: z.optional(z.tuple([z.string(), z.string()])),
});

/** Reads what Gavel's own reporters write: one result a line, as JSON. */
export async function readResults(path: string, naming: CaseNameContext): Promise<CaseReport> {
  if (fs.statSync(path).size > LIMITS.reportBytes) throw tooLarge();
  const collector = new Collector(naming);
  const scrub = scrubber(naming.root);
  // Thousands of cases share each path.
  const files = new Map<string, string>();
  for await (const text of readline.createInterface(fs.createReadStream(path))) {
    const { data } = line.safeParse(jsonOrNothing(text));
    if (!data) {
      collector.fault("a result could not be read");
      continue;
    }
    const { names, status, isGroup, values } = data;
    const detail = values ? valueDiff(...values) : data.detail;
    const file = data.file && cached(files, data.file, () => scrub(data.file ?? ""));
    const name = names.join(SEPARATOR) || (file ?? "the run");
    collector.add({ name, status, container: isGroup, detail, file: file && naming.isFile(file) ? file : undefined });
  }
  return collector.finish();
}
