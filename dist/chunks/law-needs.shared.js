import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  AMENDMENTS_DIR,
  conform,
  flag,
  object,
  prefault,
  text
} from "./law-config.shared.js";
import {
  parseYaml
} from "./law-yaml.shared.js";
import {
  invalid
} from "./core-errors.shared.js";

// src/law/amendment.ts
var RETIRED = "retired";
var frontMatter = object(
  { checkpoint: text(), from: text(), to: text(), reopened: prefault(flag(), false) },
  "must hold keys and values"
);
var isAmendmentPath = (path) => path.startsWith(`${AMENDMENTS_DIR}/`) && path.endsWith(".md");
function parseAmendment({ path, text: text2 }) {
  const [, head, body = ""] = /^(---\s*?\n[\s\S]*?\n)---[^\S\n]*(?:\n([\s\S]*))?$/.exec(text2) ?? [];
  if (!head)
    throw invalid("the amendment has no front matter", "Write amendments with `gavel amend`.", { path, line: 1 });
  return { ...conform(parseYaml({ path, text: head }), frontMatter), reason: body.replaceAll("\r\n", "\n").trim() };
}
function formatAmendment({ checkpoint, from, to, reopened, reason }) {
  const id = /^[a-z]/i.test(checkpoint) && !/^(true|false|null)$/i.test(checkpoint) ? checkpoint : `"${checkpoint}"`;
  const keys = [`checkpoint: ${id}`, `from: ${from}`, `to: ${to}`, ...reopened ? ["reopened: true"] : []];
  return `---
${keys.join("\n")}
---

${reason.trim()}
`;
}
var FILLER = new Set(
  `a amend amended amendment asdf bar because change changed changes contract difficult fill fix fixed fixme foo goes hard here i in
  insert ipsum is it just later lorem me minor misc n na needed no none null ok placeholder please reason reasons see spec stuff tba tbc tbd test
  testing tests the this to todo too undefined update updated updates was why wip work wrong your`.split(/\s+/)
);
function isPlaceholder(reason) {
  const words = reason.toLowerCase().replace(/<[^>]*>/g, " ").match(/[\p{L}\p{M}]+/gu) ?? [];
  const substance = words.filter((word) => !FILLER.has(word)).join("");
  return new Set(substance).size < 4;
}

// src/law/needs.ts
function prerequisitesOf(config, ids) {
  return reachable(ids, (id) => config.checkpoints.get(id)?.needs ?? []);
}
function dependentsOf(config, id) {
  const all = [...config.checkpoints.values()];
  return reachable(
    [id],
    (needed) => all.filter(({ needs }) => needs.includes(needed)).map((dependent) => dependent.id)
  );
}
function inOrderOfNeeds(config) {
  const ordered = /* @__PURE__ */ new Set();
  const place = (id) => {
    if (ordered.has(id)) return;
    for (const need of config.checkpoints.get(id)?.needs ?? []) place(need);
    ordered.add(id);
  };
  for (const id of config.checkpoints.keys()) place(id);
  return [...ordered];
}
function reachable(starts, next) {
  const found = new Set([...starts].flatMap(next));
  for (const item of found) for (const further of next(item)) found.add(further);
  return found;
}

export {
  RETIRED,
  isAmendmentPath,
  parseAmendment,
  formatAmendment,
  isPlaceholder,
  prerequisitesOf,
  dependentsOf,
  inOrderOfNeeds,
  reachable
};
