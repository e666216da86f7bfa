/**
 * Where a job leaves its results on GitHub. Mode `check` sees only some of what the gate sees, so it has a channel of
 * its own, and neither job's pass ends the other's halt.
 */
export interface Channel {
  /** The name of the check run, whose text holds the run state. */
  checkRun: string;
  /** What the handoff comment starts with. Neither is the start of the other. */
  marker: string;
}

// Users' repositories hold these, so they can never change.
export const GATE_CHANNEL: Channel = { checkRun: "gavel ledger", marker: "<!-- gavel: handoff -->" };
export const CHECK_CHANNEL: Channel = { checkRun: "gavel check ledger", marker: "<!-- gavel: check handoff -->" };
