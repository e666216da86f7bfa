import { braceExpand, Minimatch } from "minimatch";
import { LIMITS } from "./limits.ts";

/** One alternative of a glob, after its braces are expanded. */
interface Matcher {
  /** What every matching path starts with. */
  prefix: string;
  /** Asked only of a path that starts with `prefix`. */
  matches(path: string): boolean;
}

const WILDCARD = /[*?]/;
const MINIMATCH = {
  dot: true,
  nobrace: true,
  nocomment: true,
  noext: true,
  nonegate: true,
  platform: "linux",
} as const;

/** A list of globs. A path matches if some plain glob covers it and no `!` glob does, in whatever order they come. */
export class Globs {
  readonly patterns: readonly string[];
  readonly #included: Matcher[];
  readonly #excluded: Matcher[];

  /** The patterns must have passed `globFault`. */
  constructor(patterns: readonly string[]) {
    this.patterns = patterns;
    this.#included = patterns.filter((pattern) => !isExclusion(pattern)).flatMap(compile);
    this.#excluded = patterns.filter(isExclusion).flatMap((pattern) => compile(pattern.slice(1)));
  }

  matches(path: string): boolean {
    const covers = (matcher: Matcher) => path.startsWith(matcher.prefix) && matcher.matches(path);
    return this.#included.some(covers) && !this.#excluded.some(covers);
  }

  /** The matching paths of a tree, sorted. */
  in(tree: { under(prefix: string): string[] }): string[] {
    const candidates = new Set(this.#included.flatMap(({ prefix }) => tree.under(prefix)));
    return [...candidates].filter((path) => this.matches(path)).sort();
  }

  toJSON(): readonly string[] {
    return this.patterns;
  }
}

export const isExclusion = (pattern: string): boolean => pattern.startsWith("!");

/** Why `pattern` cannot be used, if it cannot. */
export function globFault(pattern: string): { message: string; fix: string } | undefined {
  const glob = isExclusion(pattern) ? pattern.slice(1) : pattern;
  if (glob.trim() === "") return { message: "a glob is empty", fix: "Name a path, or remove the item." };
  if (glob.length > 4096) return { message: "a glob is over the limit of 4,096 characters", fix: "Split it up." };
  if (glob.includes("\\")) {
    return { message: `the glob ${pattern} has a backslash`, fix: "Write / between folders. Brackets need no escape." };
  }
  const alternatives = expand(glob);
  if (alternatives.length > LIMITS.globExpansions) {
    return { message: "a glob is over the limit of 10,000 expansions", fix: "Use * in place of some of its braces." };
  }
  if (alternatives.some((alternative) => alternative.split("/").includes(".."))) {
    return { message: `the glob ${pattern} has a .. in it`, fix: "Write it from the root of the repository." };
  }
  return undefined;
}

const expand = (glob: string) =>
  glob.includes("{") ? braceExpand(glob, { braceExpandMax: LIMITS.globExpansions + 1 }) : [glob];

const compile = (glob: string) => expand(glob).map(matcherFor);

function matcherFor(alternative: string): Matcher {
  const parts = alternative.split("/").filter((part) => part !== "" && part !== ".");
  const plain = parts.join("/");
  const wildcardAt = plain.search(WILDCARD);
  if (wildcardAt < 0) {
    return { prefix: plain, matches: (path) => plain === "" || path === plain || path[plain.length] === "/" };
  }
  const prefix = plain.slice(0, wildcardAt);
  if (parts.at(-1) === "**" && plain === `${prefix}**`) return { prefix, matches: () => true };
  const escaped = plain.replace(/[[\]()]/g, "\\$&");
  const itself = alternative.endsWith("/") ? [] : [escaped];
  const below = alternative.endsWith("/") || !WILDCARD.test(parts.at(-1) ?? "") ? [`${escaped}/**`] : [];
  let compiled: Minimatch[] | undefined;
  return {
    prefix,
    matches(path) {
      compiled ??= [...itself, ...below].map((glob) => new Minimatch(glob, MINIMATCH));
      return compiled.some((glob) => glob.match(path));
    },
  };
}
