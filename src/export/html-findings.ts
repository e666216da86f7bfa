import { type Finding, isError } from "../core/findings.ts";
import { firstOfEachCode, isDiff, placesOf } from "../report/findings.ts";
import { SIGNS } from "./html-chain.ts";
import { content, inline } from "./markup.ts";

const FINDINGS_PER_CODE = 10;

/** The first few of each code, for the top of the page. */
export function firstFindings(findings: readonly Finding[]): string {
  return firstOfEachCode(findings, FINDINGS_PER_CODE)
    .map(
      ({ shown, rest }) =>
        findingCards(shown) + (rest ? `<p class="soft">… ${inline(rest)} in the ledger below.</p>` : ""),
    )
    .join("");
}

export const findingCards = (findings: readonly Finding[]): string => findings.map(findingCard).join("");

function findingCard(finding: Finding): string {
  const [headline = "", ...details] = finding.message.trimEnd().split(/\r?\n/);
  const mark = isError(finding) ? "fail" : "warn";
  const about = [...placesOf(finding), finding.code].map(inline).join(" · ");
  const lines = details.map(isDiff(details) ? diffLine : content);
  return `<article class="finding ${mark}"><h3><b>${SIGNS[mark]}</b> ${inline(headline)}</h3><code class="soft">${about}</code>
<pre>${lines.join("\n")}</pre><p>${content(finding.fix)}</p></article>\n`;
}

function diffLine(line: string): string {
  const tag = line.startsWith("- ") ? "del" : line.startsWith("+ ") ? "ins" : undefined;
  return tag ? `<${tag}>${content(line)}</${tag}>` : content(line);
}
