import type { Finding } from "../core/findings.ts";
import { oneLine, printable } from "../report/escape.ts";
import { placesOf } from "../report/findings.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** Foreign text as the content of an XML or HTML element. XML has no way to write the last two code units. */
export const content = (text: string): string =>
  printable(text).replace(/[&<>"'\ufffe\uffff]/g, (sign) => ENTITIES[sign] ?? "\ufffd");

/** The same on one line, as in an attribute. */
export const inline = (text: string): string => content(oneLine(text));

/** A titled part of a page, unless it has nothing to show. The body is HTML already. */
export const section = (title: string, body: string): string => body && `<h2>${title}</h2>${body}`;

/** A finding in full, as plain text. */
export function findingText(finding: Finding): string {
  return `${[finding.code, ...placesOf(finding)].join("  ")}  ${finding.message}\n${finding.fix}`;
}
