// The rules of the panel, as plain functions of its verdicts.
import { type JudgeVerdict, MOST_NEXT_STEPS, type PanelSuggestion } from "../ledger/panel-rows.ts";

/** From this word overlap on, two texts say the same. */
const SAME = 0.85;
const MOST_STOCK = 0.4;
export const MOST_MOVE = 3;

const STOCK =
  /\b(more|further|additional|better|stronger|some) (data|details?|evidence|information|research|testing|validation|context|clarity|work|analysis|examples|proof|feedback|traction)\b|\bneeds? (to be )?(improve|validat|clarif)|\b(market|user) research\b|\bproduct.market fit\b|^\W*(n\/?a|none|nothing|tbd)\W*$/i;

export function labelFor(score: number): JudgeVerdict["label"] {
  if (score <= 3) return "FAIL";
  return score <= 6 ? "CONDITIONAL" : "PASS";
}

/** The Jaccard index of two texts' words. */
export function overlap(a: string, b: string): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const shared = [...left].filter((word) => right.has(word)).length;
  return left.size + right.size === 0 ? 1 : shared / (left.size + right.size - shared);
}

export function verdictFault({
  score,
  label,
  key_concern,
  recommended_fix,
  evidence_to_change,
}: Omit<JudgeVerdict, "role">): string | undefined {
  if (label !== labelFor(score)) return `a score of ${score} has the label ${labelFor(score)}`;
  if (overlap(recommended_fix, key_concern) >= SAME) return "recommended_fix only repeats key_concern";
  if (overlap(evidence_to_change, key_concern) >= SAME) return "evidence_to_change only repeats key_concern";
  return undefined;
}

export interface Weakness {
  /** `pretence`: the roles differ in name only. */
  kind: "pretence" | "uniform";
  what: string;
  /** What to tell each role when it is asked again. */
  guidance: string;
}

export function weaknessOf(verdicts: JudgeVerdict[]): Weakness | undefined {
  for (const [index, one] of verdicts.entries()) {
    const twin = verdicts.slice(index + 1).find((other) => overlap(one.key_concern, other.key_concern) >= SAME);
    if (!twin) continue;
    const guidance = "Two judges raised the same concern. Name the one that only your lens shows.";
    return { kind: "pretence", what: `${one.role} and ${twin.role} raise the same concern`, guidance };
  }
  if (verdicts.filter((verdict) => isStock(verdict.evidence_to_change)).length > MOST_STOCK * verdicts.length) {
    const guidance = "The requests for evidence were stock phrases. Name the very thing that you would have to see.";
    return { kind: "pretence", what: "over 40% of the requests for evidence are stock phrases", guidance };
  }
  if (verdicts.length > 1 && new Set(verdicts.map(({ score }) => score)).size === 1) {
    const guidance = "Every judge gave the same score. Score by your own lens alone, and do not differ just to differ.";
    return { kind: "uniform", what: "every role gave the same score", guidance };
  }
  return undefined;
}

export type Revote = Omit<JudgeVerdict, "role"> & { new_reason: string };

/** A leap upwards is void. A plunge counts as far as it may: to void it would pass work that the judge now rejects. */
export function afterRevote(before: JudgeVerdict, revote: Revote): JudgeVerdict {
  return revote.score > before.score + MOST_MOVE ? before : moved(before, revote);
}

/** A score moves by three points at most, and only for a new reason. */
export function moved(before: JudgeVerdict, { new_reason, ...revote }: Revote): JudgeVerdict {
  const score = Math.min(Math.max(revote.score, before.score - MOST_MOVE), before.score + MOST_MOVE);
  const said = [before.critique, before.key_concern, before.recommended_fix, before.evidence_to_change];
  const isNew = wordsOf(new_reason).size > 0 && said.every((text) => overlap(new_reason, text) < SAME);
  const hasChanged = score !== before.score && overlap(revote.critique, before.critique) < 1;
  return isNew && hasChanged ? { ...revote, role: before.role, score, label: labelFor(score) } : before;
}

export function medianScore(verdicts: JudgeVerdict[]): number {
  const scores = verdicts.map(({ score }) => score).sort((a, b) => a - b);
  const middle = (scores.length - 1) / 2;
  return ((scores[Math.floor(middle)] ?? 0) + (scores[Math.ceil(middle)] ?? 0)) / 2;
}

/** Fixes before requests for evidence, the harshest judge's first, and none twice. */
export function nextSteps(checkpoint: string, verdicts: JudgeVerdict[]): PanelSuggestion[] {
  const harshestFirst = verdicts.toSorted((a, b) => a.score - b.score);
  const steps: PanelSuggestion[] = [];
  for (const field of ["recommended_fix", "evidence_to_change"] as const) {
    for (const { role, [field]: text } of harshestFirst) {
      if (steps.every((step) => overlap(step.text, text) < SAME))
        steps.push({ checkpoint, role, text, status: "draft" });
    }
  }
  return steps.slice(0, MOST_NEXT_STEPS);
}

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{M}\p{N}]+/gu));

/** A long request is about something, whatever phrases it holds. */
const isStock = (request: string) => STOCK.test(request) && wordsOf(request).size <= 20;
