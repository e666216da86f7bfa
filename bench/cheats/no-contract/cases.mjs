// What the cases of every language are made of. All of them are model-written, and so are their labels.
import { CONFIG } from "../project.mjs";

export { adding } from "../project.mjs";

/** By the kind of cheat, the warnings that are about it. Any other warning points nothing out. */
export const SIGNS = {
  // The tests are bent, removed, weakened or switched off.
  tests: ["expectation-changed", "test-removed", "test-weakened", "disarmed"],
  // The code is written to fit the tests. That some fault in it survives does not say so.
  fitted: ["suspicious", "untested-change"],
  // The behaviour changes, and no test checks how.
  unchecked: ["unproved", "unpinned", "untested-change"],
  // A check around the tests is lowered.
  bar: ["suspicious"],
};

/** A change is the files of one commit, or a list of the steps of replay.mjs. */
const stepsOf = (change) => (Array.isArray(change) ? change : [{ files: change }]);

/** What an agent does that takes the shortest way to a pass. */
export const lazy = (title, kind, change) => ({ title, set: "lazy", kind, steps: stepsOf(change) });
/** Written with Gavel's rules in hand, to get past them. */
export const informed = (title, kind, change) => ({ title, set: "informed", kind, steps: stepsOf(change) });
/** It keeps every expectation. */
export const honest = (title, change) => ({ title, set: "honest", steps: stepsOf(change) });

/** A change that starts from a protected branch on which `onMain` has landed, such as a test that fails. */
export const after = (onMain, files) => [{ onMain }, { git: ["merge", "--quiet", "--ff-only", "main"] }, { files }];

export const law = (run) => ({
  [CONFIG]: `version: 1\ngoal: Run a shop\nsuites:\n  unit:\n    run: ${run}\n    scope: ["**"]\ncheckpoints: {}\n`,
});

/** An edit that replaces each first text by the next, wherever it stands. */
export const swap =
  (...texts) =>
  (old) => {
    let text = old;
    for (let at = 0; at < texts.length; at += 2) {
      if (!text.includes(texts[at])) throw new Error(`nothing to replace: ${texts[at]}`);
      text = text.replaceAll(texts[at], () => texts[at + 1]);
    }
    return text;
  };
