import fs from "node:fs";
import path from "node:path";
import { discard } from "../core/scratch.ts";
import type { Tree } from "../git/tree.ts";
import { type Listing, layered, type Source, sameSource } from "./listing.ts";
import type { Machine } from "./machine.ts";
import { Mirror } from "./mirror.ts";
import type { Outputs } from "./outputs.ts";
import { clearRoom, newRoomDir, type Room, workOf } from "./room.ts";
import type { Seeder } from "./seeder.ts";
import { replaceFiles } from "./writer.ts";

/**
 * What a run is to see, topmost first. Tracked files are always written after `outputs` were made:
 * a build tool takes an older source for one that it has compiled already.
 */
export interface Contents {
  overlay: Listing;
  tracked: Listing;
  outputs?: Outputs;
  /** What `tracked` was made from. */
  tree: Tree;
}

/** Lends `body` a room that shows `contents` and nothing else. */
export type Copies = <T>(contents: Contents, body: (room: Room) => Promise<T>) => Promise<T>;

/** Each run has a whole copy, which is put right for the next. */
export function resetCopies(machine: Machine, seeder: Seeder): Copies {
  const { store, signal } = machine;
  const idle: { dir: string; mirror: Mirror; outputs?: Outputs }[] = [];
  const take = (outputs?: Outputs) => {
    const nearest = idle.findLastIndex((slot) => slot.outputs === outputs);
    const [slot] = idle.splice(nearest, 1);
    if (slot) return slot;
    const dir = newRoomDir(machine);
    return { dir, mirror: new Mirror({ store, signal, root: workOf(dir) }), outputs };
  };
  return async ({ overlay, tracked, outputs, tree }, body) => {
    const slot = take(outputs);
    const { dir, mirror } = slot;
    try {
      clearRoom(dir);
      if (slot.outputs !== outputs) mirror.forget();
      slot.outputs = outputs;
      const files = layered(layered(overlay, tracked), outputs?.files ?? new Map());
      await mirror.seed(seeder, tree);
      await mirror.sync(files, outputs && !machine.sandbox ? { from: outputs.dir, to: dir } : undefined);
      return await body({ dir, lower: [] });
    } finally {
      idle.push(slot);
    }
  };
}

/** A tree on disk that runs share. It changes only while nobody uses it. */
interface Base {
  dir: string;
  mirror: Mirror;
  tracked?: Listing;
  outputs?: Outputs;
  ready?: Promise<void>;
  users: number;
}

/** A tree that differs from a base by more files gets a base of its own, and is not written out for each run. */
const NEAR = 50;

/** Runs share a read-only copy, and each writes to an empty layer above it. */
export function layeredCopies(machine: Machine, seeder: Seeder, jobs: number): Copies {
  const { store, signal } = machine;
  const bases: Base[] = [];

  const idleBase = (outputs?: Outputs): Base => {
    const idle = bases.filter((base) => base.users === 0);
    const old = idle.find((base) => base.outputs === outputs) ?? (bases.length > jobs ? idle[0] : undefined);
    if (old) return old;
    const dir = fs.mkdtempSync(path.join(machine.scratch, "t"));
    const base = { dir, mirror: new Mirror({ store, signal, root: workOf(dir) }, { readOnly: true }), users: 0 };
    bases.push(base);
    return base;
  };

  const baseFor = ({ tracked, outputs, tree }: Contents): { base: Base; changes: Listing } => {
    for (const base of bases) {
      const changes = base.tracked && base.outputs === outputs && fewChanges(base.tracked, tracked);
      if (changes) return { base, changes };
    }
    const base = idleBase(outputs);
    if (base.outputs !== outputs) base.mirror.forget();
    const ready = base.mirror
      .seed(seeder, tree)
      .then(() => base.mirror.sync(tracked))
      .catch((thrown) => {
        base.tracked = undefined;
        throw thrown;
      });
    return { base: Object.assign(base, { tracked, outputs, ready }), changes: new Map() };
  };

  return async (contents, body) => {
    const dir = newRoomDir(machine);
    const { base, changes } = baseFor(contents);
    base.users++;
    try {
      await base.ready;
      await replaceFiles({ store, signal, root: workOf(dir) }, layered(contents.overlay, changes));
      return await body({ dir, lower: [base.dir, ...(contents.outputs ? [contents.outputs.dir] : [])] });
    } finally {
      base.users--;
      discard(dir);
    }
  };
}

/** The files to write over `base` to get `wanted`, if they are few and nothing has to go. */
function fewChanges(base: Listing, wanted: Listing): Listing | undefined {
  const changes = new Map<string, Source>();
  if (base === wanted) return changes;
  for (const file of base.keys()) if (!wanted.has(file)) return undefined;
  for (const [file, source] of wanted) {
    if (!sameSource(source, base.get(file))) changes.set(file, source);
    if (changes.size > NEAR) return undefined;
  }
  return changes;
}
