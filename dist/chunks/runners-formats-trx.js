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
  readTrx: () => readTrx
});
module.exports = __toCommonJS(stdin_exports);
var import_sax_lib_sax_shared = require("./sax-lib-sax.shared.js");
var import_runners_formats_collector_shared = require("./runners-formats-collector.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_sax = (0, import_runtime_shared.__toESM)((0, import_sax_lib_sax_shared.require_sax)(), 1);
var STATUS = { Passed: "passed", NotExecuted: "skipped", Inconclusive: "skipped" };
var ABORTED = /^(The active test run was aborted|Aborting test run)/;
function readTrx(file, naming) {
  if (import_node_fs.default.statSync(file).size > import_cli_output_shared.LIMITS.reportBytes) throw (0, import_runners_formats_collector_shared.tooLarge)();
  const results = [];
  const classes = /* @__PURE__ */ new Map();
  const open = [];
  const collector = new import_runners_formats_collector_shared.Collector(naming);
  let isCutShort = false;
  const xml = import_sax.default.parser(true);
  xml.onopentag = (node) => {
    const { name: tag, attributes } = node;
    const { testId: id = "", testName: name = "", outcome = "", className = "" } = attributes;
    if (tag === "UnitTestResult") results.push({ id, name, outcome, message: "" });
    if (tag === "TestMethod") classes.set(open.at(-1)?.attributes.id ?? "", className);
    if (tag === "RunInfo" && outcome === "Error") isCutShort ||= !results.some((one) => one.outcome === "Failed");
    open.push(node);
  };
  xml.onclosetag = () => void open.pop();
  xml.ontext = (text) => {
    const result = open.at(-1)?.name === "Message" && results.at(-1);
    if (result) result.message += text;
    if (open.at(-2)?.name === "RunInfo" && ABORTED.test(text)) isCutShort = true;
  };
  xml.onerror = ({ message }) => {
    throw (0, import_cli_output_shared.invalidError)(`the report of dotnet test cannot be read: ${message.split("\n", 1)[0]}`, "Run the tests again.");
  };
  xml.write(import_node_fs.default.readFileSync(file, "utf8")).close();
  if (isCutShort) collector.fault("the test run was cut short");
  for (const { id, name, outcome, message } of results) {
    const owner = classes.get(id) ?? "";
    const title = name.startsWith(`${owner}.`) ? name.slice(owner.length + 1) : name;
    const status = STATUS[outcome] ?? "failed";
    collector.add({ name: [owner, title].filter(Boolean).join(import_runners_formats_collector_shared.SEPARATOR), status, detail: status === "failed" ? import_runners_formats_collector_shared.Excerpt.of(message) : void 0 });
  }
  return collector.finish();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  readTrx
});
