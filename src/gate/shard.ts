import { invalidError } from "../core/errors.ts";
import type { GateRequest } from "./request.ts";

/** Reads `I/N`, as in `2/4`. `name` is that of the flag or input, for the message. */
export function parseShard(typed: string, name: string): NonNullable<GateRequest["shard"]> {
  const [, index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(typed.trim())?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw invalidError(`${name} is "${typed}"`, "Write I/N with I from 1 to N, as in 2/4.");
}
