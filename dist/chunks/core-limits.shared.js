import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/core/limits.ts
var MB = 1024 * 1024;
var LIMITS = {
  /** A state, config or contract file that Gavel parses. */
  fileBytes: 10 * MB,
  nesting: 100,
  globExpansions: 1e4,
  checkpoints: 2e3,
  reportBytes: 100 * MB
};
var megabytes = (bytes) => `${Math.ceil(bytes / MB * 10) / 10} MB`;

export {
  LIMITS,
  megabytes
};
