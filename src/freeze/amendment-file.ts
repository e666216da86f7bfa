import fs from "node:fs";
import path from "node:path";
import { invalidError } from "../core/errors.ts";
import { saveFile } from "../core/files.ts";
import { errorFinding, type Finding } from "../core/findings.ts";
import { type Amendment, formatAmendment, isPlaceholder } from "../law/amendment.ts";
import { AMENDMENTS_DIR, lockPath } from "../law/paths.ts";

export function requireReason(reason: string): void {
  if (!isPlaceholder(reason)) return;
  const fix =
    'Say what was wrong with the contract, as in --because "The spec forgot titles with accents". That the work is hard is no reason.';
  throw invalidError(reason.trim() === "" ? "the reason is empty" : "the reason is only a placeholder", fix);
}

export function notFrozen(id: string): Finding {
  const fix = "A draft needs no amendment: edit or delete it as you like, and run `gavel freeze` when it is ready.";
  return errorFinding("not-frozen", "it has no lock to amend", { fix, checkpoint: id, path: lockPath(id) });
}

/** Named by its time, so that a listing reads as a history and two branches do not collide. */
export function saveAmendment(root: string, amendment: Amendment): void {
  const stem = `${new Date().toISOString().replace(/:|\.\d+/g, "")}-${amendment.checkpoint}`;
  for (let attempt = 1; ; attempt++) {
    const file = path.join(root, AMENDMENTS_DIR, `${stem}${attempt > 1 ? `.${attempt}` : ""}.md`);
    if (fs.existsSync(file)) continue;
    saveFile(file, formatAmendment(amendment));
    return;
  }
}
