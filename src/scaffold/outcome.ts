/** Something for the user to do, with the command if there is one. */
export interface Step {
  text: string;
  command?: string;
}

/** What a command that writes into the checkout did. Paths are from the root. */
export interface Outcome {
  written: string[];
  /** Files that were there already, and were left alone. */
  kept: string[];
  moved: { from: string; to: string }[];
  notes: string[];
  next: Step[];
}
