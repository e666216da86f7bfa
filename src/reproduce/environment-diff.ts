import type { Row } from "../ledger/row.ts";
import { planOf } from "../ledger/verdict.ts";

/** What differs between two runs besides their results, a line for each: the likely causes of another result. */
export function environmentChanges(then: readonly Row[], now: readonly Row[]): string[] {
  const [before, after] = [surroundingsOf(then), surroundingsOf(now)];
  const lines = [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name))
    .map((name) => `${name}: was ${before.get(name) ?? "not recorded"}, is ${after.get(name) ?? "not recorded"}`);
  return lines.length > 0 ? lines : ["the tool versions, the system and the sandbox are the same"];
}

function surroundingsOf(rows: readonly Row[]): Map<string, string | undefined> {
  const { gavel, system, sandbox } = planOf(rows);
  const tools = rows.filter((row) => row.check_name.startsWith("tool:"));
  return new Map([
    ...tools.map((row) => [row.check_name.slice("tool:".length), row.output_snippet] as const),
    ...Object.entries({ gavel, system, sandbox }),
  ]);
}
