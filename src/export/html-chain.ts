import { clip } from "../core/text.ts";
import type { Report } from "../ledger/verdict.ts";
import { inline } from "./markup.ts";

type Checkpoint = Report["checkpoints"][number];

export const SIGNS = { pass: "✓", fail: "✗", warn: "!", pending: "○" };

const BOX = { width: 168, height: 36 };
const STEP = { x: 216, y: 50 };

/** The checkpoints as a picture, each to the right of those that it needs. */
export function chainPicture(checkpoints: Checkpoint[]): string {
  const places = layOut(checkpoints);
  const edges = checkpoints.flatMap(({ id, needs }) =>
    needs.flatMap((need) => {
      const [from, to] = [places.get(need), places.get(id)];
      if (!from || !to) return [];
      const [x, y, endY] = [from.x + BOX.width, from.y + BOX.height / 2, to.y + BOX.height / 2];
      return `<path d="M${x} ${y}C${x + 24} ${y} ${to.x - 24} ${endY} ${to.x} ${endY}m-6 -4l6 4l-6 4"/>`;
    }),
  );
  const nodes = checkpoints.map(({ id, status, deliverable }) => {
    const { x, y } = places.get(id) as Place;
    return `<g class="${status}" transform="translate(${x} ${y})"><title>${inline(`${id}: ${deliverable}`)}</title>
<rect width="${BOX.width}" height="${BOX.height}" rx="8"/>
<text x="12" y="23"><tspan>${SIGNS[status]}</tspan> ${inline(clip(id, 18))}</text></g>`;
  });
  const furthest = (axis: keyof Place) => [...places.values()].reduce((most, place) => Math.max(most, place[axis]), 0);
  const size = `width="${furthest("x") + BOX.width + 1}" height="${furthest("y") + BOX.height + 1}"`;
  return `<svg role="img" aria-label="The checkpoints and what each needs" ${size}>${[...edges, ...nodes].join("\n")}</svg>`;
}

interface Place {
  x: number;
  y: number;
}

/** A column at a time, of those whose prerequisites have their places. */
function layOut(checkpoints: Checkpoint[]): Map<string, Place> {
  const places = new Map<string, Place>();
  for (let waiting = checkpoints, column = 0; waiting.length > 0; column++) {
    const unplaced = new Set(waiting.map(({ id }) => id));
    const ready = waiting.filter(({ needs }) => !needs.some((need) => unplaced.has(need)));
    // Only a forged ledger has a circle.
    for (const [row, { id }] of (ready.length > 0 ? ready : waiting).entries()) {
      places.set(id, { x: 1 + column * STEP.x, y: 1 + row * STEP.y });
    }
    waiting = waiting.filter(({ id }) => !places.has(id));
  }
  return places;
}
