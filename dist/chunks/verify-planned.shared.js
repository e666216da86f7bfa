import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  stageOf
} from "./law-law.shared.js";

// src/verify/planned.ts
function plannedCheckpoints(law, claims = []) {
  return [...law.config.checkpoints.values()].map(({ id, deliverable, needs }) => ({
    id,
    deliverable,
    state: stageOf(law, id),
    needs,
    claimed: claims.includes(id),
    hash: law.locks.get(id)?.hash ?? null
  }));
}

export {
  plannedCheckpoints
};
