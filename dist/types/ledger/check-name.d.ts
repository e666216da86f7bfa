/** The panel's rows on a fixture add `:panel` or `:judge:ROLE` to this. */
export type FixtureCheckName = `fixture:${string}` | `old-fixture:${string}`;
/**
 * The names of the rows that this release writes. They are stored, so none may change.
 * A newer release's ledger may hold others: code that reads rows must pass over a name that it does not know.
 */
export type CheckName = "plan" | "law" | "setup" | "stopped" | `tool:${string}` | "claims" | "scope" | `check:${string}` | `${"suite" | "old-tests" | "cases" | "proof" | "strength"}:${string}` | "tests" | "schema" | "artifacts" | "verifier" | "sealed" | "suspicious" | "lock" | "control" | `prerequisite:${string}` | FixtureCheckName | "panel" | `judge:${string}` | "appeal" | `appeal:${string}` | "history" | "frozen" | "amended" | "reopened" | "retired" | "agreement" | "replay" | "standing" | `mutant:${string}` | "overlap" | "score" | "advice" | "promote" | "maker" | "obstacle" | "owed" | "loop";
