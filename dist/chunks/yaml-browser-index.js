var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Alias: () => import_yaml_browser_index_shared.Alias,
  CST: () => import_yaml_browser_index_shared.cst_exports,
  Composer: () => import_yaml_browser_index_shared.Composer,
  Document: () => import_yaml_browser_index_shared.Document,
  Lexer: () => import_yaml_browser_index_shared.Lexer,
  LineCounter: () => import_yaml_browser_index_shared.LineCounter,
  Pair: () => import_yaml_browser_index_shared.Pair,
  Parser: () => import_yaml_browser_index_shared.Parser,
  Scalar: () => import_yaml_browser_index_shared.Scalar,
  Schema: () => import_yaml_browser_index_shared.Schema,
  YAMLError: () => import_yaml_browser_index_shared.YAMLError,
  YAMLMap: () => import_yaml_browser_index_shared.YAMLMap,
  YAMLParseError: () => import_yaml_browser_index_shared.YAMLParseError,
  YAMLSeq: () => import_yaml_browser_index_shared.YAMLSeq,
  YAMLWarning: () => import_yaml_browser_index_shared.YAMLWarning,
  default: () => import_yaml_browser_index_shared.browser_default,
  isAlias: () => import_yaml_browser_index_shared.isAlias,
  isCollection: () => import_yaml_browser_index_shared.isCollection,
  isDocument: () => import_yaml_browser_index_shared.isDocument,
  isMap: () => import_yaml_browser_index_shared.isMap,
  isNode: () => import_yaml_browser_index_shared.isNode,
  isPair: () => import_yaml_browser_index_shared.isPair,
  isScalar: () => import_yaml_browser_index_shared.isScalar,
  isSeq: () => import_yaml_browser_index_shared.isSeq,
  parse: () => import_yaml_browser_index_shared.parse,
  parseAllDocuments: () => import_yaml_browser_index_shared.parseAllDocuments,
  parseDocument: () => import_yaml_browser_index_shared.parseDocument,
  stringify: () => import_yaml_browser_index_shared.stringify,
  visit: () => import_yaml_browser_index_shared.visit,
  visitAsync: () => import_yaml_browser_index_shared.visitAsync
});
module.exports = __toCommonJS(stdin_exports);
var import_yaml_browser_index_shared = require("./yaml-browser-index.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Alias,
  CST,
  Composer,
  Document,
  Lexer,
  LineCounter,
  Pair,
  Parser,
  Scalar,
  Schema,
  YAMLError,
  YAMLMap,
  YAMLParseError,
  YAMLSeq,
  YAMLWarning,
  isAlias,
  isCollection,
  isDocument,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  parse,
  parseAllDocuments,
  parseDocument,
  stringify,
  visit,
  visitAsync
});
