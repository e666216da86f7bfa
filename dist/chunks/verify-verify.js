import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  verify,
  verifyCommit
} from "./verify-verify.shared.js";
import "./verify-tasks.shared.js";
import "./law-black-box.shared.js";
import "./verify-planned.shared.js";
import "./git-snapshot.shared.js";
import "./law-fixtures.shared.js";
import "./law-law.shared.js";
import "./law-config.shared.js";
import "./git-refs.shared.js";
import "./core-scratch.shared.js";
import "./git-command.shared.js";
import "./core-async.shared.js";
import "./verify-cases-collector.shared.js";
import "./process-shell.shared.js";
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
  verify,
  verifyCommit
};
