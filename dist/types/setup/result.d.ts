/** Something for the user to do, with the command if there is one. */
export interface NextStep {
    text: string;
    /** Several are on lines of their own. */
    command?: string;
}
/** What a command that writes into the checkout did. Paths are from the root. */
export interface SetupResult {
    written: string[];
    /** Files that were there already, and were left alone. */
    kept: string[];
    moved: {
        from: string;
        to: string;
    }[];
    notes: string[];
    next: NextStep[];
}
