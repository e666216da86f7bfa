import * as z from "zod/mini";
import { messageOf } from "../core/errors.ts";
import {
  anyText,
  customCheck,
  type Fault,
  faultsError,
  list,
  mapping,
  nonNegative,
  optional,
  positive,
  required,
  text,
  validate,
  whole,
  withDefault,
} from "../parse/schema-parts.ts";
import type { Source } from "../parse/source.ts";
import { parseYaml, UnquotedScalar } from "../parse/yaml.ts";

const pattern = text().check(
  customCheck((source: string) => {
    try {
      RegExp(source);
      return undefined;
    } catch (thrown) {
      return { message: messageOf(thrown), fix: "Write a JavaScript regular expression, without the slashes." };
    }
  }),
);

const target = text().check(
  customCheck((value: string) =>
    value.includes("\\") ? { message: `${value} has a backslash`, fix: "Write / between folders." } : undefined,
  ),
  customCheck((value: string) =>
    /^.+\.([cm]?[jt]s|py)#[^#\s]+$/.test(value)
      ? undefined
      : {
          message: `cannot call ${value}`,
          fix: "Write a JavaScript or Python file, #, and a function: src/slug.mjs#slug",
        },
  ),
);

const caseSchema = mapping({
  name: required(text(), "The case's name in the lock and in reports."),
  run: optional(text(), "A command for this case alone."),
  call: optional(target, "A function for this case alone."),
  args: withDefault(
    list(z.unknown()),
    [],
    "The command's arguments as they are typed, or the function's as JSON values.",
  ),
  stdin: optional(anyText(), "Standard input."),
  stdout: optional(anyText(), "Standard output, but for line ends and trailing white space."),
  json: optional(z.unknown(), "Standard output, read as JSON."),
  matches: optional(pattern, "A regular expression that standard output must match."),
  stderr: optional(anyText(), "Text that standard error must hold."),
  exit: optional(whole(0, 255), "The exit status. Default: 0."),
  returns: optional(z.unknown(), "What the function returns. An iterator becomes a list."),
  throws: optional(z.unknown(), "Text in the type or message of what the function throws, or true for any error."),
  within: optional(nonNegative(), "How far a number in json or returns may be off."),
  timeout: optional(positive(), "Seconds for this case alone."),
});

const noCases = (cases: unknown[]): Fault | undefined =>
  cases.length > 0
    ? undefined
    : {
        message: "there must be at least one case",
        fix: "Fill in run or call, and list the cases with what each must give.",
      };

export const blackBoxSchema = mapping({
  run: optional(text(), 'A shell command. It gets the args of each case as "$@".'),
  call: optional(target, "A JavaScript or Python function, as path#name."),
  timeout: withDefault(positive(), 60, "Seconds for each case."),
  within: optional(nonNegative(), "How far a number may be off, in every case."),
  cases: required(
    list(caseSchema).check(customCheck(noCases), z.meta({ minItems: 1 })),
    "The cases. They run in this order.",
  ),
});

type Written = z.output<typeof caseSchema>;

/** One case, with what the file's top level gives it. `json`, `returns` and `args` may hold `Bare` values. */
export type BlackBoxCase = Written & { timeout: number; line: number };

/** What the top level of a file gives each of its cases. */
export type CaseDefaults = Partial<Pick<Written, "run" | "call" | "timeout" | "within">>;

/** `inherited` are the defaults of the contract's verifier, for a file of sealed cases. */
export function parseBlackBox(
  source: Source,
  inherited: CaseDefaults = {},
): { cases: BlackBoxCase[]; defaults: CaseDefaults } {
  const file = parseYaml(source);
  const { cases: written, ...own } = validate(file, blackBoxSchema);
  const timed = Object.hasOwn(file.data as object, "timeout");
  const defaults = inheriting(inherited, { ...own, timeout: timed ? own.timeout : (inherited.timeout ?? own.timeout) });
  const cases = written.map((one, index) => ({ ...inheriting(defaults, one), line: file.lineOf(["cases", index]) }));
  const faults = cases.flatMap((one, index) => {
    const fault = faultOf(one);
    return fault ? [{ ...fault, message: `the case "${one.name}" ${fault.message}`, path: ["cases", index] }] : [];
  });
  if (faults.length > 0) throw faultsError(file, faults);
  return { cases, defaults };
}

/** `run` and `call` are inherited as a pair, so that one may override the other. */
function inheriting<Outer extends CaseDefaults, Inner extends CaseDefaults>(
  { run, call, ...limits }: Outer,
  inner: Inner,
) {
  return { ...(inner.run === undefined && inner.call === undefined ? { run, call } : {}), ...limits, ...inner };
}

function faultOf(one: Written): Fault | undefined {
  const given = (...keys: (keyof Written)[]) => keys.filter((key) => one[key] !== undefined);
  if (given("run", "call").length !== 1) {
    return { message: "needs either run or call", fix: "Give one of the two, in the case or at the top of the file." };
  }
  const [misplaced] = one.call ? given("stdout", "json", "matches", "stderr", "exit") : given("returns", "throws");
  if (misplaced) {
    const fix = one.call
      ? "With call, expect returns or throws."
      : "With run, expect stdout, json, matches, stderr or exit.";
    return { message: `has ${misplaced}, which would not be checked`, fix };
  }
  if (one.call && given("returns", "throws").length !== 1) {
    return { message: "needs either returns or throws", fix: "Say what the function must do." };
  }
  if (
    one.throws !== undefined &&
    typeof one.throws !== "string" &&
    !(one.throws instanceof UnquotedScalar && one.throws.value)
  ) {
    return { message: "has a throws that is neither text nor true", fix: "Give part of the error's type or message." };
  }
  if (
    one.run &&
    one.args.some((arg) => (typeof arg === "string" ? arg.includes("\0") : !(arg instanceof UnquotedScalar)))
  ) {
    return { message: "has an argument that is not text", fix: "Put it in quotes, or pass it as stdin." };
  }
  return undefined;
}
