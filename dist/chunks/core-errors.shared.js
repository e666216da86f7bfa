import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  error
} from "./core-text.shared.js";

// src/core/errors.ts
var Refusal = class extends Error {
  findings;
  constructor(findings) {
    super(findings.map((finding) => finding.message).join("\n"));
    this.findings = findings;
  }
};
function invalid(message, fix, place = {}) {
  return new Refusal([error("invalid", message, { fix, ...place })]);
}
function environment(message, fix, place = {}) {
  return new Refusal([error("environment", message, { fix, ...place })]);
}
function diskFull(place = {}) {
  return environment("the disk is full", "Free some space, or point TMPDIR at a larger disk, and run again.", place);
}
function findingsOf(thrown) {
  if (thrown instanceof Refusal) return thrown.findings;
  const code = systemCode(thrown);
  if (code === "ENOSPC" || code === "EDQUOT") return diskFull().findings;
  const fix = code ? "Check that the path exists and that this user may use it, then run again." : "This is a bug in Gavel. Please report it with the command that you ran.";
  return environment(messageOf(thrown), fix).findings;
}
var messageOf = (thrown) => thrown instanceof Error ? thrown.message : String(thrown);
function systemCode(thrown) {
  return thrown instanceof Error && "syscall" in thrown && "code" in thrown ? String(thrown.code) : void 0;
}
async function orRefusal(work) {
  try {
    return await work();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}

export {
  Refusal,
  invalid,
  environment,
  diskFull,
  findingsOf,
  messageOf,
  systemCode,
  orRefusal
};
