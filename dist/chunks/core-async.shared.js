import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/core/async.ts
async function allOf(tasks) {
  return (await Promise.allSettled(tasks)).map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}
function cached(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}

export {
  allOf,
  cached
};
