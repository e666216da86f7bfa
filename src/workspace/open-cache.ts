import path from "node:path";
import { markInUse, waitForLock } from "../cache/claims.ts";
import { cacheLimit, trimCache } from "../cache/contents.ts";
import { cacheHome, DOWNLOADS } from "../cache/home.ts";
import { unlessDiskRefuses } from "../core/files.ts";
import { atEnd } from "../core/scratch.ts";
import type { Lease } from "../process/lease.ts";
import { prepareDownloads } from "./downloads.ts";

/** The cache, as one run of Gavel has it. */
export interface OpenCache {
  /** Absent where the user has none that can be written. Then the downloads last for one run. */
  home?: string;
  downloads: { folder: string; id: string };
  /** The claims that keep what this run uses from being removed. */
  claims: Lease[];
  /** Something was added, so the cache may be over its limit. */
  hasGrown: boolean;
}

export async function openCache(env: NodeJS.ProcessEnv, scratch: string, signal: AbortSignal): Promise<OpenCache> {
  const [home, limit] = [cacheHome(env), cacheLimit(env)];
  const cache = home && (await unlessDiskRefuses(() => openAt(home, signal)));
  if (!cache) return { downloads: prepareDownloads(path.join(scratch, DOWNLOADS)), claims: [], hasGrown: false };
  atEnd(scratch, () =>
    unlessDiskRefuses(async () => {
      for (const claim of cache.claims) claim.release();
      if (cache.hasGrown) await trimCache(home, limit);
    }),
  );
  return cache;
}

async function openAt(home: string, signal: AbortSignal): Promise<OpenCache> {
  const lock = await waitForLock(home, DOWNLOADS, signal);
  try {
    const downloads = prepareDownloads(path.join(home, DOWNLOADS));
    return { home, downloads, claims: [markInUse(home, DOWNLOADS)], hasGrown: false };
  } finally {
    lock.release();
  }
}
