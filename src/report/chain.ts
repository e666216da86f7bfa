import { clip } from "../core/text.ts";
import type { Mark, Outline } from "./outline.ts";

/** Past these a picture is no help, and Mermaid refuses to draw it. */
const MOST_NODES = 60;
const MOST_EDGES = 300;

const LOOKS: Record<Mark, { sign: string; style: string }> = {
  pass: { sign: "✓", style: "fill:#dafbe1,stroke:#1a7f37,color:#1f2328" },
  fail: { sign: "✗", style: "fill:#ffebe9,stroke:#cf222e,color:#1f2328" },
  warn: { sign: "!", style: "fill:#fff8c5,stroke:#9a6700,color:#1f2328" },
  pending: { sign: "○", style: "fill:#f6f8fa,stroke:#818b98,color:#1f2328,stroke-dasharray:4" },
};

/** The checkpoints and their prerequisites as a Mermaid block, if they fit in one. */
export function renderChain(checkpoints: Outline["checkpoints"]): string | undefined {
  if (checkpoints.length === 0 || checkpoints.length > MOST_NODES) return undefined;
  // Nodes are numbered, since an id such as `end` is a keyword.
  const nodes = new Map(checkpoints.map(({ name }, index) => [name, `n${index}`]));
  const edges = checkpoints.flatMap(({ name, checkpoint }) =>
    checkpoint.needs.filter((need) => nodes.has(need)).map((need) => `${nodes.get(need)} --> ${nodes.get(name)}`),
  );
  if (edges.length > MOST_EDGES) return undefined;
  const lines = [
    ...checkpoints.map(({ name, mark }) => `${nodes.get(name)}["${LOOKS[mark].sign} ${label(name)}"]:::${mark}`),
    ...edges,
    ...[...new Set(checkpoints.map(({ mark }) => mark))].map((mark) => `classDef ${mark} ${LOOKS[mark].style}`),
  ];
  return ["```mermaid", "flowchart LR", ...lines.map((line) => `  ${line}`), "```"].join("\n");
}

const label = (name: string): string => clip(name, 40).replace(/[^A-Za-z0-9-]/gu, (sign) => `#${sign.codePointAt(0)};`);
