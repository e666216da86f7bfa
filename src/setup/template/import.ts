import fs from "node:fs";
import path from "node:path";
import { GavelError, invalidError, valueOrError } from "../../core/errors.ts";
import { formatList } from "../../core/text.ts";
import { type Entry, MODE } from "../../git/tree.ts";
import { parseConfig } from "../../law/config.ts";
import { loadContract } from "../../law/contract.ts";
import { type Law, loadLaw, validLaw } from "../../law/law.ts";
import { CONFIG_PATHS, LAW_DIR } from "../../law/paths.ts";
import { sourceOf } from "../../parse/source.ts";
import type { Project } from "../../project/project.ts";
import { alreadyThere, exists, type NewFile } from "../../project/write-files.ts";

export interface TemplateLaw {
  files: NewFile[];
  notes: string[];
}

/** What another project has earned or sealed. In any letter case, which some disks do not tell apart. */
const NOT_INHERITED = /^\.loop-cycle\/((locks|state|amendments)(\/|$)|contracts\/[^/]*\.sealed\.[^/]*$)/i;

/** The law in a folder that `gavel template` wrote. It is refused unless it is valid and fits into this project. */
export async function readTemplate(project: Project, folder: string): Promise<TemplateLaw> {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw noTemplate(folder);
  const found = pathsBelow(folder, "").sort();
  const configPath = [LAW_DIR, ...CONFIG_PATHS].find((file) => found.includes(file));
  if (!configPath) throw noTemplate(folder);
  const { checkpoints } = parseConfig(sourceOf(configPath, readFile(folder, configPath).content));
  const isProtected = (file: string) => [...checkpoints.values()].some(({ protects }) => protects.matches(file));
  const isTaken = (file: string) => !NOT_INHERITED.test(file) && (file.startsWith(`${LAW_DIR}/`) || isProtected(file));
  const files = found.filter(isTaken).map((file) => readFile(folder, file));

  const clash = files.find((file) => exists(project.root, file.path) && !holds(project.root, file));
  if (clash) throw alreadyThere(clash.path, "It differs from the template's. Move it away first.");
  const unfinished = await unfinishedIn(project, await lawWith(project, files));
  const leftOut = found.filter((file) => !isTaken(file));
  const notes = [
    `The settings and contracts are the template's. Read ${configPath} and the verifiers first: Gavel will run their commands.`,
    leftOut.length > 0 && `Left out: ${formatList(leftOut)}`,
    unfinished.length > 0 && `Contracts that cannot be frozen as they are: ${formatList(unfinished)}`,
  ];
  return { files, notes: notes.filter((note) => note !== false) };
}

/** All but folders. A link to a folder is listed, and not entered. */
function pathsBelow(folder: string, prefix: string): string[] {
  return fs
    .readdirSync(path.join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => name.toLowerCase() !== ".git")
    .flatMap((entry) => (entry.isDirectory() ? pathsBelow(folder, `${prefix}${entry.name}/`) : prefix + entry.name));
}

function readFile(folder: string, file: string): NewFile & { content: Buffer } {
  const source = path.join(folder, file);
  const stat = fs.lstatSync(source);
  if (!stat.isFile()) {
    const fix = "Put the file or folder itself there. Nothing was written.";
    throw invalidError("this is a link or a special file, which no template may hold", fix, { path: source });
  }
  return { path: file, content: fs.readFileSync(source), executable: (stat.mode & 0o100) !== 0 };
}

function holds(root: string, { path: file, content }: NewFile & { content: Buffer }): boolean {
  const target = path.join(root, file);
  return fs.lstatSync(target).isFile() && fs.readFileSync(target).equals(content);
}

/** The law that the project would have with these files. */
async function lawWith({ store, tree }: Project, files: NewFile[]): Promise<Law> {
  const entries = new Map<string, Entry>();
  for (const { path: file, content, executable } of files)
    entries.set(file, { mode: executable ? MODE.executable : MODE.file, oid: await store.write(content) });
  const law = await loadLaw(store, await store.edit(tree, entries));
  // A new project cannot have its suites' folders yet.
  return validLaw({ ...law, problems: law.problems.filter(({ suite }) => suite === undefined) });
}

async function unfinishedIn({ store }: Project, law: Law): Promise<string[]> {
  const ids = [...law.config.checkpoints.keys()];
  const contracts = await Promise.all(ids.map((id) => valueOrError(() => loadContract(store, law, id))));
  return ids.filter((_, index) => contracts[index] instanceof GavelError);
}

const noTemplate = (folder: string) =>
  invalidError(`there is no ${CONFIG_PATHS[0]} in ${folder}`, "Name a folder that `gavel template` wrote.");
