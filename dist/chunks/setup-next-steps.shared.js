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
  breakItStep: () => breakItStep,
  fillInStep: () => fillInStep,
  freezeStep: () => freezeStep,
  wrongWorkStep: () => wrongWorkStep
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var freezeStep = (id) => ({ text: "Prove the contract and lock it.", command: `gavel freeze ${id}` });
var fillInStep = (id) => ({ text: `Fill in ${(0, import_cli_output_shared.contractPath)(id, "verify.yml")} and ${(0, import_cli_output_shared.contractPath)(id, "spec.md")}.` });
var breakItStep = (id) => ({ text: `Put a small bug into the scope, one that fails some tests but not all. This saves it and undoes it. For a bug that a commit had, give --from REF in place of --restore. Or let Gavel find one: gavel fixture ${id} --auto`, command: `gavel fixture ${id} bug --restore` });
var wrongWorkStep = (id) => ({ text: "Unless some cases pass already, write a wrong attempt in the scope that passes some. This saves it and undoes it.", command: `gavel fixture ${id} wrong --restore` });
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  breakItStep,
  fillInStep,
  freezeStep,
  wrongWorkStep
});
