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
  oldNodeMessage: () => oldNodeMessage
});
module.exports = __toCommonJS(stdin_exports);
function oldNodeMessage() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major > 22 || major === 22 && minor >= 3 || major === 20 && minor >= 19) return void 0;
  return `Node ${process.versions.node} is too old for Gavel. Install Node 22.3 or later, or Node 20 from 20.19 on.`;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  oldNodeMessage
});
