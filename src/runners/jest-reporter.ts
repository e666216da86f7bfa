/** Jest has no TAP or JUnit reporter of its own, so the contract brings one. */
export const JEST_REPORTER = String.raw`
// Prints Jest's results as TAP for the verifier beside this file.
const { stripVTControlCharacters } = require("node:util");

const inTap = (text) => text.replace(/[\\#]/g, "\\$&").replace(/\s+/g, " ");
const linesOf = (text) => stripVTControlCharacters(text).split(/\r?\n/).filter((line) => line.trim());

function point({ ancestorTitles, title, status, failureMessages }, index) {
  const rest = (index + 1) + " - " + inTap([...ancestorTitles, title].join(" > "));
  if (status === "passed") return ["ok " + rest];
  if (status !== "failed") return ["ok " + rest + " # SKIP"];
  return ["not ok " + rest, ...failureMessages.flatMap(linesOf).map((line) => "# " + line)];
}

module.exports = class {
  onRunComplete(_, { testResults: files }) {
    const tests = files.flatMap((file) => file.testResults);
    const lines = ["TAP version 13", "1.." + tests.length, ...tests.flatMap(point)];
    // A file that failed to load fails the run, and is no case.
    const broken = files.find((file) => file.testExecError);
    if (broken) {
      const [reason = ""] = linesOf(broken.testExecError.message || broken.failureMessage || "");
      lines.push("Bail out! " + broken.testFilePath + ": " + reason);
    }
    return new Promise((resolve) => process.stdout.write("\n" + lines.join("\n") + "\n", resolve));
  }
};
`.trimStart();
