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
  Secrets: () => Secrets
});
module.exports = __toCommonJS(stdin_exports);
var SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|(^|[_-])KEY$/i;
var SHORTEST = 6;
var Secrets = class {
  #values = [];
  /** Starts from the variables whose names say that they are secret. */
  constructor(env = {}) {
    for (const [name, value] of Object.entries(env)) if (SECRET_NAME.test(name)) this.add(value);
  }
  add(value) {
    if (!value || value.length < SHORTEST) return;
    const forms = [
      value,
      JSON.stringify(value).slice(1, -1),
      Buffer.from(value).toString("base64").replace(/=+$/, ""),
      ...value.split(/\r?\n/).map((line) => line.trim())
    ];
    this.#values = [.../* @__PURE__ */ new Set([...this.#values, ...forms])].filter((form) => form.length >= SHORTEST).sort((a, b) => b.length - a.length);
  }
  mask(text) {
    return this.#values.reduce((masked, value) => masked.replaceAll(value, "***"), text);
  }
};
