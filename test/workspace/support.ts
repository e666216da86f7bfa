import { shellArgv } from "../../src/process/shell.ts";
import { openWorkspaces } from "../../src/workspace/workspaces.ts";
import { newFolder } from "../support/folders.ts";
import { TEST_ENV } from "../support/repository.ts";

export const sh = (workspace, script, extra = {}) =>
  workspace.run({ argv: shellArgv(script), timeoutSeconds: 60, ...extra });

/** Opens the workspaces of a repository. `output` runs a script that must succeed in a new one. */
export async function open(repository, { env, ...options } = {}) {
  const store = await repository.store();
  const scratch = newFolder();
  const setups = [];
  const workspaces = await openWorkspaces({
    store,
    scratch,
    env: { ...TEST_ENV, HOME: newFolder(), RUSTUP_HOME: undefined, ...env },
    jobs: 1,
    sandbox: "off",
    signal: new AbortController().signal,
    onSetup: (run) => setups.push(run),
    ...options,
  });
  const use = async (body, { ref = "HEAD", overlay, env, ...settings } = {}) => {
    const tree = await store.tree(repository.id(ref));
    const filled = { network: false, ...settings, env: { pass: [], set: {}, path: [], ...env } };
    return workspaces.use({ tree, overlay, settings: filled }, body);
  };
  const output = async (script, request) => {
    const { exitCode, stdout, stderr } = await use((workspace) => sh(workspace, script), request);
    if (exitCode !== 0) throw new Error(`exit ${exitCode}: ${stdout.text}${stderr.text}`);
    return stdout.text.trim();
  };
  const blobs = async (files) => {
    const entries = new Map();
    for (const [file, text] of Object.entries(files))
      entries.set(file, { mode: "100644", oid: await store.write(text) });
    return entries;
  };
  return { workspaces, store, scratch, setups, use, output, blobs };
}
