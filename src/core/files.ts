import fs from "node:fs";
import path from "node:path";

/** Writes a file whole or not at all, and makes its folder. */
export function saveFile(file: string, content: string | Uint8Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    fs.writeFileSync(draft, content, { mode: fs.statSync(file, { throwIfNoEntry: false })?.mode });
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
