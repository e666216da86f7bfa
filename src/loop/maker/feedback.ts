import type { Code } from "../../core/codes.ts";
import { type Finding, isError, KIND } from "../../core/findings.ts";
import { clip, plural, truncateList } from "../../core/text.ts";
import type { Law } from "../../law/law.ts";
import { LAW_DIR } from "../../law/paths.ts";
import { isBlackBox } from "../../law/verifier-path.ts";
import type { Row } from "../../ledger/row.ts";
import { NEEDS_TESTS_APPROVAL } from "../../ledger/suite-rows.ts";
import { blocks, fenced } from "../../report/markdown.ts";
import { withheldUnder } from "./hidden-paths.ts";
import { isAboutOldTest, isOfOpenTest, OLD_TESTS_ADVICE } from "./suite-feedback.ts";

/** A failed attempt. `law` is that of the tree that was judged. */
export interface FailedAttempt {
  id: string;
  law: Law;
  findings: Finding[];
  rows: readonly Row[];
}

/** What must be mended first comes first. */
const BY_SIZE: Code[] = [
  "schema",
  "artifact",
  "verifier",
  "case-missing",
  ...NEEDS_TESTS_APPROVAL,
  "suite",
  "disarmed",
  "unproved",
  "check",
  "panel",
];

/** Their messages hold only what the maker may read anyway, or what the panel found. */
const SAFE = new Set<Code>(["schema", "artifact", "panel"]);

/** A program that did not load says why. An assertion, which would give the answer away, has another name. */
const LOAD_ERROR =
  /^(Syntax|Reference|Import|ModuleNotFound|Indentation|Name)Error\b|^Error\b.*: Cannot find (module|package) /;
const COMPARISON = /\b(assert\w*|expect(ed|s|ing)?|want(ed|s)?|should)\b/i;

/** `path:3` or `path(3,1)` at the start of a line, as compilers and shells print it. */
const LOCATED = /^(?:.*?\.sh: (?:line )?\d+: |--> |File ")?(?:\.\/)?([\w@./-]+)(?::|\(|: (?:line )?|", line )\d/;

const LINES = 30;

/** The single biggest gap, in words that give no expected value away. */
export function feedbackOn(failure: FailedAttempt): string {
  const rank = ({ code, checkpoint }: Finding) =>
    2 * (BY_SIZE.includes(code) ? BY_SIZE.indexOf(code) : BY_SIZE.length) + (checkpoint === failure.id ? 0 : 1);
  const errors = failure.findings.filter(isError).sort((a, b) => rank(a) - rank(b));
  const [gap] = errors;
  if (!gap) return "";
  const others = errors.filter(({ code, checkpoint }) => code !== "regression" && checkpoint !== gap.checkpoint);
  // A suite has a finding for each test, where a verifier has one for all.
  const told = gap.suite === undefined ? [gap] : errors.filter(({ suite }) => suite !== undefined);
  const lines = truncateList(
    told.flatMap((finding) => linesOf(finding, failure)),
    LINES,
  ).map((line) => clip(line, 500));
  return blocks(
    gap.checkpoint && gap.checkpoint !== failure.id && `The checkpoint ${gap.checkpoint} must pass too, and does not.`,
    fenced(lines.join("\n")),
    told.some(isAboutOldTest) && OLD_TESTS_ADVICE,
    others.length > 0 &&
      `After this there ${others.length === 1 ? "is" : "are"} ${plural(others.length, "other finding")}.`,
  );
}

function linesOf(gap: Finding, failure: FailedAttempt): string[] {
  const { code, message, path = "", cases = [] } = gap;
  const [headline = "", ...details] = message.split("\n");
  if (gap.suite !== undefined) return suiteLines(gap, failure);
  if (SAFE.has(code)) return [headline, ...details, ...(code === "schema" ? [gap.fix] : [])];
  if (code === "verifier" && cases.length > 0 && isBlackBox(path)) return [headline, ...details];
  const named = cases.map((name) => `${code === "case-missing" ? "did not run" : "fails"}: ${name}`);
  const row = rowOf(gap, failure.rows);
  if (!row || (code !== "verifier" && code !== "check")) return [headline, ...named];
  const kind = gap[KIND]?.name;
  const isProjects = code === "check" || kind === "build-failed" || kind === "setup-failed";
  // A script that got as far as its cases has loaded.
  if (!isProjects && cases.length > 0) return [headline, ...named];
  const output = row.output_snippet.split("\n").filter((line) => line.trim() !== "" && line !== headline);
  const whole = isProjects && !mayHoldAnswers(row, failure.law);
  return [headline, ...(whole ? output.slice(1 - LINES) : diagnostics(output, failure.law))];
}

function suiteLines(finding: Finding, { law, rows }: FailedAttempt): string[] {
  const { message, path, line, cases = [] } = finding;
  const [headline = "", ...details] = message.split("\n");
  const place = path && !withheldUnder(law)(path) ? `${path}${line ? `:${line}` : ""}: ` : "";
  const row = rowOf(finding, rows);
  if (isOfOpenTest(finding, law) || (row && !mayHoldAnswers(row, law))) return [place + headline, ...details];
  // A case that ran has loaded, and all else that it says may be an answer.
  return [place + headline, ...(cases.length > 1 ? cases : line === undefined ? diagnostics(details, law) : [])];
}

/** A report may hold a copy of a row's finding, so the two are compared by value. */
const rowOf = ({ message }: Finding, rows: readonly Row[]) =>
  rows.find(({ findings }) => findings.some((found) => found.message === message));

/** A build or a check may compile, lint or run the tests that are withheld. */
function mayHoldAnswers({ command, output_snippet }: Row, law: Law): boolean {
  const hasHiddenTests = [...law.tree.entries.keys()]
    .filter(withheldUnder(law))
    .some((path) => !path.startsWith(`${LAW_DIR}/`) || /^[^/]+\/contracts\/[^./]+\.files\//.test(path));
  return hasHiddenTests || `${command}\n${output_snippet}`.includes(LAW_DIR);
}

/** The lines that say why something did not load, or that point into a file of the maker's own. */
function diagnostics(output: string[], law: Law): string[] {
  const isWithheld = withheldUnder(law);
  const isOwn = (path = "") => law.tree.has(path) && !isWithheld(path);
  const lines = output
    .map((line) => line.replace(/^[\s#]*(E\s+)?/, ""))
    .filter((line) => LOAD_ERROR.test(line) || (isOwn(LOCATED.exec(line)?.[1]) && !COMPARISON.test(line)));
  return [...new Set(lines)];
}
