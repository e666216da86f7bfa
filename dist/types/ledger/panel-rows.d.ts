/** One judge's verdict, in the model's own words. */
export interface JudgeVerdict {
    role: string;
    score: number;
    label: "FAIL" | "CONDITIONAL" | "PASS";
    critique: string;
    key_concern: string;
    recommended_fix: string;
    evidence_to_change: string;
}
/** What was judged, and by whom. */
export interface PanelInputHashes {
    model: string;
    rubric_sha256: string;
    artifacts_sha256: string;
    /** Covers these three, the spec and the bar. */
    key: string;
}
/** All that one sitting of the panel decided. For the same `key` it stands. */
export interface PanelRuling extends PanelInputHashes {
    version: 1;
    opening: JudgeVerdict[];
    /** After the debate. */
    verdicts: JudgeVerdict[];
    biggest_gap: string;
    /** Every role gave the same score, however often it was asked. */
    uniform: boolean;
    tokens: number;
}
/** On a judge's row, its verdict. On the row `panel`, the whole ruling. */
export interface PanelRecord extends PanelInputHashes {
    /** The panel did not sit, since it had ruled on these bytes before. */
    recorded: boolean;
    verdict?: JudgeVerdict;
    ruling?: PanelRuling;
    next_steps?: PanelSuggestion[];
}
export interface PanelSuggestion {
    checkpoint: string;
    role: string;
    text: string;
    status: "draft";
}
export declare const MOST_NEXT_STEPS = 12;
export declare function nextStepsIn(rows: readonly {
    review?: PanelRecord;
}[]): PanelSuggestion[] | undefined;
