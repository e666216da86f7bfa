import type { Secrets } from "../core/secrets.ts";
import { Remote, type RemoteOptions } from "../git/fetch.ts";
import type { Store } from "../git/store.ts";

export interface Hosting {
  serverUrl: string;
  /** `owner/name`. */
  repository: string;
  token?: string;
}

/** The workflow's repository, as a remote to fetch from. */
export async function remoteOf(store: Store, hosting: Hosting, secrets: Secrets): Promise<Remote> {
  const origin = (await store.tryGit(["config", "--get", "remote.origin.url"])).stdout.toString().trim();
  return new Remote(store, { source: fetchSourceOf(origin, hosting), config: credentials(hosting, secrets) });
}

/** `origin`, unless the token cannot reach it, or it is another repository of the server: a fork has its own law. */
export function fetchSourceOf(origin: string, { serverUrl, repository }: Hosting): string {
  const own = `${serverUrl}/${repository}`;
  const bare = (url: string) => url.toLowerCase().replace(/(\.git)?\/*$/, "");
  const host = URL.canParse(origin) ? new URL(origin).hostname : /^(?:[^@/]+@)?([^:/]+):/.exec(origin)?.[1];
  const elsewhere = origin !== "" && host?.toLowerCase() !== new URL(serverUrl).hostname;
  return elsewhere || bare(origin) === bare(own) ? "origin" : own;
}

function credentials({ serverUrl, token }: Hosting, secrets: Secrets): RemoteOptions["config"] {
  if (!token) return [];
  const pair = `x-access-token:${token}`;
  secrets.add(pair);
  return [
    // An empty value drops the header that actions/checkout may have left. GitHub refuses a request with two.
    [`http.${serverUrl}/.extraheader`, ""],
    [`http.${serverUrl}/.extraheader`, `Authorization: Basic ${Buffer.from(pair).toString("base64")}`],
    // Git would send the header on to wherever a redirect leads.
    [`http.${serverUrl}/.followRedirects`, "false"],
  ];
}
