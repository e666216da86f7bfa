import { environmentError } from "../core/errors.ts";
import { byCodeUnit } from "../core/hash.ts";
import { decodePath, encodePath } from "./path-bytes.ts";
import { type Edits, type Entry, MODE, sameEntry, unsafePath } from "./tree.ts";

/** Where tree objects are read and written. */
export interface Objects {
  read(oid: string): Promise<Buffer>;
  idOf(content: Buffer): string;
  write(content: Buffer): string;
}

/** One tree object. Git sorts and compares names as bytes, so each character of a name here is one byte. */
type Folder = Map<string, Entry>;
type Edit = [path: string, entry: Entry | undefined];

const FOLDER = "40000";
const MOST_FOLDERS = 2_000;
const MOST_EDITS = 20_000;

/** Writes the tree `id` with the edits made, in their order. Only the folders on their paths are read. */
export async function editFolders(objects: Objects, id: string, edits: Edits): Promise<string> {
  const inBytes = [...edits].map(([path, entry]): Edit => [encodePath(path).toString("latin1"), entry]);
  return objects.write(format(await edited(objects, id, inBytes, "")));
}

/**
 * The edits that lead from one tree to another. Only the folders that differ are read.
 * Nothing if they differ so much that a whole listing is cheaper.
 */
export async function diffFolders(objects: Objects, from: string, to: string): Promise<Edits | undefined> {
  const edits = new Map<string, Entry | undefined>();
  let folders = 0;
  const isTooMuch = () => folders > MOST_FOLDERS || edits.size > MOST_EDITS;
  const compare = async (old: string | undefined, now: string | undefined, at: string): Promise<void> => {
    folders++;
    if (isTooMuch()) return;
    const [before, after] = await Promise.all([readFolder(objects, old, at), readFolder(objects, now, at)]);
    const below: Promise<void>[] = [];
    for (const name of new Set([...before.keys(), ...after.keys()])) {
      const [was, is] = [before.get(name), after.get(name)];
      if (isTooMuch()) break;
      if (sameEntry(was, is)) continue;
      if (asFile(was) || asFile(is)) edits.set(decoded(at + name), asFile(is));
      if (asFolder(was) || asFolder(is)) below.push(compare(asFolder(was), asFolder(is), `${at}${name}/`));
    }
    await Promise.all(below);
  };
  await compare(from, to, "");
  return isTooMuch() ? undefined : edits;
}

async function edited(objects: Objects, id: string | undefined, edits: Edit[], at: string): Promise<Folder> {
  const folder = await readFolder(objects, id, at);
  const below = new Map<string, Edit[]>();
  for (const [path, entry] of edits) {
    const [name = ""] = path.split("/", 1);
    if (name !== path) {
      if (entry && asFile(folder.get(name))) folder.delete(name);
      if (!below.has(name)) below.set(name, []);
      below.get(name)?.push([path.slice(name.length + 1), entry]);
    } else if (entry) {
      folder.set(name, entry);
      below.delete(name);
    } else if (asFile(folder.get(name))) folder.delete(name);
  }
  const subfolders = [...below].filter(([name]) => !asFile(folder.get(name)));
  await Promise.all(
    subfolders.map(async ([name, inner]) => {
      const subfolder = await edited(objects, folder.get(name)?.oid, inner, `${at}${name}/`);
      if (subfolder.size === 0) folder.delete(name);
      else folder.set(name, { mode: FOLDER, oid: objects.write(format(subfolder)) });
    }),
  );
  return folder;
}

/** Each record is `<mode> <name>\0`, and then the id in binary. */
async function readFolder(objects: Objects, id: string | undefined, at: string): Promise<Folder> {
  const folder: Folder = new Map();
  if (id === undefined) return folder;
  const content = await objects.read(id);
  if (objects.idOf(content) !== id) throw damaged(id);
  const [text, hex] = [content.toString("latin1"), content.toString("hex")];
  const record = new RegExp(`([0-7]{1,7}) ([^\\0]*)\\0.{${id.length / 2}}`, "sy");
  while (record.lastIndex < text.length) {
    const { 1: mode, 2: name } = record.exec(text) ?? [];
    if (mode === undefined || name === undefined) throw damaged(id);
    if (name.includes("/") || folder.has(name)) throw unsafePath(decoded(at + name));
    const end = record.lastIndex * 2;
    folder.set(name, { mode: usualMode(Number.parseInt(mode, 8)), oid: hex.slice(end - id.length, end) });
  }
  return folder;
}

function format(folder: Folder): Buffer {
  const records = [...folder]
    .map(([name, entry]) => ({ name, ...entry, place: asFile(entry) ? name : `${name}/` }))
    .sort((a, b) => byCodeUnit(a.place, b.place));
  return Buffer.concat(
    records.flatMap(({ mode, name, oid }) => [Buffer.from(`${mode} ${name}\0`, "latin1"), Buffer.from(oid, "hex")]),
  );
}

/** Old trees have modes such as 100664, which git reads as this does. */
function usualMode(mode: number): string {
  const type = mode & 0o170000;
  if (type === 0o100000) return mode & 0o100 ? MODE.executable : MODE.file;
  if (type === 0o040000) return FOLDER;
  return type === 0o120000 ? MODE.link : MODE.submodule;
}

const asFile = (entry?: Entry) => (entry?.mode === FOLDER ? undefined : entry);
const asFolder = (entry?: Entry) => (entry?.mode === FOLDER ? entry.oid : undefined);
const decoded = (path: string) => (/[\x80-\xff]/.test(path) ? decodePath(Buffer.from(path, "latin1")) : path);
const damaged = (id: string) =>
  environmentError(`the object ${id} is no valid tree`, "`git fsck` shows what is wrong.");
