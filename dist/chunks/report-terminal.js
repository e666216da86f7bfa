import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  renderFindings,
  renderTerminal
} from "./report-terminal.shared.js";
import "./report-outline.shared.js";
import "./core-codes.shared.js";
import "./core-hash.shared.js";
import "./core-text.shared.js";
import "./runtime.shared.js";
export {
  renderFindings,
  renderTerminal
};
