/** Every finding code, with what it means. Codes are public: one may be added, never renamed or removed. */
export declare const CODES: {
    readonly invalid: "A file of the law, or an argument, cannot be read or breaks a rule or a limit.";
    readonly environment: "The machine, git, the set-up or a service kept Gavel from ruling.";
    readonly "law-unapproved": "The law changed, or a done checkpoint's state was deleted, without approval.";
    readonly "law-unjustified": "A frozen contract changed with no amendment that gives a reason, or an old amendment changed.";
    readonly "hash-mismatch": "A contract differs from its lock, or a submitted lock differs from the one that Gavel proved.";
    readonly weakened: "An amended contract demands less than it did.";
    readonly "not-frozen": "A checkpoint that has no lock is claimed.";
    readonly prerequisite: "A checkpoint that this one needs is not done, or does not pass.";
    readonly drift: "A file outside the allowed scope changed, or a link leads out of the tree.";
    readonly schema: "The state file is missing, is not JSON, or does not satisfy the contract's schema.";
    readonly artifact: "A path or glob in the contract's artifacts list matches no file.";
    readonly verifier: "The build or the verifier failed, ran out of time, or failed a case.";
    readonly "case-missing": "A case in the lock was skipped or never reported.";
    readonly suite: "A suite fails on the candidate: a case, a file that does not load, or the command itself.";
    readonly "expectation-changed": "An old test fails on the new code, and the change no longer shows that failure.";
    readonly "test-removed": "A test that ran on the protected ref is skipped, or is gone with none in its place.";
    readonly check: "One of the project's `checks` failed.";
    readonly "not-red": "The verifier passes without the work.";
    readonly "fixture-accepted": "The verifier passes on wrong work.";
    readonly "weak-proof": "No run both passed and failed a case, or a fixture reaches outside the scope.";
    readonly regression: "Something that passes on the protected ref does not pass on the candidate.";
    readonly "pre-existing": "A done checkpoint, or a test of a suite, fails on the protected ref too.";
    readonly disarmed: "With this change the verifier accepts every fixture.";
    readonly "stale-fixture": "A fixture no longer fits the code, so it shows nothing.";
    readonly "ignored-file": "Git ignores a file of the contract, so it is not frozen with it.";
    readonly flaky: "Runs of the same contract or suite on the same tree disagree.";
    readonly "not-reproduced": "Judging a ledger's commits again gives another result.";
    readonly "broken-ledger": "A row of a ledger was edited, dropped or moved.";
    readonly "human-led-required": "The agent loop lacks a budget or an objective gate, so a person has to lead.";
    readonly "mutant-survived": "The verifier passes although the work was broken on purpose.";
    readonly advice: "The recorded history or the law shows something that is worth tightening.";
    readonly panel: "The judges' median score is under the rubric's threshold, or they all said the same.";
    readonly "same-model": "The judge is the maker's own model, and may favour its work.";
};
export type Code = keyof typeof CODES;
/** With an error of one of these codes the verdict is `error`, not `fail`. */
export declare const CANNOT_RULE: ReadonlySet<Code>;
