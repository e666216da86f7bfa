import { spawnSync } from "node:child_process";
import { Globs } from "../../src/core/globs.ts";
import { WORKSPACE_RULES } from "../../src/law/paths.ts";
import { shellArgv } from "../../src/process/shell.ts";
import { openWorkspaces } from "../../src/workspace/workspaces.ts";
import { newFolder, writeFiles } from "../support/folders.ts";
import { TEST_ENV } from "../support/repository.ts";

export const works = (program, ...args) => spawnSync(program, args, { env: TEST_ENV }).status === 0;

export const hasSandbox = works("bwrap", ..."--ro-bind / / --unshare-all --unshare-user --proc /proc true".split(" "));

export const BWRAP = spawnSync("sh", ["-c", "command -v bwrap"], { encoding: "utf8" }).stdout?.trim();

/** A PATH on which these shell scripts come first. */
export function pathWith(scripts) {
  const files = Object.entries(scripts).map(([name, text]) => [name, { executable: `#!/bin/sh\n${text}\n` }]);
  return `${writeFiles(newFolder(), Object.fromEntries(files))}:${TEST_ENV.PATH}`;
}

const NO_OVERLAY = `if [ "$1" = --args ] && grep -qa -e --overlay-src /dev/fd/3; then exit 1; fi; exec ${BWRAP} "$@"`;

/** Each way of making a copy. The last two are reached as on a machine that lacks the better ones. */
export const PLAIN = { name: "no sandbox", sandbox: "off" };
export const SANDBOXED = { name: "the sandbox", sandbox: "required" };
export const NO_UNSHARE = { name: "the sandbox without unshare", sandbox: "required", shims: { unshare: "exit 1" } };
export const NO_OVERLAYS = {
  name: "the sandbox without overlays",
  sandbox: "required",
  shims: { unshare: "exit 1", bwrap: NO_OVERLAY },
};
export const MODES = [PLAIN, SANDBOXED, NO_UNSHARE, NO_OVERLAYS];

export const cannotRun = (mode) => mode.sandbox === "required" && !hasSandbox;

export const sh = (workspace, script, extra = {}) =>
  workspace.run({ argv: shellArgv(script), timeoutSeconds: 60, ...extra });

/** The output of a script that must succeed. */
export async function printed(workspace, script) {
  const { exitCode, stdout, stderr } = await sh(workspace, script);
  if (exitCode !== 0) throw new Error(`exit ${exitCode}: ${stdout.text}${stderr.text}`);
  return stdout.text.trim();
}

/** Opens the workspaces of a repository, with an empty HOME. `output` runs a script in a new one. */
export async function open(repository, { env, shims, ...options } = {}) {
  const store = await repository.store();
  const scratch = newFolder();
  const setups = [];
  const workspaces = await openWorkspaces({
    ...WORKSPACE_RULES,
    store,
    scratch,
    env: { PATH: shims ? pathWith(shims) : TEST_ENV.PATH, SYSTEMROOT: TEST_ENV.SYSTEMROOT, HOME: newFolder(), ...env },
    jobs: 1,
    sandbox: "off",
    signal: new AbortController().signal,
    onSetup: (run) => setups.push(run),
    ...options,
  });
  const use = async (body, { ref = "HEAD", tree, overlay, env, ...settings } = {}) => {
    const filled = { network: false, ...settings, env: { pass: [], set: {}, path: [], ...env } };
    return workspaces.use({ tree: tree ?? (await store.tree(repository.id(ref))), overlay, settings: filled }, body);
  };
  const output = (script, request) => use((workspace) => printed(workspace, script), request);
  const blobs = async (files) => {
    const entries = new Map();
    for (const [file, text] of Object.entries(files)) {
      entries.set(file, { mode: "100644", oid: await store.write(text) });
    }
    return entries;
  };
  return { workspaces, store, scratch, setups, use, output, blobs };
}

export const setupOf = (run, inputs, outputs) => ({
  run: `set -e; ${run}`,
  inputs: inputs && new Globs(inputs),
  outputs: outputs && new Globs(outputs),
  timeout: 100,
});
