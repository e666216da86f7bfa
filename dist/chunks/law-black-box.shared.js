import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  _minLength,
  anyText,
  conform,
  list,
  mapping,
  meta,
  nonNegative,
  optional2 as optional,
  positive,
  preset,
  refusalFor,
  required,
  rule,
  text,
  unknown,
  whole
} from "./law-config.shared.js";
import {
  Bare,
  parseYaml
} from "./law-yaml.shared.js";
import {
  messageOf
} from "./core-errors.shared.js";

// src/law/black-box.ts
var pattern = text().check(
  rule((source) => {
    try {
      RegExp(source);
      return void 0;
    } catch (thrown) {
      return { message: messageOf(thrown), fix: "Write a JavaScript regular expression, without the slashes." };
    }
  })
);
var target = text().check(
  rule(
    (value) => value.includes("\\") ? { message: `${value} has a backslash`, fix: "Write / between folders." } : void 0
  ),
  rule(
    (value) => /^.+\.([cm]?[jt]s|py)#[^#\s]+$/.test(value) ? void 0 : {
      message: `cannot call ${value}`,
      fix: "Write a JavaScript or Python file, #, and a function: src/slug.mjs#slug"
    }
  )
);
var caseSchema = mapping({
  name: required(text(), "The case's name in the lock and in reports."),
  run: optional(text(), "A command for this case alone."),
  call: optional(target, "A function for this case alone."),
  args: preset(list(unknown()), [], "The command's arguments as they are typed, or the function's as JSON values."),
  stdin: optional(anyText(), "Standard input."),
  stdout: optional(anyText(), "Standard output, but for line ends and trailing white space."),
  json: optional(unknown(), "Standard output, read as JSON."),
  matches: optional(pattern, "A regular expression that standard output must match."),
  stderr: optional(anyText(), "Text that standard error must hold."),
  exit: optional(whole(0, 255), "The exit status. Default: 0."),
  returns: optional(unknown(), "What the function returns. An iterator becomes a list."),
  throws: optional(unknown(), "Text in the type or message of what the function throws, or true for any error."),
  within: optional(nonNegative(), "How far a number in json or returns may be off."),
  timeout: optional(positive(), "Seconds for this case alone.")
});
var blackBoxSchema = mapping({
  run: optional(text(), 'A shell command. It gets the args of each case as "$@".'),
  call: optional(target, "A JavaScript or Python function, as path#name."),
  timeout: preset(positive(), 60, "Seconds for each case."),
  within: optional(nonNegative(), "How far a number may be off, in every case."),
  cases: required(
    list(caseSchema).check(_minLength(1, "must hold at least one case"), meta({ minItems: 1 })),
    "The cases. They run in this order."
  )
});
function parseBlackBox(source) {
  const file = parseYaml(source);
  const { cases: written, run, call, timeout, within } = conform(file, blackBoxSchema);
  const cases = written.map((one, index) => ({
    ...one.run === void 0 && one.call === void 0 ? { run, call } : {},
    timeout,
    within,
    ...one,
    line: file.lineOf(["cases", index])
  }));
  const faults = cases.flatMap((one, index) => {
    const fault = faultOf(one);
    return fault ? [{ ...fault, message: `the case "${one.name}" ${fault.message}`, path: ["cases", index] }] : [];
  });
  if (faults.length > 0) throw refusalFor(file, faults);
  return cases;
}
function faultOf(one) {
  const given = (...keys) => keys.filter((key) => one[key] !== void 0);
  if (given("run", "call").length !== 1) {
    return { message: "needs either run or call", fix: "Give one of the two, in the case or at the top of the file." };
  }
  const [misplaced] = one.call ? given("stdout", "json", "matches", "stderr", "exit") : given("returns", "throws");
  if (misplaced) {
    const fix = one.call ? "With call, expect returns or throws." : "With run, expect stdout, json, matches, stderr or exit.";
    return { message: `has ${misplaced}, which would not be checked`, fix };
  }
  if (one.call && given("returns", "throws").length !== 1) {
    return { message: "needs either returns or throws", fix: "Say what the function must do." };
  }
  if (one.throws !== void 0 && typeof one.throws !== "string" && !(one.throws instanceof Bare && one.throws.value)) {
    return { message: "has a throws that is neither text nor true", fix: "Give part of the error's type or message." };
  }
  if (one.run && one.args.some((arg) => typeof arg === "string" ? arg.includes("\0") : !(arg instanceof Bare))) {
    return { message: "has an argument that is not text", fix: "Put it in quotes, or pass it as stdin." };
  }
  return void 0;
}

export {
  blackBoxSchema,
  parseBlackBox
};
