import { environment } from "../core/errors.ts";
import type { JudgeVerdict, Ruling } from "../ledger/review.ts";
import type { JudgeClient } from "./client.ts";
import type { Dossier } from "./dossier.ts";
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
export async function sit(client: JudgeClient, dossier: Dossier): Promise<Ruling> {
  const { verdicts: opening, uniform } = await openingVerdicts(client, dossier);
  const verdicts = dossier.rubric.rounds > 0 ? await deliberate(client, dossier, opening) : opening;
  const { biggest_gap } = await ask(client, {
    step: "synthesis",
    who: "the clerk",
    prompt: synthesisPrompt(dossier, verdicts),
  });
  return { version: 1, ...dossier.pins, opening, verdicts, biggest_gap, uniform, tokens: client.tokens };
}

/** What one judge makes of a person's evidence on its concern. */
export async function reconsider(
  client: JudgeClient,
  dossier: Dossier,
  verdict: JudgeVerdict,
  evidence: string,
): Promise<JudgeVerdict> {
  const role = dossier.rubric.roles.find(({ name }) => name === verdict.role) as Role;
  const prompt = appealPrompt(dossier, role, verdict, evidence);
  return moved(verdict, await ask(client, { step: "revote", who: titleOf(role), prompt, faultOf: verdictFault }));
}

async function openingVerdicts(
  client: JudgeClient,
  dossier: Dossier,
): Promise<{ verdicts: JudgeVerdict[]; uniform: boolean }> {
  let guidance: string | undefined;
  for (let attempt = 0; ; attempt++) {
    const verdicts = await Promise.all(
      dossier.rubric.roles.map(async (role) => {
        const prompt = openingPrompt(dossier, role, guidance);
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
      throw environment(`the roles only pretend to differ: ${weakness.what}`, fix);
    } else {
      return { verdicts, uniform: weakness !== undefined };
    }
  }
}

async function deliberate(client: JudgeClient, dossier: Dossier, opening: JudgeVerdict[]): Promise<JudgeVerdict[]> {
  const { roles, rounds } = dossier.rubric;
  const debate: Argument[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const role of roles) {
      const { argument } = await ask(client, {
        step: "argument",
        who: titleOf(role),
        prompt: debatePrompt(dossier, role, opening, debate),
      });
      debate.push({ role: role.name, argument });
    }
  }
  return Promise.all(
    roles.map(async (role, index) => {
      const prompt = revotePrompt(dossier, role, opening, debate);
      return afterRevote(
        opening[index] as JudgeVerdict,
        await ask(client, { step: "revote", who: titleOf(role), prompt, faultOf: verdictFault }),
      );
    }),
  );
}

const titleOf = ({ name }: Role) => `the judge ${name}`;
