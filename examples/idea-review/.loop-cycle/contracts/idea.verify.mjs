// The backstop: is the idea ready to be judged? Whether it is any good is for the panel.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

const FIELDS = ["audience", "problem", "workaround", "solution", "pricing", "riskiest_assumption"];
const HUMAN = ["interview_quote", "letter_of_intent", "payment", "usage", "experiment_result"];
const FILLER = /\b(everyone|everybody|anyone|anybody|tbd|todo|etc|various|somehow)\b/i;

/** The keys of each file, in order. A list stands for the keys of its items. */
const FORMS = {
  worksheet: {
    ...Object.fromEntries(FIELDS.map((field) => [field, "text"])),
    assumptions: [{ id: "text", claim: "text" }],
    experiments: [{ id: "text", assumption: "text", method: "text", pass_when: "text" }],
  },
  evidence: {
    interviews: [{ id: "text", role: "text", notes: "text" }],
    evidence: [{ kind: "text", assumption: "text", source: "text", finding: "text" }],
  },
};

const read = (file) => fs.readFileSync(`idea/${file}`, "utf8");
const load = (name) => JSON.parse(read(`${name}.json`));
const wordsOf = (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
const withId = (items, wanted) => items.find(({ id }) => id === wanted);

function inForm(value, form) {
  if (form === "text") return String(value).replace(/[\s\p{Cf}]+/gu, " ").trim();
  if (Array.isArray(form)) return value.map((item) => inForm(item, form[0]));
  return Object.fromEntries(Object.entries(form).map(([key, part]) => [key, inForm(value[key], part)]));
}

// New bytes get a new sitting. With one way to write a file, a space or a stray key cannot buy one.
for (const [name, form] of Object.entries(FORMS)) {
  test(`${name}.json is in its one form`, () => {
    assert.equal(read(`${name}.json`), `${JSON.stringify(inForm(load(name), form), null, 2)}\n`);
  });
}

test("the versions are numbered from 1", () => {
  const numbers = read("versions.md").match(/^\d+(?=\. \S)/gm) ?? [];
  assert.ok(numbers.length > 0 && numbers.every((number, index) => Number(number) === index + 1));
});

for (const field of FIELDS) {
  test(`${field} is specific`, () => {
    const text = load("worksheet")[field];
    assert.ok(wordsOf(text).size >= 8, "it has under eight different words");
    assert.doesNotMatch(text, FILLER);
    if (field === "pricing") assert.match(text, /\d/);
  });
}

test("the problem differs from the solution", () => {
  const [problem, solution] = ["problem", "solution"].map((field) => wordsOf(load("worksheet")[field]));
  const shared = [...problem].filter((word) => solution.has(word));
  assert.ok(shared.length < 0.6 * Math.min(problem.size, solution.size), `they share: ${shared.join(" ")}`);
});

test("experiments and evidence name their assumptions", () => {
  const { assumptions, experiments } = load("worksheet");
  for (const { assumption } of [...experiments, ...load("evidence").evidence]) {
    assert.ok(withId(assumptions, assumption), `there is no assumption ${assumption}`);
  }
});

test("quotes and results have their sources", () => {
  const { interviews, evidence } = load("evidence");
  const { experiments } = load("worksheet");
  for (const { kind, source, finding } of evidence) {
    if (kind === "interview_quote") assert.ok(withId(interviews, source)?.notes.includes(finding), `not in ${source}`);
    if (kind === "experiment_result") assert.ok(withId(experiments, source), `there is no experiment ${source}`);
  }
});

test("there is human evidence", () => {
  const counts = ({ kind, source, finding }) => HUMAN.includes(kind) && source !== "" && finding !== "";
  assert.ok(load("evidence").evidence.some(counts), `only these count: ${HUMAN.join(", ")}`);
});
