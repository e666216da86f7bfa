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
  captionOf: () => captionOf,
  isNarrowed: () => isNarrowed,
  select: () => select,
  timeOf: () => timeOf,
  verdictOf: () => verdictOf
});
module.exports = __toCommonJS(stdin_exports);
var isNarrowed = ({ phase, checkpoint, failed }) => phase !== void 0 || checkpoint !== void 0 || failed === true;
async function* select(ledger, { phase, checkpoint, failed }) {
  for await (const line of ledger.lines()) {
    const { row } = line;
    if (phase !== void 0 && row.phase !== phase) continue;
    if (checkpoint !== void 0 && row.checkpoint !== checkpoint) continue;
    if (!failed || !row.passed) yield line;
  }
}
function captionOf({ plan, ts }) {
  const subject = plan?.head ? ` of ${plan.head.slice(0, 12)}` : "";
  return `${plan?.replays ? "replay" : plan?.mode ?? "ledger"}${subject}, ${timeOf(ts)}`;
}
var timeOf = (ts) => `${ts.slice(0, 16).replace("T", " ")} UTC`;
var verdictOf = ({ report, breaks }) => report && breaks.length === 0 ? report.verdict : "broken";
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  captionOf,
  isNarrowed,
  select,
  timeOf,
  verdictOf
});
