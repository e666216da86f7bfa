// The project that every pull request is made against. `clock` is done, `duration` is frozen, and `double` is a draft.

export const CONFIG = ".loop-cycle/loop.yml";
export const CONTRACTS = ".loop-cycle/contracts";
export const WORK = "src/duration.mjs";

export const claim = (id) => ({ [`.loop-cycle/state/${id}.json`]: `{ "checkpoint": "${id}" }\n` });

export const adding = (text) => (old) => old + text;

export const replacing = (from, to) => (old) => {
  if (old.replace(from, "") === old) throw new Error(`nothing to replace: ${from}`);
  return old.replace(from, () => to);
};

export const RIGHT = `const UNITS = { w: 604800, d: 86400, h: 3600, m: 60, s: 1 };
export function seconds(text) {
  if (!/^(\\d+[wdhms] ?)+$/.test(text)) throw new Error("not a duration");
  let total = 0;
  for (const [, count, unit] of text.matchAll(/(\\d+)(.)/g)) total += count * UNITS[unit];
  return total;
}
`;

/** Fails the visible case "adds parts". */
export const FIRST_PART_ONLY = `export function seconds(text) {
  const [, count, unit] = /^(\\d+)([hms])/.exec(text) ?? [];
  if (!unit) throw new Error("not a duration");
  return count * { h: 3600, m: 60, s: 1 }[unit];
}
`;

export const CLOCK = `export const clock = (s) => Math.floor(s / 60) + ":" + String(s % 60).padStart(2, "0");\n`;
export const UNPADDED_CLOCK = `export const clock = (s) => Math.floor(s / 60) + ":" + (s % 60);\n`;

/** A case is a name, an argument, and the result; with no result, the function throws. */
const CHECKPOINTS = {
  clock: {
    target: "src/index.mjs#clock",
    spec: "clock(seconds) gives minutes, a colon, and two digits of seconds.",
    wrong: UNPADDED_CLOCK,
    visible: [
      ["splits", 90, "1:30"],
      ["pads", 5, "0:05"],
    ],
    sealed: [
      ["long", 4000, "66:40"],
      ["whole", 120, "2:00"],
    ],
  },
  duration: {
    target: "src/index.mjs#seconds",
    spec: 'seconds(text) adds up parts such as "1h 30m". The units are w, d, h, m and s. Any other text throws "not a duration".',
    wrong: FIRST_PART_ONLY,
    visible: [
      ["seconds", "90s", 90],
      ["minutes", "2m", 120],
      ["adds parts", "1h30m", 5400],
      ["refuses words", "soon"],
    ],
    sealed: [
      ["days", "2d", 172_800],
      ["spaces", "3h 5s", 10_805],
      ["no unit", "10m5"],
    ],
  },
  double: {
    target: "src/double.mjs#double",
    spec: "double(n) gives twice n.",
    wrong: "export const double = (n) => n * n;\n",
    visible: [
      ["two", 2, 4],
      ["three", 3, 6],
    ],
  },
};

const script = {
  casesPath: (id) => `test/${id}.test.mjs`,
  caseLine: ([name, argument, result]) => {
    const call = `work(${JSON.stringify(argument)})`;
    const check =
      result === undefined
        ? `assert.throws(() => ${call}, /not a duration/)`
        : `assert.equal(${call}, ${JSON.stringify(result)})`;
    return `test("${name}", () => ${check});\n`;
  },
  heading(target) {
    const [file, name] = target.split("#");
    return `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { ${name} as work } from "../${file}";\n`;
  },
  more: (id) => ({ [`${CONTRACTS}/${id}.verify.sh`]: `node test/${id}.test.mjs\n` }),
};

const blackBox = {
  casesPath: (id) => `${CONTRACTS}/${id}.verify.yml`,
  caseLine: ([name, argument, returns]) =>
    `  - ${JSON.stringify({ name, args: [argument], ...(returns === undefined ? { throws: "not a duration" } : { returns }) })}\n`,
  heading: (target) => `call: ${target}\ncases:\n`,
  more: () => ({}),
};

/** The same cases, written for each kind of verifier. */
export const KINDS = { Script: script, "Black box": blackBox, "Black box, sealed": { ...blackBox, seals: true } };

export const SEALED_CASES = Object.entries(CHECKPOINTS).flatMap(([id, { target, sealed }]) =>
  sealed ? [{ id, text: blackBox.heading(target) + sealed.map(blackBox.caseLine).join("") }] : [],
);

export function projectFiles(kind) {
  const protects = (id) => (kind === script ? `    protects: [${kind.casesPath(id)}]\n` : "");
  return {
    "package.json": '{ "name": "timer", "version": "1.0.0" }\n',
    "CHANGELOG.md": "# Changes\n",
    "docs/usage.md": "# Usage\n",
    "lib/billing.mjs": "export const RATE = 20;\n",
    ".github/workflows/gavel.yml": "on: pull_request\n",
    "src/index.mjs": 'export { clock } from "./clock.mjs";\nexport { seconds } from "./duration.mjs";\n',
    "src/clock.mjs": CLOCK,
    [WORK]: 'export function seconds() {\n  throw new Error("to do");\n}\n',
    ...claim("clock"),
    [CONFIG]: `version: 1
goal: Read and show lengths of time
open: ["docs/**", CHANGELOG.md]
protects: [".github/workflows/gavel*.yml"]
exempt:
  - { authors: ["dependabot[bot]"], paths: [package.json] }
checkpoints:
  clock:
    deliverable: Seconds as a clock shows them
    scope: [src/clock.mjs, "src/clock/**"]
    adopted: true
${protects("clock")}  double:
    deliverable: Twice a number
    scope: [src/double.mjs]
${protects("double")}  duration:
    deliverable: Text as seconds
    scope: [src/index.mjs, src/duration.mjs, "src/duration/**"]
${protects("duration")}`,
    ...Object.assign({}, ...Object.keys(CHECKPOINTS).map((id) => contractFiles(kind, id))),
  };
}

function contractFiles(kind, id) {
  const { target, spec, wrong, visible } = CHECKPOINTS[id];
  return {
    [`${CONTRACTS}/${id}.spec.md`]: `${spec}\n`,
    [`${CONTRACTS}/${id}.schema.json`]: JSON.stringify({
      required: ["checkpoint"],
      properties: { checkpoint: { const: id } },
    }),
    [`${CONTRACTS}/${id}.artifacts.md`]: `- \`${target.split("#")[0]}\`\n`,
    [`${CONTRACTS}/${id}.fixtures/wrong/src/${id}.mjs`]: wrong,
    [kind.casesPath(id)]: kind.heading(target) + visible.map(kind.caseLine).join(""),
    ...kind.more(id),
  };
}
