import type { Config } from "./settings.ts";

/** All that these checkpoints need, directly or not. */
export function prerequisitesOf(config: Config, ids: Iterable<string>): Set<string> {
  return reachable(ids, (id) => config.checkpoints.get(id)?.needs ?? []);
}

/** All that need this checkpoint, directly or not. */
export function dependentsOf(config: Config, id: string): Set<string> {
  const all = [...config.checkpoints.values()];
  return reachable([id], (needed) =>
    all.filter(({ needs }) => needs.includes(needed)).map((dependent) => dependent.id),
  );
}

/** Every id, after those that it needs and otherwise in the order of the file. */
export function inOrderOfNeeds(config: Config): string[] {
  const ordered = new Set<string>();
  const place = (id: string): void => {
    if (ordered.has(id)) return;
    for (const need of config.checkpoints.get(id)?.needs ?? []) place(need);
    ordered.add(id);
  };
  for (const id of config.checkpoints.keys()) place(id);
  return [...ordered];
}

/** What one step or more leads to from `starts`. */
export function reachable<T>(starts: Iterable<T>, next: (from: T) => T[]): Set<T> {
  const found = new Set([...starts].flatMap(next));
  for (const item of found) for (const further of next(item)) found.add(further);
  return found;
}
