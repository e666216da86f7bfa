import pLimit from "p-limit";

/** Runs at most `jobs` tasks at a time, in the order in which they came. One that is `alone` takes every place. */
export function takingTurns(jobs: number): <T>(alone: boolean, task: () => Promise<T>) => Promise<T> {
  const limit = pLimit(jobs);
  return async (alone, task) => {
    if (!alone) return limit(task);
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    // These are next to each other in the queue, so two such tasks never hold some of the places each.
    for (let held = 1; held < jobs; held++) void limit(() => released);
    return limit(task).finally(release);
  };
}
