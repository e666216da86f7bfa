import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/core/codes.ts
var CANNOT_RULE = /* @__PURE__ */ new Set(["invalid", "environment"]);

export {
  CANNOT_RULE
};
