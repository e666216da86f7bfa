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
  runSealed: () => runSealed,
  unseal: () => unseal
});
module.exports = __toCommonJS(stdin_exports);
var import_verify_age_shared = require("./verify-age.shared.js");
var import_law_black_box_shared = require("./law-black-box.shared.js");
var import_verify_run_shared = require("./verify-run.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
async function runSealed(executor, contract, target) {
  const place = { checkpoint: contract.id, path: (0, import_cli_output_shared.sealedPath)(contract.id) };
  const verifier = await unseal(contract, executor.context.env.GAVEL_SEAL_KEY);
  const result = await (0, import_cli_output_shared.valueOrError)(() => executor.verifier({ ...contract, verifier }, target));
  executor.context.signal.throwIfAborted();
  if (result instanceof import_cli_output_shared.GavelError) {
    const fix2 = "The cause is withheld, as it may show a case. Check that the programs which they name are installed.";
    throw (0, import_cli_output_shared.environmentError)("the sealed cases could not be run", fix2, place);
  }
  const passed = new Set((0, import_verify_run_shared.namesOf)(result, "passed"));
  const run = { ...import_verify_run_shared.NO_CASES, cases: verifier.cases.map(({ name }) => ({ name, status: passed.has(name) ? "passed" : "failed" })), tree: result.tree, tool: "black-box", command: place.path, exitCode: passed.size === verifier.cases.length ? 0 : 1, durationMs: 0, output: "" };
  const message = `${verifier.cases.length - passed.size} of ${(0, import_cli_output_shared.plural)(verifier.cases.length, "sealed case")} failed`;
  const fix = "Make the work follow the whole spec, and not only the cases that you can see.";
  return { name: "sealed", tree: run.tree, run, findings: run.exitCode === 0 ? [] : [(0, import_cli_output_shared.errorFinding)("verifier", message, { fix, ...place })] };
}
async function unseal({ id, sealed, verifier }, key) {
  const path = (0, import_cli_output_shared.sealedPath)(id);
  const place = { checkpoint: id, path };
  if (!sealed || !key?.trim()) {
    const fix = "Set GAVEL_SEAL_KEY, or the Action's seal-key. A fork gets no secrets, so a maintainer has to push its work to a branch.";
    throw (0, import_cli_output_shared.environmentError)("there is no key for the sealed cases", fix, place);
  }
  const bytes = await (0, import_verify_age_shared.decrypt)(sealed, key.trim(), place);
  const parsed = await (0, import_cli_output_shared.valueOrError)(() => (0, import_law_black_box_shared.parseBlackBox)((0, import_gate_gate_shared.sourceOf)(path, bytes), verifier.kind === "black-box" ? verifier.defaults : {}));
  if (parsed instanceof import_cli_output_shared.GavelError) {
    throw (0, import_cli_output_shared.invalidError)("what is sealed is not a valid file of cases", "Seal it with `gavel seal`, which says what is wrong.", place);
  }
  return { kind: "black-box", path, cases: parsed.cases.map((one, index) => ({ ...one, name: `sealed ${index + 1}` })) };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runSealed,
  unseal
});
