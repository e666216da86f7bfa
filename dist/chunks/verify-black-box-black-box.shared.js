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
  runBlackBox: () => runBlackBox
});
module.exports = __toCommonJS(stdin_exports);
var import_core_deadline_shared = require("./core-deadline.shared.js");
var import_workspace_missing_program_shared = require("./workspace-missing-program.shared.js");
var import_process_shell_shared = require("./process-shell.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
function isInteger(value) {
  return INTEGER_REGEX.test(value);
}
var INTEGER_REGEX = /^-?[0-9]+$/;
function isNumber(value) {
  return NUMBER_REGEX.test(value);
}
var NUMBER_REGEX = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
function isSafeNumber(value, config2) {
  if (isInteger(value)) {
    return Number.isSafeInteger(Number.parseInt(value, 10));
  }
  const num = Number.parseFloat(value);
  if (Number.isInteger(num) && !Number.isSafeInteger(num)) {
    return false;
  }
  const parsed = String(num);
  if (value === parsed) {
    return true;
  }
  const valueDigits = extractSignificantDigits(value);
  const parsedDigits = extractSignificantDigits(parsed);
  if (valueDigits === parsedDigits) {
    return true;
  }
  if (config2?.approx === true) {
    const requiredDigits = 14;
    if (parsedDigits.length >= requiredDigits && valueDigits.startsWith(parsedDigits.substring(0, requiredDigits))) {
      return true;
    }
  }
  return false;
}
var UnsafeNumberReason = (function(UnsafeNumberReason2) {
  UnsafeNumberReason2["underflow"] = "underflow";
  UnsafeNumberReason2["overflow"] = "overflow";
  UnsafeNumberReason2["truncate_integer"] = "truncate_integer";
  UnsafeNumberReason2["truncate_float"] = "truncate_float";
  return UnsafeNumberReason2;
})({});
function getUnsafeNumberReason(value) {
  if (isSafeNumber(value, { approx: false })) {
    return void 0;
  }
  if (isInteger(value)) {
    return UnsafeNumberReason.truncate_integer;
  }
  const num = Number.parseFloat(value);
  if (!Number.isFinite(num)) {
    return UnsafeNumberReason.overflow;
  }
  if (num === 0) {
    return UnsafeNumberReason.underflow;
  }
  return UnsafeNumberReason.truncate_float;
}
function extractSignificantDigits(value) {
  const { start, end } = getSignificantDigitRange(value);
  const digits = value.substring(start, end);
  const dot = digits.indexOf(".");
  if (dot === -1) {
    return digits;
  }
  return digits.substring(0, dot) + digits.substring(dot + 1);
}
function getSignificantDigitRange(value) {
  let start = 0;
  if (value[0] === "-") {
    start++;
  }
  while (value[start] === "0" || value[start] === ".") {
    start++;
  }
  let end = value.lastIndexOf("e");
  if (end === -1) {
    end = value.lastIndexOf("E");
  }
  if (end === -1) {
    end = value.length;
  }
  while ((value[end - 1] === "0" || value[end - 1] === ".") && end > start) {
    end--;
  }
  return { start, end };
}
var losslessNumberMarker = /* @__PURE__ */ Symbol.for("lossless-json.LosslessNumber");
var LosslessNumber = class {
  value;
  isLosslessNumber = true;
  get [losslessNumberMarker]() {
    return true;
  }
  constructor(value) {
    if (!isNumber(value)) {
      throw new Error(`Invalid number (value: "${value}")`);
    }
    this.value = value;
  }
  valueOf() {
    const unsafeReason = getUnsafeNumberReason(this.value);
    if (unsafeReason === void 0 || unsafeReason === UnsafeNumberReason.truncate_float) {
      return Number.parseFloat(this.value);
    }
    if (isInteger(this.value)) {
      return BigInt(this.value);
    }
    throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${unsafeReason} and become ${Number.parseFloat(this.value)}`);
  }
  toString() {
    return this.value;
  }
};
function isLosslessNumber(value) {
  return value !== null && typeof value === "object" && value[losslessNumberMarker] === true;
}
function parseLosslessNumber(value) {
  return new LosslessNumber(value);
}
function revive(json, reviver) {
  return reviveValue({ "": json }, "", json, reviver);
}
function reviveValue(context, key, value, reviver) {
  if (Array.isArray(value)) {
    return reviver.call(context, key, reviveArray(value, reviver));
  }
  if (value && typeof value === "object" && !isLosslessNumber(value)) {
    return reviver.call(context, key, reviveObject(value, reviver));
  }
  return reviver.call(context, key, value);
}
function reviveObject(object, reviver) {
  for (const key of Object.keys(object)) {
    const value = reviveValue(object, key, object[key], reviver);
    if (value !== void 0) {
      object[key] = value;
    } else {
      delete object[key];
    }
  }
  return object;
}
function reviveArray(array, reviver) {
  for (let i = 0; i < array.length; i++) {
    const value = reviveValue(array, String(i), array[i], reviver);
    if (value === void 0) {
      delete array[i];
    } else {
      array[i] = value;
    }
  }
  return array;
}
function parse(text, reviver, options) {
  const optionsObj = typeof options === "function" ? { parseNumber: options } : options;
  const parseNumber = optionsObj?.parseNumber ?? parseLosslessNumber;
  const onDuplicateKey = optionsObj?.onDuplicateKey ?? throwDuplicateKey;
  let i = 0;
  const value = parseValue();
  expectValue(value);
  expectEndOfInput();
  return reviver ? revive(value, reviver) : value;
  function parseObject() {
    if (text.charCodeAt(i) === codeOpeningBrace) {
      i++;
      skipWhitespace();
      const object = {};
      let initial = true;
      while (i < text.length && text.charCodeAt(i) !== codeClosingBrace) {
        if (!initial) {
          eatComma();
          skipWhitespace();
        } else {
          initial = false;
        }
        const start = i;
        const key = parseString();
        if (key === void 0) {
          throwObjectKeyExpected();
          return;
        }
        skipWhitespace();
        eatColon();
        const value2 = parseValue();
        if (value2 === void 0) {
          throwObjectValueExpected();
          return;
        }
        if (Object.prototype.hasOwnProperty.call(object, key) && !isDeepEqual(value2, object[key])) {
          const returnedValue = onDuplicateKey({ key, position: start + 1, oldValue: object[key], newValue: value2 });
          if (returnedValue !== void 0) {
            setObjectKey(object, key, returnedValue);
          }
        } else {
          setObjectKey(object, key, value2);
        }
      }
      if (text.charCodeAt(i) !== codeClosingBrace) {
        throwObjectKeyOrEndExpected();
      }
      i++;
      return object;
    }
  }
  function parseArray() {
    if (text.charCodeAt(i) === codeOpeningBracket) {
      i++;
      skipWhitespace();
      const array = [];
      let initial = true;
      while (i < text.length && text.charCodeAt(i) !== codeClosingBracket) {
        if (!initial) {
          eatComma();
        } else {
          initial = false;
        }
        const value2 = parseValue();
        expectArrayItem(value2);
        array.push(value2);
      }
      if (text.charCodeAt(i) !== codeClosingBracket) {
        throwArrayItemOrEndExpected();
      }
      i++;
      return array;
    }
  }
  function parseValue() {
    skipWhitespace();
    const value2 = parseString() ?? parseNumeric() ?? parseObject() ?? parseArray() ?? parseKeyword("true", true) ?? parseKeyword("false", false) ?? parseKeyword("null", null);
    skipWhitespace();
    return value2;
  }
  function parseKeyword(name, value2) {
    if (text.slice(i, i + name.length) === name) {
      i += name.length;
      return value2;
    }
  }
  function skipWhitespace() {
    while (isWhitespace(text.charCodeAt(i))) {
      i++;
    }
  }
  function parseString() {
    if (text.charCodeAt(i) === codeDoubleQuote) {
      i++;
      let result = "";
      while (i < text.length && text.charCodeAt(i) !== codeDoubleQuote) {
        if (text.charCodeAt(i) === codeBackslash) {
          const char = text[i + 1];
          const escapeChar = escapeCharacters[char];
          if (escapeChar !== void 0) {
            result += escapeChar;
            i++;
          } else if (char === "u") {
            if (isHex(text.charCodeAt(i + 2)) && isHex(text.charCodeAt(i + 3)) && isHex(text.charCodeAt(i + 4)) && isHex(text.charCodeAt(i + 5))) {
              result += String.fromCharCode(Number.parseInt(text.slice(i + 2, i + 6), 16));
              i += 5;
            } else {
              throwInvalidUnicodeCharacter(i);
            }
          } else {
            throwInvalidEscapeCharacter(i);
          }
        } else {
          if (isValidStringCharacter(text.charCodeAt(i))) {
            result += text[i];
          } else {
            throwInvalidCharacter(text[i]);
          }
        }
        i++;
      }
      expectEndOfString();
      i++;
      return result;
    }
  }
  function parseNumeric() {
    const start = i;
    if (text.charCodeAt(i) === codeMinus) {
      i++;
      expectDigit(start);
    }
    if (text.charCodeAt(i) === codeZero) {
      i++;
    } else if (isNonZeroDigit(text.charCodeAt(i))) {
      i++;
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    } else {
      return void 0;
    }
    if (text.charCodeAt(i) === codeDot) {
      i++;
      expectDigit(start);
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    }
    if (text.charCodeAt(i) === codeLowercaseE || text.charCodeAt(i) === codeUppercaseE) {
      i++;
      if (text.charCodeAt(i) === codeMinus || text.charCodeAt(i) === codePlus) {
        i++;
      }
      expectDigit(start);
      while (isDigit(text.charCodeAt(i))) {
        i++;
      }
    }
    if (i > start) {
      return parseNumber(text.slice(start, i));
    }
  }
  function eatComma() {
    if (text.charCodeAt(i) !== codeComma) {
      throw new SyntaxError(`Comma ',' expected after value ${gotAt()}`);
    }
    i++;
  }
  function eatColon() {
    if (text.charCodeAt(i) !== codeColon) {
      throw new SyntaxError(`Colon ':' expected after property name ${gotAt()}`);
    }
    i++;
  }
  function expectValue(value2) {
    if (value2 === void 0) {
      throw new SyntaxError(`JSON value expected ${gotAt()}`);
    }
  }
  function expectArrayItem(value2) {
    if (value2 === void 0) {
      throw new SyntaxError(`Array item expected ${gotAt()}`);
    }
  }
  function expectEndOfInput() {
    if (i < text.length) {
      throw new SyntaxError(`Expected end of input ${gotAt()}`);
    }
  }
  function expectDigit(start) {
    if (!isDigit(text.charCodeAt(i))) {
      const numSoFar = text.slice(start, i);
      throw new SyntaxError(`Invalid number '${numSoFar}', expecting a digit ${gotAt()}`);
    }
  }
  function expectEndOfString() {
    if (text.charCodeAt(i) !== codeDoubleQuote) {
      throw new SyntaxError(`End of string '"' expected ${gotAt()}`);
    }
  }
  function throwObjectKeyExpected() {
    throw new SyntaxError(`Quoted object key expected ${gotAt()}`);
  }
  function throwDuplicateKey({ key, position }) {
    throw new SyntaxError(`Duplicate key '${key}' encountered at position ${position}`);
  }
  function throwObjectKeyOrEndExpected() {
    throw new SyntaxError(`Quoted object key or end of object '}' expected ${gotAt()}`);
  }
  function throwArrayItemOrEndExpected() {
    throw new SyntaxError(`Array item or end of array ']' expected ${gotAt()}`);
  }
  function throwInvalidCharacter(char) {
    throw new SyntaxError(`Invalid character '${char}' ${pos()}`);
  }
  function throwInvalidEscapeCharacter(start) {
    const chars = text.slice(start, start + 2);
    throw new SyntaxError(`Invalid escape character '${chars}' ${pos()}`);
  }
  function throwObjectValueExpected() {
    throw new SyntaxError(`Object value expected after ':' ${pos()}`);
  }
  function throwInvalidUnicodeCharacter(start) {
    const chars = text.slice(start, start + 6);
    throw new SyntaxError(`Invalid unicode character '${chars}' ${pos()}`);
  }
  function pos() {
    return `at position ${i}`;
  }
  function got() {
    return i < text.length ? `but got '${text[i]}'` : "but reached end of input";
  }
  function gotAt() {
    return `${got()} ${pos()}`;
  }
}
function setObjectKey(object, key, value) {
  if (key === "__proto__") {
    Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
  } else {
    object[key] = value;
  }
}
function isWhitespace(code) {
  return code === codeSpace || code === codeNewline || code === codeTab || code === codeReturn;
}
function isHex(code) {
  return code >= codeZero && code <= codeNine || code >= codeUppercaseA && code <= codeUppercaseF || code >= codeLowercaseA && code <= codeLowercaseF;
}
function isDigit(code) {
  return code >= codeZero && code <= codeNine;
}
function isNonZeroDigit(code) {
  return code >= codeOne && code <= codeNine;
}
function isValidStringCharacter(code) {
  return code >= 32 && code <= 1114111;
}
function isDeepEqual(a, b) {
  if (a === b) {
    return true;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isDeepEqual(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const keys = [.../* @__PURE__ */ new Set([...Object.keys(a), ...Object.keys(b)])];
    return keys.every((key) => isDeepEqual(a[key], b[key]));
  }
  return false;
}
function isObject(value) {
  return typeof value === "object" && value !== null;
}
var escapeCharacters = { '"': '"', "\\": "\\", "/": "/", b: "\b", f: "\f", n: "\n", r: "\r", t: "	" };
var codeBackslash = 92;
var codeOpeningBrace = 123;
var codeClosingBrace = 125;
var codeOpeningBracket = 91;
var codeClosingBracket = 93;
var codeSpace = 32;
var codeNewline = 10;
var codeTab = 9;
var codeReturn = 13;
var codeDoubleQuote = 34;
var codePlus = 43;
var codeMinus = 45;
var codeZero = 48;
var codeOne = 49;
var codeNine = 57;
var codeComma = 44;
var codeDot = 46;
var codeColon = 58;
var codeUppercaseA = 65;
var codeLowercaseA = 97;
var codeUppercaseE = 69;
var codeLowercaseE = 101;
var codeUppercaseF = 70;
var codeLowercaseF = 102;
function stringify(value, replacer, space, numberStringifiers) {
  const resolvedSpace = resolveSpace(space);
  const replacedValue = typeof replacer === "function" ? replacer.call({ "": value }, "", value) : value;
  return stringifyValue(replacedValue, "");
  function stringifyValue(value2, indent) {
    if (Array.isArray(numberStringifiers)) {
      const stringifier = numberStringifiers.find((item) => item.test(value2));
      if (stringifier) {
        const str = stringifier.stringify(value2);
        if (typeof str !== "string" || !isNumber(str)) {
          throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${str})`);
        }
        return str;
      }
    }
    if (typeof value2 === "boolean" || typeof value2 === "number" || typeof value2 === "string" || value2 === null || value2 instanceof Date || value2 instanceof Boolean || value2 instanceof Number || value2 instanceof String) {
      return JSON.stringify(value2);
    }
    if (isLosslessNumber(value2)) {
      return value2.toString();
    }
    if (typeof value2 === "bigint") {
      return value2.toString();
    }
    if (Array.isArray(value2)) {
      return stringifyArray(value2, indent);
    }
    if (value2 && typeof value2 === "object") {
      return stringifyObject(value2, indent);
    }
    return void 0;
  }
  function stringifyArray(array, indent) {
    if (array.length === 0) {
      return "[]";
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : void 0;
    let str = resolvedSpace ? "[\n" : "[";
    for (let i = 0; i < array.length; i++) {
      const item = typeof replacer === "function" ? replacer.call(array, String(i), array[i]) : array[i];
      if (resolvedSpace) {
        str += childIndent;
      }
      if (typeof item !== "undefined" && typeof item !== "function") {
        const serialized = stringifyValue(item, childIndent);
        str += serialized === void 0 ? "null" : serialized;
      } else {
        str += "null";
      }
      if (i < array.length - 1) {
        str += resolvedSpace ? ",\n" : ",";
      }
    }
    str += resolvedSpace ? `
${indent}]` : "]";
    return str;
  }
  function stringifyObject(object, indent) {
    if (typeof object.toJSON === "function") {
      return stringifyValue(object.toJSON(), indent);
    }
    const keys = Array.isArray(replacer) ? [...new Set(replacer.map(String))] : Object.keys(object);
    if (keys.length === 0) {
      return "{}";
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : void 0;
    let first = true;
    let str = resolvedSpace ? "{\n" : "{";
    for (const key of keys) {
      const value2 = typeof replacer === "function" ? replacer.call(object, key, object[key]) : object[key];
      if (includeProperty(key, value2)) {
        const serialized = stringifyValue(value2, childIndent);
        if (serialized === void 0) {
          continue;
        }
        if (first) {
          first = false;
        } else {
          str += resolvedSpace ? ",\n" : ",";
        }
        const keyStr = JSON.stringify(key);
        str += resolvedSpace ? `${childIndent + keyStr}: ` : `${keyStr}:`;
        str += serialized;
      }
    }
    str += resolvedSpace ? `
${indent}}` : "}";
    return str;
  }
  function includeProperty(_key, value2) {
    return typeof value2 !== "undefined" && typeof value2 !== "function" && typeof value2 !== "symbol";
  }
}
var MAX_SPACE_LENGTH = 10;
function resolveSpace(space) {
  if (typeof space === "number") {
    const count = Math.min(Math.trunc(space), MAX_SPACE_LENGTH);
    return count >= 1 ? " ".repeat(count) : void 0;
  }
  if (typeof space === "string" && space !== "") {
    return space.slice(0, MAX_SPACE_LENGTH);
  }
  return void 0;
}
var JAVASCRIPT_CALLER = `
import fs from "node:fs";
import { pathToFileURL } from "node:url";

const [file, name, result] = process.argv.splice(1);
const args = JSON.parse(fs.readFileSync(result + ".args", "utf8"));
const module = await import(pathToFileURL(file));
const find = (start) => name.split(".").reduce(([, value], key) => [value, value?.[key]], [undefined, start]);
const [owner, target] = [module, module.default].map(find).find(([, value]) => typeof value === "function") ?? [];
if (!target) throw new Error(file + " exports no function " + name);

const isSequence = (value) => typeof value === "object" && value !== null && !(value instanceof Map) && (Symbol.iterator in value || Symbol.asyncIterator in value);

async function drained(value) {
  if (!isSequence(value)) return value;
  const items = [];
  for await (const item of value) items.push(item);
  return items;
}

async function json(value, depth) {
  if (depth > 100) throw new RangeError("the result is circular, or nested too deep");
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value)) return JSON.stringify(String(value));
  if (typeof value?.toJSON === "function") return json(value.toJSON(), depth + 1);
  if (value === null || value === undefined) return "null";
  if (typeof value !== "object") return JSON.stringify(value) ?? JSON.stringify("<" + typeof value + ">");
  const parts = [];
  if (isSequence(value)) {
    for await (const item of value) parts.push(await json(item, depth + 1));
    return "[" + parts.join(",") + "]";
  }
  for (const [key, member] of value instanceof Map ? value : Object.entries(value)) {
    if (member !== undefined) parts.push(JSON.stringify(String(key)) + ":" + (await json(member, depth + 1)));
  }
  return "{" + parts.join(",") + "}";
}

// Only the call and its iterator may throw. A result that cannot be written down is no error of the function's.
const outcome = await (async () => drained(await target.apply(owner, args)))().then(
  async (value) => '{"returns":' + (await json(value, 0)) + "}",
  (thrown) => {
    const type = thrown instanceof Error && thrown.name === "Error" ? thrown.constructor.name : thrown?.name;
    return JSON.stringify({ throws: thrown instanceof Error ? type + ": " + thrown.message : String(thrown) });
  },
);
fs.writeFileSync(result, outcome);
process.exit(0);
`;
var PYTHON_CALLER = `
import asyncio, collections.abc as abc, dataclasses, functools, importlib.util, inspect, json, math, os, sys

file, name, result = sys.argv[1:]
del sys.argv[1:]
with open(result + ".args", encoding="utf-8") as source:
    args = json.load(source)

folder, parts = os.path.dirname(os.path.abspath(file)), [os.path.basename(file)[:-3]]
while os.path.exists(os.path.join(folder, "__init__.py")) and folder != os.getcwd():
    folder, package = os.path.split(folder)
    parts.insert(0, package)
sys.path[:0] = [folder, os.getcwd()]
if len(parts) > 1:
    module = importlib.import_module(".".join(part for part in parts if part != "__init__"))
else:
    spec = importlib.util.spec_from_file_location(parts[0], file)
    module = sys.modules[parts[0]] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
target = functools.reduce(getattr, name.split("."), module)

async def drain(items):
    return [item async for item in items]

def plain(value):
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if dataclasses.is_dataclass(value):
        return plain(dataclasses.asdict(value))
    if isinstance(value, abc.Mapping):
        return {key if isinstance(key, str) else json.dumps(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, abc.Set):
        items = [plain(item) for item in value]
        return sorted(items, key=lambda item: (0, item) if isinstance(item, (int, float)) else (1, str(item)))
    if isinstance(value, abc.Iterable):
        return [plain(item) for item in value]
    return "<" + type(value).__name__ + " " + str(value) + ">"

try:
    value = target(*args)
    if inspect.iscoroutine(value):
        value = asyncio.run(value)
    if isinstance(value, abc.AsyncIterator):
        value = asyncio.run(drain(value))
    elif isinstance(value, abc.Iterator):
        value = list(value)
except BaseException as thrown:
    outcome = json.dumps({"throws": type(thrown).__name__ + ": " + str(thrown)})
else:
    outcome = json.dumps({"returns": plain(value)})
with open(result, "w", encoding="utf-8") as sink:
    sink.write(outcome)
os._exit(0)
`;
var jsonOf = (written) => stringify(exactly(written)) ?? "null";
function parseExactly(text) {
  try {
    return (0, import_gate_gate_shared.nestsTooDeep)(text) || /"__proto__"\s*:/.test(text) ? void 0 : parse(text);
  } catch {
    return void 0;
  }
}
function matchesJson(actual, written, within = 0) {
  return same(actual, exactly(written), within);
}
var exactly = (written) => (0, import_gate_gate_shared.plainData)(written, numberAsTyped);
function numberAsTyped({ value, typed }) {
  if (typeof value !== "number") return value;
  if (isNumber(typed)) return new LosslessNumber(typed);
  if (!Number.isFinite(value)) return String(value);
  return new LosslessNumber(Number.isInteger(value) && typed.includes(".") ? value.toFixed(1) : String(value));
}
function same(actual, expected, within) {
  if (expected instanceof LosslessNumber) return actual instanceof LosslessNumber && sameNumber(actual.value, expected.value, within);
  if (expected === null || typeof expected !== "object") return actual === expected;
  if (actual === null || typeof actual !== "object" || isLosslessNumber(actual)) return false;
  if (Array.isArray(actual) !== Array.isArray(expected)) return false;
  const members = new Map(Object.entries(actual));
  const wanted = Object.entries(expected);
  return members.size === wanted.length && wanted.every(([key, value]) => members.has(key) && same(members.get(key), value, within));
}
function sameNumber(actual, expected, within) {
  const whole = /^-?\d+$/;
  if (whole.test(actual) && whole.test(expected)) return Math.abs(Number(BigInt(actual) - BigInt(expected))) <= within;
  return Math.abs(Number(actual) - Number(expected)) <= within * (1 + 1e-9);
}
function prepareCall(workspace, one, target, place) {
  const file = target.slice(0, target.lastIndexOf("#"));
  const python = file.endsWith(".py");
  const programs = python ? ["python3", "python"] : ["node"];
  const program = programs.find((name2) => workspace.hasProgram(name2));
  if (!program) throw (0, import_workspace_missing_program_shared.missingProgramError)(workspace, programs[0], place);
  const name = (0, import_node_crypto.randomUUID)();
  const result = import_node_path.default.join(workspace.outbox.outside, name);
  import_node_fs.default.writeFileSync(`${result}.args`, jsonOf(one.args), { flag: "wx" });
  const caller = python ? ["-c", PYTHON_CALLER] : ["--input-type=module", "--eval", JAVASCRIPT_CALLER];
  const argv = [program, ...caller, file, target.slice(file.length + 1), import_node_path.default.join(workspace.outbox.inside, name)];
  return { command: { argv, stdin: one.stdin, timeoutSeconds: one.timeout }, miss: (ending) => missOf(one, ending, readResult(result)) };
}
var callLineFor = (one, target) => `${target}(${jsonOf(one.args).slice(1, -1)})`;
function missOf(one, { exitCode, stderr }, result) {
  if (!result || exitCode !== 0) return [`exited with ${exitCode} and no result`, ...(0, import_verify_run_shared.errorExcerpt)(stderr.text, 1)].join(": ");
  if (typeof result.throws === "string") {
    const expected = typeof one.throws === "string" ? result.throws.includes(one.throws) : one.throws !== void 0;
    return expected ? void 0 : `threw ${(0, import_cli_output_shared.clip)(result.throws, 200)}`;
  }
  const right = one.returns !== void 0 && matchesJson(result.returns, one.returns, one.within);
  return right ? void 0 : `got ${(0, import_cli_output_shared.clip)(stringify(result.returns) ?? "nothing", 200)}`;
}
function readResult(file) {
  const stat = import_node_fs.default.lstatSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile() || stat.size > import_cli_output_shared.LIMITS.fileBytes) return void 0;
  return parseExactly(import_node_fs.default.readFileSync(file, "utf8"));
}
function commandFor(one, run) {
  const args = argsOf(one);
  const script = args.length === 0 || usesArgs(run) ? run : `${run.replace(/(\s+#[^'"\n]*|;)?\s*$/, "")} "$@"`;
  return { argv: (0, import_process_shell_shared.shellArgv)(script, args), stdin: one.stdin, timeoutSeconds: one.timeout, keepBytes: import_cli_output_shared.LIMITS.fileBytes };
}
function commandLineFor(one, run) {
  const command = usesArgs(run) ? ["sh", "-c", (0, import_cli_output_shared.shellQuote)(run.trim()), "sh"] : [run.trim()];
  return [...command, ...argsOf(one).map(import_cli_output_shared.shellQuote)].join(" ");
}
function commandMiss(one, { exitCode, stdout, stderr }) {
  const printed = tidy(stdout.text);
  if (exitCode !== (one.exit ?? 0)) return [`exited with ${exitCode}`, ...(0, import_verify_run_shared.errorExcerpt)(stderr.text, 1)].join(": ");
  if ([one.stdout, one.json, one.matches].some((expected) => expected !== void 0) && stdout.cut) {
    return `printed more than ${(0, import_cli_output_shared.megabytes)(import_cli_output_shared.LIMITS.fileBytes)}`;
  }
  const wrong = one.stdout !== void 0 && printed !== tidy(one.stdout) || one.json !== void 0 && !matchesJson(parseExactly(printed), one.json, one.within) || one.matches !== void 0 && !(0, import_core_deadline_shared.testWithTimeout)(() => [printed, stdout.text].some((text) => RegExp(one.matches ?? "").test(text)));
  if (wrong) return `got ${quoted(printed)}`;
  if (one.stderr !== void 0 && !stderr.text.replaceAll("\r\n", "\n").includes(one.stderr)) {
    return `got ${quoted(tidy(stderr.text))} on stderr`;
  }
  return void 0;
}
var argsOf = ({ args }) => args.map((arg) => arg instanceof import_gate_gate_shared.UnquotedScalar ? arg.typed : String(arg));
function usesArgs(run) {
  const expanded = run.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs, (part) => part.startsWith('"') ? part.replace(/\\./gs, "") : "");
  return /\$\{?[@*1-9]/.test(expanded);
}
var tidy = (text) => text.split(/\r\n|\n/).map((line) => line.trimEnd()).join("\n").trimEnd();
var quoted = (text) => JSON.stringify((0, import_cli_output_shared.clip)(text, 200));
async function runBlackBox(workspace, id, verifier) {
  const started = performance.now();
  const results = [];
  for (const one of verifier.cases) results.push(await runCase(workspace, one, { checkpoint: id, path: verifier.path }));
  const failed = results.filter(({ status }) => status === "failed");
  const lines = [...failed, ...results.filter(({ status }) => status === "passed")].map(({ log }) => log);
  return { ...import_verify_run_shared.NO_CASES, tool: "black-box", command: [...new Set(verifier.cases.map(({ run, call }) => (run ?? call ?? "").trim()))].join("\n"), exitCode: failed.length > 0 ? 1 : 0, durationMs: performance.now() - started, output: (0, import_cli_output_shared.truncateMiddle)(lines.join("\n"), 16e3), cases: results.map(({ name, status, detail }) => ({ name, status, detail })) };
}
async function runCase(workspace, one, place) {
  const { name, call, run = "" } = one;
  const prepared = call ? prepareCall(workspace, one, call, place) : void 0;
  const ending = await workspace.run(prepared?.command ?? commandFor(one, run));
  if (one.exit !== ending.exitCode) (0, import_workspace_missing_program_shared.refuseMissingProgram)(workspace, ending, place);
  let detail;
  if (ending.timedOut) detail = `ran over its limit of ${one.timeout} s`;
  else detail = prepared ? prepared.miss(ending) : commandMiss(one, ending);
  if (detail === void 0) return { name, status: "passed", log: `ok - ${name}` };
  const typed = call ? callLineFor(one, call) : `$ ${commandLineFor(one, run)}`;
  return { name, status: "failed", detail, log: `not ok - ${name}
  ${(0, import_cli_output_shared.clip)(typed, 500)}
  ${detail}` };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runBlackBox
});
