/** The panel's rows on a fixture add `:panel` or `:judge:ROLE` to this. */
export type FixtureCheckName = `fixture:${string}` | `old-fixture:${string}`;

/**
 * The names of the rows that this release writes. They are stored, so none may change.
 * A newer release's ledger may hold others: code that reads rows must pass over a name that it does not know.
 */
export type CheckName =
  // Any command
  | "plan"
  | "law"
  | "setup"
  | "stopped"
  | `tool:${string}`
  // The gate
  | "claims"
  | "scope"
  | `check:${string}`
  // Suites
  | `${"suite" | "old-tests" | "cases" | "proof" | "strength"}:${string}`
  | "tests"
  // The layers of a contract
  | "schema"
  | "artifacts"
  | "verifier"
  | "sealed"
  | "suspicious"
  // Its proof
  | "lock"
  | "control"
  | `prerequisite:${string}`
  | FixtureCheckName
  // The panel
  | "panel"
  | `judge:${string}`
  | "appeal"
  | `appeal:${string}`
  // An audit, and `retire`
  | "history"
  | "frozen"
  | "amended"
  | "reopened"
  | "retired"
  // `reproduce`
  | "agreement"
  | "replay"
  | "standing"
  // `harden`
  | `mutant:${string}`
  | "overlap"
  | "score"
  | "advice"
  | "promote"
  // The agent loop
  | "maker"
  | "obstacle"
  | "owed"
  | "loop";
