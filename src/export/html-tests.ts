import { truncateList } from "../core/text.ts";
import type { Row } from "../ledger/row.ts";
import type { Report } from "../ledger/verdict.ts";
import { outline } from "../report/outline.ts";
import { testFindings, testNews } from "../report/tests.ts";
import { SIGNS } from "./html-chain.ts";
import { firstFindings } from "./html-findings.ts";
import { inline } from "./markup.ts";

const MOST_NAMES = 30;

/** What a change did to the suites' tests: a line for each suite, the findings, and then what needs no decision. */
export function whatHappenedToTests(report: Report, rows: readonly Row[]): string {
  const suites = outline(report, rows).suites.map(
    ({ mark, name, note }) =>
      `<p class="suite ${mark}"><b>${SIGNS[mark]}</b> <code>${inline(name)}</code> ${inline(note)}</p>`,
  );
  const news = testNews(report).map(({ word, meaning, items }) => {
    const names = truncateList(items, MOST_NAMES).map((item) => `<li>${inline(item)}</li>`);
    return `<h3>${items.length} ${word} <span class="soft">(${meaning})</span></h3><ul>${names.join("")}</ul>`;
  });
  const newsCard = news.length > 0 ? `<div class="card news">${news.join("")}</div>` : "";
  return suites.join("") + firstFindings(testFindings(report)) + newsCard;
}
