import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import type { Checkout } from "../../git/checkout.ts";
import { runsFolder } from "../../ledger/saved-rows.ts";
import { logOf } from "./event-log.ts";

/** Where one run keeps its state. */
export interface RunFolder {
  id: string;
  folder: string;
}

const RUN_ID = /^\d+-[0-9a-f]{6}$/;

/** The runs of this checkout that got as far as their first event, oldest first. */
export function runsOf(checkout: Checkout): RunFolder[] {
  const root = runsFolder(checkout);
  return (fs.existsSync(root) ? fs.readdirSync(root) : [])
    .filter((id) => RUN_ID.test(id) && fs.statSync(logOf(path.join(root, id)), { throwIfNoEntry: false })?.size)
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((id) => ({ id, folder: path.join(root, id) }));
}

/** The random part keeps the branches of different clones apart. */
export function newRun(checkout: Checkout): RunFolder {
  const id = `${numberOf(runsOf(checkout).at(-1)?.id ?? "0") + 1}-${randomBytes(3).toString("hex")}`;
  return { id, folder: path.join(runsFolder(checkout), id) };
}

/** All of an attempt's work, against the commit that it started from. */
export const patchOf = ({ folder }: RunFolder, attempt: number): string =>
  path.join(folder, "attempts", `${attempt}.patch`);

export const makerLogOf = ({ folder }: RunFolder, attempt: number): string =>
  path.join(folder, "attempts", `${attempt}.log`);

/** The files that set-up left in the repository of a checkpoint's maker, each with the time of its writing. */
export const setupListOf = ({ folder }: RunFolder, id: string): string => path.join(folder, "setup", `${id}.json`);

const numberOf = (id: string) => Number.parseInt(id, 10);
