import { cached } from "../core/async.ts";
import { SEPARATOR } from "../runners/formats/names.ts";
import type { Case } from "../runners/formats/types.ts";
import { renamedWord } from "./renames/spelling.ts";
import { pairSimilar } from "./similarity.ts";
import type { TestSources, WrittenTest } from "./test-sources.ts";

/** The cases of a run, and the files in which they are written. */
export interface CaseList {
  cases: readonly Case[];
  sources: TestSources;
}

/** Which case of one run became which case of another. */
export interface Pairing {
  /** From old to new. */
  partners: Map<Case, Case>;
  gone: Case[];
  added: Case[];
  /** The old cases that are paired only because a new one stands where they stood. */
  replaced: Case[];
}

/** Tells a case from the others of its run, as far as the runner allows. */
export const keyOfCase = ({ file = "", name }: Pick<Case, "file" | "name">): string => `${file}\0${name}`;

const titleOf = ({ name }: Case) => name.slice(name.lastIndexOf(SEPARATOR) + 1).replace(/^> |^[\w:]*::/, "");
const parentOf = (one: Case) => keyOfCase(one).slice(0, -titleOf(one).length);

/** Pairs cases by ever weaker evidence: the name, the body, their likeness, and at last the place. */
export async function pairCases(old: CaseList, now: CaseList, names: ReadonlyMap<string, string>): Promise<Pairing> {
  const pairs = new Pairs(old.cases, now.cases);
  pairs.by(keyOfCase);
  // A case that was skipped cannot go missing, and must not take another's partner.
  pairs.gone = pairs.gone.filter(({ status }) => status !== "skipped");
  pairs.by(({ name }) => name);
  // A test may have become a group, or a group part of the title.
  pairs.by(
    ({ name }) => name,
    ({ name }) => name.slice(0, Math.max(0, name.lastIndexOf(SEPARATOR))),
  );
  pairs.by(({ name }) => name.replaceAll(SEPARATOR, " "));
  pairs.by((one) => keyOfCase({ file: one.file, name: titleOf(one) }));
  pairs.by(titleOf);
  if (pairs.gone.length === 0 || pairs.added.length === 0) return { ...pairs.result(), replaced: [] };

  const written = new Map<Case, WrittenTest | undefined>();
  const bodies = new Map<WrittenTest, string[]>();
  for (const [cases, { sources }] of [
    [pairs.gone, old],
    [pairs.added, now],
  ] as const) {
    for (const one of cases) {
      const test = await sources.locate(one);
      written.set(one, test);
      if (!test || bodies.has(test)) continue;
      const body = await sources.bodyOf(test);
      bodies.set(test, sources === old.sources ? body.map((word) => renamedWord(word, names)) : body);
    }
  }
  const byTest = (keyOf: (test: WrittenTest) => string | undefined) => {
    const keys = new Map<WrittenTest, string | undefined>();
    return (one: Case) => {
      const test = written.get(one);
      return test && cached(keys, test, () => keyOf(test));
    };
  };
  pairs.by(byTest((test) => bodies.get(test)?.join(" ")));
  // The rows of one table.
  pairs.by(byTest(({ file, title }) => keyOfCase({ file, name: title })));
  const described = (one: Case) => ({ title: titleOf(one), body: bodies.get(written.get(one) as WrittenTest) ?? [] });
  pairs.add(pairSimilar(pairs.gone, pairs.added, described));
  // Of these nothing is known but their group.
  pairs.by((one) => (written.get(one) ? undefined : parentOf(one)));

  const unexplained = pairs.gone;
  const places = await placesOf([...pairs.gone, ...pairs.added], written, old.sources, now.sources);
  pairs.by(byTest((test) => places.get(test)));
  return { ...pairs.result(), replaced: unexplained.filter((one) => pairs.partners.has(one)) };
}

/** A test's place is its file, and the last test before it that both versions of the file have. */
async function placesOf(cases: Case[], written: Map<Case, WrittenTest | undefined>, ...trees: TestSources[]) {
  const places = new Map<WrittenTest, string>();
  for (const file of new Set(cases.flatMap((one) => written.get(one)?.file ?? []))) {
    const versions = await Promise.all(trees.map((sources) => sources.declarationsIn(file)));
    const titles = versions.map((tests) => new Set(tests.map(({ title }) => title)));
    for (const tests of versions) {
      let anchor = "";
      for (const test of tests) {
        if (titles.every((known) => known.has(test.title))) anchor = test.title;
        else places.set(test, keyOfCase({ file, name: anchor }));
      }
    }
  }
  return places;
}

type KeyOf = (one: Case) => string | undefined;

class Pairs {
  readonly partners = new Map<Case, Case>();
  gone: Case[];
  added: Case[];

  constructor(old: readonly Case[], now: readonly Case[]) {
    // Among namesakes, those that run are paired first.
    const skippedLast = (a: Case, b: Case) => Number(a.status === "skipped") - Number(b.status === "skipped");
    this.gone = old.toSorted(skippedLast);
    this.added = now.toSorted(skippedLast);
  }

  /** Pairs those with the same key, in their order. */
  by(oldKey: KeyOf, newKey = oldKey): void {
    if (this.gone.length === 0) return;
    const waiting = new Map<string, Case[]>();
    for (const one of this.added.toReversed()) {
      const key = newKey(one);
      if (key) cached(waiting, key, () => []).push(one);
    }
    const found = new Map<Case, Case>();
    for (const one of this.gone) {
      const partner = waiting.get(oldKey(one) ?? "")?.pop();
      if (partner) found.set(one, partner);
    }
    this.add(found);
  }

  add(found: Map<Case, Case>): void {
    const taken = new Set(found.values());
    for (const [one, partner] of found) this.partners.set(one, partner);
    this.gone = this.gone.filter((one) => !found.has(one));
    this.added = this.added.filter((one) => !taken.has(one));
  }

  result(): Omit<Pairing, "replaced"> {
    return { partners: this.partners, gone: this.gone, added: this.added };
  }
}
