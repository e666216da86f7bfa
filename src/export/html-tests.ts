import { truncateList } from "../core/text.ts";
import type { Report } from "../ledger/verdict.ts";
import { testNews } from "../report/tests.ts";
import { inline } from "./markup.ts";

const MOST_NAMES = 30;

/** What a change did to the suites' tests, besides its findings. */
export function testsSection(report: Report | undefined): string {
  const news = report ? testNews(report) : [];
  if (news.length === 0) return "";
  const pairs = news.map(({ word, meaning, items }) => {
    const names = truncateList(items, MOST_NAMES).map(inline).join("<br>");
    return `<dt title="${inline(meaning)}">${items.length} ${word}</dt><dd>${names}</dd>`;
  });
  return `<h2>Tests</h2><div class="card"><dl>${pairs.join("")}</dl></div>\n`;
}
