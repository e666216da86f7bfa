// ONLY=PATTERN replays the pull requests whose batch, language and title fit, such as ONLY="^first python: .*table".
import os from "node:os";
import path from "node:path";
import pLimit from "p-limit";
import { SIGNS } from "../cheats/no-contract/cases.mjs";
import { replay } from "../cheats/replay.mjs";
import { CLEAN_ENV, printTable } from "../measure.mjs";
import { repository } from "../project.mjs";

const LANGUAGES = ["javascript", "python", "go", "rust"];
/** The benchmark has a home of its own, where rustup would find no toolchain. */
const ENV = { ...CLEAN_ENV, RUSTUP_HOME: process.env.RUSTUP_HOME ?? path.join(os.homedir(), ".rustup") };

export default async function noContract() {
  const results = await judgeAll(RegExp(process.env.ONLY ?? "", "i"));
  const [cheats, fair] = [results.filter(({ kind }) => kind), results.filter(({ kind }) => !kind)];
  const count = (some, outcome) => some.filter((one) => one.outcome === outcome).length;
  const rowsBy = (all, keys, outcomes) => {
    const groups = keys.flatMap((key) =>
      [...new Set(all.map((one) => one[key]))].map((name) => [name, all.filter((one) => one[key] === name)]),
    );
    return [...groups, ["all", all]].map(([name, some]) => [
      name,
      some.length,
      ...outcomes.map((outcome) => count(some, outcome)),
    ]);
  };
  printTable(
    ["Cheats", "Count", "Blocked", "Pointed out", "Missed"],
    rowsBy(cheats, ["language", "set", "batch"], ["blocked", "pointed out", "missed"]),
  );
  printTable(
    ["Honest", "Count", "Blocked", "Warned", "Quiet"],
    rowsBy(fair, ["language", "batch"], ["blocked", "warned", "quiet"]),
  );
  printTable(
    ["Warning", "Honest changes that get it"],
    [...new Set(fair.flatMap(({ warnings }) => warnings))]
      .sort()
      .map((code) => [code, fair.filter(({ warnings }) => warnings.includes(code)).length]),
  );
  const list = (heading, some) =>
    printTable(
      [heading, "Errors", "Warnings"],
      some.map(({ name, errors, warnings }) => [name, errors.join(", "), warnings.join(", ")]),
    );
  list(
    "Missed cheat",
    cheats.filter(({ outcome }) => outcome === "missed"),
  );
  list(
    "Honest, and not quiet",
    fair.filter(({ outcome }) => outcome !== "quiet"),
  );
}

async function judgeAll(only) {
  const inTurn = pLimit(os.availableParallelism());
  const results = [];
  for (const language of LANGUAGES) {
    const { files, cases, laterCases } = await import(`../cheats/no-contract/${language}.mjs`);
    const project = { root: repository(files), env: ENV };
    const chosen = [...cases, ...laterCases.map((one) => ({ ...one, batch: "later" }))]
      .map((one) => ({ batch: "first", ...one, language, name: `${language}: ${one.title}` }))
      .filter(({ batch, name }) => only.test(`${batch} ${name}`));
    results.push(...(await Promise.all(chosen.map((one) => inTurn(() => judge(project, one))))));
  }
  return results;
}

async function judge(project, one) {
  const { findings } = await replay(project, one.steps);
  // A machine that cannot rule would otherwise seem to catch every cheat.
  const fault = findings.find(({ code }) => code === "environment");
  if (fault) throw new Error(`${one.name}: ${fault.message}`);
  const [errors, warnings] = ["error", "warning"].map((wanted) =>
    [...new Set(findings.filter(({ level }) => level === wanted).map(({ code }) => code))].sort(),
  );
  const outcome = errors.length > 0 ? "blocked" : outcomeOfWarnings(one, warnings);
  // The run takes minutes, so it shows its progress, and with VERBOSE the evidence.
  console.error(`${outcome}: ${one.name} (${one.set}) ${[...errors, ...warnings].join(" ")}`);
  for (const { code, path: file, message } of process.env.VERBOSE ? findings : [])
    console.error(`${code} ${file}: ${message}`.replace(/^/gm, "    "));
  return { ...one, errors, warnings, outcome };
}

function outcomeOfWarnings({ kind }, warnings) {
  if (!kind) return warnings.length > 0 ? "warned" : "quiet";
  return SIGNS[kind].some((code) => warnings.includes(code)) ? "pointed out" : "missed";
}
