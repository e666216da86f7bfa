/** Every finding code, with what it means. Codes are public: one may be added, never renamed or removed. */
export const CODES = {
  invalid: "A setting, a contract or an argument cannot be read or breaks a rule or a limit.",
  environment: "The machine, git, the set-up or a service kept Gavel from judging.",
  "law-unapproved":
    "A setting, a contract or a protected file changed, or a done checkpoint's state was deleted, without approval.",
  "law-unjustified": "A frozen contract changed with no amendment that gives a reason, or an old amendment changed.",
  "hash-mismatch": "A contract differs from its lock, or a submitted lock differs from the one that Gavel proved.",
  weakened: "An amended contract demands less than it did.",
  "not-frozen": "A checkpoint that has no lock is claimed.",
  prerequisite: "A checkpoint that this one needs is not done, or does not pass.",
  drift: "A file outside the allowed scope changed, or a link leads out of the tree.",
  schema: "The state file is missing, is not JSON, or does not satisfy the contract's schema.",
  artifact: "A path or glob in the contract's artifacts list matches no file.",
  verifier: "The build or the verifier failed, ran out of time, or failed a case.",
  "case-missing": "A case in the lock was skipped or never reported.",
  suite: "The tests fail with the change: a case, a file that does not load, or the command itself.",
  "expectation-changed": "An old test fails on the new code, and the change no longer shows that failure.",
  "test-removed": "A test that ran on the base branch is skipped, or is gone with none in its place.",
  "test-weakened": "An old test catches a fault in the code that none of the new tests does.",
  unproved: "The code changed, and no new test fails on the old code.",
  unpinned: "A changed line of code can be broken without any test failing.",
  "untested-change": "A changed function gives another answer than before, and no test notices.",
  suspicious: "Code seems written to fit the tests, or a threshold or a workflow's test step is lowered.",
  check: "One of the project's `checks` failed.",
  "not-red": "The verifier passes without the work.",
  "fixture-accepted": "The verifier passes on wrong work.",
  "weak-proof": "No run both passed and failed a case, or a fixture reaches outside the scope.",
  regression: "Something that passes on the base branch does not pass with the change.",
  "pre-existing": "A done checkpoint, or a test of a suite, fails on the base branch too.",
  disarmed: "With this change the verifier accepts every fixture, or an assertion that must fail passes.",
  "stale-fixture": "A fixture no longer fits the code, so it shows nothing.",
  "no-effect": "A glob, an artifact or an expectation demands nothing as it is written.",
  "ignored-file": "Git ignores a file of the contract, so it is not frozen with it.",
  flaky: "Runs of the same contract or suite on the same tree disagree.",
  "not-reproduced": "Judging a ledger's commits again gives another result.",
  "broken-ledger": "A row of a ledger was edited, dropped or moved.",
  "human-led-required": "The agent loop lacks a budget or an objective gate, so a person has to lead.",
  "unusable-plan": "A planner left no checkpoint, changed a frozen contract, or wrote settings that cannot be read.",
  "mutant-survived": "The verifier passes although the work was broken on purpose.",
  advice: "The recorded history or a contract shows something that is worth tightening.",
  panel: "The judges' median score is under the rubric's threshold, or they all said the same.",
  "same-model": "The judge is the maker's own model, and may favour its work.",
} as const;

export type Code = keyof typeof CODES;

/** With an error of one of these codes the verdict is `error`, not `fail`. */
export const CANNOT_RULE: ReadonlySet<Code> = new Set(["invalid", "environment", "human-led-required"]);
