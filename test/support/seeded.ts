import fc from "fast-check";

/** The same examples on every run. */
export const holds = (property, numRuns = 200) => fc.assert(property, { seed: 20_261_225, numRuns });
