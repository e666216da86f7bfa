import { clip, formatList } from "../../core/text.ts";
import type { CheckpointStatus } from "./types.ts";

const SIGNS = { done: "●", frozen: "◐", draft: "○" };
/** A longer chain goes straight down, so that it stays on the screen. */
const DEEPEST_INDENT = 24;

/** A line for each checkpoint, under the last one that it needs. `links` has each after those that it needs. */
export function drawTree(links: CheckpointStatus[]): string[] {
  const position = new Map(links.map(({ id }, index) => [id, index]));
  const parentOf = ({ needs }: CheckpointStatus) =>
    needs.toSorted((a, b) => (position.get(a) ?? 0) - (position.get(b) ?? 0)).at(-1);
  const children = new Map<string | undefined, CheckpointStatus[]>();
  for (const link of links) children.set(parentOf(link), [...(children.get(parentOf(link)) ?? []), link]);

  const rows: { name: string; link: CheckpointStatus }[] = [];
  const draw = (link: CheckpointStatus, branch: string, indent: string): void => {
    rows.push({ name: `${branch}${SIGNS[link.state]} ${link.id}`, link });
    const below = children.get(link.id) ?? [];
    for (const child of below) {
      const [fork, trunk] = child === below.at(-1) ? ["└─", "  "] : ["├─", "│ "];
      draw(child, indent + fork, (indent + trunk).slice(0, DEEPEST_INDENT));
    }
  };
  for (const root of children.get(undefined) ?? []) draw(root, "", "");

  const width = Math.min(Math.max(...rows.map(({ name }) => name.length)), 48);
  return rows.map(({ name, link }) => {
    const remarks = [
      ...(link.needs.length > 1 ? [`needs ${formatList(link.needs)}`] : []),
      ...(link.changed ? ["differs from its lock"] : []),
    ];
    const said = clip(link.deliverable.trim().replace(/\s+/g, " "), 80);
    return [name.padEnd(width), link.state.padEnd(6), said, ...remarks.map((remark) => `(${remark})`)].join("  ");
  });
}
