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
  init: () => init
});
module.exports = __toCommonJS(stdin_exports);
var import_setup_init_workflows_shared = require("./setup-init-workflows.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_project_write_files_shared = require("./project-write-files.shared.js");
var import_law_config_edit_shared = require("./law-config-edit.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_project_package_json_shared = require("./project-package-json.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_path = __toESM(require("node:path"));
var import_node_fs = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
var LOCKS = { pnpm: ["pnpm-lock.yaml"], yarn: ["yarn.lock"], npm: ["package-lock.json", "npm-shrinkwrap.json"] };
var SETTINGS = { pnpm: [".npmrc", "pnpm-workspace.yaml", ".pnpmfile.*", "patches"], yarn: [".npmrc", ".yarnrc", ".yarnrc.yml", ".yarn", "patches"], npm: [".npmrc"] };
var INSTALL_HOOKS = ["preinstall", "install", "postinstall", "prepare", "prepublish"];
async function detectNode(project) {
  const { tree } = project;
  if (!tree.has("package.json")) return void 0;
  const root = await (0, import_project_package_json_shared.readManifest)(project, ".");
  const managers = Object.keys(LOCKS);
  const locked = (manager) => LOCKS[manager].some((file) => tree.has(file));
  const name = managers.find((known) => root.packageManager.startsWith(`${known}@`)) ?? managers.find(locked) ?? "npm";
  const modernYarn = name === "yarn" && (tree.has(".yarnrc.yml") || /^yarn@(?!1\.)/.test(root.packageManager));
  const frozen = name === "npm" ? "npm ci" : `${name} install ${modernYarn ? "--immutable" : "--frozen-lockfile"}`;
  const run = locked(name) ? frozen : `${name} install`;
  const manifests = ["**/package.json", ...LOCKS[name]];
  const outputs = ["**/node_modules", ...modernYarn ? [".pnp.*", ".yarn", "yarn.lock"] : []];
  const needsSources = (await (0, import_project_package_json_shared.readManifests)(project)).some(installsFromSources);
  return { name, setup: needsSources ? { run } : { run, inputs: [...manifests, ...SETTINGS[name]], outputs }, build: root.scripts.build && `${name} run build`, path: ["node_modules/.bin"], manifests: name === "pnpm" ? [...manifests, "pnpm-workspace.yaml"] : manifests, steps: [setupNode(project), ...name === "npm" ? [] : ["- run: corepack enable"]], test: `${name} test` };
}
function setupNode({ tree }) {
  const file = [".nvmrc", ".node-version"].find((name) => tree.has(name));
  return `- uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
  with:
    ${file ? `node-version-file: ${file}` : "node-version: 24"}
    package-manager-cache: false`;
}
function installsFromSources({ scripts, dependencies, devDependencies }) {
  const versions = Object.values({ ...dependencies, ...devDependencies });
  return INSTALL_HOOKS.some((hook) => scripts[hook]) || versions.some((version) => /^(file:|\.)/.test(version));
}
function getLineColFromPtr(string2, ptr) {
  let lines = string2.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string2, line, column) {
  let lines = string2.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l) continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  static x(message, ctx, ptr) {
    throw new _TomlError(message, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10) ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = hex >= 48 && hex <= 57 ? hex - 48 : hex >= 65 && hex <= 70 ? hex - 65 + 10 : hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1;
          if (digit < 0) TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98) parsed += "\b";
        else if (c === 116) parsed += "	";
        else if (c === 110) parsed += "\n";
        else if (c === 102) parsed += "\f";
        else if (c === 114) parsed += "\r";
        else if (c === 101) parsed += "\x1B";
        else if (c === 34) parsed += '"';
        else if (c === 92) parsed += "\\";
        else TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2) TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype) prep: {
        if (fasttype < 3) {
          if (+date.slice(11, 13) > 23) {
            date = "";
            break prep;
          }
          if (fasttype === 2) {
            offset = null;
            date += "Z";
          } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
            offset = date.slice(date.length - 6);
          }
          if (unsafeDelim) date = date.slice(0, 10) + "T" + date.slice(11);
        } else if (fasttype === 4) {
          date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
        }
        hasDate = fasttype !== 4;
        hasTime = fasttype !== 3;
      }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime) date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate()) return iso.slice(0, 10);
    if (this.isTime()) return iso.slice(11, 23);
    if (this.#offset === null) return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z") return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};
function isDigit(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || delim && (char === delim || char === 44) || char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102) TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110) TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr)) return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120) return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98) return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111) return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46) state = 2;
    else if (c === 101 || c === 69) state = 4;
    else TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit(c)) TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state) state = 1;
    if (c === 95) {
      if (!(state & 1)) TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46) state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69)) state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit(c)) TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9) state -= 11;
    else if (!(state & 1)) state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1)) TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores) str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1) TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit(c, base)) TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1) underscore--;
  }
  if (underscore & 1) TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore) str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true) int: {
    let val = parseInt(str, base);
    if (!Number.isSafeInteger(val)) {
      if (ctx.bi) break int;
      TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
    }
    return val;
  }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit(ctx.s.charCodeAt(ctx.p++))) TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58) TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58) ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p))) ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58) ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p))) ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid()) TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix) str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10) break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10))) ctx.p++;
    if (banComments || c !== 35) break;
    skipComment(ctx);
  }
}
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state) TomlError.x("unexpected end of key", ctx);
      if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state) TomlError.x("illegal empty bare key", ctx);
      if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2)) TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i) t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(ctx, 125);
    if (t && typeof (t[k] = value) === "object") seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(ctx, 93));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = { t: i < key.length - 1 && type === 2 ? 3 : type, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2) TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
  let ctx = { s: toml, p: 0, d: options.maxDepth ?? 1e3, bi: options.integersAsBigInt ?? false, ld: options.useLegacyDate ?? true, uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0 };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279) ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(ctx, 93);
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(ctx, k, res, meta, isTableArray ? 2 : 1);
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(ctx, k, tbl, m, 0);
      if (!p && !skipping) validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping) p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}
var HAS_WELLFORMED = !!"".isWellFormed;
function readToml(text) {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (thrown) {
    if (thrown instanceof TomlError) return {};
    throw thrown;
  }
}
function tomlValueAt(table, ...keys) {
  return keys.reduce((value, key) => isTable(value) ? value[key] : void 0, table);
}
var isTable = (value) => typeof value === "object" && !Array.isArray(value) && !(value instanceof Date);
var REQUIREMENTS = /^(requirements([-_.](dev|tests?))?|(dev|tests?)[-_]requirements|requirements\/(base|dev|tests?))\.txt$/;
var SETUPTOOLS = ["setup.py", "setup.cfg"];
var PACKAGING = ["pyproject.toml", ...SETUPTOOLS];
var TEST_GROUPS = ["test", "tests", "testing", "dev"];
var MANIFESTS = ["**/*requirements*.txt", "requirements", ...PACKAGING];
var SETUP_UV = `- uses: astral-sh/setup-uv@fac544c07dec837d0ccb6301d7b5580bf5edae39 # v8.2.0
  with:
    enable-cache: false`;
async function detectPython(project, runners) {
  if (!project.tree.has("uv.lock")) return detectPip(project, runners);
  return { name: "uv", setup: { run: "uv sync --locked", outputs: [".venv"] }, path: [".venv/bin"], variables: { UV_NO_SYNC: "1" }, manifests: ["**/pyproject.toml", "uv.lock"], steps: [SETUP_UV], test: "uv run pytest" };
}
async function detectPip(project, runners) {
  const { tree } = project;
  const files = project.paths(REQUIREMENTS);
  const usesPytest = runners.includes("pytest");
  const hasTests = usesPytest || runners.includes("unittest");
  if (files.length === 0 && !hasTests && !PACKAGING.some((file) => tree.has(file))) return void 0;
  const readAll = async (names) => (await Promise.all(names.map((name) => project.text(name)))).join("\n");
  const requirements = await readAll(files);
  const [pyproject, setuptools] = [await project.text("pyproject.toml"), await readAll(SETUPTOOLS)];
  const itself = installOfItself(pyproject, setuptools);
  const listed = /^\s*[^#\s]/m.test(requirements) ? files.map((file) => `-r ${file}`) : [];
  const common = { name: "pip", variables: !itself && project.paths(/^src\/.*\.py$/).length > 0 ? { PYTHONPATH: "src" } : void 0, manifests: MANIFESTS, test: `python3 -m ${usesPytest ? "pytest" : "unittest"}` };
  if (!itself && listed.length === 0) {
    return { ...common, steps: [setupPython(project), ...usesPytest ? ["- run: pip install pytest"] : []] };
  }
  const runner = usesPytest && !/^\s*pytest\b/im.test(requirements) ? ["pytest"] : [];
  const run = `python3 -m venv .venv && .venv/bin/pip install ${[...listed, itself ?? [], runner].flat().join(" ")}`;
  const needsSources = itself || /^\s*(-e|--editable|\.|file:)/m.test(requirements);
  const inputs = needsSources ? void 0 : ["*.txt", "requirements"];
  return { ...common, setup: { run, inputs, outputs: [".venv"] }, path: [".venv/bin"], steps: [setupPython(project)] };
}
function installOfItself(pyproject, setuptools) {
  const toml = readToml(pyproject);
  const testGroupIn = (...table) => TEST_GROUPS.find((key) => tomlValueAt(toml, ...table, key));
  const extra = testGroupIn("project", "optional-dependencies") ?? testExtraInSetupCfg(setuptools);
  const group = testGroupIn("dependency-groups");
  const dependencies = tomlValueAt(toml, "project", "dependencies");
  const depends = Array.isArray(dependencies) && dependencies.length > 0 || tomlValueAt(toml, "tool", "poetry", "dependencies") !== void 0 || setuptools.includes("install_requires");
  if (!depends && !extra && !group) return void 0;
  return `-e ${(0, import_cli_output_shared.shellQuote)(extra ? `.[${extra}]` : ".")}${group && !extra ? ` --group ${group}` : ""}`;
}
function testExtraInSetupCfg(text) {
  const section = text.split("[options.extras_require]")[1]?.split(/^\[/m)[0] ?? "";
  return TEST_GROUPS.find((key) => new RegExp(`^${key}\\s*=`, "m").test(section));
}
function setupPython({ tree }) {
  return `- uses: actions/setup-python@ece7cb06caefa5fff74198d8649806c4678c61a1 # v6.3.0
  with:
    ${tree.has(".python-version") ? "python-version-file: .python-version" : 'python-version: "3.13"'}`;
}
async function detectEcosystems(project, runners) {
  const found = [await detectNode(project), await detectPython(project, runners), detectCargo(project), detectGo(project)];
  return found.filter((ecosystem) => ecosystem !== void 0);
}
function detectCargo({ tree }) {
  if (!tree.has("Cargo.toml")) return void 0;
  const pinned = tree.has("rust-toolchain.toml") || tree.has("rust-toolchain");
  return { name: "cargo", setup: { run: tree.has("Cargo.lock") ? "cargo fetch --locked" : "cargo fetch", outputs: ["Cargo.lock"] }, manifests: ["**/Cargo.toml", "Cargo.lock"], steps: pinned ? ["- run: rustup toolchain install"] : [], test: "cargo test" };
}
function detectGo({ tree }) {
  const file = ["go.work", "go.mod"].find((name) => tree.has(name));
  if (!file) return void 0;
  const vendored = tree.has("vendor/modules.txt");
  const manifests = ["**/go.{mod,sum}", "go.work{,.sum}"];
  const step = `- uses: actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0
  with:
    go-version-file: ${file}
    cache: false`;
  return { name: "go", setup: vendored ? void 0 : { run: "go mod download && go test testing/internal/testdeps", inputs: manifests, outputs: ["go.sum", ".gocache"] }, manifests: vendored ? [...manifests, "vendor"] : manifests, steps: [step], test: "go test ./..." };
}
var orNull = (description) => (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.nullable)((0, import_gate_gate_shared.string)()), description);
var finding = (0, import_gate_gate_shared.object)({ code: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(Object.keys(import_cli_output_shared.CODES)), "The kind of finding."), level: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["error", "warning"]), "Only an error changes the verdict."), message: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What is wrong. The first line stands alone."), fix: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What to do next."), checkpoint: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.string)(), "The checkpoint's id."), path: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.string)(), "The file, from the root of the repository."), line: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.int)(), "The line of that file, from 1."), cases: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "The cases that failed or are missing.") });
var checkpoint = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "Its key in loop.yml."), deliverable: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What it delivers."), state: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["draft", "frozen", "done"]), "Frozen has a lock, and done a state file too."), needs: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "Its prerequisites."), claimed: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.boolean)(), "This change adds its state file."), hash: orNull("The hash in its lock."), status: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["pass", "fail", "pending"]), "Pending means that this run did not rule on it."), never_passed: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "The locked cases that no run of the proof passed.") });
var approval = (0, import_gate_gate_shared.object)({ kind: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["law", "drift"]), "What was approved."), digest: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The digest that was approved."), by: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "A login, or --approve.") });
var loop = (0, import_gate_gate_shared.object)({ stopped: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(import_cli_output_shared.LOOP_ENDINGS), "Why the loop ended. Anything but done is a halt."), iterations: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "The attempts of the whole run."), branch: orNull("Where the work that passed is."), tokens: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.number)(), "The tokens that the maker reported."), minutes: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.number)(), "The time that the run took.") });
var mutant = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What --promote takes."), checkpoint: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The checkpoint's id."), path: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The file that was changed."), line: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.int)(), "The line of that file, from 1."), status: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["killed", "survived", "unviable"]), "One that does not build is unviable, and counts neither way."), description: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The change, in a line."), diff: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The change, as a diff.") });
var nextStep = (0, import_gate_gate_shared.object)({ checkpoint: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The checkpoint's id."), role: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The judge that asked for it."), text: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "What to do, in a model's words."), status: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.literal)("draft"), "No person has agreed to it.") });
var event = (0, import_gate_gate_shared.object)({ checkpoint: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The checkpoint's id."), change: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["frozen", "amended", "reopened", "retired"]), "What happened to its contract."), from: orNull("Its hash before."), to: orNull("Its hash after."), commit: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The commit that wrote the amendment or the lock."), author: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "That commit's author."), date: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "That commit's date."), reason: orNull("The amendment's reason."), applied: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.object)({ commit: (0, import_gate_gate_shared.string)(), author: (0, import_gate_gate_shared.string)(), date: (0, import_gate_gate_shared.string)() }), "The change of the lock, if it landed apart from its amendment."), weakened: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()), "What the contract stopped demanding.") });
var report = (0, import_gate_gate_shared.object)({ version: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.literal)(1), "The version of this format. Fields may be added within a version."), mode: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.string)(), "The command, such as gate."), complete: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.boolean)(), "False when not every rule was applied, as in a static gate or one shard."), verdict: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["pass", "fail", "error", "halted"]), "Error means that Gavel could not rule."), confidence: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["high", "medium", "low"]), "Low with an error; medium with a warning or an approval."), base: orNull("The protected ref's commit."), head: orNull("The commit of the change."), tree: orNull("The git tree that was judged."), sandbox: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared._enum)(["bubblewrap", "none"]), "What the work ran in."), sandbox_note: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.string)(), "Why there was no sandbox."), law_digest: orNull("What approves the change of the law, if there is one."), drift_digest: orNull("What approves the drift, if there is any."), approvals: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)(approval), "The approvals that were used."), ledger_head: orNull("The SHA-256 of the ledger's last line."), checkpoints: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)(checkpoint), "The checkpoints."), findings: (0, import_gate_gate_shared.required)((0, import_gate_gate_shared.array)(finding), "Every error and warning."), loop: (0, import_gate_gate_shared.optional2)(loop, "From gavel run."), mutants: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)(mutant), "From gavel harden."), next_steps: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)(nextStep), "From the judge panel: twelve at most."), events: (0, import_gate_gate_shared.optional2)((0, import_gate_gate_shared.array)(event), "From gavel audit.") });
var reportSchema = report;
function plainSchemaOf(schema) {
  return (0, import_gate_gate_shared.toJSONSchema)(schema, { target: "draft-07", io: "input", override({ zodSchema: { _zod }, jsonSchema }) {
    if (_zod.def.type !== "object") return;
    const { shape } = _zod.def;
    const keys = Object.keys(shape).filter((key) => !/^(optional|prefault)$/.test(shape[key]?._zod.def.type ?? ""));
    if (keys.length > 0) jsonSchema.required = keys;
  } });
}
var SCHEMAS = { loop: { title: "Gavel's loop.yml", ...asPeopleType(plainSchemaOf(import_gate_gate_shared.configSchema)) }, verify: { title: "A black-box verifier for Gavel", ...asPeopleType(plainSchemaOf(import_law_black_box_shared.blackBoxSchema)) }, report: { title: "Gavel's report.json", ...plainSchemaOf(reportSchema) } };
function asPeopleType(schema) {
  const { description, default: fallback, ...form } = schema;
  const notes = { ...description && { description }, ...fallback !== void 0 && { default: fallback } };
  return { ...notes, ...spellingsOf(form) };
}
function spellingsOf(form) {
  switch (form.type) {
    case "string":
      return { ...form, type: ["string", "number", "boolean", ...form.pattern ? [] : ["null"]] };
    case "boolean":
      return { anyOf: [form, { type: "string", pattern: `^(${Object.keys(import_gate_gate_shared.BOOLEANS).map(anyCase).join("|")})$` }] };
    case "array":
      return listSpellings(form);
    case "object":
      return mappingSpellings(form);
    default:
      return form;
  }
}
function listSpellings(form) {
  const item = asPeopleType(form.items);
  if (Object.keys(item).length === 0) return {};
  return { anyOf: [{ ...form, items: item }, item, ...form.minItems ? [] : [{ type: "null" }]] };
}
function mappingSpellings({ shortFor, ...form }) {
  const mapping = { ...form, type: form.required ? "object" : ["object", "null"] };
  const properties = Object.entries(form.properties ?? {}).map(([key, value]) => [key, asPeopleType(value)]);
  if (form.properties) mapping.properties = Object.fromEntries(properties);
  else mapping.additionalProperties = asPeopleType(form.additionalProperties);
  return typeof shortFor === "string" ? { anyOf: [mapping, mapping.properties?.[shortFor]] } : mapping;
}
function anyCase(word) {
  return word.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
var NOT_INHERITED = /^\.loop-cycle\/((locks|state|amendments)(\/|$)|contracts\/[^/]*\.sealed\.[^/]*$)/i;
async function readTemplate(project, folder) {
  if (!import_node_fs.default.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw noTemplate(folder);
  const found = pathsBelow(folder, "").sort();
  const configPath = [import_cli_output_shared.LAW_DIR, ...import_cli_output_shared.CONFIG_PATHS].find((file) => found.includes(file));
  if (!configPath) throw noTemplate(folder);
  const { checkpoints } = (0, import_gate_gate_shared.parseConfig)((0, import_gate_gate_shared.sourceOf)(configPath, readFile(folder, configPath).content));
  const isProtected = (file) => [...checkpoints.values()].some(({ protects }) => protects.matches(file));
  const isTaken = (file) => !NOT_INHERITED.test(file) && (file.startsWith(`${import_cli_output_shared.LAW_DIR}/`) || isProtected(file));
  const files = found.filter(isTaken).map((file) => readFile(folder, file));
  const clash = files.find((file) => (0, import_project_write_files_shared.exists)(project.root, file.path) && !holds(project.root, file));
  if (clash) throw (0, import_project_write_files_shared.alreadyThere)(clash.path, "It differs from the template's. Move it away first.");
  const unfinished = await unfinishedIn(project, await lawWith(project, files));
  const leftOut = found.filter((file) => !isTaken(file));
  const notes = [`The law is the template's. Read ${configPath} and the verifiers first: Gavel will run their commands.`, leftOut.length > 0 && `Left out: ${(0, import_cli_output_shared.formatList)(leftOut)}`, unfinished.length > 0 && `Contracts that cannot be frozen as they are: ${(0, import_cli_output_shared.formatList)(unfinished)}`];
  return { files, notes: notes.filter((note) => note !== false) };
}
function pathsBelow(folder, prefix) {
  return import_node_fs.default.readdirSync(import_node_path2.default.join(folder, prefix), { withFileTypes: true }).filter(({ name }) => name.toLowerCase() !== ".git").flatMap((entry) => entry.isDirectory() ? pathsBelow(folder, `${prefix}${entry.name}/`) : prefix + entry.name);
}
function readFile(folder, file) {
  const source = import_node_path2.default.join(folder, file);
  const stat = import_node_fs.default.lstatSync(source);
  if (!stat.isFile()) {
    const fix = "Put the file or folder itself there. Nothing was written.";
    throw (0, import_cli_output_shared.invalidError)("this is a link or a special file, which no template may hold", fix, { path: source });
  }
  return { path: file, content: import_node_fs.default.readFileSync(source), executable: (stat.mode & 64) !== 0 };
}
function holds(root, { path: file, content }) {
  const target = import_node_path2.default.join(root, file);
  return import_node_fs.default.lstatSync(target).isFile() && import_node_fs.default.readFileSync(target).equals(content);
}
async function lawWith({ store, tree }, files) {
  const entries = /* @__PURE__ */ new Map();
  for (const { path: file, content, executable } of files) entries.set(file, { mode: executable ? import_cli_output_shared.MODE.executable : import_cli_output_shared.MODE.file, oid: await store.write(content) });
  return (0, import_gate_gate_shared.loadValidLaw)(store, await store.edit(tree, entries));
}
async function unfinishedIn({ store }, law) {
  const ids = [...law.config.checkpoints.keys()];
  const contracts = await Promise.all(ids.map((id) => (0, import_cli_output_shared.valueOrError)(() => (0, import_law_contract_shared.loadContract)(store, law, id))));
  return ids.filter((_, index) => contracts[index] instanceof import_cli_output_shared.GavelError);
}
var noTemplate = (folder) => (0, import_cli_output_shared.invalidError)(`there is no ${import_cli_output_shared.CONFIG_PATHS[0]} in ${folder}`, "Name a folder that `gavel template` wrote.");
function firstConfig(goal, ecosystems, strict) {
  const sections = [`# yaml-language-server: $schema=schemas/loop.schema.json
version: 1
goal: ${(0, import_law_config_edit_shared.yamlText)(goal)}`, `# Any pull request may touch these.
${strict ? "# " : ""}open: ["docs/**", CHANGELOG.md]`, `# A change to these needs approval, like one to this file.
protects: [".github/workflows/gavel*.yml"]`, exemptions(ecosystems, strict), `# A person with write access, not the author, approves with the label gavel:approved.
# If you are the only maintainer:
# approval: { allow_author: true }`, setup(ecosystems), build(ecosystems), environment(ecosystems), `# Commands that must pass on every pull request.
# checks: { lint: make lint }`, `# Add one with: gavel new ID --scope GLOB --deliverable TEXT --test COMMAND
checkpoints: {}`];
  return `${sections.filter(Boolean).join("\n\n")}
`;
}
function exemptions(ecosystems, strict) {
  const manifests = [...ecosystems.flatMap((ecosystem) => ecosystem.manifests), ".github/workflows"];
  const setting = `exempt:
  - authors: ["*", "!Copilot", "!*[bot]"] # people, and any agent that uses a person's account
    paths: ["**"]
  - authors: ["dependabot[bot]", "renovate[bot]"]
    paths: ${(0, import_law_config_edit_shared.yamlList)(manifests)}`;
  return `# Who may touch what without claiming a checkpoint. Done checkpoints must pass all the same.
${strict ? setting.replace(/^/gm, "# ") : setting}`;
}
function setup(ecosystems) {
  const heading = "# Installs dependencies. A verifier has no untracked file and no network.";
  const setups = ecosystems.flatMap((ecosystem) => ecosystem.setup ?? []);
  if (setups.length === 0) {
    const example = ecosystems.some(({ name }) => name === "pip") ? "{ run: python3 -m venv .venv && .venv/bin/pip install -e ., outputs: [.venv] }" : "{ run: make deps, inputs: [Makefile], outputs: [deps] }";
    return `${heading}
# setup: ${example}`;
  }
  const list = (key) => setups.every((one) => one[key]) ? [`  ${key}: ${(0, import_law_config_edit_shared.yamlList)(setups.flatMap((one) => one[key] ?? []))}`] : [];
  const run = (0, import_law_config_edit_shared.yamlText)(setups.map((one) => one.run).join(" && "));
  return [heading, "setup:", `  run: ${run}`, ...list("inputs"), ...list("outputs")].join("\n");
}
function build(ecosystems) {
  const command = ecosystems.find((ecosystem) => ecosystem.build)?.build;
  return command && `# If the tests need the built files:
# build: ${command}`;
}
function environment(ecosystems) {
  const folders = ecosystems.flatMap(({ path: path3 = [] }) => path3);
  const variables = ecosystems.flatMap((ecosystem) => Object.entries(ecosystem.variables ?? {})).map(([name, value]) => `${name}: ${(0, import_law_config_edit_shared.yamlText)(value)}`);
  const lines = [...folders.length > 0 ? [`  path: ${(0, import_law_config_edit_shared.yamlList)(folders)}`] : [], ...variables.length > 0 ? [`  set: { ${variables.join(", ")} }`] : []];
  return lines.length > 0 ? ["# What runs see of the environment.", "env:", ...lines].join("\n") : void 0;
}
var ACTION_REFERENCE = /^(\w[\w.-]*(\/[\w.-]+)+@[\w./-]+|\.\/[\w./-]*)$/;
var CHAIN_STEP = { text: "Every checkpoint is a draft. See the chain, and where to start.", command: "gavel status" };
var BINDING_STEP = { text: "Make the job `gavel` a required check on GitHub, and check the set-up.", command: "gavel doctor" };
async function init(project, request) {
  const { strict = false, action = import_setup_init_workflows_shared.ACTION_PLACEHOLDER, from } = request;
  if (!ACTION_REFERENCE.test(action)) {
    throw (0, import_cli_output_shared.invalidError)(`"${action}" is no reference to an action`, `Write it as ${import_setup_init_workflows_shared.ACTION_PLACEHOLDER}, or ./FOLDER.`);
  }
  const ecosystems = await detectEcosystems(project, (await (0, import_runners_registry_shared.detectRunners)(project)).map(({ runner }) => runner.name));
  const template = from === void 0 ? void 0 : await readTemplate(project, import_node_path.default.resolve(project.cwd, from));
  const inherited = template?.files ?? [];
  const isInherited = (file) => inherited.some((other) => spellingsOf2(file).includes(other.path));
  const own = (await ownFiles(project, ecosystems, strict, action)).filter((file) => !isInherited(file));
  const present = (spellings) => spellings.find((spelling) => (0, import_project_write_files_shared.exists)(project.root, spelling));
  const files = [...inherited.map((file) => ({ file, there: present([file.path]) })), ...own.map((file) => ({ file, there: present(spellingsOf2(file)) }))];
  const missing = files.filter(({ there }) => !there).map(({ file }) => file);
  (0, import_project_write_files_shared.writeAll)(project.root, missing);
  const detected = ecosystems.map(({ name }) => name);
  const written = missing.map((file) => file.path);
  const notes = template?.notes ?? (written.includes(import_cli_output_shared.CONFIG_PATHS[0]) ? [noteOn(detected)] : []);
  if (missing.some((file) => file.content.includes(`uses: ${import_setup_init_workflows_shared.ACTION_PLACEHOLDER}`))) notes.push(`The workflows say ${import_setup_init_workflows_shared.ACTION_PLACEHOLDER}. Put the repository and commit of your copy of Gavel in its place.`);
  const next = [template ? CHAIN_STEP : adoptStep(project, ecosystems), BINDING_STEP];
  return { detected, written, kept: files.flatMap(({ there }) => there ?? []), moved: [], notes, next };
}
async function ownFiles(project, ecosystems, strict, action) {
  const job = { action, toolchainSteps: ecosystems.flatMap(({ steps }) => steps), submodules: project.tree.has(".gitmodules"), lfs: /^[^#\n]*filter=lfs/m.test(await project.text(".gitattributes")) };
  return [{ path: import_cli_output_shared.CONFIG_PATHS[0], content: firstConfig(`Keep ${import_node_path.default.basename(project.root)} working`, ecosystems, strict) }, ...["loop", "verify"].map((name) => ({ path: `${import_cli_output_shared.LAW_DIR}/schemas/${name}.schema.json`, content: `${JSON.stringify(SCHEMAS[name], null, 2)}
` })), { path: import_setup_init_workflows_shared.GATE_WORKFLOW, content: (0, import_setup_init_workflows_shared.gateWorkflow)(job) }, { path: import_setup_init_workflows_shared.SCHEDULED_WORKFLOW, content: (0, import_setup_init_workflows_shared.scheduledWorkflow)(job) }];
}
var spellingsOf2 = (file) => [file.path, file.path.replace(/\.yml$/, ".yaml")];
function noteOn(detected) {
  if (detected.length > 0) return `Found ${detected.join(" and ")}.`;
  return "Found no package manager at the root. If the tests need dependencies, fill in `setup` in loop.yml.";
}
function adoptStep({ tree }, [first]) {
  const scope = ["src", "lib"].find((folder) => tree.under(`${folder}/`).length > 0) ?? "GLOB";
  const test = first ? (0, import_cli_output_shared.shellQuote)(first.test) : "COMMAND";
  return { text: "Adopt the tests that you have, with your sources as the scope. Leave out --adopt for work still to do.", command: `gavel new suite --adopt --scope ${scope} --deliverable 'The tests pass' --test ${test}` };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  init
});
