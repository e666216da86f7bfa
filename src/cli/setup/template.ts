import path from "node:path";
import type { Command } from "commander";
import { shellQuote } from "../../core/text.ts";
import { type PlainOptions, plainCommand } from "../options.ts";
import { scaffoldAndPrint } from "./print.ts";

export function addTemplate(program: Command): void {
  plainCommand(program, "template", "Copy the settings and contracts, as drafts, to start another project")
    .argument("<dir>", "the folder to write; nothing in it is overwritten")
    .action((dir: string, options: PlainOptions) =>
      scaffoldAndPrint(options, async (project) => {
        const { lawOf } = await import("../../setup/project-law.ts");
        const { alreadyThere, exists, writeAll } = await import("../../project/write-files.ts");
        const { LAW_DIR } = await import("../../law/paths.ts");
        const { templateOf } = await import("../../setup/template/export.ts");
        const { files, notes } = await templateOf(project.store, await lawOf(project));
        const folder = path.resolve(dir);
        // Two laws in one folder would mix, even if no file were in the way.
        if (exists(folder, LAW_DIR)) throw alreadyThere(path.join(dir, LAW_DIR));
        writeAll(folder, files);
        const next = [{ text: "In the new project, run:", command: `gavel init --from ${shellQuote(folder)}` }];
        return { written: files.map((file) => path.join(dir, file.path)), kept: [], moved: [], notes, next };
      }),
    );
}
