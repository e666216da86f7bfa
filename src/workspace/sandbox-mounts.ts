import fs from "node:fs";
import path from "node:path";
import type { Mount } from "../process/mounts.ts";
import { isWithin, realPath, type Toolchains } from "./toolchains.ts";

export interface ViewFacts {
  env: NodeJS.ProcessEnv;
  toolchains: Toolchains;
  /** Nothing in these is ever shown. */
  secret: string[];
}

const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/etc", "/opt", "/nix/store", "/snap"],
  ...["/sys/devices/system/cpu", "/sys/kernel/mm"],
];

/** The distribution's own programs: too many to look through, and they lead nowhere else. */
const PACKAGED = /^(\/usr)?\/s?bin$/;

const CREDENTIALS = ["credentials", "credentials.toml", ".npmrc", ".netrc", ".ssh", ".env"];

/** Returns what a sandbox sees of this machine, all read-only, given any further files that it needs. */
export function sandboxMounts({ env, toolchains, secret }: ViewFacts): (needed?: string[]) => Mount[] {
  const secrets = secret.map(realPath);
  const closed = closedFolders(env, toolchains.homes);
  const mayShow = (file: string) =>
    !secrets.some((folder) => isWithin(file, folder)) &&
    !closed.some((folder) => isWithin(folder, file) && !isSystem(file)) &&
    !/^\/(proc|dev|run|var|var\/tmp|tmp|home|gavel)?$|^\/(proc|dev|gavel)\//.test(file);
  const installed = [...toolchains.roots, ...installations(toolchains.path, mayShow)];
  const credentials = [...installed, ...toolchains.path.map((folder) => path.dirname(folder)), env.CARGO_HOME ?? "/"];
  const hidden = [
    ...secrets,
    ...closed.filter((folder) => !SYSTEM.includes(folder) && !PACKAGED.test(folder)),
    ...[...new Set(credentials)].flatMap((folder) => CREDENTIALS.map((name) => path.join(folder, name))),
    ...privateFiles("/etc", 2),
    ...(env.SSH_AUTH_SOCK ? [env.SSH_AUTH_SOCK] : []),
  ];
  return (needed = []) => {
    const shown = [...SYSTEM, ...installed, ...needed].filter((file) => fs.existsSync(file) && mayShow(realPath(file)));
    return arrange(shown, hidden.filter(fs.existsSync).map(realPath));
  };
}

const isSystem = (file: string) => SYSTEM.some((folder) => isWithin(file, folder));

/** Folders that hold other things than toolchains, so that only the toolchains in them are shown. */
function closedFolders(env: NodeJS.ProcessEnv, homes: string[]): string[] {
  const runner = env.RUNNER_TEMP && path.resolve(env.RUNNER_TEMP, "../..");
  return [
    ...homes.flatMap((home) => [home, `${home}/.local`, `${home}/.config`, `${home}/.cargo`]),
    env.TMPDIR,
    env.GITHUB_WORKSPACE,
    runner && fs.existsSync(`${runner}/.runner`) ? runner : undefined,
  ].flatMap((folder) => (folder ? [realPath(folder)] : []));
}

/** The folders of PATH, the installations that they are part of, and the same for the links in them. */
function installations(folders: string[], mayShow: (file: string) => boolean): string[] {
  const found = new Set(folders);
  const bins = new Set(folders.map(realPath).filter(mayShow));
  for (const bin of bins) {
    if (PACKAGED.test(bin)) continue;
    found.add(bin).add(installationOf(bin));
    for (const { name } of entriesOf(bin).filter((entry) => entry.isSymbolicLink())) {
      const link = path.join(bin, name);
      const target = realPath(link);
      if (isSystem(target) || !mayShow(target)) continue;
      found.add(path.resolve(bin, fs.readlinkSync(link)));
      if (/\/s?bin\/[^/]+$|\/node_modules\//.test(target)) bins.add(path.dirname(target));
    }
  }
  return [...found];
}

function installationOf(bin: string): string {
  const packages = /^.*?\/node_modules(?=\/)/.exec(bin)?.[0];
  if (packages) return packages;
  const prefix = path.dirname(bin);
  const has = (name: string) => fs.existsSync(path.join(prefix, name));
  if (!/\/s?bin$/.test(bin)) return bin;
  // A project of the user's may have bin/ and lib/ too.
  return ["lib", "libexec", "pkg/tool"].some(has) && !has(".git") ? prefix : bin;
}

/** What not every user may read. Root in the sandbox has no capabilities, but still owns these. */
function privateFiles(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap((entry) => {
    if (entry.isSymbolicLink()) return [];
    const file = `${folder}/${entry.name}`;
    const mode = fs.lstatSync(file, { throwIfNoEntry: false })?.mode ?? 0o004;
    if (entry.isSocket() || !(mode & 0o004)) return [file];
    return entry.isDirectory() && depth > 1 ? privateFiles(file, depth - 1) : [];
  });
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Parents first, less whatever its nearest parent already shows or hides. */
function arrange(shown: string[], hidden: string[]): Mount[] {
  const wanted = new Map<string, Mount>();
  for (const at of shown.map((file) => path.resolve(file))) {
    const from = realPath(at);
    wanted.set(from, { kind: "read", at: from, from });
    if (at !== from) wanted.set(at, { kind: "link", at, target: from });
  }
  for (const at of hidden) wanted.set(at, { kind: fs.statSync(at).isDirectory() ? "hiddenFolder" : "hiddenFile", at });
  const shows = (mount?: Mount) => mount?.kind === "read" || mount?.kind === "link";
  const mounts: Mount[] = [];
  for (const mount of [...wanted.values()].sort((a, b) => a.at.length - b.at.length)) {
    const parent = mounts.findLast(({ at }) => mount.at.startsWith(`${at}/`));
    if (shows(mount) !== shows(parent)) mounts.push(mount);
  }
  return mounts;
}
