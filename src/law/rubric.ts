import * as z from "zod/mini";
import { invalidError } from "../core/errors.ts";
import type { Store } from "../git/store.ts";
import {
  customCheck,
  list,
  mapping,
  optional,
  positive,
  required,
  text,
  validate,
  whole,
  withDefault,
} from "../parse/schema-parts.ts";
import { parseYaml } from "../parse/yaml.ts";
import type { Law } from "./law.ts";
import { rubricPath } from "./paths.ts";
import { readSource, regularFile } from "./read-file.ts";
import type { Checkpoint, Judge } from "./settings.ts";

const named = <T extends z.ZodMiniType<{ name: string }>>(item: T, most: number) =>
  list(item).check(
    z.minLength(1, "must hold at least one item"),
    z.maxLength(most, `must hold at most ${most} items`),
    customCheck((items: { name: string }[]) =>
      new Set(items.map(({ name }) => name)).size < items.length
        ? { message: "two items have the same name", fix: "Rename one." }
        : undefined,
    ),
  );

const rubricSchema = mapping({
  roles: required(named(mapping({ name: text(), lens: text() }), 12), "The judges."),
  criteria: required(named(mapping({ name: text(), pass_when: text() }), 50), "What the work is held to."),
  bar: optional(text(), "An excellent file to compare with."),
  threshold: withDefault(
    positive().check(z.refine((score) => score > 1 && score <= 10, "must be above 1, and 10 at most")),
    7,
    "The median score needed.",
  ),
  rounds: withDefault(whole(0, 5), 1, "Rounds of debate."),
});

export type Rubric = z.output<typeof rubricSchema> & { judge: Judge };

/** The flag, the rubric and a judge come together or not at all. */
export async function loadRubric(
  store: Store,
  { tree, config, configPath }: Law,
  checkpoint: Checkpoint,
): Promise<Rubric | undefined> {
  const { id, modelJudged, critical, line } = checkpoint;
  const path = rubricPath(id);
  const entry = { path: configPath, line };
  if (!modelJudged) {
    if (!tree.has(path)) return undefined;
    throw invalidError(
      `${id} has a rubric, but is not model_judged`,
      "Set model_judged: true, or remove the rubric.",
      entry,
    );
  }
  if (critical)
    throw invalidError(`${id} is critical, so no model may judge it`, "Give it a verifier that decides alone.", entry);
  const { judge } = config.settings;
  if (!judge || !/^https?:$/.test(URL.canParse(judge.url) ? new URL(judge.url).protocol : "")) {
    const fix = 'Add judge: { url: "http://127.0.0.1:11434/v1", model: NAME } to loop.yml.';
    throw invalidError(`${id} is model_judged, but there is no judge with an http or https url`, fix, entry);
  }
  const rubric = validate(parseYaml(await readSource(store, tree, path)), rubricSchema);
  const bar = rubric.bar?.replace(/^\.?\//, "");
  if (bar) regularFile(tree, bar);
  return { ...rubric, bar, judge };
}
