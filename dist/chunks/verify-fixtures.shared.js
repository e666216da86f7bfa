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
  applyFixture: () => applyFixture,
  pathsOutsideScope: () => pathsOutsideScope
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
async function applyFixture(store, fixture, tree, before) {
  if ("files" in fixture) {
    const touched = [...fixture.files.keys()];
    const gone = touched.find((path) => before?.has(path) && !tree.has(path));
    return gone ? { stale: `${gone} is gone` } : { tree: await store.edit(tree, fixture.files), touched };
  }
  let reason = "";
  for (const patch of spellings(await store.read(fixture.patch.oid))) {
    const patched = await store.patch(tree, patch);
    if (!("reason" in patched)) return { tree: patched, touched: tree.changesTo(patched).map(({ path }) => path) };
    reason ||= patched.reason.replace(/^(error|fatal): |\n.*/gs, "");
  }
  return { stale: reason };
}
function pathsOutsideScope(paths, { id, scope }, isLaw) {
  return paths.filter((path) => path !== (0, import_cli_output_shared.statePath)(id) && (isLaw(path) || !scope.matches(path)));
}
function* spellings(patch) {
  yield patch;
  let text;
  try {
    text = (0, import_cli_output_shared.decodeText)(patch).replaceAll("\r\n", "\n");
  } catch {
    return;
  }
  const mended = Buffer.from(text.endsWith("\n") ? text : `${text}
`);
  if (!mended.equals(patch)) yield mended;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  applyFixture,
  pathsOutsideScope
});
