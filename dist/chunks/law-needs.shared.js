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
  dependentsOf: () => dependentsOf,
  inOrderOfNeeds: () => inOrderOfNeeds,
  prerequisitesOf: () => prerequisitesOf,
  reachable: () => reachable
});
module.exports = __toCommonJS(stdin_exports);
function prerequisitesOf(config, ids) {
  return reachable(ids, (id) => config.checkpoints.get(id)?.needs ?? []);
}
function dependentsOf(config, id) {
  const all = [...config.checkpoints.values()];
  return reachable(
    [id],
    (needed) => all.filter(({ needs }) => needs.includes(needed)).map((dependent) => dependent.id)
  );
}
function inOrderOfNeeds(config) {
  const ordered = /* @__PURE__ */ new Set();
  const place = (id) => {
    if (ordered.has(id)) return;
    for (const need of config.checkpoints.get(id)?.needs ?? []) place(need);
    ordered.add(id);
  };
  for (const id of config.checkpoints.keys()) place(id);
  return [...ordered];
}
function reachable(starts, next) {
  const found = new Set([...starts].flatMap(next));
  for (const item of found) for (const further of next(item)) found.add(further);
  return found;
}
