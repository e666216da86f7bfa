import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { bundled, PROJECT } from "../support/bundle.ts";
import { REPOSITORY, TOKEN } from "../support/github/server.ts";
import { start } from "../support/repository.ts";
import { isInstalled } from "./workflows.ts";

// Left to itself, act starts its servers on an address that other machines can reach.
const FLAGS = `-e event.json -P ubuntu-24.04=-self-hosted --cache-server-addr 127.0.0.1
  --artifact-server-addr 127.0.0.1 --container-daemon-socket - --action-offline-mode --json`.split(/\s+/);

/** Where a workflow finds this copy of the action. */
export const LOCAL_ACTION = "./.gavel";

/** act runs an action on whichever `node` is first on PATH. */
function findNode24() {
  const node = process.env.GAVEL_TEST_NODE24 ?? "node";
  const { stdout } = spawnSync(node, ["-p", "process.version.startsWith('v24.') ? process.execPath : ''"]);
  return stdout?.toString().trim();
}

export function skipWithoutAct(context) {
  context.skip(!isInstalled("act"), "act is not on PATH");
  context.skip(!findNode24(), "Node 24 is not on PATH, and GAVEL_TEST_NODE24 does not name it");
}

/** Stands in for actions/checkout, since act's own stand-in brings no `.git`. */
export const copyStep = (checkout) => ({ run: `cp -R '${checkout.root}/.' .` });

/** Runs the workflows that an event starts in a checkout, on this machine and against the stand-in for GitHub. */
export function act({ apiUrl, serverUrl }, event, checkout, { flags = ["--no-cache-server"], env } = {}) {
  checkout.write({
    "event.json": JSON.stringify(event.payload),
    ".env": `GITHUB_REPOSITORY=${REPOSITORY}\n`,
    ".secrets": `GITHUB_TOKEN=${TOKEN}\n`,
    [`${LOCAL_ACTION}/action.yml`]: fs.readFileSync(path.join(PROJECT, "action.yml")),
  });
  fs.cpSync(bundled("."), checkout.path(`${LOCAL_ACTION}/dist`), { recursive: true });
  const addresses = [
    `GITHUB_API_URL=${apiUrl}`,
    `GITHUB_GRAPHQL_URL=${apiUrl}/graphql`,
    `GITHUB_SERVER_URL=${serverUrl}`,
  ];
  const args = [event.name, ...FLAGS, ...flags, ...addresses.flatMap((address) => ["--env", address])];
  const PATH = `${path.dirname(findNode24())}${path.delimiter}${process.env.PATH}`;
  return start("act", args, { cwd: checkout.root, env: { ACT_DISABLE_VERSION_CHECK: "1", PATH, ...env } }).done;
}
