import type { Finding } from "../core/findings.ts";
import type { ReproductionStatus, RunStamp } from "./reproduction-status.ts";
import type { Plan, Row, RowKey } from "./row.ts";
import type { SuiteFacts } from "./suite-rows.ts";

type Check = (value: unknown) => boolean;
type Fields = Record<string, Check>;

/** A check for each field of `T`. A new field does not compile until it has one, or is listed as `Unchecked`. */
type FieldsOf<T, Unchecked extends keyof T = never> = Record<Exclude<keyof T, Unchecked | symbol>, Check>;

const text: Check = (value) => typeof value === "string";
const number: Check = (value) => Number.isFinite(value);
const flag: Check = (value) => typeof value === "boolean";
const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const nullable =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const list =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const object =
  (fields: Fields): Check =>
  (value) =>
    invalidFieldIn(value, fields) === undefined;

// Any name will do, since a later release may add some.
const KEY = { phase: text, checkpoint: nullable(text), check_name: text } satisfies FieldsOf<RowKey>;

const FINDING = {
  code: text,
  level: (value) => value === "error" || value === "warning",
  message: text,
  fix: text,
  checkpoint: maybe(text),
  suite: maybe(text),
  path: maybe(text),
  line: maybe(number),
  cases: maybe(list(text)),
} satisfies FieldsOf<Finding>;

const APPROVAL = object({ kind: text, digest: text, by: text });
const REPLACEMENTS = list(object({ old: text, new: text }));

const SUITE = {
  id: text,
  skipped: maybe(flag),
  cases: number,
  proved: list(text),
  added: list(text),
  replaced: REPLACEMENTS,
  moved: number,
  renames: REPLACEMENTS,
  mutants: maybe(object({ tried: number, killed: number, untried: number })),
  behaviour: maybe(list(object({ path: text, call: text }))),
  unapplied: maybe(list(text)),
} satisfies FieldsOf<SuiteFacts>;

const PLAN = {
  format: number,
  gavel: text,
  mode: text,
  complete: flag,
  replays: maybe(text),
  base: nullable(text),
  assumed_base: maybe(text),
  head: nullable(text),
  tree: nullable(text),
  law_digest: nullable(text),
  drift_digest: nullable(text),
  sandbox: text,
  system: maybe(text),
  approvals: list(APPROVAL),
  checkpoints: list(object({ id: text, deliverable: text, state: text, needs: list(text), hash: nullable(text) })),
  suites: maybe(list(text)),
  required: list(object(KEY)),
} satisfies FieldsOf<
  Plan,
  "uncommitted" | "author" | "branch" | "queue" | "static" | "shard" | "sandbox_note" | "times"
>;

const RUN_STAMP = { ts: text, head: text } satisfies FieldsOf<RunStamp>;

const STANDING = {
  last_run: object(RUN_STAMP),
  last_reproduced: nullable(object(RUN_STAMP)),
  holds: list(text),
  suites: maybe(list(text)),
  failing: list(
    object({ checkpoint: nullable(text), suite: maybe(text), codes: list(text), since: object(RUN_STAMP) }),
  ),
  next_action: text,
} satisfies FieldsOf<ReproductionStatus>;

const ROW = {
  seq: number,
  ts: text,
  task_id: text,
  ...KEY,
  tool: text,
  command: nullable(text),
  exit_code: nullable(number),
  output_snippet: text,
  passed: flag,
  findings: list(object(FINDING)),
  duration_ms: number,
  tree: nullable(text),
  contract: nullable(text),
  cases: maybe(object({ passed: number, failed: number, skipped: number })),
  attempt: maybe(number),
  loop: maybe(object({ stopped: text })),
  mutant: maybe(object({ status: text })),
  suite: maybe(object(SUITE)),
  tests: maybe(object({ digest: nullable(text), approval: maybe(APPROVAL) })),
  plan: maybe(object(PLAN)),
  standing: maybe(object(STANDING)),
  prev: nullable(text),
} satisfies FieldsOf<Row, "never_passed" | "event" | "review" | "law">;

/**
 * The first field of a row that is missing or of the wrong type. Fields that a later release adds are let through.
 * This runs for every row of a long history, where a schema library's copy of each would double the time.
 */
export const findInvalidField = (value: unknown): string | undefined => invalidFieldIn(value, ROW);

function invalidFieldIn(value: unknown, fields: Fields): string | undefined {
  const members = (typeof value === "object" && value ? value : {}) as Record<string, unknown>;
  for (const name in fields) if (!fields[name]?.(members[name])) return name;
  return undefined;
}
