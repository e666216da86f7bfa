// What a sitting or an appeal tells the reader.
import { errorFinding, type Finding, warningFinding } from "../core/findings.ts";
import { clip, formatList } from "../core/text.ts";
import { rubricPath } from "../law/paths.ts";
import type { JudgeVerdict, PanelRuling } from "../ledger/panel-rows.ts";
import type { PanelInput } from "./input.ts";
import { medianScore } from "./quality.ts";

export const isEnough = ({ rubric }: PanelInput, verdicts: JudgeVerdict[]) => medianScore(verdicts) >= rubric.threshold;

export const panelScoreLine = ({ rubric }: PanelInput, verdicts: JudgeVerdict[]) =>
  `the panel's median is ${medianScore(verdicts)}, and ${rubric.threshold} is needed`;

export function rulingFindings(input: PanelInput, { verdicts, biggest_gap, uniform }: PanelRuling): Finding[] {
  const { id, rubric, artifacts, pictures } = input;
  const { model, maker } = rubric.judge;
  const place = { checkpoint: id, path: rubricPath(id) };
  const findings: Finding[] = [];
  if (!isEnough(input, verdicts)) {
    const concerns = verdicts.map(({ role, score, key_concern }) => `${role} (${score}): ${clip(key_concern, 300)}`);
    const message = [panelScoreLine(input, verdicts), `biggest gap: ${biggest_gap}`, ...concerns].join("\n");
    const fix = `Close the biggest gap. If a judge lacks a fact, run: gavel appeal ${id} --evidence FILE`;
    findings.push(errorFinding("panel", message, { fix, ...place, path: artifacts[0]?.path }));
  }
  if (uniform) {
    const fix = "Read the work yourself: roles that always agree add nothing to one another.";
    findings.push(
      warningFinding("panel", "the panel is uniform: every role gave the same score, three times over", {
        fix,
        ...place,
      }),
    );
  }
  if (pictures.length > 0) {
    const fix = "Look at them yourself.";
    findings.push(
      warningFinding("panel", `the judges saw no pictures: ${formatList(pictures)}`, {
        fix,
        ...place,
        path: pictures[0],
      }),
    );
  }
  if (maker?.toLowerCase() === model.toLowerCase()) {
    const fix = "Have another model judge.";
    findings.push(warningFinding("same-model", `the judge, ${model}, is the maker's own model`, { fix, ...place }));
  }
  return findings;
}

/** `after` has every role's verdict, and `appealed` the earlier verdicts of those who weighed the evidence. */
export function advice(input: PanelInput, appealed: JudgeVerdict[], after: JudgeVerdict[]): Finding {
  const changes = appealed.map(({ role, score, key_concern }) => {
    const now = after.find((verdict) => verdict.role === role)?.score;
    return `${role}: ${score} to ${now}, on: ${clip(key_concern, 300)}`;
  });
  const message = [`with this evidence ${panelScoreLine(input, after)}`, ...changes].join("\n");
  const fix =
    "This is advice to the approver. The gate keeps the recorded ruling until the work or the contract changes.";
  return warningFinding("advice", message, { fix, checkpoint: input.id, path: rubricPath(input.id) });
}
