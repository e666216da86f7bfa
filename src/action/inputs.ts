import { getInput } from "@actions/core";
import { invalidError } from "../core/errors.ts";
import type { Secrets } from "../core/secrets.ts";
import { didYouMean } from "../core/text.ts";
import { parseShard } from "../gate/shard.ts";
import type { SandboxMode } from "../workspace/types.ts";

const MODES = ["auto", "check", "gate", "static", "reproduce", "collect", "warm"] as const;

export interface Inputs {
  mode: (typeof MODES)[number];
  /** Only in the modes `check` and `warm`. */
  test?: string;
  /** Fully qualified, or a commit id. */
  protectedRef?: string;
  path: string;
  sandbox: SandboxMode;
  shard?: { index: number; count: number };
  times: number;
  jobs?: number;
}

type Read = (name: string) => string;

/** Each default of action.yml is here too, since an expression may give an input the empty string. */
export function readInputs(eventName: string, read: Read = getInput): Inputs {
  readChoice(read, "enforce", ["true", "false"]);
  const shard = read("shard") === "" ? undefined : parseShard(read("shard"), "the input shard");
  const mode = modeFor(readChoice(read, "mode", MODES), eventName, shard !== undefined);
  const test = read("test") || undefined;
  if (test !== undefined && mode !== "check" && mode !== "warm") {
    throw invalidError(
      `the input test is not used in mode ${mode}`,
      "Set mode to check, or name the command under `suites` in loop.yml.",
    );
  }
  return {
    mode,
    test,
    protectedRef: qualify(read("protected-ref")),
    path: read("path") || ".",
    sandbox: readChoice(read, "sandbox", ["auto", "required", "off"]),
    shard,
    times: readCount("times", read("times") || "2"),
    jobs: read("jobs") === "" ? undefined : readCount("jobs", read("jobs")),
  };
}

// These are never refused, since they also decide how a refusal is reported.
export const readEnforce = (): boolean => getInput("enforce").toLowerCase() !== "false";
export const isCheck = (): boolean => getInput("mode").toLowerCase() === "check";
export const isWarm = (): boolean => getInput("mode").toLowerCase() === "warm";
export const isShard = (): boolean => getInput("shard") !== "";

/** Reads a secret input and takes it out of the environment, so that no child process inherits it. */
export function takeSecret(name: "token" | "seal-key" | "judge-key", secrets: Secrets): string | undefined {
  const value = getInput(name) || undefined;
  secrets.add(value);
  delete process.env[`INPUT_${name.toUpperCase()}`];
  return value;
}

function readCount(name: string, typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw invalidError(`the input ${name} is "${typed}"`, "Give a whole number, 1 or more.");
}

/** The first choice is the default. */
function readChoice<const T extends string>(read: Read, name: string, choices: readonly [T, ...T[]]): T {
  const typed = read(name);
  const choice = typed === "" ? choices[0] : choices.find((word) => word === typed.toLowerCase());
  if (choice) return choice;
  throw invalidError(
    `the input ${name} is "${typed}"`,
    `${didYouMean(typed, choices)}Use one of: ${choices.join(", ")}.`,
  );
}

/** `auto` remains only where it depends on whether the commit is on the protected ref. */
function modeFor(mode: Inputs["mode"], eventName: string, sharded: boolean): Inputs["mode"] {
  if (eventName === "pull_request_target") {
    if (mode === "auto") return modeFor("static", eventName, sharded);
    if (mode !== "static") {
      throw invalidError(
        `mode ${mode} is not allowed on pull_request_target, where the pull request's code could reach the secrets`,
        mode === "check"
          ? "Run mode check on pull_request."
          : "Use mode static there, and run the whole gate on pull_request.",
      );
    }
  }
  if (!sharded || mode === "auto" || mode === "gate") return mode;
  throw invalidError(`mode ${mode} cannot be sharded`, "Remove the input shard from this step.");
}

/** A short name is always a branch, since anyone who may push can make a tag of that name. */
function qualify(typed: string): string | undefined {
  if (typed === "") return undefined;
  if (/[\p{Cc} ~^:?*[\\]|\.\.|@\{|^[-+/]|\/$/u.test(typed)) {
    throw invalidError(`the input protected-ref is "${typed}", which names no ref`, "Name a branch, such as main.");
  }
  const branch = typed.replace(/^(refs\/remotes\/)?origin\//, "");
  return branch === typed && /^(refs\/.+|[0-9a-f]{40}|[0-9a-f]{64})$/.test(typed) ? typed : `refs/heads/${branch}`;
}
