import { deflateRawSync, inflateRawSync } from "node:zlib";
import * as z from "zod/mini";
import { clip } from "../../core/text.ts";

const outcome = z.object({
  head: z.string(),
  /** The signature of its failure. `null` if it passed. */
  failure: z.nullable(z.string()),
  /** The check run that says so. Of two, the higher is the later. */
  run: z.number(),
});
export type HeadOutcome = z.infer<typeof outcome>;

/** The panel checks the rest of it. */
const keptRuling = z.looseObject({ key: z.string(), passed: z.optional(z.boolean()) });
export type KeptRuling = z.infer<typeof keptRuling>;

const runState = z.object({
  /** Only on a pull request. */
  attempt: z.optional(
    z.object({
      pull: z.int(),
      static: z.boolean(),
      failure: z.nullable(z.string()),
      /** The other heads, latest first. */
      earlier: z.array(outcome),
      /** The heads whose outcomes this run state includes, so that they need not be read. */
      covered: z.optional(z.array(z.string())),
      /** The id of the handoff comment. */
      comment: z.optional(z.number()),
    }),
  ),
  /** Latest first. */
  rulings: z.array(keptRuling),
});

/** What a check run tells later runs. It repeats what earlier ones told, so that a few reads give the whole history. */
export type RunState = z.infer<typeof runState>;

/** Check runs in users' repositories hold this, so another form needs another number. */
const MARKER_START = "<!-- gavel memo 1 ";
/** GitHub allows 65,535 in a check run's text. */
const MOST_CHARACTERS = 65_000;
const MOST_BYTES = 16 * 1024 * 1024;
const MOST_HEADS = 400;
const PROSE = new Set(["critique", "key_concern", "recommended_fix", "evidence_to_change", "biggest_gap"]);

/**
 * A comment in base64, where no model's words can act as Markdown. To fit, the judges' words are cut, first in all but
 * the `own` latest rulings. Only then are the oldest rulings left out. No score ever changes.
 */
export function encodeRunState({ attempt, rulings }: RunState, own: number): string {
  const recent = attempt && { ...attempt, earlier: attempt.earlier.slice(0, MOST_HEADS) };
  for (const form of shorterForms(rulings, own)) {
    const json = Buffer.from(JSON.stringify({ attempt: recent, rulings: form }));
    const text = `${MARKER_START}${deflateRawSync(json).toString("base64")} -->`;
    if (text.length <= MOST_CHARACTERS && json.length <= MOST_BYTES) return text;
  }
  throw new Error("a memo with no rulings does not fit");
}

/** `undefined` if the text holds none. */
export function decodeRunState(text: string): RunState | "damaged" | undefined {
  const [, rest] = text.split(MARKER_START);
  if (rest === undefined) return undefined;
  try {
    const packed = Buffer.from(rest.split(" ")[0] ?? "", "base64");
    return runState.parse(JSON.parse(inflateRawSync(packed, { maxOutputLength: MOST_BYTES }).toString()));
  } catch {
    return "damaged";
  }
}

function* shorterForms(rulings: unknown[], own: number): Generator<unknown[]> {
  yield rulings;
  yield [...rulings.slice(0, own), ...abridged(rulings.slice(own), 200)];
  yield abridged(rulings, 200);
  for (let count = rulings.length; count > 0; count = Math.floor(count * 0.8)) {
    yield abridged(rulings.slice(0, count), 20);
  }
  yield [];
}

function abridged(rulings: unknown[], length: number): unknown[] {
  const cut = (key: string, value: unknown) =>
    PROSE.has(key) && typeof value === "string" ? clip(value, length) : value;
  return JSON.parse(JSON.stringify(rulings, cut));
}
