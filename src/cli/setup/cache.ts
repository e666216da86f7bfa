import type { Command } from "commander";
import type { CachePart } from "../../cache/contents.ts";
import { environmentError } from "../../core/errors.ts";
import { clip, plural } from "../../core/text.ts";
import { baseOption, type JudgingOptions, judgingCommand, type PlainOptions, plainCommand } from "../options.ts";
import { runAndPrint } from "../run-and-print.ts";
import { printPlain } from "./print.ts";

export function addCache(program: Command): void {
  const cache = program.command("cache").description("Show, fill or clear what Gavel keeps between runs");
  cache
    .command("show", { isDefault: true })
    .description("Show what is in the cache, and its limit")
    .option("--json", "print one JSON document and nothing else")
    .action((options: PlainOptions) => showCache(options, false));
  plainCommand(cache, "clear", "Empty the cache, except for what a run is using").action((options: PlainOptions) =>
    showCache(options, true),
  );
  judgingCommand(cache, "warm", "Fill the cache from the base branch")
    .addOption(baseOption())
    .action(async (options: JudgingOptions & { base?: string }) => {
      const [{ warmCommit }, { resolveEnds }] = await Promise.all([
        import("../../api/warm.ts"),
        import("../../git/refs.ts"),
      ]);
      await runAndPrint("warm", options, async (context) =>
        warmCommit(context, (await resolveEnds(context.store.checkout, options.base, "HEAD")).base),
      );
    });
}

async function showCache(options: PlainOptions, clears: boolean): Promise<void> {
  const [{ cacheLimit, cacheParts, removeParts }, { cacheHome }] = await Promise.all([
    import("../../cache/contents.ts"),
    import("../../cache/home.ts"),
  ]);
  const [folder, limit] = [cacheHome(process.env), cacheLimit(process.env)];
  if (!folder) throw environmentError("this user has no folder for a cache", "Set HOME or XDG_CACHE_HOME.");
  const before = cacheParts(folder);
  const parts = clears ? await removeParts(folder, before) : before;
  const [bytes, freed] = [total(parts), total(before) - total(parts)];
  const inUse =
    parts.length > 0 ? ` A run is using ${plural(parts.length, "part")}: clear it again when that has ended.` : "";
  printPlain(options, { folder, limit, bytes, freed, parts }, [
    clears ? [`Removed ${megabytes(freed)}.${inUse}`] : [],
    [`${folder} holds ${megabytes(bytes)}, and may hold ${megabytes(limit)}.`],
    parts.map(({ bytes, name, command, project }) => {
      const what = command === undefined ? name : `${clip(command.replace(/\s+/g, " "), 60)}  (${project})`;
      return `${megabytes(bytes).padStart(10)}  ${what}`;
    }),
  ]);
}

const total = (parts: CachePart[]) => parts.reduce((sum, { bytes }) => sum + bytes, 0);
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
