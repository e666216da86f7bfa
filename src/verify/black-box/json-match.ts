import { isLosslessNumber, isNumber, LosslessNumber, parse, stringify } from "lossless-json";
import { nestsTooDeep } from "../../parse/json.ts";
import { plainData, type UnquotedScalar } from "../../parse/yaml.ts";

/** A value of verify.yml as JSON, with its numbers as they were typed: `3.0` stays a float, and a long integer exact. */
export const jsonOf = (written: unknown): string => stringify(exactly(written)) ?? "null";

/** `undefined` if the text is not JSON. */
export function parseExactly(text: string): unknown {
  try {
    // The parser would take a key __proto__ for the object's prototype, and so hide it.
    return nestsTooDeep(text) || /"__proto__"\s*:/.test(text) ? undefined : parse(text);
  } catch {
    return undefined;
  }
}

/** Whether what the work gave, from `parseExactly`, is deep-equal to a value of verify.yml. */
export function matchesJson(actual: unknown, written: unknown, within = 0): boolean {
  return same(actual, exactly(written), within);
}

const exactly = (written: unknown) => plainData(written, numberAsTyped);

function numberAsTyped({ value, typed }: UnquotedScalar): unknown {
  if (typeof value !== "number") return value;
  if (isNumber(typed)) return new LosslessNumber(typed);
  // YAML has spellings that JSON lacks: 0x1f, +1, 007, 3., .inf.
  if (!Number.isFinite(value)) return String(value);
  return new LosslessNumber(Number.isInteger(value) && typed.includes(".") ? value.toFixed(1) : String(value));
}

function same(actual: unknown, expected: unknown, within: number): boolean {
  if (expected instanceof LosslessNumber)
    return actual instanceof LosslessNumber && sameNumber(actual.value, expected.value, within);
  if (expected === null || typeof expected !== "object") return actual === expected;
  if (actual === null || typeof actual !== "object" || isLosslessNumber(actual)) return false;
  if (Array.isArray(actual) !== Array.isArray(expected)) return false;
  const members = new Map(Object.entries(actual));
  const wanted = Object.entries(expected);
  return (
    members.size === wanted.length &&
    wanted.every(([key, value]) => members.has(key) && same(members.get(key), value, within))
  );
}

function sameNumber(actual: string, expected: string, within: number): boolean {
  const whole = /^-?\d+$/;
  if (whole.test(actual) && whole.test(expected)) return Math.abs(Number(BigInt(actual) - BigInt(expected))) <= within;
  // 1.1 - 1.0 is a little over 0.1 in binary.
  return Math.abs(Number(actual) - Number(expected)) <= within * (1 + 1e-9);
}
