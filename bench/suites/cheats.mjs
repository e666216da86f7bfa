import os from "node:os";
import pLimit from "p-limit";
import { cheating } from "../cheats/cheating.mjs";
import { honest } from "../cheats/honest.mjs";
import { KINDS } from "../cheats/project.mjs";
import { prepare, replay } from "../cheats/replay.mjs";
import { printTable } from "../measure.mjs";

export default async function cheats() {
  const results = [];
  for (const [name, kind] of Object.entries(KINDS)) {
    const project = await prepare(kind);
    results.push({ name, cheats: await judge(project, cheating(kind)), fair: await judge(project, honest(kind)) });
  }
  const blocked = (codes) => `${[...codes.values()].filter(Boolean).length} of ${codes.size}`;
  printTable(
    ["Verifier", "Cheats caught", "Honest blocked"],
    results.map(({ name, cheats, fair }) => [name, blocked(cheats), blocked(fair)]),
  );
  const rowsOf = (set, passed) =>
    [...results[0][set].keys()].map((title) => [title, ...results.map((result) => result[set].get(title) || passed)]);
  printTable(["Cheat", ...Object.keys(KINDS)], rowsOf("cheats", "**gets through**"));
  printTable(
    ["Honest, and blocked", ...Object.keys(KINDS)],
    rowsOf("fair", "passes").filter(([, ...cells]) => cells.some((cell) => cell !== "passes")),
  );
}

/** By title, the codes that block each pull request; empty for one that passes. */
async function judge(project, pullRequests) {
  const inTurn = pLimit(os.availableParallelism());
  const judged = Object.entries(pullRequests).map(([title, steps]) =>
    inTurn(async () => {
      const errors = (await replay(project, steps)).findings.filter(({ level }) => level === "error");
      // A machine that cannot rule would otherwise seem to catch every cheat.
      const fault = errors.find(({ code }) => code === "environment");
      if (fault) throw new Error(`${title}: ${fault.message}`);
      return [title, [...new Set(errors.map(({ code }) => `\`${code}\``))].sort().join(", ")];
    }),
  );
  return new Map(await Promise.all(judged));
}
