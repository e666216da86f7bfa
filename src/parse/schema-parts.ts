// The building blocks of the schemas of files that users write. Each takes a value as people type it.
// Every start of the gate pays for each schema that is built, so those without parameters are built once.
import * as z from "zod/mini";
import { once } from "../core/async.ts";
import { GavelError } from "../core/errors.ts";
import { errorFinding } from "../core/findings.ts";
import { Globs, globFault, isExclusion } from "../core/globs.ts";
import { didYouMean } from "../core/text.ts";
import { UnquotedScalar, type YamlFile } from "./yaml.ts";

export interface Fault {
  message: string;
  fix: string;
  /** Below the value that is checked. */
  path?: PropertyKey[];
}

export const BOOLEANS: Record<string, boolean> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

/** For the JSON Schema, which cannot see into a check of our own. */
const notBlank = z.meta<string>({ pattern: "\\S" });

const bareValue = (value: unknown) => (value instanceof UnquotedScalar ? value.value : value);
const asTyped = (value: unknown) => (value instanceof UnquotedScalar ? value.typed : value);
const from = <T extends z.ZodMiniType>(convert: (value: unknown) => unknown, schema: T) =>
  z.pipe(z.transform(convert), schema);

/** Any scalar, as it was typed. It may be empty. */
export const anyText = once(() =>
  from(asTyped, z.string("must be text; if it has brackets or a colon, put it in quotes")),
);

export const text = once(() =>
  anyText().check(
    z.refine((value) => value.trim() !== "", "must not be empty"),
    notBlank,
  ),
);

export const flag = once(() =>
  from(
    (value) => (typeof value === "string" ? (BOOLEANS[value.toLowerCase()] ?? value) : bareValue(value)),
    z.boolean("must be true or false"),
  ),
);

export const positive = once(() =>
  from(bareValue, z.number("must be a number, with no unit or quotes").check(z.positive("must be above 0"))),
);

export const nonNegative = once(() =>
  from(bareValue, z.number("must be a number, with no quotes").check(z.gte(0, "must be 0 or more"))),
);

export const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  from(
    bareValue,
    z
      .int("must be a whole number, with no unit or quotes")
      .check(z.gte(least, `must be ${least} or more`), z.lte(most, `must be ${most} or less`)),
  );

/** One item may stand for a list of one, and nothing for an empty list. */
export const list = <T extends z.ZodMiniType>(item: T) =>
  from(
    (value) => {
      if (value === undefined || Array.isArray(value)) return value;
      return bareValue(value) === null ? [] : [value];
    },
    z.array(item, "must be a list"),
  );

const orEmpty = (value: unknown) => (bareValue(value) === null ? {} : bareValue(value));
const NOT_A_MAPPING = "must be a mapping of keys to values";

export function mapping<T extends z.core.$ZodLooseShape>(shape: T) {
  const known = Object.keys(shape);
  const knownKeysOnly = z.transform((input: unknown, payload) => {
    const value = orEmpty(input);
    const keys = typeof value === "object" && !Array.isArray(value) ? Object.keys(value ?? {}) : [];
    for (const key of keys.filter((key) => !known.includes(key))) {
      const hint = hintFor(key, (value as Record<string, unknown>)[key], known);
      const fix = `${hint}The keys here are ${known.join(", ")}.`;
      payload.issues.push(issueOf({ message: `unknown key "${key}"`, fix, path: [key] }));
    }
    return value;
  });
  return z.pipe(knownKeysOnly, z.strictObject(shape, NOT_A_MAPPING));
}

function hintFor(key: string, value: unknown, known: string[]): string {
  if (/[^\S ]|\p{Cf}/u.test(key)) return "It holds a no-break space or an invisible character: type it again. ";
  if (known.some((name) => key.startsWith(`${name}:`))) return "Put a space after the colon. ";
  const cutOff = value === null ? "If it is the rest of a value with a comma, put that value in quotes. " : "";
  return didYouMean(key, known) || cutOff;
}

/** A mapping whose keys the user chooses. */
export function dictionary<T extends z.ZodMiniType>(key: { pattern: RegExp; rule: string }, value: T) {
  const error = (issue: { code?: string }) =>
    issue.code === "invalid_key" ? `has a name that is not ${key.rule}` : NOT_A_MAPPING;
  const orEmptyList = (input: unknown) => (Array.isArray(input) && input.length === 0 ? {} : orEmpty(input));
  return from(orEmptyList, z.record(z.string().check(z.regex(key.pattern)), value, { error }));
}

function curlyQuotes(glob: string): Fault | undefined {
  if (!/^[“‘„].*[”’“]$/.test(glob)) return undefined;
  return { message: `the glob ${glob} is in curly quotes`, fix: 'Use straight quotes: "' };
}

/** Taken for one glob, `a, b` would match nothing and never say so. */
const oneGlobOrList = z.transform((value: unknown, payload) => {
  if (typeof value === "string" && /, |^-\S.* -\S/.test(value)) {
    const fix = 'Write a list, as in ["src/**", "lib/**"]. One path with a comma goes in quotes in such a list.';
    payload.issues.push(issueOf({ message: `${value} is read as one glob`, fix }));
  }
  return value;
});

export const globs = once(() => z.pipe(oneGlobOrList, globList()));

const globList = () =>
  z.pipe(
    list(anyText().check(customCheck(globFault), customCheck(curlyQuotes), notBlank, z.meta({ title: "glob" }))).check(
      customCheck((patterns: string[]) =>
        patterns.length > 0 && patterns.every(isExclusion)
          ? {
              message: "the list has nothing but ! globs, so it matches nothing",
              fix: 'Add what they narrow, such as "**".',
            }
          : undefined,
      ),
    ),
    z.transform((patterns: string[]) => new Globs(patterns)),
  );

/** A check that brings its own message and fix. */
export function customCheck<T>(faultOf: (value: T) => Fault | undefined): z.core.$ZodCheck<T> {
  return z.check<T>((payload) => {
    const fault = faultOf(payload.value);
    if (fault) payload.issues.push(issueOf(fault));
  });
}

function described<T extends z.ZodMiniType>(schema: T, description: string): T {
  z.globalRegistry.add(schema, { ...z.globalRegistry.get(schema), description });
  return schema;
}

/** A copy takes the description, since other keys may share the schema. */
export const required = <T extends z.ZodMiniType>(schema: T, description: string): T =>
  described(schema.clone(), description);

export const optional = <T extends z.ZodMiniType>(schema: T, description: string) =>
  described(z.optional(schema), description);

/** `fallback` is written as a user would write it. */
export const withDefault = <T extends z.ZodMiniType>(schema: T, fallback: z.input<T>, description: string) =>
  described(z.prefault(schema, fallback as never), description);

/** The file's data in its typed form, or a refusal with every fault and its line. */
export function validate<T extends z.ZodMiniType>(file: YamlFile, schema: T): z.output<T> {
  const result = schema.safeParse(file.data, { reportInput: true });
  if (result.success) return result.data;
  throw faultsError(file, result.error.issues.map(faultOf));
}

export function faultsError(file: YamlFile, faults: Fault[]): GavelError {
  return new GavelError(
    faults
      .slice(0, 100)
      .map(({ message, fix, path = [] }) =>
        errorFinding("invalid", message, { fix, path: file.path, line: file.lineOf(path) }),
      ),
  );
}

export const issueOf = ({ message, fix, path = [] }: Fault) => ({
  code: "custom" as const,
  message,
  path,
  params: { fix },
  input: undefined,
});

function faultOf(issue: z.core.$ZodIssue): Fault {
  const { path, message } = issue;
  if (issue.code === "custom" && issue.params?.fix) return { message, fix: String(issue.params.fix), path };
  const name =
    path
      .map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
      .join("")
      .slice(1) || "the file";
  return issue.code === "invalid_type" && issue.input === undefined
    ? { message: `${name} is missing`, fix: `Add the key ${String(path.at(-1))}.`, path }
    : { message: `${name} ${message}`, fix: "Correct it on that line.", path };
}
