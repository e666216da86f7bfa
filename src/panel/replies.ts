// What the model is asked to return at each step.
import * as z from "zod/mini";
import { type JSONSchema, toJSONSchema } from "zod/v4/core";
import { environmentError } from "../core/errors.ts";
import { clip } from "../core/text.ts";
import { jsonOrNothing } from "../parse/json.ts";
import { type JudgeClient, type Prompt, STRUCTURED_OUTPUT } from "./client.ts";

const RETRIES = 2;

const prose = (description: string) =>
  z
    .pipe(
      z.string().check(z.describe(description)),
      z.transform((text) => clip(text.trim(), 1500)),
    )
    .check(z.refine((text) => text !== "", "is empty"));

/** The critique comes first, so that the score follows from it. */
const VERDICT = {
  critique: prose("What holds and what does not, by the criteria."),
  key_concern: prose("The one thing that troubles you most."),
  recommended_fix: prose("A concrete change to the work. Not the concern again."),
  evidence_to_change: prose("What, exactly, you would have to see to change your score."),
  score: z.int().check(z.gte(1), z.lte(10), z.describe("A whole number from 1 to 10.")),
  label: z.enum(["FAIL", "CONDITIONAL", "PASS"]),
};

export const REPLIES = {
  verdict: z.object(VERDICT),
  argument: z.object({
    argument: prose("Your strongest point for or against another judge's concern, in two sentences."),
  }),
  revote: z.object({
    new_reason: z.string().check(z.describe("What you had not weighed before. Empty if there is nothing.")),
    ...VERDICT,
  }),
  synthesis: z.object({ biggest_gap: prose("The single biggest gap between the work and a pass, in one sentence.") }),
};

type Replies = { [Step in keyof typeof REPLIES]: z.output<(typeof REPLIES)[Step]> };

export interface Question<Step extends keyof Replies> {
  step: Step;
  /** Who is asked, for the error. */
  who: string;
  prompt: Prompt;
  /** What is wrong with a reply that has the right form. */
  faultOf?(reply: Replies[Step]): string | undefined;
}

/** Some providers refuse a schema that has them. The reply is still held to them here. */
function dropBounds({ jsonSchema }: { jsonSchema: JSONSchema.BaseSchema }): void {
  delete jsonSchema.minimum;
  delete jsonSchema.maximum;
}

/** Asks until the reply is valid, saying each time what was wrong. A judge that never answers breaks the run. */
export async function ask<Step extends keyof Replies>(
  client: JudgeClient,
  question: Question<Step>,
): Promise<Replies[Step]> {
  const { step, who, prompt, faultOf } = question;
  const { $schema: _, ...schema } = toJSONSchema(REPLIES[step], { io: "input", override: dropBounds });
  const format = { name: step, schema: { ...schema, additionalProperties: false } };
  // Ollama and llama.cpp hold the reply to the schema, but do not show it to the model.
  const system = `${prompt.system}\n\nReply with JSON alone, by this schema: ${JSON.stringify(format.schema)}`;
  let fault: string | undefined;
  for (let attempt = 0; attempt <= RETRIES; attempt++) {
    const guidance = fault ? `\n\nYour last reply was not accepted: ${fault}.` : "";
    const json = jsonOrNothing(await client.complete({ ...prompt, system: system + guidance }, format));
    const { data, error } = REPLIES[step].safeParse(json);
    const reply = data as Replies[Step] | undefined;
    const key = error?.issues[0]?.path.join(".");
    fault = reply ? faultOf?.(reply) : `it is not the JSON that was asked for${key ? `, at ${key}` : ""}`;
    if (reply && !fault) return reply;
  }
  throw environmentError(
    `${who} gave no valid ${step} in ${RETRIES + 1} tries: ${fault}`,
    `${STRUCTURED_OUTPUT} A larger model may do better.`,
  );
}
