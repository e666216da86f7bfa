/** Like `Promise.all`, but it waits for every task before it throws, so that none outlives the clean-up. */
export async function allOrThrow<T>(tasks: Iterable<Promise<T>>): Promise<T[]> {
  return (await Promise.allSettled(tasks)).map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}

/** The value under `key`, made on first use. */
export function cached<K, V>(cache: Map<K, V>, key: K, make: () => V): V {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as V;
}

/** One value, made on first use. */
export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
