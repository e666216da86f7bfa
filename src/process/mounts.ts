import fs from "node:fs";
import { posix } from "node:path";

/** One part of what a sandbox sees, `at` a path inside it. Parents come before what is mounted in them. */
export type Mount =
  | { kind: "read" | "write"; at: string; from: string }
  | { kind: "link"; at: string; target: string }
  | { kind: "memory" | "hiddenFolder" | "hiddenFile"; at: string };

const MOST_HOPS = 40;

export function mountArguments(mounts: Mount[]): string[] {
  const sealed = mounts.filter(({ kind }) => kind === "hiddenFolder").map(({ at }) => at);
  return [...mounts.flatMap(argumentsOf), ...[...sealed, "/"].flatMap((at) => ["--remount-ro", at])];
}

/**
 * Where a file that the sandbox sees is on this machine, once links are followed as they would be inside.
 * Of several mounts at one path, the last that has the file counts, as with the layers of an overlay.
 */
export function outsidePath(file: string, mounts: Mount[]): string | undefined {
  const ahead = file.split("/");
  let reached = "/";
  let hops = 0;
  for (let part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    const next = posix.join(reached, part);
    const { target } = lookUp(next, mounts);
    if (target === undefined) {
      reached = next;
      continue;
    }
    if (++hops > MOST_HOPS) return undefined;
    if (target.startsWith("/")) reached = "/";
    ahead.unshift(...target.split("/"));
  }
  return lookUp(reached, mounts).outside;
}

function lookUp(file: string, mounts: Mount[]): { outside?: string; target?: string } {
  const covering = mounts.filter(({ at }) => file === at || file.startsWith(`${at}/`)).reverse();
  for (const mount of covering.filter(({ at }) => at === covering[0]?.at)) {
    if (mount.kind === "link") return { target: mount.target };
    if (!("from" in mount)) continue;
    const outside = mount.from + file.slice(mount.at.length);
    try {
      return fs.lstatSync(outside).isSymbolicLink() ? { target: fs.readlinkSync(outside) } : { outside };
    } catch {
      // Not in this layer.
    }
  }
  return {};
}

function argumentsOf(mount: Mount): string[] {
  switch (mount.kind) {
    case "read":
      return ["--ro-bind", mount.from, mount.at];
    case "write":
      return ["--bind", mount.from, mount.at];
    case "link":
      return ["--symlink", mount.target, mount.at];
    case "hiddenFile":
      return ["--ro-bind", "/dev/null", mount.at];
    default:
      return ["--tmpfs", mount.at];
  }
}
