import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { isInUse, markInUse, waitForLock } from "../../cache/claims.ts";
import { entryFile, readEntry, writeEntry } from "../../cache/entry.ts";
import { OUTPUTS } from "../../cache/home.ts";
import { unlessDiskRefuses } from "../../core/files.ts";
import { removeTree } from "../../core/scratch.ts";
import { encodePath } from "../../git/path-bytes.ts";
import { locate, makeFolder } from "../files/disk.ts";
import type { DiskFile } from "../files/file-map.ts";
import { createFiles } from "../files/writer.ts";
import type { Machine } from "../machine.ts";
import { newRunDir, workOf } from "../run-dir.ts";
import { listOutputs, type Outputs } from "./outputs.ts";

/** What a registry gives for a range of versions changes, though no input does. */
const LIFETIME_MS = 7 * 24 * 3600 * 1000;

/**
 * The outputs that the cache holds under `key`, or else those of `make`, which it then holds.
 * While one run makes them, the others wait.
 */
export async function cachedOutputs(
  machine: Machine,
  { key, command }: { key: string; command: string },
  make: () => Promise<Outputs | undefined>,
): Promise<{ outputs?: Outputs; wasCached: boolean }> {
  const { home, claims } = await machine.cache();
  const part = `${OUTPUTS}/${key}`;
  const lock = home && (await unlessDiskRefuses(() => waitForLock(home, part, machine.signal)));
  if (!lock) return { outputs: await make(), wasCached: false };
  const folder = path.join(home, part);
  try {
    const found = await unlessDiskRefuses(async () => {
      const outputs = await restore(machine, folder);
      if (outputs) claims.push(markInUse(home, part));
      return outputs;
    });
    if (found) return { outputs: found, wasCached: true };
    const outputs = await make();
    if (outputs && !isInUse(home, part)) await unlessDiskRefuses(() => save(machine, folder, outputs, command));
    return { outputs, wasCached: false };
  } finally {
    lock.release();
  }
}

async function restore(machine: Machine, folder: string): Promise<Outputs | undefined> {
  const entry = readEntry(folder);
  if (!entry || Date.now() - entry.madeAt > LIFETIME_MS) return undefined;
  const files = listOutputs(folder, machine.sandbox ? undefined : entry.origin);
  const { stamps, newest } = survey(folder, files);
  // A build tool would take an output from the future for newer than any source.
  if (newest > Date.now()) return undefined;
  if (stamps === entry.stamps) fs.utimesSync(entryFile(folder), new Date(), new Date());
  else if ((await contentOf(files)) === entry.content) writeEntry(folder, { ...entry, stamps });
  else return undefined;
  // An overlay's options cannot hold every path, so it gets a name of Gavel's choosing.
  const link = path.join(newRunDir(machine), "cached");
  fs.symlinkSync(folder, link, "junction");
  return { layers: [link], files, madeAt: entry.madeAt };
}

async function save(machine: Machine, folder: string, outputs: Outputs, command: string): Promise<void> {
  const { store, signal } = machine;
  removeTree(folder);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  makeFolder(workOf(folder));
  await createFiles({ store, signal, root: workOf(folder) }, [...outputs.files], new Set());
  const files = listOutputs(folder);
  const { stamps, bytes } = survey(folder, files);
  const [origin = ""] = outputs.layers;
  const { madeAt } = outputs;
  writeEntry(folder, {
    command,
    project: store.checkout.root,
    origin,
    madeAt,
    bytes,
    stamps,
    content: await contentOf(files),
  });
}

/** No program can set a file's change time, so equal stamps mean untouched files. */
function survey(folder: string, files: Outputs["files"]): { stamps: string; bytes: number; newest: number } {
  const hash = createHash("sha256");
  let [bytes, newest] = [0, 0];
  for (const file of files.keys()) {
    const { ino, size, ctimeMs, mtimeMs } = fs.lstatSync(locate(workOf(folder), file));
    hash.update(JSON.stringify([file, ino, size, ctimeMs]));
    bytes += size;
    newest = Math.max(newest, Math.floor(mtimeMs));
  }
  return { stamps: hash.digest("hex"), bytes, newest };
}

async function contentOf(files: Outputs["files"]): Promise<string> {
  const hash = createHash("sha256");
  for (const file of [...files.keys()].sort()) {
    const source = files.get(file) as DiskFile;
    hash.update(
      JSON.stringify([file, source.kind, "target" in source && source.target, "mode" in source && source.mode]),
    );
    if (source.kind === "file") hash.update(await digestOfFile(encodePath(source.from)));
  }
  return hash.digest("hex");
}

async function digestOfFile(file: Buffer): Promise<Buffer> {
  const hash = createHash("sha256");
  // A stream costs more than a small file takes to read, and node_modules has tens of thousands.
  if (fs.statSync(file).size < 2 ** 24) return hash.update(fs.readFileSync(file)).digest();
  for await (const chunk of fs.createReadStream(file)) hash.update(chunk);
  return hash.digest();
}
