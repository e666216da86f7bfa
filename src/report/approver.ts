import { clip, formatList } from "../core/text.ts";
import type { LawSummary, Row } from "../ledger/row.ts";
import type { Report } from "../ledger/verdict.ts";
import { APPROVAL_SUBJECTS } from "./decision.ts";
import { type Detail, leftOut } from "./detail.ts";
import { blocks, code, fenced, prose } from "./markdown.ts";
import { awaitedDigests, proofNote, unprovenCases } from "./outline.ts";

/** What a person must know before they approve a change of the law, or drift. */
export function approverSection(report: Report, rows: readonly Row[], detail: Detail): string | undefined {
  const laws = rows.flatMap(({ law }) => (law && law.files.length + law.contracts.length > 0 ? [law] : []));
  const digests = [
    ...awaitedDigests(report).map(
      ({ kind, digest }) => `- Awaiting approval: ${APPROVAL_SUBJECTS[kind]}, with the digest ${code(digest)}`,
    ),
    ...report.approvals
      .slice(0, detail.items)
      .map(
        ({ kind, digest, by }) =>
          `- Approved by ${code(by)}: ${APPROVAL_SUBJECTS[kind]}, with the digest ${code(digest)}`,
      ),
  ];
  if (laws.length === 0 && digests.length === 0) return undefined;
  const contracts = laws.flatMap((law) => law.contracts);
  const settings = [...new Set(laws.flatMap((law) => law.settings))];
  const files = laws.flatMap((law) => law.files);
  return blocks(
    "### For the approver",
    laws.some((law) => law.with_work) &&
      "> [!WARNING]\n> This pull request changes both the work and the settings or contracts that judge it, which may have been fitted to the work. " +
        "Read the change to them first, and by itself.",
    digests.join("\n"),
    ...contracts.slice(0, detail.items).map((contract) => contractBlock(contract, report, rows, detail)),
    leftOut(contracts.length, detail.items, "changed contract"),
    settings.length > 0 && `**Changed settings:** ${formatList(settings.map(code), detail.items)}`,
    files.length > 0 && "**Changed settings, contracts and protected files:**",
    files
      .slice(0, detail.items)
      .map(({ path, change }) => `- ${code(clip(path, detail.text))} ${change}`)
      .join("\n"),
    leftOut(files.length, detail.items, "file"),
  );
}

function contractBlock(
  { checkpoint, change, from, to, reasons }: LawSummary["contracts"][number],
  report: Report,
  rows: readonly Row[],
  detail: Detail,
): string {
  const hashes = [from, to].flatMap((hash) => (hash ? [code(hash.replace("sha256:", "").slice(0, 12))] : []));
  const own = rows.filter((row) => row.checkpoint === checkpoint);
  const proof = proofNote(own);
  const weakened = report.findings.filter((found) => found.code === "weakened" && found.checkpoint === checkpoint);
  const quoted = (texts: string[]) => fenced(clip(texts.join("\n\n"), detail.text));
  return blocks(
    `#### ${code(checkpoint)} is ${change}${hashes.length > 0 ? ` (${hashes.join(" → ")})` : ""}`,
    reasons.length > 0 && blocks("**Reason:**", quoted(reasons)),
    reasons.length === 0 && change !== "frozen" && "**Reason:** none is given.",
    change !== "retired" && `**Proof:** ${prose(proof) || "not part of this run"}.`,
    ...unprovenCases(own).map(({ cases }) =>
      blocks("**No run has passed these cases yet:**", quoted([cases.join("\n")])),
    ),
    weakened.length > 0 && blocks("**Weakened:**", quoted(weakened.map(({ message }) => message))),
  );
}
