import { Secrets } from "../../src/core/secrets.ts";
import { remoteOf } from "../../src/github/remote.ts";
import { REPOSITORY, TOKEN } from "../support/github/server.ts";

/** A store on `checkout`, and the stand-in as its remote. */
export async function connected(github, checkout, token = TOKEN) {
  const store = await checkout.store();
  const hosting = { serverUrl: github.serverUrl, repository: REPOSITORY, token };
  return { store, remote: await remoteOf(store, hosting, new Secrets()) };
}
