import fs from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import { environment } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import type { Checkout } from "../git/checkout.ts";
import type { Ruling } from "../ledger/review.ts";
import { jsonOrNothing } from "./client.ts";
import type { Dossier } from "./dossier.ts";
import { REPLIES } from "./replies.ts";

const verdicts = z.array(z.extend(REPLIES.verdict, { role: z.string() }));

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

/** The ruling that this clone holds on these bytes. To ignore a damaged one would be to roll again. */
export function keptRuling(checkout: Checkout, dossier: Dossier): Ruling | undefined {
  const file = fileFor(checkout, dossier.pins.key);
  if (!fs.existsSync(file)) return undefined;
  const ruling = rulingOn(dossier, [jsonOrNothing(fs.readFileSync(file, "utf8"))]);
  if (ruling) return ruling;
  throw environment(
    `the recorded ruling in ${file} is damaged`,
    "Restore it from a ledger, or delete it to have the panel sit again.",
  );
}

export function keepRuling(checkout: Checkout, ruling: Ruling): void {
  saveFile(fileFor(checkout, ruling.key), `${JSON.stringify(ruling, null, 2)}\n`);
}

/** The first of `records` that is a whole ruling on this dossier, with every role in it. */
export function rulingOn({ pins, rubric }: Dossier, records: unknown[]): Ruling | undefined {
  const isWhole = ({ key, verdicts }: Ruling) =>
    key === pins.key &&
    verdicts.length === rubric.roles.length &&
    rubric.roles.every(({ name }, at) => verdicts[at]?.role === name);
  return records.flatMap((record) => rulingSchema.safeParse(record).data ?? []).find(isWhole);
}

const fileFor = ({ commonDir }: Checkout, key: string) => path.join(commonDir, "gavel", "rulings", `${key}.json`);
