interface Description {
  title: string;
  /** The words of the test. Empty if it was not found. */
  body: string[];
}

/** Every old test is compared with every new one. Past this many pairs, only their places are. */
const MOST_COMPARISONS = 250_000;
const ALIKE = 0.6;

/** Pairs tests that were edited or split as well as renamed, the most alike first. */
export function pairSimilar<T>(old: T[], now: T[], describe: (test: T) => Description): Map<T, T> {
  const pairs = new Map<T, T>();
  if (old.length * now.length > MOST_COMPARISONS) return pairs;
  const [before, after] = [old, now].map((tests) => tests.map((test) => ({ test, ...featuresOf(describe(test)) })));
  const scored = (before ?? []).flatMap((a) =>
    (after ?? []).flatMap((b) => {
      const [title, body] = [shareOf(a.title, b.title), shareOf(a.body, b.body)];
      // A piece of a split test lies within the old one, however small it is.
      const score = Math.max(body.ofBoth, body.ofSmaller - 0.2, (title.ofBoth + body.ofBoth) / 2 + 0.1);
      return score >= ALIKE ? [{ from: a.test, to: b.test, score }] : [];
    }),
  );
  const taken = new Set<T>();
  for (const { from, to } of scored.sort((a, b) => b.score - a.score)) {
    if (pairs.has(from) || taken.has(to)) continue;
    pairs.set(from, to);
    taken.add(to);
  }
  return pairs;
}

/** Bodies are compared by neighbouring words, since all tests use much the same ones. */
function featuresOf({ title, body }: Description): { title: Set<string>; body: Set<string> } {
  const words = body.filter((word) => /^["\w]/.test(word)).slice(1);
  return {
    title: new Set(
      title
        .replace(/^test/i, "")
        .match(/[A-Z]?[a-z]+|[A-Z]+|\d+|\p{L}+/gu)
        ?.map((word) => word.toLowerCase()),
    ),
    body: new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`)),
  };
}

function shareOf(a: Set<string>, b: Set<string>): { ofBoth: number; ofSmaller: number } {
  let common = 0;
  for (const item of a) if (b.has(item)) common++;
  return { ofBoth: (2 * common) / (a.size + b.size || 1), ofSmaller: common / (Math.min(a.size, b.size) || 1) };
}
