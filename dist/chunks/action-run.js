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
  runAction: () => runAction
});
module.exports = __toCommonJS(stdin_exports);
var import_tunnel_index_shared = require("./tunnel-index.shared.js");
var import_github_api_queries_shared = require("./github-api-queries.shared.js");
var import_github_api_retry_shared = require("./github-api-retry.shared.js");
var import_ledger_record_shared = require("./ledger-record.shared.js");
var import_reproduce_reproduce_shared = require("./reproduce-reproduce.shared.js");
var import_reproduce_history_shared = require("./reproduce-history.shared.js");
var import_ledger_signature_shared = require("./ledger-signature.shared.js");
var import_gate_collect_shared = require("./gate-collect.shared.js");
var import_verify_control_shared = require("./verify-control.shared.js");
var import_verify_fixtures_shared = require("./verify-fixtures.shared.js");
var import_parse_retry_after_shared = require("./parse-retry-after.shared.js");
var import_verify_layers_shared = require("./verify-layers.shared.js");
var import_suite_run_suite_shared = require("./suite-run-suite.shared.js");
var import_suite_test_sources_shared = require("./suite-test-sources.shared.js");
var import_runners_suite_command_shared = require("./runners-suite-command.shared.js");
var import_runners_script_lists_shared = require("./runners-script-lists.shared.js");
var import_law_suite_settings_shared = require("./law-suite-settings.shared.js");
var import_suite_renames_spelling_shared = require("./suite-renames-spelling.shared.js");
var import_syntax_tokens_shared = require("./syntax-tokens.shared.js");
var import_verify_tasks_shared = require("./verify-tasks.shared.js");
var import_verify_executor_shared = require("./verify-executor.shared.js");
var import_workspace_toolchains_shared = require("./workspace-toolchains.shared.js");
var import_law_contract_shared = require("./law-contract.shared.js");
var import_cache_entry_shared = require("./cache-entry.shared.js");
var import_law_verifier_path_shared = require("./law-verifier-path.shared.js");
var import_runners_registry_shared = require("./runners-registry.shared.js");
var import_runners_formats_output_shared = require("./runners-formats-output.shared.js");
var import_runners_adapters_node_test_shared = require("./runners-adapters-node-test.shared.js");
var import_cache_home_shared = require("./cache-home.shared.js");
var import_syntax_languages_shared = require("./syntax-languages.shared.js");
var import_runners_test_files_shared = require("./runners-test-files.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_workspace_missing_program_shared = require("./workspace-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_ledger_history_shared = require("./ledger-history.shared.js");
var import_ledger_row_shape_shared = require("./ledger-row-shape.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_os = __toESM(require("node:os"));
var import_node_path = __toESM(require("node:path"));
var os = __toESM(require("os"));
var crypto = __toESM(require("crypto"));
var fs = __toESM(require("fs"));
var os2 = __toESM(require("os"));
var os5 = __toESM(require("os"));
var import_os = require("os");
var import_fs = require("fs");
var import_os2 = __toESM(require("os"));
var import_string_decoder = require("string_decoder");
var os3 = __toESM(require("os"));
var events = __toESM(require("events"));
var child = __toESM(require("child_process"));
var path3 = __toESM(require("path"));
var path2 = __toESM(require("path"));
var fs2 = __toESM(require("fs"));
var path = __toESM(require("path"));
var import_timers = require("timers");
var import_node_crypto = require("node:crypto");
var import_node_zlib = require("node:zlib");
var import_node_crypto2 = require("node:crypto");
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_path3 = __toESM(require("node:path"));
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_path4 = __toESM(require("node:path"));
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_path5 = __toESM(require("node:path"));
var import_promises = require("node:timers/promises");
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return { title: annotationProperties.title, file: annotationProperties.file, line: annotationProperties.startLine, endLine: annotationProperties.endLine, col: annotationProperties.startColumn, endColumn: annotationProperties.endColumn };
}
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
  const delimiter2 = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter2)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter2}"`);
  }
  if (convertedValue.includes(delimiter2)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter2}"`);
  }
  return `${key}<<${delimiter2}${os2.EOL}${convertedValue}${os2.EOL}${delimiter2}`;
}
var tunnel = (0, import_runtime_shared.__toESM)((0, import_tunnel_index_shared.require_tunnel)(), 1);
var import_undici = (0, import_runtime_shared.__toESM)((0, import_tunnel_index_shared.require_undici)(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [HttpCodes.MovedPermanently, HttpCodes.ResourceMoved, HttpCodes.SeeOther, HttpCodes.TemporaryRedirect, HttpCodes.PermanentRedirect];
var HttpResponseRetryCodes = [HttpCodes.BadGateway, HttpCodes.ServiceUnavailable, HttpCodes.GatewayTimeout];
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = import_fs.promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  stringify() {
    return this._buffer;
  }
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  addEOL() {
    return this.addRaw(import_os.EOL);
  }
  addCodeBlock(code2, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code2), attrs);
    return this.addRaw(element).addEOL();
  }
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();
var summary = _summary;
var __awaiter2 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;
function exists(fsPath) {
  return __awaiter2(this, void 0, void 0, function* () {
    try {
      yield stat(fsPath);
    } catch (err) {
      if (err.code === "ENOENT") {
        return false;
      }
      throw err;
    }
    return true;
  });
}
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter2(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat(filePath);
    } catch (err) {
      if (err.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat(filePath);
      } catch (err) {
        if (err.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path.dirname(filePath);
            const upperName = path.basename(filePath).toUpperCase();
            for (const actualName of yield readdir(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path.join(directory, actualName);
                break;
              }
            }
          } catch (err) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}
var __awaiter3 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function which(tool, check) {
  return __awaiter3(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches = yield findInPath(tool);
    if (matches && matches.length > 0) {
      return matches[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter3(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path2.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path2.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path2.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path2.join(directory, tool), extensions);
      if (filePath) {
        matches.push(filePath);
      }
    }
    return matches;
  });
}
var __awaiter4 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var IS_WINDOWS2 = process.platform === "win32";
var ToolRunner = class extends events.EventEmitter {
  constructor(toolPath, args, options) {
    super();
    if (!toolPath) {
      throw new Error("Parameter 'toolPath' cannot be null or empty.");
    }
    this.toolPath = toolPath;
    this.args = args || [];
    this.options = options || {};
  }
  _debug(message) {
    if (this.options.listeners && this.options.listeners.debug) {
      this.options.listeners.debug(message);
    }
  }
  _getCommandString(options, noPrefix) {
    const toolPath = this._getSpawnFileName();
    const args = this._getSpawnArgs(options);
    let cmd = noPrefix ? "" : "[command]";
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        cmd += toolPath;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else if (options.windowsVerbatimArguments) {
        cmd += `"${toolPath}"`;
        for (const a of args) {
          cmd += ` ${a}`;
        }
      } else {
        cmd += this._windowsQuoteCmdArg(toolPath);
        for (const a of args) {
          cmd += ` ${this._windowsQuoteCmdArg(a)}`;
        }
      }
    } else {
      cmd += toolPath;
      for (const a of args) {
        cmd += ` ${a}`;
      }
    }
    return cmd;
  }
  _processLineBuffer(data, strBuffer, onLine) {
    try {
      let s = strBuffer + data.toString();
      let n = s.indexOf(os3.EOL);
      while (n > -1) {
        const line = s.substring(0, n);
        onLine(line);
        s = s.substring(n + os3.EOL.length);
        n = s.indexOf(os3.EOL);
      }
      return s;
    } catch (err) {
      this._debug(`error processing line. Failed with error ${err}`);
      return "";
    }
  }
  _getSpawnFileName() {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        return process.env["COMSPEC"] || "cmd.exe";
      }
    }
    return this.toolPath;
  }
  _getSpawnArgs(options) {
    if (IS_WINDOWS2) {
      if (this._isCmdFile()) {
        let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
        for (const a of this.args) {
          argline += " ";
          argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
        }
        argline += '"';
        return [argline];
      }
    }
    return this.args;
  }
  _endsWith(str, end) {
    return str.endsWith(end);
  }
  _isCmdFile() {
    const upperToolPath = this.toolPath.toUpperCase();
    return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
  }
  _windowsQuoteCmdArg(arg) {
    if (!this._isCmdFile()) {
      return this._uvQuoteCmdArg(arg);
    }
    if (!arg) {
      return '""';
    }
    const cmdSpecialChars = [" ", "	", "&", "(", ")", "[", "]", "{", "}", "^", "=", ";", "!", "'", "+", ",", "`", "~", "|", "<", ">", '"'];
    let needsQuotes = false;
    for (const char of arg) {
      if (cmdSpecialChars.some((x) => x === char)) {
        needsQuotes = true;
        break;
      }
    }
    if (!needsQuotes) {
      return arg;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += '"';
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _uvQuoteCmdArg(arg) {
    if (!arg) {
      return '""';
    }
    if (!arg.includes(" ") && !arg.includes("	") && !arg.includes('"')) {
      return arg;
    }
    if (!arg.includes('"') && !arg.includes("\\")) {
      return `"${arg}"`;
    }
    let reverse = '"';
    let quoteHit = true;
    for (let i = arg.length; i > 0; i--) {
      reverse += arg[i - 1];
      if (quoteHit && arg[i - 1] === "\\") {
        reverse += "\\";
      } else if (arg[i - 1] === '"') {
        quoteHit = true;
        reverse += "\\";
      } else {
        quoteHit = false;
      }
    }
    reverse += '"';
    return reverse.split("").reverse().join("");
  }
  _cloneExecOptions(options) {
    options = options || {};
    const result = { cwd: options.cwd || process.cwd(), env: options.env || process.env, silent: options.silent || false, windowsVerbatimArguments: options.windowsVerbatimArguments || false, failOnStdErr: options.failOnStdErr || false, ignoreReturnCode: options.ignoreReturnCode || false, delay: options.delay || 1e4 };
    result.outStream = options.outStream || process.stdout;
    result.errStream = options.errStream || process.stderr;
    return result;
  }
  _getSpawnOptions(options, toolPath) {
    options = options || {};
    const result = {};
    result.cwd = options.cwd;
    result.env = options.env;
    result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
    if (options.windowsVerbatimArguments) {
      result.argv0 = `"${toolPath}"`;
    }
    return result;
  }
  exec() {
    return __awaiter4(this, void 0, void 0, function* () {
      if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS2 && this.toolPath.includes("\\"))) {
        this.toolPath = path3.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
      }
      this.toolPath = yield which(this.toolPath, true);
      return new Promise((resolve2, reject) => __awaiter4(this, void 0, void 0, function* () {
        this._debug(`exec tool: ${this.toolPath}`);
        this._debug("arguments:");
        for (const arg of this.args) {
          this._debug(`   ${arg}`);
        }
        const optionsNonNull = this._cloneExecOptions(this.options);
        if (!optionsNonNull.silent && optionsNonNull.outStream) {
          optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os3.EOL);
        }
        const state = new ExecState(optionsNonNull, this.toolPath);
        state.on("debug", (message) => {
          this._debug(message);
        });
        if (this.options.cwd && !(yield exists(this.options.cwd))) {
          return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
        }
        const fileName = this._getSpawnFileName();
        const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
        let stdbuffer = "";
        if (cp.stdout) {
          cp.stdout.on("data", (data) => {
            if (this.options.listeners && this.options.listeners.stdout) {
              this.options.listeners.stdout(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.outStream) {
              optionsNonNull.outStream.write(data);
            }
            stdbuffer = this._processLineBuffer(data, stdbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.stdline) {
                this.options.listeners.stdline(line);
              }
            });
          });
        }
        let errbuffer = "";
        if (cp.stderr) {
          cp.stderr.on("data", (data) => {
            state.processStderr = true;
            if (this.options.listeners && this.options.listeners.stderr) {
              this.options.listeners.stderr(data);
            }
            if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) {
              const s = optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream;
              s.write(data);
            }
            errbuffer = this._processLineBuffer(data, errbuffer, (line) => {
              if (this.options.listeners && this.options.listeners.errline) {
                this.options.listeners.errline(line);
              }
            });
          });
        }
        cp.on("error", (err) => {
          state.processError = err.message;
          state.processExited = true;
          state.processClosed = true;
          state.CheckComplete();
        });
        cp.on("exit", (code2) => {
          state.processExitCode = code2;
          state.processExited = true;
          this._debug(`Exit code ${code2} received from tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        cp.on("close", (code2) => {
          state.processExitCode = code2;
          state.processExited = true;
          state.processClosed = true;
          this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
          state.CheckComplete();
        });
        state.on("done", (error2, exitCode) => {
          if (stdbuffer.length > 0) {
            this.emit("stdline", stdbuffer);
          }
          if (errbuffer.length > 0) {
            this.emit("errline", errbuffer);
          }
          cp.removeAllListeners();
          if (error2) {
            reject(error2);
          } else {
            resolve2(exitCode);
          }
        });
        if (this.options.input) {
          if (!cp.stdin) {
            throw new Error("child process missing stdin");
          }
          cp.stdin.end(this.options.input);
        }
      }));
    });
  }
};
function argStringToArray(argString) {
  const args = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append(c) {
    if (escaped && c !== '"') {
      arg += "\\";
    }
    arg += c;
    escaped = false;
  }
  for (let i = 0; i < argString.length; i++) {
    const c = argString.charAt(i);
    if (c === '"') {
      if (!escaped) {
        inQuotes = !inQuotes;
      } else {
        append(c);
      }
      continue;
    }
    if (c === "\\" && escaped) {
      append(c);
      continue;
    }
    if (c === "\\" && inQuotes) {
      escaped = true;
      continue;
    }
    if (c === " " && !inQuotes) {
      if (arg.length > 0) {
        args.push(arg);
        arg = "";
      }
      continue;
    }
    append(c);
  }
  if (arg.length > 0) {
    args.push(arg.trim());
  }
  return args;
}
var ExecState = class _ExecState extends events.EventEmitter {
  constructor(options, toolPath) {
    super();
    this.processClosed = false;
    this.processError = "";
    this.processExitCode = 0;
    this.processExited = false;
    this.processStderr = false;
    this.delay = 1e4;
    this.done = false;
    this.timeout = null;
    if (!toolPath) {
      throw new Error("toolPath must not be empty");
    }
    this.options = options;
    this.toolPath = toolPath;
    if (options.delay) {
      this.delay = options.delay;
    }
  }
  CheckComplete() {
    if (this.done) {
      return;
    }
    if (this.processClosed) {
      this._setResult();
    } else if (this.processExited) {
      this.timeout = (0, import_timers.setTimeout)(_ExecState.HandleTimeout, this.delay, this);
    }
  }
  _debug(message) {
    this.emit("debug", message);
  }
  _setResult() {
    let error2;
    if (this.processExited) {
      if (this.processError) {
        error2 = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
      } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
        error2 = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
      } else if (this.processStderr && this.options.failOnStdErr) {
        error2 = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
      }
    }
    if (this.timeout) {
      clearTimeout(this.timeout);
      this.timeout = null;
    }
    this.done = true;
    this.emit("done", error2, this.processExitCode);
  }
  static HandleTimeout(state) {
    if (state.done) {
      return;
    }
    if (!state.processClosed && state.processExited) {
      const message = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
      state._debug(message);
    }
    state._setResult();
  }
};
var __awaiter5 = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve2) {
      resolve2(value);
    });
  }
  return new (P || (P = Promise))(function(resolve2, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve2(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
function exec(commandLine, args, options) {
  return __awaiter5(this, void 0, void 0, function* () {
    const commandArgs = argStringToArray(commandLine);
    if (commandArgs.length === 0) {
      throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
    }
    const toolPath = commandArgs[0];
    args = commandArgs.slice(1).concat(args || []);
    const runner = new ToolRunner(toolPath, args, options);
    return runner.exec();
  });
}
function getExecOutput(commandLine, args, options) {
  return __awaiter5(this, void 0, void 0, function* () {
    var _a, _b;
    let stdout = "";
    let stderr = "";
    const stdoutDecoder = new import_string_decoder.StringDecoder("utf8");
    const stderrDecoder = new import_string_decoder.StringDecoder("utf8");
    const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
    const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
    const stdErrListener = (data) => {
      stderr += stderrDecoder.write(data);
      if (originalStdErrListener) {
        originalStdErrListener(data);
      }
    };
    const stdOutListener = (data) => {
      stdout += stdoutDecoder.write(data);
      if (originalStdoutListener) {
        originalStdoutListener(data);
      }
    };
    const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
    const exitCode = yield exec(commandLine, args, Object.assign(Object.assign({}, options), { listeners }));
    stdout += stdoutDecoder.end();
    stderr += stderrDecoder.end();
    return { exitCode, stdout, stderr };
  });
}
var platform = import_os2.default.platform();
var arch = import_os2.default.arch();
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
  const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os5.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function setFailed(message) {
  process.exitCode = ExitCode.Failure;
  error(message);
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function notice(message, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os5.EOL);
}
var GATE_CHANNEL = { checkRun: "gavel ledger", marker: "<!-- gavel: handoff -->" };
var CHECK_CHANNEL = { checkRun: "gavel check ledger", marker: "<!-- gavel: check handoff -->" };
var TITLE_LENGTH = 200;
var MESSAGE_LENGTH = 3e3;
var FIX_LENGTH = 1e3;
var DETAILS_LENGTH = 16e3;
function annotationsOf(report, rows) {
  const all = [...fairOrder(report.findings).map(findingAnnotation), ...rows.map(rowAnnotation)];
  return ["error", "warning", "notice"].flatMap((level) => all.filter((note) => note.level === level));
}
function fairOrder(findings) {
  const seen = /* @__PURE__ */ new Map();
  const turns = findings.map((finding) => {
    const turn = seen.get(finding.code) ?? 0;
    seen.set(finding.code, turn + 1);
    return { finding, turn };
  });
  return (0, import_cli_output_shared.errorsFirst)(turns.sort((a, b) => a.turn - b.turn).map(({ finding }) => finding));
}
function findingAnnotation({ level, code: code2, checkpoint, path: path9, line, message, fix }) {
  return { level, path: path9 ? (0, import_cli_output_shared.oneLine)(path9) : homeOf(checkpoint), line: path9 && line ? line : 1, title: (0, import_cli_output_shared.clip)((0, import_cli_output_shared.oneLine)(checkpoint ? `${code2}: ${checkpoint}` : code2), TITLE_LENGTH), message: `${(0, import_cli_output_shared.clip)((0, import_cli_output_shared.printable)(message), MESSAGE_LENGTH)}
${(0, import_cli_output_shared.clip)((0, import_cli_output_shared.printable)(fix), FIX_LENGTH)}`.trim() || code2 };
}
function rowAnnotation(row) {
  const exit = row.exit_code === null ? "" : `, exit ${row.exit_code}`;
  const command = row.command ? `
$ ${row.command}` : "";
  return { level: levelOf(row), path: homeOf(row.checkpoint), line: 1, title: (0, import_cli_output_shared.clip)((0, import_cli_output_shared.oneLine)(`row ${row.seq}: ${(0, import_cli_output_shared.titleOf)(row)}`), TITLE_LENGTH), message: (0, import_cli_output_shared.clip)((0, import_cli_output_shared.printable)(`${(0, import_cli_output_shared.resultOf)(row)}${exit}, ${(0, import_cli_output_shared.duration)(row.duration_ms)}${command}`), MESSAGE_LENGTH), details: (0, import_cli_output_shared.hasTellingOutput)(row) ? (0, import_cli_output_shared.clip)((0, import_cli_output_shared.printable)(row.output_snippet), DETAILS_LENGTH) : void 0 };
}
var levelOf = (row) => (0, import_cli_output_shared.isBad)(row) ? "error" : "notice";
function homeOf(checkpoint) {
  return checkpoint ? (0, import_cli_output_shared.oneLine)((0, import_cli_output_shared.contractPath)(checkpoint, "spec.md")) : import_cli_output_shared.CONFIG_PATHS[0];
}
var MOST_ANNOTATIONS = 500;
var PER_REQUEST = 50;
var SUMMARY_BYTES = 65e3;
var accessTo = (name) => ({ purpose: `write the check run "${name}"`, permission: "checks: write" });
var checkRun = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.number)(), external_id: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.string)()), output: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.object)({ text: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.string)()) })) });
async function postCheckRun(client, request) {
  const { head, report, rows, enforce, secrets, runState: runState2, channel = GATE_CHANNEL } = request;
  const name = channel.checkRun;
  const all = annotationsOf(report, rows);
  const shown = all.slice(0, MOST_ANNOTATIONS);
  const title = [report.verdict, (0, import_cli_output_shared.tally)(report.findings), !report.complete && "not complete"].filter(Boolean).join(" \xB7 ");
  const rest = all.length > shown.length ? `
\u2026 and ${(0, import_cli_output_shared.plural)(all.length - shown.length, "more annotation")}.
` : "";
  const summary2 = secrets.mask((0, import_cli_output_shared.renderSummary)(report, rows, SUMMARY_BYTES)) + rest;
  const failure = enforce ? "failure" : "neutral";
  const conclusion = report.verdict === "pass" ? "success" : failure;
  const external_id = (0, import_node_crypto.randomUUID)();
  let id;
  for (let start = 0; start < shown.length; start += PER_REQUEST) {
    const annotations = shown.slice(start, start + PER_REQUEST).map(inApiForm);
    const count = `${start + annotations.length} of ${all.length} findings and checks are shown as annotations.`;
    const text = runState2 ? `${count}

${runState2}` : count;
    const output = { title, summary: summary2, text, annotations };
    const write = id === void 0 ? { route: "POST /repos/{owner}/{repo}/check-runs", params: { name, head_sha: head, external_id, status: "completed", conclusion, output } } : { route: "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}", params: { check_run_id: id, output } };
    const recover = async () => {
      const found = await findCheckRun(client, name, head, external_id);
      return found?.output?.text === text ? found : void 0;
    };
    ({ id } = await client.send({ ...accessTo(name), ...write, reply: checkRun, recover }));
  }
}
async function findCheckRun(client, name, head, externalId) {
  const pages = client.pages({ ...accessTo(name), route: "GET /repos/{owner}/{repo}/commits/{ref}/check-runs", params: { ref: head, check_name: name, filter: "all" }, reply: (0, import_gate_gate_shared.object)({ check_runs: (0, import_gate_gate_shared.array)(checkRun) }) });
  for await (const { check_runs } of pages) {
    const found = check_runs.find((run2) => run2.external_id === externalId);
    if (found) return found;
  }
  return void 0;
}
function inApiForm({ level, path: path9, line, title, message, details }) {
  const annotation_level = level === "error" ? "failure" : level;
  return { path: path9, start_line: line, end_line: line, annotation_level, title, message, raw_details: details };
}
var SUMMARY_BYTES2 = 45e3;
var MOST_FAILURES = 30;
function issueAfter({ report, rows, runUrl, secrets }) {
  const open2 = report.verdict !== "pass";
  const standing = rows.findLast((row) => row.standing)?.standing;
  const body = (0, import_cli_output_shared.blocks)(open2 ? "The scheduled run does not pass. Gavel rewrites this issue after each run, and closes it on a pass." : "The scheduled run passes again.", standing && standingSection(standing), runUrl && `[The latest run](${runUrl})`, (0, import_cli_output_shared.renderSummary)(report, rows, SUMMARY_BYTES2));
  return { open: open2, title: "Gavel: the chain does not reproduce", body: secrets.mask(body) };
}
function whatFails({ checkpoint, suite }) {
  if (checkpoint !== null) return (0, import_cli_output_shared.code)((0, import_cli_output_shared.clip)(checkpoint, 100));
  return suite === void 0 ? "The run itself" : `The suite ${(0, import_cli_output_shared.code)((0, import_cli_output_shared.clip)(suite, 100))}`;
}
function standingSection({ last_run, last_reproduced, failing, next_action }) {
  const when = ({ ts, head }) => `${(0, import_cli_output_shared.prose)(ts.slice(0, 10))} at ${(0, import_cli_output_shared.code)(head.slice(0, 12))}`;
  const cells = failing.slice(0, MOST_FAILURES).map((failure) => [whatFails(failure), (0, import_cli_output_shared.prose)((0, import_cli_output_shared.clip)(failure.codes.join(", "), 100)), when(failure.since)]);
  return (0, import_cli_output_shared.blocks)(cells.length > 0 && (0, import_cli_output_shared.table)(["Failing", "With", "Since"], cells), [`- Last run: ${when(last_run)}`, `- Last reproduced: ${last_reproduced ? when(last_reproduced) : "no pass is on record"}`, `- Next: ${(0, import_cli_output_shared.sentence)((0, import_cli_output_shared.clip)(next_action, 500))}`].join("\n"));
}
var MARKER = "<!-- gavel: scheduled reproduction -->";
var ACCESS = { purpose: "keep the tracking issue", permission: "issues: write" };
var issue2 = (0, import_gate_gate_shared.object)({ number: (0, import_gate_gate_shared.int)(), body: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.string)()), user: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ login: (0, import_gate_gate_shared.string)(), type: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()) })), pull_request: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.unknown)()) });
async function keepIssue(client, { open: open2, title, body: text }) {
  const body = `${MARKER}
${text}`;
  const found = await openIssues(client);
  if (open2 && found.length === 0) {
    const recover = async () => (await openIssues(client))[0];
    const route = "POST /repos/{owner}/{repo}/issues";
    await client.send({ ...ACCESS, route, params: { title, body }, reply: issue2, recover });
  }
  for (const [index, { number: number2 }] of found.entries()) {
    const closing = open2 ? { state: "closed", state_reason: "not_planned" } : { state: "closed", state_reason: "completed", body };
    await client.send({ ...ACCESS, route: "PATCH /repos/{owner}/{repo}/issues/{issue_number}", params: { issue_number: number2, ...open2 && index === 0 ? { body } : closing }, reply: issue2, recover: async () => void 0 });
  }
}
async function openIssues(client) {
  const marked = [];
  const call = { ...ACCESS, route: "GET /repos/{owner}/{repo}/issues", params: { state: "open" } };
  for await (const page of client.pages({ ...call, reply: (0, import_gate_gate_shared.array)(issue2) })) {
    marked.push(...page.filter(({ body, pull_request }) => !pull_request && body?.startsWith(MARKER)));
  }
  const byBot = ({ user }) => user?.type === "Bot";
  const own = marked.every(byBot) ? void 0 : await (0, import_github_api_queries_shared.personBehind)(client);
  return marked.filter((found) => byBot(found) || own !== void 0 && found.user?.login === own).sort((a, b) => a.number - b.number);
}
var outcome = (0, import_gate_gate_shared.object)({ head: (0, import_gate_gate_shared.string)(), failure: (0, import_gate_gate_shared.nullable)((0, import_gate_gate_shared.string)()), run: (0, import_gate_gate_shared.number)() });
var keptRuling = (0, import_gate_gate_shared.looseObject)({ key: (0, import_gate_gate_shared.string)(), passed: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.boolean)()) });
var runState = (0, import_gate_gate_shared.object)({ attempt: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.object)({ pull: (0, import_gate_gate_shared.int)(), static: (0, import_gate_gate_shared.boolean)(), failure: (0, import_gate_gate_shared.nullable)((0, import_gate_gate_shared.string)()), earlier: (0, import_gate_gate_shared.array)(outcome), covered: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)())), comment: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.number)()) })), rulings: (0, import_gate_gate_shared.array)(keptRuling) });
var MARKER_START = "<!-- gavel memo 1 ";
var MOST_CHARACTERS = 65e3;
var MOST_BYTES = 16 * 1024 * 1024;
var MOST_HEADS = 400;
var PROSE = /* @__PURE__ */ new Set(["critique", "key_concern", "recommended_fix", "evidence_to_change", "biggest_gap"]);
function encodeRunState({ attempt, rulings }, own) {
  const recent = attempt && { ...attempt, earlier: attempt.earlier.slice(0, MOST_HEADS) };
  for (const form of shorterForms(rulings, own)) {
    const json = Buffer.from(JSON.stringify({ attempt: recent, rulings: form }));
    const text = `${MARKER_START}${(0, import_node_zlib.deflateRawSync)(json).toString("base64")} -->`;
    if (text.length <= MOST_CHARACTERS && json.length <= MOST_BYTES) return text;
  }
  throw new Error("a memo with no rulings does not fit");
}
function decodeRunState(text) {
  const [, rest] = text.split(MARKER_START);
  if (rest === void 0) return void 0;
  try {
    const packed = Buffer.from(rest.split(" ")[0] ?? "", "base64");
    return runState.parse(JSON.parse((0, import_node_zlib.inflateRawSync)(packed, { maxOutputLength: MOST_BYTES }).toString()));
  } catch {
    return "damaged";
  }
}
function* shorterForms(rulings, own) {
  yield rulings;
  yield [...rulings.slice(0, own), ...abridged(rulings.slice(own), 200)];
  yield abridged(rulings, 200);
  for (let count = rulings.length; count > 0; count = Math.floor(count * 0.8)) {
    yield abridged(rulings.slice(0, count), 20);
  }
  yield [];
}
function abridged(rulings, length) {
  const cut = (key, value) => PROSE.has(key) && typeof value === "string" ? (0, import_cli_output_shared.clip)(value, length) : value;
  return JSON.parse(JSON.stringify(rulings, cut));
}
var checkRun2 = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.number)(), name: (0, import_gate_gate_shared.string)(), app: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ slug: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()) })), output: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ text: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.string)()) })) });
var RunStateReader = class {
  #client;
  #name;
  #login;
  constructor(client, name) {
    this.#client = client;
    this.#name = name;
  }
  async on(head) {
    const runStates = { runs: [] };
    for await (const run2 of checkRunsOn(this.#client, this.#name, head)) {
      const runState2 = run2.name === this.#name ? decodeRunState(run2.output?.text ?? "") : void 0;
      if (!runState2 || !await this.#isOurs(run2)) continue;
      if (runState2 === "damaged") runStates.gap = damaged(this.#name, head);
      else runStates.runs.push({ ...runState2, id: run2.id, head });
    }
    return runStates;
  }
  async #isOurs({ app }) {
    if (app === void 0 || app?.slug === "github-actions") return true;
    this.#login ??= (0, import_github_api_queries_shared.loginBehind)(this.#client);
    return `${app?.slug}[bot]` === await this.#login;
  }
};
async function* checkRunsOn(client, name, head) {
  const pages = client.pages({ route: "GET /repos/{owner}/{repo}/commits/{ref}/check-runs", params: { ref: head, check_name: name, filter: "all" }, reply: (0, import_gate_gate_shared.object)({ check_runs: (0, import_gate_gate_shared.array)(checkRun2) }), purpose: "read the earlier check runs", permission: "checks: read" });
  try {
    for await (const page of pages) yield* page.check_runs;
  } catch (thrown) {
    if (!(thrown instanceof import_github_api_retry_shared.ApiError && thrown.status === 422)) throw thrown;
  }
}
function damaged(name, head) {
  return (0, import_cli_output_shared.environmentError)(`the text of a check run "${name}" on ${head.slice(0, 12)} is damaged`, "Find out who edited it. To start afresh, open a pull request from a new branch with a new commit.");
}
var RECENT_HEADS = 5;
var EarlierRuns = class {
  #client;
  #repository;
  #reader;
  #onHead = /* @__PURE__ */ new Map();
  #pushes = /* @__PURE__ */ new Map();
  constructor(client, repository, channel = GATE_CHANNEL) {
    this.#client = client;
    this.#repository = repository;
    this.#reader = new RunStateReader(client, channel.checkRun);
  }
  async of(tip, { static: kind, further = 2, afresh }) {
    const log2 = await this.#pushesTo(tip);
    const earlier = headsBefore(tip, log2 instanceof import_cli_output_shared.GavelError ? [] : log2);
    const recent = [tip.head, ...earlier.slice(0, RECENT_HEADS)];
    if (afresh) for (const head of recent) this.#onHead.delete(head);
    const read = [];
    const covered = /* @__PURE__ */ new Set();
    const take = async (head) => {
      const runStates = await (0, import_cli_output_shared.cached)(this.#onHead, head, () => this.#reader.on(head));
      read.push(runStates);
      if (!runStates.gap) covered.add(head);
      for (const { attempt } of runStates.runs) if (attempt?.pull === tip.pull?.number && attempt?.static === kind) for (const other of attempt.covered ?? []) covered.add(other);
    };
    await (0, import_cli_output_shared.allOrThrow)(recent.map(take));
    for (const head of earlier.slice(RECENT_HEADS)) if (!covered.has(head) && (this.#onHead.has(head) || further-- > 0)) await take(head);
    const runs = read.flatMap(({ runs: runs2 }) => runs2).sort((a, b) => a.id - b.id);
    const lost = log2 instanceof import_cli_output_shared.GavelError && runs.length === 0 && tip.pull?.head.repo?.full_name === this.#repository;
    return { runs, previous: earlier[0], covered: earlier.filter((head) => covered.has(head)), gap: lost ? log2 : read.find(({ gap }) => gap)?.gap };
  }
  async rulings(tips, afresh = false) {
    const search = { static: false, further: Infinity, afresh };
    const all = (await (0, import_cli_output_shared.allOrThrow)(tips.map((tip) => this.#withLatest(tip)))).flat();
    const histories = await (0, import_cli_output_shared.allOrThrow)(all.map((tip) => (0, import_cli_output_shared.valueOrError)(() => this.of(tip, search))));
    const runs = histories.flatMap((history) => {
      if (history instanceof import_cli_output_shared.GavelError) throw mayHaveRuled(history);
      if (history.gap) throw mayHaveRuled(history.gap);
      return history.runs;
    });
    return runs.sort((a, b) => a.id - b.id).flatMap(({ rulings }) => rulings);
  }
  async #withLatest(tip) {
    const log2 = await this.#pushesTo(tip);
    const heads = log2 instanceof import_cli_output_shared.GavelError ? [] : log2.map(({ after }) => after).filter(isCommit);
    const [latest] = heads;
    return latest && heads.indexOf(tip.head) > 0 ? [tip, { head: latest, pull: tip.pull }] : [tip];
  }
  async #pushesTo({ pull }) {
    if (!pull?.head.repo) return [];
    const { repo, ref } = pull.head;
    const latestPage = () => (0, import_github_api_queries_shared.readPushes)(this.#client, repo.full_name, ref, Infinity);
    return (0, import_cli_output_shared.cached)(this.#pushes, pull.number, () => (0, import_cli_output_shared.valueOrError)(latestPage));
  }
};
function headsBefore({ head, before }, pushes) {
  const at = before === pushes[0]?.after ? 0 : pushes.findIndex(({ after }) => after === head);
  const logged = pushes.slice(Math.max(at, 0)).flatMap((push) => [push.after, push.before]);
  return [...new Set(before ? [before, ...logged] : logged)].filter((id) => id !== head && isCommit(id));
}
var isCommit = (id) => !/^0+$/.test(id);
function mayHaveRuled(cause) {
  const why = "The panel may have ruled on this work before, so no new ruling counts. Its rulings take `checks: read`.";
  return new import_cli_output_shared.GavelError(cause.findings.map((finding) => ({ ...finding, message: `${finding.message}
${why}` })), { cause });
}
var STATIC_MARKER = `${GATE_CHANNEL.marker}<!-- static -->`;
var ACCESS2 = { purpose: "keep the handoff comment", permission: "pull-requests: write" };
var comment = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.number)(), body: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.string)()), user: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ login: (0, import_gate_gate_shared.string)(), type: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()) })) });
async function keepHandoff(client, wanted) {
  const { marker } = wanted.channel ?? GATE_CHANNEL;
  const body = `${wanted.static ? STATIC_MARKER : marker}
${wanted.text}`;
  const find = () => findOwn(client, marker, wanted);
  const found = await find();
  if (!found) {
    if (!wanted.post) return void 0;
    const route = "POST /repos/{owner}/{repo}/issues/{issue_number}/comments";
    const params = { issue_number: wanted.pull, body };
    return (await client.send({ ...ACCESS2, route, params, reply: comment, recover: find })).id;
  }
  const outranked = wanted.static && !found.body?.startsWith(STATIC_MARKER);
  if (outranked || found.body === body) return found.id;
  await client.send({ ...ACCESS2, route: "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", params: { comment_id: found.id, body }, reply: comment, recover: async () => void 0 });
  return found.id;
}
async function findOwn(client, marker, { pull, id }) {
  const marked = [];
  const route = "GET /repos/{owner}/{repo}/issues/{issue_number}/comments";
  for await (const page of client.pages({ ...ACCESS2, route, params: { issue_number: pull }, reply: (0, import_gate_gate_shared.array)(comment) })) {
    marked.push(...page.filter(({ body }) => body?.startsWith(marker)));
    const own = marked.find((found) => found.id === id || found.user?.login === "github-actions[bot]");
    if (own) return own;
  }
  const person = marked.some(({ user }) => user?.type !== "Bot") ? await (0, import_github_api_queries_shared.personBehind)(client) : void 0;
  return person === void 0 ? void 0 : marked.find(({ user }) => user?.login === person);
}
var SUMMARY_BYTES3 = 55e3;
var APPROVABLE = ["law-unapproved", "drift", ...import_cli_output_shared.NEEDS_TESTS_APPROVAL];
function handoffText(handoff) {
  const { halted, failed, head, iterations, report, rows, runUrl } = handoff;
  const link = runUrl && `[The latest run](${runUrl})`;
  if (report.verdict === "pass") {
    const what = report.complete ? "passes" : "passes the checks that run no code";
    return (0, import_cli_output_shared.blocks)("## Gavel: no longer halted", `${short(head)} ${what}.`, link);
  }
  const budget = iterations === void 0 ? "not set" : String(iterations);
  return (0, import_cli_output_shared.blocks)(halted ? `## Gavel: halted (${halted})` : "## Gavel: no longer halted", stateOf(handoff), [`- Pushes that have failed: ${failed.length}${failed.length > 0 ? ` (${(0, import_cli_output_shared.formatList)(failed.map(short), 10)})` : ""}`, `- \`bounds.iterations\`: ${budget}`, `- Next: ${nextAction(handoff)}`].join("\n"), link, (0, import_cli_output_shared.renderSummary)(report, rows, SUMMARY_BYTES3));
}
function stateOf({ halted, failed, head, iterations }) {
  if (halted === "spin") return `${short(head)} fails in the same way as the push before it.`;
  if (halted) return `${(0, import_cli_output_shared.plural)(failed.length, "push has", "pushes have")} failed, and the limit is ${iterations}.`;
  return `${short(head)} fails, but not in the same way as the push before it.`;
}
function nextAction({ halted, report }) {
  const errors = report.findings.filter(import_cli_output_shared.isError);
  if (errors.every((finding) => APPROVABLE.includes(finding.code))) {
    return "Only approval is missing. A person approves the changes below with a label, or has them undone.";
  }
  if (!halted) return "Fix the findings below.";
  return "An agent should stop pushing. A person reads the findings below, and finishes the work or redirects the agent.";
}
var short = (head) => (0, import_cli_output_shared.code)(head.slice(0, 12));
var UNRULED = "unruled";
function decideHalt(attempt, history, iterations = Infinity) {
  const { pull, head, failure } = attempt;
  const runs = history.runs.flatMap(({ id, head: head2, attempt: runState2 }) => runState2?.pull === pull ? [{ ...runState2, id, head: head2 }] : []);
  const told = runs.filter((run2) => run2.static === attempt.static).flatMap((run2) => [{ head: run2.head, failure: run2.failure, run: run2.id }, ...run2.earlier]);
  const earlier = latestOfEach(told).filter((outcome2) => outcome2.head !== head);
  const failed = [attempt, ...earlier].filter((outcome2) => outcome2.failure !== null).map((outcome2) => outcome2.head);
  const comment2 = runs.findLast((run2) => run2.comment !== void 0)?.comment;
  const decision = { failed, runState: { pull, static: attempt.static, failure, earlier, comment: comment2 } };
  if (failure === null) return decision;
  if (failed.length > iterations) return { ...decision, halted: "iterations" };
  const before = earlier.find((outcome2) => outcome2.head === (history.previous ?? outcome2.head));
  return failure !== UNRULED && before?.failure === failure ? { ...decision, halted: "spin" } : decision;
}
function latestOfEach(outcomes) {
  const byHead = new Map(outcomes.toSorted((a, b) => a.run - b.run).map((outcome2) => [outcome2.head, outcome2]));
  return [...byHead.values()].sort((a, b) => b.run - a.run);
}
function rulingsIn(rows) {
  return firstOfEachKey(rows.flatMap(({ review, passed }) => review?.ruling ? [{ ...review.ruling, passed }] : []));
}
function rulingsToKeep(own, oldestFirst) {
  const binding = firstOfEachKey([...oldestFirst, ...own]).reverse();
  const isUsed = ({ key }) => own.some((ruling) => ruling.key === key);
  return [...binding.filter(isUsed), ...binding.filter((ruling) => !isUsed(ruling))];
}
async function refuseIfOverruled(rows, earlier, tips) {
  const sittings = rows.filter(({ review }) => review?.ruling && !review.recorded);
  if (sittings.length === 0) return;
  const standing = await earlier.rulings(tips, true);
  const overruled = sittings.find(({ review, passed }) => standing.find(({ key }) => key === review?.key)?.passed === !passed);
  if (!overruled) return;
  throw (0, import_cli_output_shared.environmentError)("meanwhile the panel has ruled otherwise on the same bytes in another run, and the first to end binds", "Re-run all jobs, to get that ruling.", { checkpoint: overruled.checkpoint ?? void 0 });
}
function firstOfEachKey(rulings) {
  const seen = /* @__PURE__ */ new Set();
  return rulings.filter(({ key }) => !seen.has(key) && seen.add(key));
}
var ANNOTATIONS_PER_LEVEL = 10;
var PROGRESS_EVERY_MS = 5e3;
async function publish({ report, rows, summary: summary2, files }, secrets) {
  log(secrets.mask((0, import_gate_gate_shared.renderTerminal)(report, rows, { color: false })));
  annotate(report.findings);
  const { verdict, confidence } = report;
  const outputs = { verdict, confidence, halted: "", report: files?.report ?? "", ledger: files?.ledger ?? "" };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  try {
    await summary.addRaw(secrets.mask(summary2)).write();
  } catch (thrown) {
    notice2(`cannot write the job summary: ${(0, import_cli_output_shared.messageOf)(thrown)}`);
  }
}
function log(text) {
  const resume = (0, import_node_crypto2.randomUUID)();
  info(`::stop-commands::${resume}
${text.trimEnd()}
::${resume}::`);
}
function logStack(stack) {
  if ((0, import_cli_output_shared.wantsStacks)(process.env)) log((0, import_cli_output_shared.printable)(stack));
}
var explainInJob = (thrown, secrets) => (0, import_cli_output_shared.explainError)(thrown, { secrets, onBug: logStack });
var notice2 = (text) => notice((0, import_cli_output_shared.printable)(text), { title: "Gavel" });
async function orNotice(work, secrets, loss) {
  try {
    return await work();
  } catch (thrown) {
    for (const { message, fix } of explainInJob(thrown, secrets)) notice2(secrets.mask(`${message}
${loss} The verdict stands. ${fix}`));
    return void 0;
  }
}
function progressLogger() {
  const rows = [];
  let shownAt = performance.now();
  return (row) => {
    rows.push(row);
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    info((0, import_cli_output_shared.progressLine)(rows));
  };
}
function annotate(findings) {
  const ordered = fairOrder(findings);
  for (const [level, write] of Object.entries({ error, warning })) {
    for (const finding of ordered.filter((found) => found.level === level).slice(0, ANNOTATIONS_PER_LEVEL)) {
      const { title, message, path: path9, line } = findingAnnotation(finding);
      write(message, { title, file: path9, startLine: line });
    }
  }
}
var NO_PAST = { runs: [], covered: [] };
async function updateHaltState({ report, rows }, terms, sources) {
  const { job, client, earlier, secrets, channel } = sources;
  const { event, runUrl } = job;
  const own = rulingsIn(terms.shardRows ?? rows);
  if (event.kind !== "pull" || report.mode === "reproduce") {
    return { runState: own.length > 0 ? encodeRunState({ rulings: own }, own.length) : void 0 };
  }
  const recall = () => earlier.of(event, { static: terms.static });
  const past = await orNotice(recall, secrets, "The limit on failed pushes is not checked.") ?? NO_PAST;
  if (past.gap && report.verdict !== "pass") notice2(secrets.mask(`${past.gap.message}
The count of failed pushes may be too low.`));
  const { head } = event;
  const pull = event.pull.number;
  const failure = report.verdict === "error" ? UNRULED : (0, import_ledger_signature_shared.signatureOf)(report.findings);
  const attempt = { pull, head, static: terms.static, failure };
  const { halted, failed, runState: runState2 } = decideHalt(attempt, past, terms.iterations);
  const handoff = { halted, failed, head, iterations: terms.iterations, report, rows, runUrl };
  if (halted) notice2(`Halted (${halted}): ${stateOf(handoff)}`);
  let { comment: comment2 } = runState2;
  if (halted || comment2 !== void 0 && report.verdict !== "error") {
    const text = secrets.mask(handoffText(handoff));
    const wanted = { pull, text, post: halted !== void 0, static: terms.static, id: comment2, channel };
    const keep = async () => (await (0, import_github_api_queries_shared.readPull)(client, pull)).head.sha === head ? keepHandoff(client, wanted) : comment2;
    comment2 = await orNotice(keep, secrets, "No handoff comment shows this run.") ?? comment2;
  }
  const recorded = past.runs.flatMap(({ rulings }) => rulings.toReversed());
  const next = { attempt: { ...runState2, covered: past.covered, comment: comment2 }, rulings: rulingsToKeep(own, recorded) };
  return { halted, runState: encodeRunState(next, own.length) };
}
var shardReport = (0, import_gate_gate_shared.object)({ bounds: (0, import_gate_gate_shared.object)({ iterations: (0, import_gate_gate_shared.number)() }) });
async function collectShards(context, parent, head, terms) {
  const folders = [parent, ...import_node_fs2.default.readdirSync(parent).map((name) => import_node_path2.default.join(parent, name))].filter((folder) => import_node_fs2.default.existsSync(import_node_path2.default.join(folder, "ledger.jsonl"))).sort();
  if (folders.length === 0) {
    throw (0, import_cli_output_shared.environmentError)(`there is no shard's ledger in ${parent}`, "Upload each shard's report and ledger as an artifact, and download them all to the input path.");
  }
  terms.iterations = folders.map(boundIn).find((bound) => bound !== void 0);
  terms.shardRows = (await Promise.all(folders.map(rulingRowsIn))).flat();
  await (0, import_gate_collect_shared.collect)(context, folders);
  const judged = (0, import_cli_output_shared.planOf)(context.ledger.rows).head;
  if (judged !== null && judged !== head) {
    throw (0, import_cli_output_shared.environmentError)(`the shards judged commit ${judged}, and this run is about ${head}`, "Re-run all jobs.");
  }
}
function boundIn(folder) {
  try {
    return shardReport.parse(readJson(import_node_path2.default.join(folder, "report.json"))).bounds.iterations;
  } catch {
    return void 0;
  }
}
async function rulingRowsIn(folder) {
  const rows = [];
  await (0, import_cli_output_shared.valueOrError)(async () => {
    for await (const { row, broken } of (0, import_ledger_row_shape_shared.readLedger)(import_node_path2.default.join(folder, "ledger.jsonl"))) {
      if (broken) return;
      if (row.review?.ruling) rows.push(row);
    }
  });
  return rows;
}
function passOnBound(report, { iterations }) {
  if (iterations === void 0) return;
  import_node_fs2.default.writeFileSync(report, `${JSON.stringify({ ...readJson(report), bounds: { iterations } }, null, 2)}
`);
}
var readJson = (file) => JSON.parse(import_node_fs2.default.readFileSync(file, "utf8"));
async function emptyRepository(folder) {
  const root = import_node_path3.default.join(folder, "empty");
  try {
    await getExecOutput("git", ["init", "--quiet", "--template=", root], { silent: true });
  } catch (thrown) {
    throw (0, import_cli_output_shared.environmentError)(`git init failed: ${(0, import_cli_output_shared.messageOf)(thrown)}`, "Install git 2.38 or later.", { cause: thrown });
  }
  return root;
}
var MODES = ["auto", "check", "gate", "static", "reproduce", "collect", "warm"];
function readInputs(eventName, read = getInput) {
  readChoice(read, "enforce", ["true", "false"]);
  const shard = read("shard") === "" ? void 0 : (0, import_cli_output_shared.parseShard)(read("shard"), "the input shard");
  const mode = modeFor(readChoice(read, "mode", MODES), eventName, shard !== void 0);
  const test = read("test") || void 0;
  if (test !== void 0 && mode !== "check" && mode !== "warm") {
    throw (0, import_cli_output_shared.invalidError)(`the input test is not used in mode ${mode}`, "Set mode to check, or name the command under `suites` in loop.yml.");
  }
  return { mode, test, protectedRef: qualify(read("protected-ref")), path: read("path") || ".", sandbox: readChoice(read, "sandbox", ["auto", "required", "off"]), shard, times: readCount("times", read("times") || "2"), jobs: read("jobs") === "" ? void 0 : readCount("jobs", read("jobs")) };
}
var readEnforce = () => getInput("enforce").toLowerCase() !== "false";
var isCheck = () => getInput("mode").toLowerCase() === "check";
var isWarm = () => getInput("mode").toLowerCase() === "warm";
var isShard = () => getInput("shard") !== "";
function takeSecret(name, secrets) {
  const value = getInput(name) || void 0;
  secrets.add(value);
  delete process.env[`INPUT_${name.toUpperCase()}`];
  return value;
}
function readCount(name, typed) {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw (0, import_cli_output_shared.invalidError)(`the input ${name} is "${typed}"`, "Give a whole number, 1 or more.");
}
function readChoice(read, name, choices) {
  const typed = read(name);
  const choice = typed === "" ? choices[0] : choices.find((word) => word === typed.toLowerCase());
  if (choice) return choice;
  throw (0, import_cli_output_shared.invalidError)(`the input ${name} is "${typed}"`, `${(0, import_cli_output_shared.didYouMean)(typed, choices)}Use one of: ${choices.join(", ")}.`);
}
function modeFor(mode, eventName, sharded) {
  if (eventName === "pull_request_target") {
    if (mode === "auto") return modeFor("static", eventName, sharded);
    if (mode !== "static") {
      throw (0, import_cli_output_shared.invalidError)(`mode ${mode} is not allowed on pull_request_target, where the pull request's code could reach the secrets`, mode === "check" ? "Run mode check on pull_request." : "Use mode static there, and run the whole gate on pull_request.");
    }
  }
  if (!sharded || mode === "auto" || mode === "gate") return mode;
  throw (0, import_cli_output_shared.invalidError)(`mode ${mode} cannot be sharded`, "Remove the input shard from this step.");
}
function qualify(typed) {
  if (typed === "") return void 0;
  if (/[\p{Cc} ~^:?*[\\]|\.\.|@\{|^[-+/]|\/$/u.test(typed)) {
    throw (0, import_cli_output_shared.invalidError)(`the input protected-ref is "${typed}", which names no ref`, "Name a branch, such as main.");
  }
  const branch = typed.replace(/^(refs\/remotes\/)?origin\//, "");
  return branch === typed && /^(refs\/.+|[0-9a-f]{40}|[0-9a-f]{64})$/.test(typed) ? typed : `refs/heads/${branch}`;
}
var FIX = "Run the action from a GitHub Actions workflow. Anywhere else, use `gavel gate`.";
function readJob(env) {
  const required = (name) => {
    const value = env[name];
    if (!value) throw (0, import_cli_output_shared.environmentError)(`${name} is not set`, FIX);
    return value;
  };
  const address = (name) => {
    const value = required(name);
    if (!URL.canParse(value)) throw (0, import_cli_output_shared.environmentError)(`${name} is not an address`, FIX);
    return value.replace(/\/+$/, "");
  };
  const event = (0, import_github_api_queries_shared.parseEvent)(required("GITHUB_EVENT_NAME"), readPayload(required("GITHUB_EVENT_PATH")), env.GITHUB_SHA);
  const repository = required("GITHUB_REPOSITORY");
  const serverUrl = address("GITHUB_SERVER_URL");
  const byHand = event.name === "workflow_dispatch" && env.GITHUB_REF === `refs/heads/${event.defaultBranch}`;
  return { event, repository, serverUrl, apiUrl: address("GITHUB_API_URL"), runUrl: env.GITHUB_RUN_ID && `${serverUrl}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`, recurring: event.name === "schedule" || byHand, rerunOn: Number(env.GITHUB_RUN_ATTEMPT) > 1 ? env.GITHUB_REF : void 0 };
}
function taskIdOf({ event }, env) {
  if (event.kind === "pull") return `pr-${event.pull.number}`;
  return env.GITHUB_REF?.replace(/^refs\/(heads|tags)\//, "") || event.name;
}
function readPayload(file) {
  try {
    return JSON.parse(import_node_fs3.default.readFileSync(file, "utf8"));
  } catch (thrown) {
    throw (0, import_cli_output_shared.environmentError)(`cannot read the event: ${(0, import_cli_output_shared.messageOf)(thrown)}`, FIX, { cause: thrown });
  }
}
var sameName = (a, b) => a.toLowerCase() === b?.toLowerCase();
function latestLabelling(events2, label) {
  const latest = events2.filter(({ event }) => event === "labeled" || event === "unlabeled").filter((event) => sameName(label, event.label?.name)).sort((a, b) => a.created_at - b.created_at || (a.id ?? 0) - (b.id ?? 0)).at(-1);
  return latest?.event === "labeled" ? latest : void 0;
}
function timesApplied(events2, { label, sender }) {
  return events2.filter((found) => found.event === "labeled" && sameName(label, found.label?.name) && sameName(sender, found.actor?.login)).length;
}
function isByPerson({ actor, performed_via_github_app }) {
  return actor?.type === "User" && !actor.login.endsWith("[bot]") && !performed_via_github_app;
}
function whyNotApprover({ login, permission, isAuthor }, policy) {
  if (!policy) return permission === "admin" ? void 0 : "is not an admin";
  if (isAuthor && !policy.allowAuthor) return "is the pull request's author";
  if (permission === "admin") return void 0;
  if (permission !== "write") return "has no write access";
  const listed = policy.approvers?.some((approver) => sameName(login, approver.replace(/^@/, ""))) ?? true;
  return listed ? void 0 : "is not among the approvers";
}
function whoMayApprove(policy) {
  if (!policy) return "As the base branch has no readable loop.yml, only an admin";
  const { approvers, allowAuthor } = policy;
  const others = allowAuthor ? "" : ", other than the author,";
  if (!approvers) return `A person with write access${others}`;
  return approvers.length > 0 ? `An admin or an approver (${(0, import_cli_output_shared.formatList)(approvers, 10)})${others}` : `An admin${others}`;
}
function headsAt(pushes, time, headNow) {
  const earlier = pushes.find(({ timestamp }) => timestamp < time);
  const tied = pushes.filter(({ timestamp }) => timestamp === time);
  const later = pushes.findLast(({ timestamp }) => timestamp > time);
  const heads = [...tied.map(({ after }) => after), earlier?.after ?? tied.at(-1)?.before ?? ""];
  if (heads[0] !== (later?.before ?? headNow)) return [];
  return [...new Set(heads.filter((head) => /[1-9a-f]/.test(head)))];
}
function labelApprover(source) {
  let events2;
  async function decide(question, label) {
    const who = whoMayApprove(question.policy);
    const discount = (why, more = "") => ({ granted: false, how: `The label ${label} does not count: ${why}. ${who} can remove it and label again. ${more}`.trimEnd() });
    const pull = await source.pull();
    if (!pull.labels?.some(({ name }) => sameName(label, name))) {
      return { granted: false, how: `${who} can approve this with the label ${label}.` };
    }
    events2 ??= (0, import_github_api_queries_shared.readIssueEvents)(source.client, pull.number);
    const applied = latestLabelling(await events2, label);
    if (!applied?.actor) return discount("GitHub does not say who applied it");
    const { login } = applied.actor;
    if (!isByPerson(applied)) return discount(`${login} applied it as a bot or through an app`);
    const permission = await (0, import_github_api_queries_shared.readPermission)(source.client, login);
    const whyNot = whyNotApprover({ login, permission, isAuthor: sameName(login, pull.user?.login) }, question.policy);
    if (whyNot) return discount(`${login} applied it, and ${whyNot}`);
    const heads = await labelledHeads(source, pull, applied, await events2);
    const untold = `the branch's activity log does not tell which commit ${login} labelled`;
    if (heads instanceof import_cli_output_shared.GavelError) return discount(`${untold} (${heads.message})`, fixesOf(heads));
    if (heads.length === 0) return discount(untold);
    const change = await changeSince(heads, source, question);
    return change ? discount(`${login} labelled ${change}`) : { granted: true, by: login };
  }
  return async (question) => {
    const labels = question.policy ?? import_gate_gate_shared.EMPTY_CONFIG.approval;
    const label = { law: labels.label, drift: labels.driftLabel, tests: labels.testsLabel }[question.kind];
    const answer = await (0, import_cli_output_shared.valueOrError)(() => decide(question, label));
    if (!(answer instanceof import_cli_output_shared.GavelError)) return answer;
    source.onFault(answer);
    const how = `Whether the label ${label} approves this is unknown: ${answer.message}. ${fixesOf(answer)}`;
    return { granted: false, how };
  };
}
var noApprover = async () => ({ granted: false, how: "Only a label on a pull request can approve this, and this run is not about one." });
async function labelledHeads({ client, labelling }, pull, applied, events2) {
  const fromLog = () => (0, import_cli_output_shared.valueOrError)(() => loggedHeads(client, pull, applied.created_at));
  const startedThisRun = labelling && sameName(labelling.label, applied.label?.name) && sameName(labelling.sender, applied.actor?.login);
  if (!startedThisRun) return fromLog();
  if (timesApplied(events2, labelling) === 1) return [labelling.head];
  const logged = await fromLog();
  const contradicts = !(logged instanceof import_cli_output_shared.GavelError) && logged.length > 0 && !logged.includes(labelling.head);
  return contradicts ? logged : [labelling.head];
}
async function loggedHeads(client, { head }, time) {
  return head.repo ? headsAt(await (0, import_github_api_queries_shared.readPushes)(client, head.repo.full_name, head.ref, time), time, head.sha) : [];
}
async function changeSince(heads, source, question) {
  for (const head of heads.filter((labelled) => labelled !== source.head)) {
    const digest = await (0, import_cli_output_shared.valueOrError)(async () => {
      await source.fetchHead(head);
      return question.digestAt(head);
    });
    const commit = head.slice(0, 12);
    if (digest instanceof import_cli_output_shared.GavelError) return `${commit}, which cannot be compared (${digest.message.split("\n")[0]})`;
    if (digest !== question.digest) return `${commit}, and ${import_cli_output_shared.APPROVAL_SUBJECTS[question.kind]} have changed since`;
  }
  return void 0;
}
var fixesOf = ({ findings }) => findings.map(({ fix }) => fix).join(" ");
async function protectedRefOf(client, { baseBranch, defaultBranch }) {
  if (baseBranch && baseBranch !== defaultBranch && await (0, import_github_api_queries_shared.isProtected)(client, baseBranch)) {
    return `refs/heads/${baseBranch}`;
  }
  return `refs/heads/${defaultBranch ?? await (0, import_github_api_queries_shared.readDefaultBranch)(client)}`;
}
var queuePrefix = (branch) => `refs/heads/gh-readonly-queue/${branch}/`;
async function traceQueue(group, listed, isProtected2) {
  const entryOf = ({ ref, id }) => {
    const prefix = queuePrefix(group.branch);
    const [, number2, base] = /^pr-(\d+)-([0-9a-f]{40}|[0-9a-f]{64})$/.exec(ref.slice(prefix.length)) ?? [];
    return ref.startsWith(prefix) && base ? [{ number: Number(number2), base, head: id }] : [];
  };
  const known = listed.flatMap(entryOf);
  const entries = [];
  let head = group.id;
  let matches = entryOf(group);
  for (; ; ) {
    const [entry, rival] = matches;
    if (!entry || rival || entries.includes(entry)) throw untraceable(head);
    entries.unshift(entry);
    if (await isProtected2(entry.base)) return entries;
    head = entry.base;
    matches = known.filter((other) => other.head === head);
  }
}
function onTip(entries, tip) {
  if (entries[0]?.base === tip) return entries;
  if (entries.length === 1) return entries.map((entry) => ({ ...entry, base: tip }));
  throw (0, import_cli_output_shared.environmentError)("the base branch has moved since this merge group was made", "Wait for the queue to make a new group, or add the pull request to the queue again.");
}
function untraceable(commit) {
  return (0, import_cli_output_shared.environmentError)(`commit ${commit.slice(0, 12)} of the merge group cannot be traced to a pull request`, "The queue may have changed while this ran. Add the pull request to the queue again.");
}
async function loadGateTarget(event, sources) {
  const { client, remote, onFault } = sources;
  const pulls = /* @__PURE__ */ new Map();
  const pullOf = (number2) => (0, import_cli_output_shared.cached)(pulls, number2, () => (0, import_github_api_queries_shared.readPull)(client, number2));
  const fetchOnto = async (base2, head2) => remote.connect(base2, ...await remote.fetch(head2));
  const approverOf = (number2, base2, head2) => labelApprover({ client, head: head2, onFault, pull: () => pullOf(number2), labelling: event.kind === "pull" ? event.labelling : void 0, fetchHead: (labelled) => fetchOnto(base2, labelled) });
  const { defaultBranch } = event;
  const protectedRef = sources.protectedRef ?? await protectedRefOf(client, { baseBranch: await baseOf(event, pullOf), defaultBranch });
  const listed = event.kind === "queue" ? await remote.list(queuePrefix(event.branch)) : [];
  const [base, head] = await remote.fetch(protectedRef, event.head);
  const isOnProtectedRef = async (commit) => (await remote.connect(base, commit)).includes(commit);
  const landed = await isOnProtectedRef(head);
  if (event.kind === "commit") return { landed, request: { base, head, approver: noApprover } };
  if (event.kind === "pull") {
    const { pull } = event;
    const approver = approverOf(pull.number, base, head);
    return { landed, request: { base, head, author: pull.user?.login, branch: pull.head.ref, approver } };
  }
  const queue = [];
  const queued = [];
  for (const entry of onTip(await traceQueue({ ...event, id: head }, listed, isOnProtectedRef), base)) {
    await remote.connect(entry.base, entry.head);
    const pull = await pullOf(entry.number);
    queued.push(pull);
    queue.push({ name: `pr-${entry.number}`, base: entry.base, head: entry.head, author: pull.user?.login, branch: pull.head.ref, authoredHead: pull.head.sha, fetchAuthored: () => fetchOnto(entry.base, pull.head.sha), approver: naming(entry.number, approverOf(entry.number, entry.base, entry.head)) });
  }
  return { landed, queued, request: { base, head, approver: noApprover, queue } };
}
async function baseOf(event, pullOf) {
  if (event.kind !== "pull") return event.kind === "queue" ? event.branch : void 0;
  const now = await (0, import_cli_output_shared.valueOrError)(() => pullOf(event.pull.number));
  if (!(now instanceof import_cli_output_shared.GavelError)) return now.base.ref;
  if (event.pull.base.ref === event.defaultBranch) return event.defaultBranch;
  throw now;
}
function naming(number2, approver) {
  return async (question) => {
    const answer = await approver(question);
    return answer.granted ? answer : { ...answer, how: `This comes from pull request ${number2}. ${answer.how}` };
  };
}
function remoteNotes(remote) {
  return { async tip() {
    if (!(await remote.list(import_ledger_history_shared.NOTES_REF)).some(({ ref }) => ref === import_ledger_history_shared.NOTES_REF)) return void 0;
    const [tip] = await remote.fetch(import_ledger_history_shared.NOTES_REF);
    await remote.connect(tip, tip);
    return tip;
  }, advance: (_tip, next) => remote.push(next, import_ledger_history_shared.NOTES_REF) };
}
var FIRST_DEPTH = 16;
var DEEPENINGS = ["--deepen=64", "--deepen=256", "--deepen=1024", "--deepen=4096", "--depth=2147483647"];
var FETCH = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--refmap="];
var PUSH = ["push", "--quiet", "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
var LISTING_BYTES = 16 * 1024 * 1024;
var ATTEMPTS = 3;
var TRANSIENT = /error: 5\d\d|error: 429|HTTP 5\d\d|RPC failed|early EOF|Connection reset|Empty reply|Could not resolve/;
var Remote = class {
  #store;
  #options;
  #refs = 0;
  #turn = Promise.resolve();
  constructor(store, options) {
    this.#store = store;
    this.#options = options;
  }
  async list(prefix) {
    const listing = await this.#reach(["ls-remote", "--refs", "--", this.#options.source, `${prefix}*`]);
    return linesOf(listing).map((line) => line.split("	")).flatMap(([id = "", ref = ""]) => ref.startsWith(prefix) ? [{ ref, id }] : []);
  }
  async fetch(...names) {
    const depth = this.#refs === 0 && (0, import_gate_gate_shared.isShallow)(this.#store) ? [`--depth=${FIRST_DEPTH}`] : [];
    const targets = names.map(() => `refs/fetched/${this.#refs++}`);
    await this.#fetch(depth, names.map((name, index) => `+${name}:${targets[index]}`));
    const commits = await this.#lines(["rev-parse", ...targets.map((ref) => `${ref}^{commit}`)]);
    return commits;
  }
  async connect(base, head) {
    for (const deepening of DEEPENINGS) {
      if (!(0, import_gate_gate_shared.isShallow)(this.#store) || await this.#isWhole([base, head])) break;
      await this.#fetch([deepening], [base, head]);
    }
    const mergeBases = await this.#mergeBases([base, head]);
    if (await this.#isPartial()) {
      const between = await this.#lines(["rev-list", "--boundary", head, `^${base}`]);
      await this.#fill([base, head, ...mergeBases, ...between.map((line) => line.replace("-", ""))]);
    }
    return mergeBases;
  }
  async push(commit, ref) {
    const pushed = await (0, import_cli_output_shared.valueOrError)(() => this.#reach([...PUSH, "--", this.#options.source, `${commit}:${ref}`]));
    if (!(pushed instanceof import_cli_output_shared.GavelError)) return void 0;
    if (pushed.kind?.name === "push-rejected") return pushed;
    throw pushed;
  }
  async #isWhole(tips) {
    const mergeBases = await this.#mergeBases(tips);
    if (mergeBases.length === 0) return false;
    const boundary = new Set(linesOf(import_node_fs5.default.readFileSync(import_node_path5.default.join(this.#store.dir, "shallow"), "utf8")));
    const between = await this.#lines(["rev-list", ...tips, "--not", ...mergeBases]);
    if (between.some((commit) => boundary.has(commit))) return false;
    return mergeBases.length === 1 || this.#isWhole(mergeBases);
  }
  async #mergeBases(tips) {
    const args = ["merge-base", "--all", "--octopus", ...tips];
    const { code: code2, stdout, stderr } = await this.#store.tryGit(args);
    if (code2 !== 0 && code2 !== 1) throw (0, import_cli_output_shared.gitFailed)(args, stderr);
    return linesOf(stdout.toString());
  }
  async #isPartial() {
    return (await this.#store.tryGit(["config", "--get-regexp", "^remote\\..*\\.promisor$"])).ok;
  }
  async #fill(commits) {
    for (let round = 0; round < 2; round++) {
      const args = ["rev-list", "--objects", "--no-walk", "--no-object-names", "--missing=print", "--stdin"];
      const objects = await this.#lines(args, `${commits.join("\n")}
`);
      const missing = objects.filter((line) => line.startsWith("?")).map((line) => line.slice(1));
      if (missing.length === 0) return;
      await this.#fetch(["--filter=blob:none"], missing, [["fetch.negotiationAlgorithm", "noop"]]);
    }
  }
  async #lines(args, input) {
    return linesOf(await this.#store.git(args, { input }));
  }
  #fetch(flags, refspecs, config) {
    const args = [...FETCH, ...flags, "--stdin", "--", this.#options.source];
    const fetched = this.#turn.then(() => this.#reach(args, `${refspecs.join("\n")}
`, config));
    this.#turn = fetched.catch(() => {
    });
    return fetched;
  }
  async #reach(args, stdin = "", extra = []) {
    const { config = [], timeoutSeconds = 600 } = this.#options;
    const { env, signal } = this.#store.checkout.git;
    const { dir } = this.#store;
    const command = { argv: ["git", ...args], stdin, timeoutSeconds, keepBytes: LISTING_BYTES };
    const options = { cwd: dir, scratch: dir, signal, env: withGitConfig({ ...env, GIT_DIR: dir }, [...config, ...extra]) };
    for (let attempt = 1; ; attempt++) {
      const { exitCode, timedOut, stdout, stderr } = await (0, import_workspace_toolchains_shared.run)(command, options);
      if (exitCode === 0) return stdout.text;
      if (timedOut) throw (0, import_cli_output_shared.environmentError)(`git ${args[0]} took more than ${timeoutSeconds} s`, "Run it again.");
      if (attempt === ATTEMPTS || !TRANSIENT.test(stderr.text)) throw unreachable(args, stderr.text.trim());
      await (0, import_promises.setTimeout)(attempt * 500);
    }
  }
};
function withGitConfig(env, config) {
  const taken = Number(env.GIT_CONFIG_COUNT) || 0;
  const added = config.flatMap(([key, value], index) => [[`GIT_CONFIG_KEY_${taken + index}`, key], [`GIT_CONFIG_VALUE_${taken + index}`, value]]);
  return { ...env, ...Object.fromEntries(added), GIT_CONFIG_COUNT: String(taken + config.length) };
}
function unreachable(args, stderr) {
  if (args[0] === "push") {
    const fix = "Use a token that may write to the repository: in a workflow, grant `contents: write`.";
    const kind = /\[(remote )?rejected\]/.test(stderr) ? { name: "push-rejected" } : void 0;
    return (0, import_cli_output_shared.environmentError)(`cannot push to the remote
${(0, import_cli_output_shared.truncateMiddle)(stderr, 1e3)}`, fix, { kind });
  }
  const message = `cannot fetch from the remote
${(0, import_cli_output_shared.truncateMiddle)(stderr, 1e3)}`;
  if (/couldn't find remote ref|not our ref|unadvertised object/.test(stderr)) {
    return (0, import_cli_output_shared.environmentError)(message, "Check the ref's name. If the commit has been replaced since, judge the new one.");
  }
  if (/Authentication failed|could not read Username|error: 40[13]|repository .*not found/i.test(stderr)) {
    return (0, import_cli_output_shared.environmentError)(message, "Use a token that may read the repository: in a workflow, grant `contents: read`.");
  }
  return (0, import_cli_output_shared.gitFailed)(args, stderr);
}
var linesOf = (text) => text.split(/\r?\n/).filter(Boolean);
async function remoteOf(store, hosting, secrets) {
  const origin = (await store.tryGit(["config", "--get", "remote.origin.url"])).stdout.toString().trim();
  return new Remote(store, { source: fetchSourceOf(origin, hosting), config: credentials(hosting, secrets) });
}
function fetchSourceOf(origin, { serverUrl, repository }) {
  const own = `${serverUrl}/${repository}`;
  const bare = (url) => url.toLowerCase().replace(/(\.git)?\/*$/, "");
  const host = URL.canParse(origin) ? new URL(origin).hostname : /^(?:[^@/]+@)?([^:/]+):/.exec(origin)?.[1];
  const elsewhere = origin !== "" && host?.toLowerCase() !== new URL(serverUrl).hostname;
  return elsewhere || bare(origin) === bare(own) ? "origin" : own;
}
function credentials({ serverUrl, token }, secrets) {
  if (!token) return [];
  const pair = `x-access-token:${token}`;
  secrets.add(pair);
  return [[`http.${serverUrl}/.extraheader`, ""], [`http.${serverUrl}/.extraheader`, `Authorization: Basic ${Buffer.from(pair).toString("base64")}`], [`http.${serverUrl}/.followRedirects`, "false"]];
}
async function judgeEvent(context, asked, facts) {
  const { mode, shard, times, protectedRef, job, client, earlier, token, notice: notice3, orNotice: orNotice2 } = asked;
  const remote = await remoteOf(context.store, { ...job, token }, context.secrets);
  const reproduceCommit = async (commit) => {
    if (job.recurring && job.rerunOn) facts.outdated = (await remote.fetch(job.rerunOn))[0] !== commit;
    if (facts.outdated) notice3("The branch has moved on, so this re-run changes neither the history nor the issue.");
    return reproduceOn(remote, context, orNotice2, { commit, times, record: job.recurring && !facts.outdated });
  };
  if (mode === "reproduce") {
    const [commit] = await remote.fetch(job.event.head);
    await remote.connect(commit, commit);
    return reproduceCommit(commit);
  }
  const faults = [];
  const onFault = (fault) => faults.push(fault);
  const { request, landed, queued = [] } = await loadGateTarget(job.event, { client, remote, protectedRef, onFault });
  if (mode === "warm") {
    if (landed) return (await Promise.resolve().then(() => __toESM(require("./api-warm.js")))).warmCommit(context, request.head, asked.test);
    throw (0, import_cli_output_shared.invalidError)("mode warm runs only on commits of the protected branch", "Run it on push to that branch.");
  }
  if (mode === "auto" && landed) {
    if (!shard) return reproduceCommit(request.head);
    throw (0, import_cli_output_shared.invalidError)("this commit is on the protected ref, so it is to be reproduced, and that cannot be sharded", "Run the sharded workflow on pull_request and merge_group only, and give other events a job with no shard.");
  }
  const { store } = context;
  facts.iterations = (await (0, import_gate_gate_shared.loadLaw)(store, await store.tree(request.base))).config.settings.bounds.iterations;
  const tips = [job.event, ...queued.map((pull) => ({ head: pull.head.sha, pull }))];
  const earlierRulings = () => earlier.rulings(tips);
  if (mode === "check") await checkEvent(context, { request, landed }, asked.test);
  else await (0, import_gate_gate_shared.gate)({ ...context, earlierRulings }, { ...request, static: facts.static, shard });
  if (faults.length > 0) throw new import_cli_output_shared.GavelError(faults.flatMap(({ findings }) => findings));
  if (!shard) await refuseIfOverruled(context.ledger.rows, earlier, tips);
}
async function checkEvent(context, { request, landed }, test) {
  const [{ checkChange, checkCommit }, { checkRulesFor }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./gate-check.js"))), Promise.resolve().then(() => __toESM(require("./setup-check-rules.js")))]);
  if (landed) await checkCommit(context, request.head, await checkRulesFor(context, request.head, test));
  else await checkChange(context, request, await checkRulesFor(context, request.base, test));
}
async function reproduceOn(remote, context, orNotice2, { record, ...reproduction }) {
  const { store, ledger, secrets, signal } = context;
  const notesStore = remoteNotes(remote);
  const notes = await orNotice2(notesStore.tip, secrets, `The history in ${import_ledger_history_shared.NOTES_REF} was not read.`);
  await (0, import_reproduce_reproduce_shared.reproduce)(context, { ...reproduction, notes });
  signal.throwIfAborted();
  if (!record) return;
  const append = () => (0, import_ledger_record_shared.appendRecord)(store, notesStore, reproduction.commit, ledger.rows);
  await orNotice2(append, secrets, `This run is not recorded in ${import_ledger_history_shared.NOTES_REF}.`);
}
async function prepareTask(step) {
  const { mode } = step.inputs;
  const target = import_node_path4.default.resolve(step.workspace, step.inputs.path);
  if (!import_node_fs4.default.statSync(target, { throwIfNoEntry: false })?.isDirectory()) {
    const filler = mode === "collect" ? "actions/download-artifact" : "actions/checkout";
    throw (0, import_cli_output_shared.invalidError)(`there is no folder at ${target}`, `Give the input path the folder that ${filler} filled.`);
  }
  const terms = { static: mode === "static" };
  if (mode === "collect") {
    return { options: { mode, cwd: await emptyRepository(step.folder) }, terms, async work(context) {
      await collectShards(context, target, step.job.event.head, terms);
      await refuseIfOverruled(context.ledger.rows, step.earlier, [step.job.event]);
    } };
  }
  const sandbox = sandboxFor(step);
  const env = withGitConfig(step.env, [["safe.directory", import_node_fs4.default.realpathSync.native(target).replaceAll(import_node_path4.default.sep, "/")]]);
  return { options: { mode: mode === "auto" || mode === "static" ? "gate" : mode, cwd: target, env, sandbox, jobs: step.inputs.jobs }, terms, work: (context) => judgeEvent(context, { ...step, ...step.inputs, mode, notice: notice2, orNotice }, terms) };
}
function sandboxFor({ inputs: { mode, sandbox }, holdsKey }) {
  if (!holdsKey || mode === "static") return sandbox;
  if (sandbox !== "off") return "required";
  throw (0, import_cli_output_shared.invalidError)("with sandbox off, the work could read seal-key and judge-key", "Remove `sandbox: off` from this step, and install bubblewrap before it.");
}
async function runAction() {
  const secrets = new import_cli_output_shared.Secrets(process.env);
  try {
    if (await judgeAndPublish(secrets)) process.exitCode = 0;
  } catch (thrown) {
    for (const { message, fix } of explainInJob(thrown, secrets)) setFailed((0, import_cli_output_shared.printable)(secrets.mask(`${message}
${fix}`)));
  }
}
async function judgeAndPublish(secrets) {
  const enforce = readEnforce();
  const token = takeSecret("token", secrets);
  const [sealKey, judgeKey] = [takeSecret("seal-key", secrets), takeSecret("judge-key", secrets)];
  const env = { ...process.env, ...sealKey && { GAVEL_SEAL_KEY: sealKey }, ...judgeKey && { GAVEL_JUDGE_KEY: judgeKey } };
  const signal = (0, import_cli_output_shared.cancellation)(process);
  const workspace = env.GITHUB_WORKSPACE || process.cwd();
  const folder = import_node_fs.default.mkdtempSync(import_node_path.default.join(env.RUNNER_TEMP || import_node_os.default.tmpdir(), "gavel-"));
  const out = import_node_path.default.join(folder, "out");
  const host = { cwd: workspace, env, signal, onRow: progressLogger(), onBug: logStack };
  const options = { ...host, mode: isCheck() ? "check" : "gate", out, secrets };
  const job = await (0, import_cli_output_shared.valueOrError)(() => readJob(env));
  if (job instanceof import_cli_output_shared.GavelError) {
    await publish(await runTask(job, options, folder), secrets);
    return !enforce;
  }
  const client = new import_github_api_retry_shared.Client({ ...job, token, signal });
  const channel = isCheck() ? CHECK_CHANNEL : GATE_CHANNEL;
  const earlier = new EarlierRuns(client, job.repository, channel);
  const task = await (0, import_cli_output_shared.valueOrError)(() => prepareTask({ inputs: readInputs(job.event.name), holdsKey: Boolean(sealKey ?? judgeKey), job, client, earlier, token, workspace, folder, env }));
  const judgement = await runTask(task, { ...options, taskId: taskIdOf(job, env) }, folder);
  await publish(judgement, secrets);
  const terms = task instanceof import_cli_output_shared.GavelError ? { static: !isCheck() && job.event.name === "pull_request_target" } : task.terms;
  if (isShard()) {
    if (judgement.files) passOnBound(judgement.files.report, terms);
  } else if (!signal.aborted && !isWarm()) {
    const { halted, runState: runState2 } = await updateHaltState(judgement, terms, { job, client, earlier, secrets, channel });
    if (halted) setOutput("halted", halted);
    await tryCheckRun(client, { ...judgement, head: job.event.head, enforce, secrets, runState: runState2, channel });
    if (job.recurring && !terms.outdated && !isCheck()) await tryIssue(client, job, judgement, secrets);
  }
  return judgement.report.verdict === "pass" || !enforce;
}
async function runTask(task, options, folder) {
  if (!(task instanceof import_cli_output_shared.GavelError)) return (0, import_cli_output_shared.runCommand)({ ...options, ...task.options }, task.work);
  const cwd = await emptyRepository(folder).catch(() => options.cwd);
  return (0, import_cli_output_shared.runCommand)({ ...options, cwd }, () => Promise.reject(task));
}
async function tryIssue(client, { runUrl }, { report, rows }, secrets) {
  if (report.verdict === "pass" && !report.complete) return;
  const keep = () => keepIssue(client, issueAfter({ report, rows, runUrl, secrets }));
  await orNotice(keep, secrets, "The tracking issue does not show this run.");
}
async function tryCheckRun(client, request) {
  try {
    await postCheckRun(client, request);
  } catch (thrown) {
    const forks = thrown instanceof import_github_api_retry_shared.ApiError && thrown.forbidden ? " A pull request from a fork does not get it." : "";
    for (const { message, fix } of explainInJob(thrown, request.secrets)) {
      notice2(request.secrets.mask(`${message}
The verdict stands. ${fix}${forks}`));
    }
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runAction
});
