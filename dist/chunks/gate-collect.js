import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  collect
} from "./ledger-read.shared.js";
import "./ledger-row.shared.js";
import "./core-codes.shared.js";
import "./core-hash.shared.js";
import "./core-errors.shared.js";
import "./core-text.shared.js";
import "./runtime.shared.js";
export {
  collect
};
