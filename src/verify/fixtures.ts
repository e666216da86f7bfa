import { decodeText } from "../core/text.ts";
import { mergePatch } from "../git/merge-patch.ts";
import type { Store } from "../git/store.ts";
import type { Entry, Tree } from "../git/tree.ts";
import type { Fixture } from "../law/fixtures.ts";
import { statePath } from "../law/paths.ts";
import type { Checkpoint } from "../law/settings.ts";

export type AppliedFixture = { tree: Tree; touched: string[] } | { stale: string };

/** `tree` with the wrong work in it. Given `before`, a fixture is also stale if a file that it replaces has gone since. */
export async function applyFixture(store: Store, fixture: Fixture, tree: Tree, before?: Tree): Promise<AppliedFixture> {
  if ("files" in fixture) {
    const touched = [...fixture.files.keys()];
    const gone = touched.find((path) => before?.has(path) && !tree.has(path));
    return gone ? { stale: `${gone} is gone` } : { tree: await store.edit(tree, fixture.files), touched };
  }
  let reason = "";
  const applied = (patched: Tree) => ({ tree: patched, touched: tree.changesTo(patched).map(({ path }) => path) });
  const patches = [...spellings(await store.read(fixture.patch.oid))];
  for (const patch of patches) {
    const patched = await store.patch(tree, patch);
    if (!("reason" in patched)) return applied(patched);
    reason ||= patched.reason.replace(/^(error|fatal): |\n.*/gs, "");
  }
  const merged = await mergePatch(store, tree, patches.at(-1) as Buffer, before);
  return merged ? applied(merged) : { stale: reason };
}

/** A patch that was made before the work stands in for it: the files that it gave then take the place of the work's. */
export async function asWholeFiles(store: Store, fixture: Fixture, withoutWork: Tree): Promise<Fixture> {
  const patched = "patch" in fixture && (await store.patch(withoutWork, await store.read(fixture.patch.oid)));
  const changes = patched && !("reason" in patched) ? withoutWork.changesTo(patched) : [];
  if (changes.length === 0 || changes.some(({ after }) => !after)) return fixture;
  return {
    name: fixture.name,
    path: fixture.path,
    files: new Map(changes.map(({ path, after }) => [path, after as Entry])),
  };
}

/** The paths that the work itself could not have touched. */
export function pathsOutsideScope(
  paths: string[],
  { id, scope }: Checkpoint,
  isLaw: (path: string) => boolean,
): string[] {
  return paths.filter((path) => path !== statePath(id) && (isLaw(path) || !scope.matches(path)));
}

/** The patch as it is, and as it was before PowerShell or an editor saved it. */
function* spellings(patch: Buffer): Generator<Buffer> {
  yield patch;
  let text: string;
  try {
    text = decodeText(patch).replaceAll("\r\n", "\n");
  } catch {
    return;
  }
  const mended = Buffer.from(text.endsWith("\n") ? text : `${text}\n`);
  if (!mended.equals(patch)) yield mended;
}
