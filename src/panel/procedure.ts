import { environmentError } from "../core/errors.ts";
import type { JudgeVerdict, PanelRuling } from "../ledger/panel-rows.ts";
import type { JudgeClient } from "./client.ts";
import type { PanelInput } from "./input.ts";
import {
  type Argument,
  appealPrompt,
  debatePrompt,
  openingPrompt,
  type Role,
  revotePrompt,
  synthesisPrompt,
} from "./prompts.ts";
import { afterRevote, moved, verdictFault, weaknessOf } from "./quality.ts";
import { ask } from "./replies.ts";

const RETRIES = 2;

/** One sitting: verdicts, debate, a re-vote, and a synthesis. No model decides what comes next, or the result. */
export async function runPanel(client: JudgeClient, input: PanelInput): Promise<PanelRuling> {
  const { verdicts: opening, uniform } = await openingVerdicts(client, input);
  const verdicts = input.rubric.rounds > 0 ? await deliberate(client, input, opening) : opening;
  const { biggest_gap } = await ask(client, {
    step: "synthesis",
    who: "the clerk",
    prompt: synthesisPrompt(input, verdicts),
  });
  return { version: 1, ...input.pins, opening, verdicts, biggest_gap, uniform, tokens: client.tokens };
}

/** What one judge makes of a person's evidence on its concern. */
export async function reconsider(
  client: JudgeClient,
  input: PanelInput,
  verdict: JudgeVerdict,
  evidence: string,
): Promise<JudgeVerdict> {
  const role = input.rubric.roles.find(({ name }) => name === verdict.role) as Role;
  const prompt = appealPrompt(input, role, verdict, evidence);
  return moved(verdict, await ask(client, { step: "revote", who: titleOf(role), prompt, faultOf: verdictFault }));
}

async function openingVerdicts(
  client: JudgeClient,
  input: PanelInput,
): Promise<{ verdicts: JudgeVerdict[]; uniform: boolean }> {
  let guidance: string | undefined;
  for (let attempt = 0; ; attempt++) {
    const verdicts = await Promise.all(
      input.rubric.roles.map(async (role) => {
        const prompt = openingPrompt(input, role, guidance);
        return {
          role: role.name,
          ...(await ask(client, { step: "verdict", who: titleOf(role), prompt, faultOf: verdictFault })),
        };
      }),
    );
    const weakness = weaknessOf(verdicts);
    if (weakness && attempt < RETRIES) {
      guidance = weakness.guidance;
    } else if (weakness?.kind === "pretence") {
      const fix = "Give the roles lenses that really differ, or use a larger model.";
      throw environmentError(`the roles only pretend to differ: ${weakness.what}`, fix);
    } else {
      return { verdicts, uniform: weakness !== undefined };
    }
  }
}

async function deliberate(client: JudgeClient, input: PanelInput, opening: JudgeVerdict[]): Promise<JudgeVerdict[]> {
  const { roles, rounds } = input.rubric;
  const debate: Argument[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const role of roles) {
      const { argument } = await ask(client, {
        step: "argument",
        who: titleOf(role),
        prompt: debatePrompt(input, role, opening, debate),
      });
      debate.push({ role: role.name, argument });
    }
  }
  return Promise.all(
    roles.map(async (role, index) => {
      const prompt = revotePrompt(input, role, opening, debate);
      return afterRevote(
        opening[index] as JudgeVerdict,
        await ask(client, { step: "revote", who: titleOf(role), prompt, faultOf: verdictFault }),
      );
    }),
  );
}

const titleOf = ({ name }: Role) => `the judge ${name}`;
