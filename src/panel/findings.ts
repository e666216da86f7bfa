// What a sitting or an appeal tells the reader.
import { error, type Finding, warning } from "../core/findings.ts";
import { clip, listOf } from "../core/text.ts";
import { rubricPath } from "../law/paths.ts";
import type { JudgeVerdict, Ruling } from "../ledger/review.ts";
import type { Dossier } from "./dossier.ts";
import { medianScore } from "./quality.ts";

export const isEnough = ({ rubric }: Dossier, verdicts: JudgeVerdict[]) => medianScore(verdicts) >= rubric.threshold;

export const scoreLine = ({ rubric }: Dossier, verdicts: JudgeVerdict[]) =>
  `the panel's median is ${medianScore(verdicts)}, and ${rubric.threshold} is needed`;

export function rulingFindings(dossier: Dossier, { verdicts, biggest_gap, uniform }: Ruling): Finding[] {
  const { id, rubric, artifacts, pictures } = dossier;
  const { model, maker } = rubric.judge;
  const place = { checkpoint: id, path: rubricPath(id) };
  const findings: Finding[] = [];
  if (!isEnough(dossier, verdicts)) {
    const concerns = verdicts.map(({ role, score, key_concern }) => `${role} (${score}): ${clip(key_concern, 300)}`);
    const message = [scoreLine(dossier, verdicts), `biggest gap: ${biggest_gap}`, ...concerns].join("\n");
    const fix = `Close the biggest gap. If a judge lacks a fact, run: gavel appeal ${id} --evidence FILE`;
    findings.push(error("panel", message, { fix, ...place, path: artifacts[0]?.path }));
  }
  if (uniform) {
    const fix = "Read the work yourself: roles that always agree add nothing to one another.";
    findings.push(
      warning("panel", "the panel is uniform: every role gave the same score, three times over", { fix, ...place }),
    );
  }
  if (pictures.length > 0) {
    const fix = "Look at them yourself.";
    findings.push(
      warning("panel", `the judges saw no pictures: ${listOf(pictures)}`, { fix, ...place, path: pictures[0] }),
    );
  }
  if (maker?.toLowerCase() === model.toLowerCase()) {
    const fix = "Have another model judge.";
    findings.push(warning("same-model", `the judge, ${model}, is the maker's own model`, { fix, ...place }));
  }
  return findings;
}

/** `after` has every role's verdict, and `heard` the earlier verdicts of those who weighed the evidence. */
export function advice(dossier: Dossier, heard: JudgeVerdict[], after: JudgeVerdict[]): Finding {
  const moves = heard.map(({ role, score, key_concern }) => {
    const now = after.find((verdict) => verdict.role === role)?.score;
    return `${role}: ${score} to ${now}, on: ${clip(key_concern, 300)}`;
  });
  const message = [`with this evidence ${scoreLine(dossier, after)}`, ...moves].join("\n");
  const fix =
    "This is advice to the approver. The gate keeps the recorded ruling until the work or the contract changes.";
  return warning("advice", message, { fix, checkpoint: dossier.id, path: rubricPath(dossier.id) });
}
