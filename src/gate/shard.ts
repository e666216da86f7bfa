import { invalid } from "../core/errors.ts";
import type { GateRequest } from "./request.ts";

/** Reads `I/N`, as in `2/4`. */
export function parseShard(typed: string): NonNullable<GateRequest["shard"]> {
  const [, index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(typed.trim())?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw invalid(`"${typed}" is no shard`, "Write I/N with I from 1 to N, as in 2/4.");
}
