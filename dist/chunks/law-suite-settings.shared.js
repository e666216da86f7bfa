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
  settingsOfSuite: () => settingsOfSuite
});
module.exports = __toCommonJS(stdin_exports);
var import_process_shell_shared = require("./process-shell.shared.js");
function settingsOfSuite(settings, { dir, setup, build, env, services = {} }) {
  const own = Object.entries(services).map(([name, service]) => [name, { ...service, dir }]);
  return { ...settings, setup: setup ? { ...setup, dir: setup.dir ?? dir } : settings.setup, build: build === void 0 ? settings.build : (0, import_process_shell_shared.inFolder)(dir, build), env: { pass: [.../* @__PURE__ */ new Set([...settings.env.pass, ...env?.pass ?? []])], set: { ...settings.env.set, ...env?.set }, path: [.../* @__PURE__ */ new Set([...env?.path ?? [], ...settings.env.path])] }, services: own.length > 0 ? { ...settings.services, ...Object.fromEntries(own) } : settings.services };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  settingsOfSuite
});
