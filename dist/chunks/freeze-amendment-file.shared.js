import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  saveFile
} from "./core-files.shared.js";
import {
  formatAmendment,
  isPlaceholder
} from "./law-needs.shared.js";
import {
  AMENDMENTS_DIR,
  lockPath
} from "./law-config.shared.js";
import {
  invalid
} from "./core-errors.shared.js";
import {
  error
} from "./core-text.shared.js";

// src/freeze/amendment-file.ts
import fs from "node:fs";
import path from "node:path";
function requireReason(reason) {
  if (!isPlaceholder(reason)) return;
  const fix = 'Say what was wrong with the contract, as in --because "The spec forgot titles with accents". That the work is hard is no reason.';
  throw invalid(reason.trim() === "" ? "the reason is empty" : "the reason is only a placeholder", fix);
}
function notFrozen(id) {
  const fix = "A draft needs no amendment: edit or delete it as you like, and run `gavel freeze` when it is ready.";
  return error("not-frozen", "it has no lock to amend", { fix, checkpoint: id, path: lockPath(id) });
}
function saveAmendment(root, amendment) {
  const stem = `${(/* @__PURE__ */ new Date()).toISOString().replace(/:|\.\d+/g, "")}-${amendment.checkpoint}`;
  for (let attempt = 1; ; attempt++) {
    const file = path.join(root, AMENDMENTS_DIR, `${stem}${attempt > 1 ? `.${attempt}` : ""}.md`);
    if (fs.existsSync(file)) continue;
    saveFile(file, formatAmendment(amendment));
    return;
  }
}

export {
  requireReason,
  notFrozen,
  saveAmendment
};
