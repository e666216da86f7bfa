import { type Alias, type Document, isScalar, type Node, visit } from "yaml";
import { invalidError } from "../core/errors.ts";
import { LIMITS, megabytes, withCommas } from "../core/limits.ts";
import { tooDeep } from "./source.ts";

const MOST_EXPANSIONS = 10_000;
const MOST_VALUES = 1_000_000;
const MOST_TEXT = 5 * LIMITS.fileBytes;

/**
 * A copy of the document in which each alias is the node that it names. The library's own guard takes an empty list
 * to cost nothing and a long text to cost little, and it searches the whole document for each alias.
 */
export function withoutAliases(document: Document, path: string): Document {
  const copy = document.clone();
  const targets = targetsIn(copy);
  const overLimit = (limit: string) =>
    invalidError(`the aliases are over the limit of ${limit}`, "Use fewer aliases, or split the file up.", { path });
  const uses = new Map<Node, number>();
  let [values, text] = [0, 0];
  // The walk goes on into the node that replaces an alias, so it meets each value as often as a reader would.
  visit(copy, {
    Alias: (_, alias) => targets.get(alias),
    Value(_, node, ancestors) {
      // A level of a mapping is two ancestors. An alias inside its own anchor ends here.
      if (ancestors.length > 2 * LIMITS.nesting + 1) throw tooDeep(path);
      if (node.anchor) {
        const expansions = uses.get(node) ?? 0;
        if (expansions > MOST_EXPANSIONS) throw overLimit(`${withCommas(MOST_EXPANSIONS)} expansions`);
        uses.set(node, expansions + 1);
      }
      if (isScalar(node)) text += node.source?.length ?? 0;
      if (text > MOST_TEXT) throw overLimit(`${megabytes(MOST_TEXT)} of text`);
      if (++values > MOST_VALUES) throw overLimit(`${withCommas(MOST_VALUES)} values`);
    },
  });
  return copy;
}

/** An alias names the latest anchor of that name before it. */
function targetsIn(document: Document): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Alias: (_, alias) => void targets.set(alias, anchors.get(alias.source)),
    Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
  });
  return targets;
}
