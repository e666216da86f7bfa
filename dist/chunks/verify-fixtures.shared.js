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
  asWholeFiles: () => asWholeFiles,
  pathsOutsideScope: () => pathsOutsideScope
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_output_shared = require("./cli-output.shared.js");
var MOST_REPLACED = 200;
async function mergePatch(store, tree, patch, before) {
  const text = patch.toString("latin1");
  if (/^(--- \/dev\/null|\+\+\+ \/dev\/null|rename from |GIT binary patch)/m.test(text)) return void 0;
  const edits = /* @__PURE__ */ new Map();
  for (const [path, blocks] of blocksOf(text)) {
    const entry = tree.get(path);
    if (!entry || !(0, import_cli_output_shared.isRegular)(entry)) return void 0;
    const lines = (await store.read(entry.oid)).toString("latin1").split("\n");
    const earlier = before?.get(path);
    const oldLines = earlier && (0, import_cli_output_shared.isRegular)(earlier) ? (await store.read(earlier.oid)).toString("latin1").split("\n") : [];
    const countIn = (all, block) => startsOf(block, all.map(bare)).length;
    if (blocks.some((block) => countIn(oldLines, block) > Math.max(1, countIn(lines, block)))) return void 0;
    for (const block of blocks) {
      const place = placeOf(block, lines.map(bare));
      if (!place || !keepsItsNames(block, lines.slice(place.start, place.start + place.length))) return void 0;
      lines.splice(place.start, place.length, ...block.added);
    }
    const oid = await store.write(Buffer.from(lines.join("\n"), "latin1"));
    if (oid !== entry.oid) edits.set(path, { ...entry, oid });
  }
  return edits.size > 0 ? store.edit(tree, edits) : void 0;
}
var bare = (line) => line.replace(/(?<=\S)\s+(\/\/|#) .*/, "").replace(/\s+/g, "");
var namesIn = (lines) => lines.join("\n").replace(/\s(\/\/|#) .*/g, "").match(/[a-z_]\w*/gi) ?? [];
var keepsItsNames = ({ kept }, replaced) => kept.every((name) => namesIn(replaced).includes(name));
function startsOf({ removed }, lines) {
  return removed.length > 0 ? [...lines.keys()].filter((start) => removed.every((line, at) => lines[start + at] === line)) : [];
}
function blocksOf(patch) {
  const files = /* @__PURE__ */ new Map();
  for (const section of patch.split(/^--- .*\n(?=\+\+\+ )/m).slice(1)) {
    const [header = "", ...hunks] = section.split(/^@@ .*\n/m);
    const blocks = (0, import_cli_output_shared.cached)(files, pathIn(header), () => []);
    for (const hunk of hunks) {
      const lines = (hunk.split(/^diff /m)[0] ?? "").split("\n").filter((line) => /^[ +-]/.test(line));
      const marks = lines.map(([mark]) => mark).join("");
      const side = (part, other) => part.filter(([mark]) => mark !== other).map((line) => line.slice(1));
      for (const { 0: run, index } of marks.matchAll(/[+-]+/g)) {
        const own = lines.slice(index, index + run.length);
        blocks.push({ above: side(lines.slice(0, index), "-").map(bare).reverse(), removed: side(own, "+").map(bare), added: side(own, "-"), kept: namesIn(side(own, "-")).filter((name) => namesIn(side(own, "+")).includes(name)), below: side(lines.slice(index + run.length), "+").map(bare) });
      }
    }
  }
  return files;
}
function pathIn(header) {
  const written = /^\+\+\+ "?[^/]*\/(.*?)"?(\t.*)?\r?$/m.exec(header)?.[1] ?? "";
  const bytes = written.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8)));
  return Buffer.from(bytes, "latin1").toString();
}
function placeOf(block, lines) {
  const { above, removed, below } = block;
  const weightOf = (line) => /\w/.test(line) ? 3 : 1;
  const agreement = (context, from, step) => context.reduce((sum, line, at) => sum + (lines[from + step * at] === line ? weightOf(line) : 0), 0);
  const best = (starts, scoreOf) => {
    const [first, second] = starts.map((start) => ({ start, score: scoreOf(start) })).sort((a, b) => b.score - a.score);
    return first && first.score !== second?.score ? first : void 0;
  };
  const all = [...lines.keys(), lines.length];
  const own = startsOf(block, lines);
  if (own.length > 0) {
    const found = best(own, (start) => agreement(above, start - 1, -1) + agreement(below, start + removed.length, 1));
    return found && { start: found.start, length: removed.length };
  }
  const top = above.length > 0 ? best(all, (start) => agreement(above, start - 1, -1)) : { start: 0, score: 3 };
  if (!top || top.score < 3) return void 0;
  const ends = all.slice(top.start, top.start + removed.length + MOST_REPLACED);
  const atEnd = { start: lines.length - Number(lines.at(-1) === ""), score: 3 };
  const bottom = below.length > 0 ? best(ends, (end) => agreement(below, end, 1)) : atEnd;
  if (!bottom || bottom.score < 3 || !ends.includes(bottom.start) || above.length === 0 && below.length === 0) return void 0;
  return { start: top.start, length: bottom.start - top.start };
}
async function applyFixture(store, fixture, tree, before) {
  if ("files" in fixture) {
    const touched = [...fixture.files.keys()];
    const gone = touched.find((path) => before?.has(path) && !tree.has(path));
    return gone ? { stale: `${gone} is gone` } : { tree: await store.edit(tree, fixture.files), touched };
  }
  let reason = "";
  const applied = (patched) => ({ tree: patched, touched: tree.changesTo(patched).map(({ path }) => path) });
  const patches = [...spellings(await store.read(fixture.patch.oid))];
  for (const patch of patches) {
    const patched = await store.patch(tree, patch);
    if (!("reason" in patched)) return applied(patched);
    reason ||= patched.reason.replace(/^(error|fatal): |\n.*/gs, "");
  }
  const merged = await mergePatch(store, tree, patches.at(-1), before);
  return merged ? applied(merged) : { stale: reason };
}
async function asWholeFiles(store, fixture, withoutWork) {
  const patched = "patch" in fixture && await store.patch(withoutWork, await store.read(fixture.patch.oid));
  const changes = patched && !("reason" in patched) ? withoutWork.changesTo(patched) : [];
  if (changes.length === 0 || changes.some(({ after }) => !after)) return fixture;
  return { name: fixture.name, path: fixture.path, files: new Map(changes.map(({ path, after }) => [path, after])) };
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
  asWholeFiles,
  pathsOutsideScope
});
