import fs from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import { environmentError } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import { digestOf } from "../core/hash.ts";
import type { Checkout } from "../git/checkout.ts";
import type { JudgeVerdict, PanelRuling } from "../ledger/panel-rows.ts";
import { jsonOrNothing } from "../parse/json.ts";
import type { PanelInput } from "./input.ts";
import { REPLIES } from "./replies.ts";

const verdict = z.extend(REPLIES.verdict, { role: z.string() });
const verdicts = z.array(verdict);

export interface CachedRuling<T> {
  value: T;
  /** It was decided before this run. */
  recorded: boolean;
}

const rulingSchema = z.object({
  version: z.literal(1),
  model: z.string(),
  rubric_sha256: z.string(),
  artifacts_sha256: z.string(),
  key: z.string(),
  opening: verdicts,
  verdicts,
  biggest_gap: z.string(),
  uniform: z.boolean(),
  tokens: z.number(),
});

/** The ruling that this clone holds on these bytes, or else that of `runPanel`. */
export function cachedRuling(
  checkout: Checkout,
  input: PanelInput,
  runPanel: () => Promise<PanelRuling>,
): Promise<CachedRuling<PanelRuling>> {
  return recordedOr(fileFor(checkout, input.pins.key), (record) => rulingOn(input, [record]), runPanel);
}

/** A judge weighs the same evidence against the same verdict once, so that advice cannot be rolled again either. */
export function cachedAnswer(
  checkout: Checkout,
  appeal: { key: string; verdict: JudgeVerdict; evidence: string },
  weigh: () => Promise<JudgeVerdict>,
): Promise<CachedRuling<JudgeVerdict>> {
  return recordedOr(fileFor(checkout, `appeal-${digestOf(appeal)}`), (record) => verdict.safeParse(record).data, weigh);
}

/** The first of `records` that is a whole ruling on this input, with every role in it. */
export function rulingOn({ pins, rubric }: PanelInput, records: unknown[]): PanelRuling | undefined {
  const isWhole = ({ key, verdicts }: PanelRuling) =>
    key === pins.key &&
    verdicts.length === rubric.roles.length &&
    rubric.roles.every(({ name }, at) => verdicts[at]?.role === name);
  return records.flatMap((record) => rulingSchema.safeParse(record).data ?? []).find(isWhole);
}

async function recordedOr<T>(
  file: string,
  read: (record: unknown) => T | undefined,
  decide: () => Promise<T>,
): Promise<CachedRuling<T>> {
  if (!fs.existsSync(file)) {
    const value = await decide();
    // Of runs that sat side by side, the first to end binds the others.
    if (!fs.existsSync(file)) {
      saveFile(file, `${JSON.stringify(value, null, 2)}\n`);
      return { value, recorded: false };
    }
  }
  const value = read(jsonOrNothing(fs.readFileSync(file, "utf8")));
  if (value) return { value, recorded: true };
  // To ignore it would be to roll again.
  throw environmentError(
    `the recorded ruling in ${file} is damaged`,
    "Restore it from a ledger, or delete it to have the panel judge again.",
  );
}

const fileFor = ({ commonDir }: Checkout, key: string) => path.join(commonDir, "gavel", "rulings", `${key}.json`);
