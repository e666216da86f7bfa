// Each entry point asks this before it loads anything else, which an old Node might not even parse.

/** What to tell the user, if this Node is too old. */
export function oldNodeMessage(): string | undefined {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  // Node 21 and the first releases of 22 lack `process.getBuiltinModule`.
  if (major > 22 || (major === 22 && minor >= 3) || (major === 20 && minor >= 19)) return undefined;
  return `Node ${process.versions.node} is too old for Gavel. Install Node 22.3 or later, or Node 20 from 20.19 on.`;
}
