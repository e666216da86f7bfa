var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Ledger: () => Ledger,
  package_default: () => package_default
});
module.exports = __toCommonJS(stdin_exports);
var import_ledger_row_shared = require("./ledger-row.shared.js");
var import_core_hash_shared = require("./core-hash.shared.js");
var import_core_text_shared = require("./core-text.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var package_default = {
  name: "gavel-gate",
  version: "0.1.0",
  description: 'A CI gate that makes "done" a proof: contracts frozen by hash, re-run cold, recorded in a ledger',
  license: "MIT",
  type: "module",
  bin: {
    gavel: "dist/cli.js"
  },
  files: [
    "action.yml",
    "dist",
    "docs",
    "schemas"
  ],
  engines: {
    node: ">=20.19"
  },
  scripts: {
    bench: "node bench/run.mjs",
    bundle: "node scripts/bundle.mjs",
    format: "biome check --write .",
    generate: "node scripts/generate.mjs",
    lint: "biome ci --error-on-warnings .",
    test: "vitest run",
    typecheck: "tsc"
  },
  devDependencies: {
    "@actions/core": "^3.0.1",
    "@actions/exec": "^3.0.0",
    "@actions/github": "^9.1.1",
    "@biomejs/biome": "^2.6.11",
    "@lezer/common": "^1.5.7",
    "@lezer/go": "^1.0.2",
    "@lezer/javascript": "^1.5.8",
    "@lezer/python": "^1.1.21",
    "@lezer/rust": "^1.0.3",
    "@octokit/openapi": "^24.0.0",
    "@types/node": "^20.19.43",
    "@types/sax": "^1.2.7",
    "age-encryption": "^0.3.1",
    ajv: "^8.20.0",
    "ajv-formats": "^3.0.1",
    commander: "^14.0.3",
    esbuild: "^0.28.2",
    "fast-check": "^4.11.1",
    "fastest-levenshtein": "^1.0.16",
    "lossless-json": "^4.3.3",
    minimatch: "^11.0.22",
    "p-limit": "^6.2.0",
    picocolors: "^1.1.1",
    sax: "^1.8.1",
    "tap-parser": "^18.3.4",
    typescript: "^7.1.2",
    vitest: "^4.1.12",
    yaml: "^2.9.1",
    zod: "^4.6.7"
  }
};
var SNIPPET_LENGTH = 4e3;
var Ledger = class {
  rows = [];
  #options;
  #head = null;
  constructor(options) {
    this.#options = options;
  }
  /** The SHA-256 of the last line. */
  get head() {
    return this.#head;
  }
  plan(known) {
    if (this.rows.length > 0) throw new Error("the ledger has a plan already");
    const plan = {
      format: import_ledger_row_shared.LEDGER_FORMAT,
      gavel: package_default.version,
      mode: this.#options.mode,
      complete: true,
      base: null,
      head: null,
      tree: null,
      sandbox: "none",
      system: `${import_node_os.default.type()} ${import_node_os.default.release()} ${import_node_os.default.arch()}`,
      law_digest: null,
      drift_digest: null,
      approvals: [],
      checkpoints: [],
      required: [],
      ...known
    };
    this.#append({ phase: "after", check_name: "plan", passed: true, tree: plan.tree, plan });
  }
  record(draft) {
    if (this.rows.length === 0) throw new Error("the ledger has no plan yet");
    this.#append(draft);
  }
  /** Records why the run ends here, before or after it had a plan. */
  abandon(findings) {
    if (this.rows.length === 0) this.plan({ complete: false });
    this.#append({ phase: "after", check_name: "stopped", passed: false, findings });
  }
  #append(draft) {
    const { file, taskId, secrets, onRow } = this.#options;
    const { ts, task_id, phase, checkpoint, check_name, tool, command, exit_code, output_snippet, ...result } = masked(
      draft,
      secrets
    );
    const { passed, findings = [], duration_ms, tree, contract, ...extras } = result;
    const row = {
      seq: this.rows.length + 1,
      ts: ts ?? (/* @__PURE__ */ new Date()).toISOString(),
      task_id: task_id ?? taskId,
      phase,
      checkpoint: checkpoint ?? null,
      check_name,
      tool: tool ?? "gavel",
      command: command ?? null,
      exit_code: exit_code ?? null,
      output_snippet: (0, import_core_text_shared.bothEnds)(output_snippet ?? "", SNIPPET_LENGTH),
      passed,
      findings,
      duration_ms: Math.round(duration_ms ?? 0),
      tree: tree ?? null,
      contract: contract ?? null,
      ...extras,
      prev: this.#head
    };
    const line = JSON.stringify(row);
    if (file) import_node_fs.default.appendFileSync(file, `${line}
`);
    this.rows.push(row);
    this.#head = (0, import_core_hash_shared.sha256)(line);
    onRow?.(row);
  }
};
var STRUCTURAL = new Set(
  `approvals base change check_name checkpoint code commit contract drift_digest from hash head id law_digest level mode needs
  key phase required sandbox state status stopped to tree ts`.split(/\s+/)
);
function masked(value, secrets) {
  if (typeof value === "string") return secrets.mask(value);
  if (Array.isArray(value)) return value.map((item) => masked(item, secrets));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [key, STRUCTURAL.has(key) ? member : masked(member, secrets)])
  );
}
