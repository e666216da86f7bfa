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
  installAgents: () => installAgents,
  uninstallAgents: () => uninstallAgents
});
module.exports = __toCommonJS(stdin_exports);
var import_project_write_files_shared = require("./project-write-files.shared.js");
var import_agents_commands_shared = require("./agents-commands.shared.js");
var import_agents_formats_shared = require("./agents-formats.shared.js");
var import_agents_names_shared = require("./agents-names.shared.js");
var import_parse_splice_shared = require("./parse-splice.shared.js");
var import_process_programs_shared = require("./process-programs.shared.js");
var import_parse_toml_shared = require("./parse-toml.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_util = require("node:util");
var import_node_util2 = require("node:util");
var FileEdits = class {
  #root;
  #drafts = /* @__PURE__ */ new Map();
  constructor(root) {
    this.#root = import_node_fs.default.realpathSync.native(root);
  }
  edit(name, change) {
    const file = this.#locate(name);
    const draft = (0, import_cli_output_shared.cached)(this.#drafts, file, () => {
      const bytes = import_node_fs.default.existsSync(file) ? import_node_fs.default.readFileSync(file) : void 0;
      const text = bytes ? (0, import_gate_gate_shared.sourceOf)(name, bytes).text : "";
      return { name, file, bytes, before: text, text };
    });
    draft.text = change({ path: name, text: draft.text });
  }
  save() {
    const drafts = [...this.#drafts.values()];
    const changed = drafts.filter(({ before, text }) => text !== before);
    const goes = ({ name, file, text }) => text === "" && file === import_node_path.default.join(this.#root, name);
    const saved = [];
    try {
      for (const draft of changed) {
        this.#put(draft.file, goes(draft) ? void 0 : (0, import_cli_output_shared.encodeLike)(draft.bytes ?? Buffer.alloc(0), draft.text));
        saved.push(draft);
      }
    } catch (thrown) {
      for (const { file, bytes } of saved) this.#put(file, bytes);
      throw thrown;
    }
    const names = (some) => some.map(({ name }) => name);
    return { written: names(changed.filter((draft) => !goes(draft))), removed: names(changed.filter(goes)), kept: names(drafts.filter((draft) => draft.bytes && !changed.includes(draft))) };
  }
  #put(file, content) {
    if (content) {
      (0, import_cli_output_shared.saveFile)(file, content);
      return;
    }
    import_node_fs.default.rmSync(file);
    const isSpare = (folder) => folder !== this.#root && import_node_fs.default.readdirSync(folder).length === 0;
    for (let folder = import_node_path.default.dirname(file); isSpare(folder); folder = import_node_path.default.dirname(folder)) import_node_fs.default.rmdirSync(folder);
  }
  #locate(name) {
    const parts = name.split("/");
    let file = this.#root;
    for (const [index, part] of parts.entries()) {
      const shown = parts.slice(0, index + 1).join("/");
      const refuse = (fault) => (0, import_cli_output_shared.invalidError)(`${shown} ${fault}`, "Move it out of the way.", { path: shown });
      const isThere = (0, import_project_write_files_shared.exists)(file, part);
      file = import_node_path.default.join(file, part);
      if (!isThere) continue;
      if (!import_node_fs.default.existsSync(file)) throw refuse("is a link to nothing");
      file = import_node_fs.default.realpathSync.native(file);
      if (!`${file}${import_node_path.default.sep}`.startsWith(this.#root + import_node_path.default.sep)) throw refuse("is a link out of the project");
      const isLast = index === parts.length - 1;
      if (import_node_fs.default.statSync(file).isDirectory() === isLast) throw refuse(isLast ? "is a folder" : "is not a folder");
    }
    return file;
  }
};
function addHooks(settings, agent, invocation) {
  const { header = {}, hooks } = import_agents_formats_shared.AGENT_FORMATS[agent];
  for (const [key, value] of Object.entries(header)) if (settings.get([key]) === void 0) settings.set([key], value);
  for (const event of import_agents_names_shared.HOOK_EVENTS) {
    const list = ["hooks", hooks[event].key];
    const entry = hooks[event].entry((0, import_agents_commands_shared.hookCommand)(agent, event, invocation));
    const [own] = ownCommands(settings, list, agent);
    if (!own) settings.set([...list, settings.list(list).length], entry);
    else {
      const [command] = "hooks" in entry && own.length > list.length + 1 ? entry.hooks : [entry];
      settings.set(own, { ...settings.get(own), ...command });
    }
  }
}
function removeHooks(settings, agent) {
  for (const { key } of Object.values(import_agents_formats_shared.AGENT_FORMATS[agent].hooks)) {
    const list = ["hooks", key];
    for (const own of ownCommands(settings, list, agent).reverse()) {
      const group = own.slice(0, list.length + 1);
      settings.remove(settings.list([...group, "hooks"]).length > 1 ? own : group);
    }
  }
}
function ownCommands(settings, list, agent) {
  return settings.list(list).flatMap((entry, index) => {
    const { hooks } = Object(entry);
    return Array.isArray(hooks) ? hooks.map((_, inner) => [...list, index, "hooks", inner]) : [[...list, index]];
  }).filter((at) => (0, import_agents_commands_shared.isOwnHook)(settings.get(at), agent));
}
var newlineOf = (text) => /\r?\n/.exec(text)?.[0] ?? "\n";
function withBlock(text, old, content) {
  const newline = newlineOf(text);
  const block = content.replaceAll("\n", newline);
  if (old) return text.slice(0, old.start) + block + text.slice(old.end);
  if (text === "") return block + newline;
  const body = text.replace(/\r?\n$/, "");
  return body + newline + newline + block + text.slice(body.length);
}
function withoutBlock(text, { start, end }) {
  if (start === 0) return text.slice(end).replace(/^(\r?\n){1,2}/, "");
  return text.slice(0, start).replace(/(\r?\n){1,2}$/, "") + text.slice(end);
}
var START = "<!-- gavel:start -->";
var END = "<!-- gavel:end -->";
var PASSAGE = `${START}
## Gavel

Work here is done when \`gavel gate\` passes, or \`gavel check\` if there is no \`.loop-cycle/\`. Both judge uncommitted files
too, and each finding says what to do. The MCP server \`gavel\` has the same as tools.

- Add tests freely, but do not change, skip or remove one to get a pass. If the task really changes what a test expects,
  update it and say which and why. A person then approves that.
- For a checkpoint of \`gavel status\`, read \`.loop-cycle/contracts/ID.spec.md\` and stay in its scope. Claim it with
  \`.loop-cycle/state/ID.json\`, which is often just \`{"checkpoint": "ID"}\`.
- Never edit the rest of \`.loop-cycle/\` or a protected file, special-case a test, or approve anything yourself.
- If a contract is wrong, dispute it: stop, leave it unclaimed, and say which rule is wrong and why.
- If \`gavel run\` or \`gavel plan\` gave you a brief, follow that instead. Gavel judges the result when you stop.
${END}`;
var withInstructions = (source) => withBlock(source.text, findPassage(source), PASSAGE);
function withoutInstructions(source) {
  const passage = findPassage(source);
  return passage ? withoutBlock(source.text, passage) : source.text;
}
function findPassage({ path: path2, text }) {
  const [start, end] = [text.indexOf(START), text.indexOf(END)];
  if (start < 0 && end < 0) return void 0;
  if (start >= 0 && end > start) return { start, end: end + END.length };
  throw (0, import_cli_output_shared.invalidError)(`Gavel's passage must stand between ${START} and ${END}`, "Put the marker back, or remove the passage.", { path: path2, line: (0, import_gate_gate_shared.lineAt)(text, Math.max(start, end)) });
}
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      case 47:
        const start = pos - 1;
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
          return token = 16;
        }
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return { setPosition, getPosition: () => pos, scan: ignoreTrivia ? scanNextNonTrivia : scanNext, getToken: () => token, getTokenValue: () => value, getTokenOffset: () => tokenOffset, getTokenLength: () => pos - tokenOffset, getTokenStartLine: () => lineStartOffset, getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset, getTokenError: () => scanError };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = { " ": { "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
  return "\n" + " ".repeat(index);
}), "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
  return "\r" + " ".repeat(index);
}), "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
  return "\r\n" + " ".repeat(index);
}) }, "	": { "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
  return "\n" + "	".repeat(index);
}), "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
  return "\r" + "	".repeat(index);
}), "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
  return "\r\n" + "	".repeat(index);
}) } };
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = { onObjectBegin: (offset) => {
    currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
  }, onObjectProperty: (name, offset, length) => {
    currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
    currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
  }, onObjectEnd: (offset, length) => {
    ensurePropertyComplete(offset + length);
    currentParent.length = offset + length - currentParent.offset;
    currentParent = currentParent.parent;
    ensurePropertyComplete(offset + length);
  }, onArrayBegin: (offset, length) => {
    currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
  }, onArrayEnd: (offset, length) => {
    currentParent.length = offset + length - currentParent.offset;
    currentParent = currentParent.parent;
    ensurePropertyComplete(offset + length);
  }, onLiteralValue: (value, offset, length) => {
    onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
    ensurePropertyComplete(offset + length);
  }, onSeparator: (sep, offset, length) => {
    if (currentParent.type === "property") {
      if (sep === ":") {
        currentParent.colonOffset = offset;
      } else if (sep === ",") {
        ensurePropertyComplete(offset);
      }
    }
  }, onError: (error, offset, length) => {
    errors.push({ error, offset, length });
  } };
  visit(text, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(14);
          break;
        case 5:
          handleError(15);
          break;
        case 3:
          handleError(13);
          break;
        case 1:
          if (!disallowComments) {
            handleError(11);
          }
          break;
        case 2:
          handleError(12);
          break;
        case 6:
          handleError(16);
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(10);
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(1);
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(2);
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [2, 5]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [2, 5]);
      }
    } else {
      handleError(5, [], [2, 5]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [2, 5]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [2], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [4, 5]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [4], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function stripComments(text, replaceCh) {
  let _scanner = createScanner(text), parts = [], kind, offset = 0, pos;
  do {
    pos = _scanner.getPosition();
    kind = _scanner.scan();
    switch (kind) {
      case 12:
      case 13:
      case 17:
        if (offset !== pos) {
          parts.push(text.substring(offset, pos));
        }
        if (replaceCh !== void 0) {
          parts.push(_scanner.getTokenValue().replace(/[^\r\n]/g, replaceCh));
        }
        offset = _scanner.getPosition();
        break;
    }
  } while (kind !== 17);
  return parts.join("");
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}
var createScanner2 = createScanner;
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var stripComments2 = stripComments;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
var JsonSettings = class {
  #path;
  #text;
  constructor({ path: path2, text }, { allowsComments = false } = {}) {
    this.#path = path2;
    this.#text = text.trim() === "" ? "{}\n" : text;
    (0, import_gate_gate_shared.parseJson)({ path: path2, text: allowsComments ? stripComments2(this.#text, " ") : this.#text });
    this.#container([], "object");
  }
  get text() {
    return this.#text;
  }
  holdsOnly(header = {}) {
    const value = this.get([]);
    return stripComments2(this.#text) === this.#text && [{}, header].some((bare) => (0, import_node_util.isDeepStrictEqual)(value, bare));
  }
  get(at) {
    const node = this.#find(at);
    return node && plain(getNodeValue2(node));
  }
  list(at) {
    return this.#container(at, "array") ? this.get(at) : [];
  }
  set(at, value) {
    if ((0, import_node_util.isDeepStrictEqual)(this.get(at), plain(value))) return;
    const [node, key, above] = [this.#find(at), at.at(-1), at.slice(0, -1)];
    const parent = this.#container(above, typeof key === "number" ? "array" : "object");
    if (node) this.#replace(node, this.#format(value, this.#marginOf(node.parent?.type === "property" ? node.parent : node)));
    else if (parent) this.#append(parent, typeof key === "number" ? "" : `${JSON.stringify(key)}: `, value);
    else this.set(above, typeof key === "number" ? [value] : { [String(key)]: value });
  }
  remove(at) {
    const node = this.#find(at);
    const item = node?.parent?.type === "property" ? node.parent : node;
    const parent = item?.parent;
    if (!item || !parent?.children) return;
    const index = parent.children.indexOf(item);
    const [previous, next] = [parent.children[index - 1], parent.children[index + 1]];
    const holdsComment = stripComments2(this.#slice(parent)) !== this.#slice(parent);
    if (!previous && !next && at.length > 1 && !holdsComment) this.remove(at.slice(0, -1));
    else {
      const cuts = [{ start: this.#text.slice(0, item.offset).trimEnd().length, end: endOf(item), text: "" }];
      const comma = this.#tokenAfter(next || !previous ? item : previous);
      if (previous || next) cuts.push({ start: comma, end: comma + 1, text: "" });
      this.#text = (0, import_parse_splice_shared.spliced)(this.#text, cuts);
    }
  }
  #find(at) {
    return at.reduce((node, key) => {
      if (typeof key === "number") return node?.type === "array" ? node.children?.[key] : void 0;
      const properties = node?.type === "object" ? node.children : [];
      return properties?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    }, parseTree2(this.#text));
  }
  #container(at, type) {
    const node = this.#find(at);
    if (!node || node.type === type) return node;
    const message = `${at.join(".") || "the top level"} must be ${type === "array" ? "a list" : "an object"}`;
    throw (0, import_cli_output_shared.invalidError)(message, "Correct it on that line.", { path: this.#path, line: (0, import_gate_gate_shared.lineAt)(this.#text, node.offset) });
  }
  #append(parent, label, value) {
    const last = parent.children?.at(-1);
    const close = endOf(parent) - 1;
    const end = this.#text.slice(0, close).trimEnd().length;
    const newline = newlineOf(this.#text);
    const outer = this.#indentAt(parent.offset);
    const isInline = last !== void 0 && !this.#slice(parent).includes("\n");
    const margin = isInline ? void 0 : (last && this.#marginOf(last)) ?? outer + this.#step;
    const item = `${margin === void 0 ? " " : newline + margin}${label}${this.#format(value, margin)}`;
    this.#text = last ? (0, import_parse_splice_shared.spliced)(this.#text, [{ start: endOf(last), end, text: `,${this.#text.slice(endOf(last), end)}${item}` }]) : (0, import_parse_splice_shared.spliced)(this.#text, [{ start: end, end: close, text: item + newline + outer }]);
  }
  #replace(node, text) {
    this.#text = (0, import_parse_splice_shared.spliced)(this.#text, [{ start: node.offset, end: endOf(node), text }]);
  }
  #format(value, margin) {
    if (margin === void 0) return JSON.stringify(value);
    return JSON.stringify(value, null, this.#step).replaceAll("\n", newlineOf(this.#text) + margin);
  }
  #marginOf({ offset }) {
    const margin = this.#indentAt(offset);
    return this.#text.charAt(offset - margin.length - 1) === "\n" ? margin : void 0;
  }
  #indentAt(offset) {
    return /^[ \t]*/.exec(this.#text.slice(this.#text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
  }
  get #step() {
    return /^[ \t]+(?=")/m.exec(this.#text)?.[0] ?? "  ";
  }
  #tokenAfter(node) {
    const scanner = createScanner2(this.#text, true);
    scanner.setPosition(endOf(node));
    scanner.scan();
    return scanner.getTokenOffset();
  }
  #slice(node) {
    return this.#text.slice(node.offset, endOf(node));
  }
};
var endOf = ({ offset, length }) => offset + length;
var plain = (value) => JSON.parse(JSON.stringify(value));
var IN_JSON = ["mcpServers", "gavel"];
var IN_TOML = ["mcp_servers", "gavel"];
var TABLE = /^\[mcp_servers\.gavel\].*(?:(?:\r?\n[ \t]*(?:#.*)?)*\r?\n[ \t]*(?:\[mcp_servers\.gavel\.|[^\s[#]).*)*/m;
function addServer(settings, server, defaults = {}) {
  const old = settings.get(IN_JSON);
  if (old === void 0) settings.set(IN_JSON, { ...defaults, ...server });
  else if ((0, import_agents_commands_shared.callsServer)(old)) settings.set(IN_JSON, { ...old, ...server });
}
function removeServer(settings) {
  if ((0, import_agents_commands_shared.callsServer)(settings.get(IN_JSON))) settings.remove(IN_JSON);
}
function withServerTable(source, server, defaults = {}) {
  const old = (0, import_parse_toml_shared.tomlValueAt)(parseToml(source), ...IN_TOML);
  const entry = old === void 0 ? { ...server, ...defaults } : { ...old, ...server };
  if (old !== void 0 && (!(0, import_agents_commands_shared.callsServer)(old) || (0, import_node_util2.isDeepStrictEqual)({ ...old }, entry))) return source.text;
  const table = (0, import_parse_toml_shared.stringify)({ mcp_servers: { gavel: entry } }).trim();
  return checked(source, withBlock(source.text, findTable(source.text), table));
}
function withoutServerTable(source) {
  const table = (0, import_agents_commands_shared.callsServer)((0, import_parse_toml_shared.tomlValueAt)(parseToml(source), ...IN_TOML)) ? findTable(source.text) : void 0;
  return table ? checked(source, withoutBlock(source.text, table)) : source.text;
}
function findTable(text) {
  const found = TABLE.exec(text);
  return found ? { start: found.index, end: found.index + found[0].length } : void 0;
}
function checked(source, text) {
  const others = (toml) => {
    const { mcp_servers: servers, ...rest } = (0, import_parse_toml_shared.parse)(toml, { integersAsBigInt: "asNeeded" });
    return [rest, { ...servers, gavel: void 0 }];
  };
  try {
    if ((0, import_node_util2.isDeepStrictEqual)(others(source.text), others(text))) return text;
  } catch (thrown) {
    if (!(thrown instanceof import_parse_toml_shared.TomlError)) throw thrown;
  }
  const fix = "Write each server as a table of its own, as in [mcp_servers.NAME].";
  throw (0, import_cli_output_shared.invalidError)("Gavel's server cannot be changed without changing the rest", fix, { path: source.path });
}
function parseToml({ path: path2, text }) {
  try {
    return (0, import_parse_toml_shared.parse)(text, { integersAsBigInt: "asNeeded" });
  } catch (thrown) {
    if (!(thrown instanceof import_parse_toml_shared.TomlError)) throw thrown;
    const [cause = ""] = thrown.message.replace(/^Invalid TOML document: /, "").split("\n");
    throw (0, import_cli_output_shared.invalidError)(`not valid TOML: ${cause}`, "Fix the syntax.", { path: path2, line: thrown.line });
  }
}
async function installAgents(where, names, options) {
  const agents = agentsNamed(names);
  const checkout = await (0, import_cli_output_shared.findCheckout)(where.cwd, where.env);
  const { base, timeout: seconds = import_agents_names_shared.STOP_SECONDS } = options;
  if (base !== void 0) await (0, import_cli_output_shared.resolveCommit)(checkout, base);
  const invocation = { isDependency: (0, import_agents_commands_shared.isDependencyOf)(checkout.root), base, seconds };
  const server = (0, import_agents_commands_shared.serverCommand)(invocation);
  const changed = editFiles(checkout.root, (files) => {
    for (const agent of agents) {
      const { hooksFile, mcpFile, mcpFields } = import_agents_formats_shared.AGENT_FORMATS[agent];
      editJson(files, agent, hooksFile, (settings) => addHooks(settings, agent, invocation));
      if (mcpFile.endsWith(".toml")) files.edit(mcpFile, (source) => withServerTable(source, server, mcpFields));
      else editJson(files, agent, mcpFile, (settings) => addServer(settings, server, mcpFields));
    }
    files.edit(import_agents_formats_shared.INSTRUCTIONS_FILE, withInstructions);
  });
  const isFound = invocation.isDependency || (0, import_process_programs_shared.findProgram)("gavel", where) !== void 0;
  const steps = [...isFound ? [] : ["Put `gavel` on the PATH that your agent has. Until then its hooks only say that it is missing."], ...agents.flatMap((agent) => import_agents_formats_shared.AGENT_FORMATS[agent].steps), ...changed.written.length > 0 ? ["Commit these files, so that everybody's agent has them."] : []];
  return { agents, ...changed, next: steps.map((text) => ({ text })) };
}
async function uninstallAgents(where, names) {
  const agents = agentsNamed(names);
  const { root } = await (0, import_cli_output_shared.findCheckout)(where.cwd, where.env);
  const staying = import_agents_names_shared.AGENT_NAMES.filter((agent) => !agents.includes(agent) && (0, import_agents_commands_shared.hasHooks)(root, agent));
  const changed = editFiles(root, (files) => {
    for (const agent of agents) {
      const { hooksFile, mcpFile } = import_agents_formats_shared.AGENT_FORMATS[agent];
      editJson(files, agent, hooksFile, (settings) => removeHooks(settings, agent));
      if (staying.some((other) => import_agents_formats_shared.AGENT_FORMATS[other].mcpFile === mcpFile)) continue;
      if (mcpFile.endsWith(".toml")) files.edit(mcpFile, withoutServerTable);
      else editJson(files, agent, mcpFile, removeServer);
    }
    if (staying.length === 0) files.edit(import_agents_formats_shared.INSTRUCTIONS_FILE, withoutInstructions);
  });
  return { agents, ...changed, next: [] };
}
function agentsNamed(names) {
  const unknown = names.find((name) => !import_agents_names_shared.AGENT_NAMES.includes(name));
  if (unknown === void 0) return [...new Set(names)];
  const fix = `${(0, import_cli_output_shared.didYouMean)(unknown, import_agents_names_shared.AGENT_NAMES)}The agents are ${(0, import_cli_output_shared.formatList)(import_agents_names_shared.AGENT_NAMES)}.`;
  throw (0, import_cli_output_shared.invalidError)(`there is no agent "${unknown}"`, fix);
}
function editFiles(root, edit) {
  const files = new FileEdits(root);
  try {
    edit(files);
  } catch (thrown) {
    if (!(thrown instanceof import_cli_output_shared.GavelError)) throw thrown;
    throw new import_cli_output_shared.GavelError(thrown.findings.map((found) => ({ ...found, fix: `${found.fix} No file was changed.` })));
  }
  return files.save();
}
function editJson(files, agent, name, change) {
  const { header, allowsComments } = import_agents_formats_shared.AGENT_FORMATS[agent];
  files.edit(name, (source) => {
    const settings = new JsonSettings(source, { allowsComments });
    const before = settings.text;
    change(settings);
    if (settings.text === before) return source.text;
    return settings.holdsOnly(header) ? "" : settings.text;
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  installAgents,
  uninstallAgents
});
