import fs from "node:fs";
import * as z from "zod/mini";
import type { ChangeOptions, CheckOptions, GateOptions, JudgeOptions, ProjectOptions, VerifyOptions } from "./types.ts";

/** A schema for each option of `T`. Its `error` says what the option must be. */
type Shape<T> = { [Key in keyof Required<T>]: z.ZodMiniType<T[Key]> };

const text = z.optional(z.string("a string"));
const texts = z.optional(z.array(z.string("a string"), "an array of strings"));
const isFolder = (folder: string) => fs.existsSync(folder) && fs.statSync(folder).isDirectory();
const COUNT = "a whole number, 1 or more";
const AMOUNT = "a whole number, 0 or more";

export const PROJECT_OPTIONS: Shape<ProjectOptions> = {
  cwd: z.optional(z.string("a string").check(z.refine(isFolder, "a folder"))),
  // `process.env` is no plain object, and so no record.
  env: z.optional(z.catchall(z.object({}, "an object"), text)),
  signal: z.optional(z.instanceof(AbortSignal, { error: "an AbortSignal" })),
};

const JUDGE_OPTIONS: Shape<JudgeOptions> = {
  ...PROJECT_OPTIONS,
  out: text,
  jobs: z.optional(z.int(COUNT).check(z.positive(COUNT))),
  sandbox: z.optional(z.enum(["auto", "required", "off"], "auto, required or off")),
};

const CHANGE_OPTIONS: Shape<ChangeOptions> = {
  ...JUDGE_OPTIONS,
  base: text,
  head: text,
  author: text,
  branch: text,
  approve: texts,
};

export const CHECK_OPTIONS: Shape<CheckOptions> = {
  ...CHANGE_OPTIONS,
  test: text,
  mutants: z.optional(z.int(AMOUNT).check(z.nonnegative(AMOUNT))),
};

export const GATE_OPTIONS: Shape<GateOptions> = {
  ...CHANGE_OPTIONS,
  static: z.optional(z.boolean("true or false")),
  shard: text,
};

export const VERIFY_OPTIONS: Shape<VerifyOptions> = { ...JUDGE_OPTIONS, ids: texts };

/** A caller may have no compiler, and a mistyped `sandbox` or `base` must not pass for the default. */
export function checkOptions<T>(shape: Shape<T>, options: T): void {
  const [issue] = z.strictObject(shape, "an object").safeParse(options).error?.issues ?? [];
  if (!issue) return;
  if (issue.code === "unrecognized_keys") {
    throw new TypeError(`there is no option ${issue.keys[0]}. The options are: ${Object.keys(shape).join(", ")}`);
  }
  throw new TypeError(`${["options", ...issue.path].join(".")} must be ${issue.message}`);
}
