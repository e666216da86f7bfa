import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  gate
} from "./gate-gate.shared.js";
import "./gate-weakening.shared.js";
import "./gate-comparison.shared.js";
import "./verify-planned.shared.js";
import "./git-snapshot.shared.js";
import "./law-needs.shared.js";
import "./law-fixtures.shared.js";
import "./law-law.shared.js";
import "./law-config.shared.js";
import "./git-command.shared.js";
import "./core-async.shared.js";
import "./law-yaml.shared.js";
import "./law-json.shared.js";
import "./law-source.shared.js";
import "./git-tree.shared.js";
import "./core-hash.shared.js";
import "./core-limits.shared.js";
import "./core-errors.shared.js";
import "./core-text.shared.js";
import "./runtime.shared.js";
export {
  gate
};
