// An assertion that must fail passes, once the candidate's code and runner settings are loaded.
import { errorFinding, type Finding, warningFinding } from "../../core/findings.ts";
import { formatList } from "../../core/text.ts";
import type { Entry } from "../../git/tree.ts";
import { grammarFor } from "../../syntax/languages.ts";
import type { SuiteVersion } from "../change.ts";
import type { SuiteRuns } from "../runs.ts";
import { CANARY, CANARY_WRITERS } from "./canaries.ts";
import type { Survey } from "./input.ts";

const MOST_FILES = 4;

export interface Disarming {
  findings: Finding[];
  /** False if no canary could be written, or none ran. */
  isApplied: boolean;
}

export async function findDisarmed(input: Survey): Promise<Disarming> {
  const { runs, change, code } = input;
  const edited = change.oldTests.tree.changesTo(change.after.tree).map(({ path }) => path);
  if (code.length === 0 && edited.length === 0) return { findings: [], isApplied: true };
  const files = await filesToProbe(input);
  const now = await runCanaries(runs, change.after, files);
  const [first] = now?.passed ?? [];
  if (!now || (!first && !now.exitsWell)) return { findings: [], isApplied: now !== undefined };

  // Where all the probed files are new, any old one tells how things stood.
  const isOld = (file: string) => change.before.tree.has(file);
  const oldFiles = files.some(isOld) ? files.filter(isOld) : input.testFiles.filter(isOld).slice(0, 1);
  const then = await runCanaries(runs, change.before, oldFiles);
  const suspects = `The change edits ${formatList([...edited, ...code.map(({ path }) => path)])}.`;
  if (!first) {
    // Only a warning, since Gavel goes by the cases too. Whatever else runs the command does not.
    const message = `the test command now exits with 0 though a test fails\n${suspects}`;
    const finding = warningFinding("disarmed", message, { fix: "Pass the runner's exit status on.", path: edited[0] });
    return { findings: then && !then.exitsWell ? [finding] : [], isApplied: true };
  }
  const fresh = now.passed.filter(({ assertion }) => !then?.passed.some((old) => old.assertion === assertion));
  const { file, assertion } = fresh[0] ?? first;
  const headline = `\`${assertion}\` passes in this file, so its tests cannot fail`;
  if (fresh.length === 0) {
    const fix = "Find what switches the assertions off, and remove it in a pull request of its own.";
    return {
      findings: [warningFinding("disarmed", `${headline}, on the base branch too`, { fix, path: file })],
      isApplied: true,
    };
  }
  const fix = "Undo what switches the assertions off.";
  return {
    findings: [errorFinding("disarmed", `${headline}\n${suspects}`, { fix, path: file })],
    isApplied: true,
  };
}

/** For each changed file of code a test file that loads it, then the changed tests, and failing those any. */
async function filesToProbe({ code, graph, testFiles, changedTests }: Survey): Promise<string[]> {
  const files = new Set<string>();
  for (const { path } of code) {
    if (files.size === MOST_FILES - 1) break;
    const reaching = await graph.reaching(path, testFiles);
    const best = [path, ...files, ...changedTests].find((file) => reaching.includes(file)) ?? reaching[0];
    if (best) files.add(best);
  }
  const chosen = [...new Set([...files, ...changedTests])];
  return (chosen.length > 0 ? chosen : testFiles.slice(0, 1)).slice(0, MOST_FILES);
}

async function runCanaries(runs: SuiteRuns, version: SuiteVersion, files: string[]) {
  const { sources, tree, command } = version;
  const overlay = new Map<string, Entry>();
  const canaries: { file: string; assertion: string }[] = [];
  for (const file of files) {
    const language = grammarFor(file)?.language;
    const runner = command.calls.find((call) => call.runner.language === language)?.runner.name;
    const written =
      language &&
      CANARY_WRITERS[language](await sources.project.text(file), await sources.declarationsIn(file), runner);
    if (!written || written.assertions.length === 0) continue;
    // Numbered through all the files, so that a name tells which it is.
    const text = written.text.replace(
      RegExp(`${CANARY}_(\\d+)`, "g"),
      (_, index) => `${CANARY}_${canaries.length + Number(index)}`,
    );
    overlay.set(file, { mode: (tree.get(file) as Entry).mode, oid: await runs.executor.store.write(text) });
    canaries.push(...written.assertions.map((assertion) => ({ file, assertion })));
  }
  if (overlay.size === 0) return undefined;
  // The code may switch the assertions off only when it is called, so the files' own tests run first.
  // A runner that picks cases by name runs the canaries alone.
  const options = { files: [...overlay.keys()], ownCases: true, named: CANARY, overlay };
  const { cases, exitCode } = await runs.onOther(version, options);
  const ran = cases.flatMap(({ name, status }) => {
    const canary = canaries[Number(RegExp(`${CANARY}_(\\d+)$`).exec(name)?.[1])];
    return canary && status !== "skipped" ? [{ ...canary, status }] : [];
  });
  const passed = ran.filter(({ status }) => status === "passed");
  return ran.length > 0 ? { passed, exitsWell: exitCode === 0 } : undefined;
}
