const BATCH = 200;

/**
 * The text of `JSON.stringify(document, null, indent)`, in pieces if one of its members is a long list. A report may
 * hold a finding for each file of a tree, and as one string it would be copied several times on its way out.
 */
export function* jsonPieces(document: unknown, indent = ""): Generator<string> {
  const members = Array.isArray(document) ? [] : Object.entries(document ?? {});
  if (!members.some(([, value]) => isLong(value))) return yield JSON.stringify(document, null, indent);
  const newline = indent && "\n";
  const end = `${newline}${indent}]`;
  let separator = "{";
  for (const [key, value] of members) {
    if (value === undefined) continue;
    // Each part is written inside an object of its own, which gives it the right indentation.
    const member = (part: unknown) => JSON.stringify({ [key]: part }, null, indent).slice(1, -1 - newline.length);
    yield separator;
    separator = ",";
    if (!isLong(value)) {
      yield member(value);
      continue;
    }
    const start = member([]).slice(0, -1);
    for (let at = 0; at < value.length; at += BATCH)
      yield (at === 0 ? start : ",") + member(value.slice(at, at + BATCH)).slice(start.length, -end.length);
    yield end;
  }
  yield `${newline}}`;
}

const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > BATCH;
