import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Project,
  lawOf,
  withProject
} from "./scaffold-project.shared.js";
import "./scaffold-write.shared.js";
import "./git-blobs.shared.js";
import "./core-files.shared.js";
import "./git-snapshot.shared.js";
import "./law-law.shared.js";
import "./law-config.shared.js";
import "./git-refs.shared.js";
import "./core-scratch.shared.js";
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
  Project,
  lawOf,
  withProject
};
