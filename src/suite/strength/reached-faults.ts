import { definitionAt } from "../../syntax/definitions.ts";
import { editsOf } from "../../syntax/mutators.ts";
import { isCodeOf } from "./changed-code.ts";
import type { EditedTests } from "./edited-tests.ts";
import { type CodeFault, faultsIn, rankOf } from "./faults.ts";
import { finerEditsOf } from "./finer-faults.ts";
import type { StrengthInput } from "./input.ts";
import { reachOf } from "./reach.ts";

/** The faults in the code that the edited tests run, the likeliest to have been lost first. */
export async function reachedFaults(
  input: StrengthInput,
  edited: EditedTests,
): Promise<{ faults: CodeFault[]; isWhole: boolean }> {
  const { project } = input.change.after.sources;
  const { reached, definitionsIn, isWhole } = await reachOf(input, edited.tests, edited.sources);

  const scored: { fault: CodeFault; score: number }[] = [];
  for (const path of new Set(reached.map((one) => one.path).filter((file) => isCodeOf(input.change, file)))) {
    const text = await project.text(path);
    const depths = new Map(reached.map(({ definition, depth }) => [definition, depth]));
    const seen = new Map<string, number>();
    for (const fault of await faultsIn(path, text, (syntax) => [...editsOf(syntax), ...finerEditsOf(syntax)])) {
      const { from, to, kind } = fault.edit;
      const definition = definitionAt(await definitionsIn(path), from);
      const depth = definition && depths.get(definition);
      if (depth === undefined) continue;
      // The first of each kind in each function comes before the second of any.
      const earlier = seen.get(`${definition?.from} ${kind}`) ?? 0;
      seen.set(`${definition?.from} ${kind}`, earlier + 1);
      const line = text.slice(text.lastIndexOf("\n", from) + 1, to + 80).split("\n", 1)[0] ?? "";
      const isHinted = line
        .match(/\b\d{2,}\b|(?<=["'])\w{3,}(?=["'])|\b[A-Z]\w+Error\b/g)
        ?.some((word) => edited.lost.has(word));
      scored.push({ fault, score: 3 * depth + rankOf(fault) + earlier - (isHinted ? 3 : 0) });
    }
  }
  const faults = scored.sort((a, b) => a.score - b.score).map(({ fault }) => fault);
  return { faults, isWhole };
}
