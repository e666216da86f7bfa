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
function approveDigests(digests) {
  return async ({ digest }) => {
    if (digests.includes(digest)) return { granted: true, by: "--approve" };
    const stale = digests.length > 0 ? "No digest that was given covers this change as it is now. " : "";
    return { granted: false, how: `${stale}A person approves it with --approve ${digest}` };
  };
}
module.exports = {
  __esModule: true,
  approveDigests: approveDigests
};
