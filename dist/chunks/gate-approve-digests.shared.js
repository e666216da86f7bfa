import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/gate/approve-digests.ts
function approveDigests(digests) {
  return async ({ digest }) => {
    if (digests.includes(digest)) return { granted: true, by: "--approve" };
    const stale = digests.length > 0 ? "No digest that was given covers this change as it is now. " : "";
    return { granted: false, how: `${stale}A person approves it with --approve ${digest}` };
  };
}

export {
  approveDigests
};
