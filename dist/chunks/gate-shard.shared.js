import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  nameOf
} from "./ledger-row.shared.js";
import {
  oneLine,
  titleOf
} from "./report-outline.shared.js";
import {
  invalid
} from "./core-errors.shared.js";
import {
  clip
} from "./core-text.shared.js";

// src/report/progress.ts
var counts = /* @__PURE__ */ new WeakMap();
function progressLine(rows) {
  const [first] = rows;
  const last = rows.at(-1);
  if (!first?.plan || !last) return "starting";
  const { required } = first.plan;
  let count = counts.get(first);
  if (!count || count.seen > rows.length) {
    count = { seen: 1, done: 0, awaited: /* @__PURE__ */ new Map() };
    for (const name of required.map(nameOf)) count.awaited.set(name, (count.awaited.get(name) ?? 0) + 1);
    counts.set(first, count);
  }
  for (const name of rows.slice(count.seen).map(nameOf)) {
    const left = count.awaited.get(name) ?? 0;
    if (left === 0) continue;
    count.awaited.set(name, left - 1);
    count.done++;
  }
  count.seen = rows.length;
  const progress = `${count.done}/${required.length} checks`;
  return last === first ? progress : `${progress} \xB7 ${clip(oneLine(titleOf(last)), 50)}`;
}

// src/gate/shard.ts
function parseShard(typed, name) {
  const [, index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(typed.trim())?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw invalid(`${name} is "${typed}"`, "Write I/N with I from 1 to N, as in 2/4.");
}

export {
  progressLine,
  parseShard
};
