import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/core/files.ts
import fs from "node:fs";
import path from "node:path";
function saveFile(file, content) {
  const draft = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    fs.writeFileSync(draft, content, { mode: fs.statSync(file, { throwIfNoEntry: false })?.mode });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export {
  saveFile
};
