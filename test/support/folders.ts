import fs from "node:fs";
import path from "node:path";
import { inject } from "vitest";

export const newFolder = () => fs.mkdtempSync(path.join(inject("root"), "t"));

/** Each value is the content, a function of the old content, `{ link }`, `{ executable }`, or `null` to delete. */
export function writeFiles(folder, files) {
  for (const [name, value] of Object.entries(files)) {
    const file = path.join(folder, name);
    const content = typeof value === "function" ? value(fs.readFileSync(file, "utf8")) : value;
    fs.rmSync(file, { recursive: true, force: content !== null });
    if (content === null) continue;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (typeof content === "string" || Buffer.isBuffer(content)) fs.writeFileSync(file, content);
    else if ("executable" in content) fs.writeFileSync(file, content.executable, { mode: 0o755 });
    else fs.symlinkSync(content.link, file);
  }
  return folder;
}
