// Programs that make many calls and write down each answer that is a plain value. Each takes the file of the calls and
// the file for the answers. An answer is written at once, so that those before a call that never ends are kept.

export const JAVASCRIPT_CALLS = `
import fs from "node:fs";
import url from "node:url";
const [calls, answers] = process.argv.slice(1);
const isPlain = (value, depth) =>
  depth < 8 && (value === null || value === undefined || ["string", "boolean", "number"].includes(typeof value) ||
    ([Array.prototype, Object.prototype].includes(Object.getPrototypeOf(value)) && Object.values(value).every((item) => isPlain(item, depth + 1))));
const spelled = (_, value) => (value === undefined || (typeof value === "number" && !Number.isFinite(value)) ? String(value) : value);
process.on("unhandledRejection", () => {});
for (const { id, file, name, args } of JSON.parse(fs.readFileSync(calls, "utf8"))) {
  const module = await import(url.pathToFileURL(file)).catch(() => ({}));
  const target = module[name] ?? module.default?.[name] ?? (module.default?.name === name ? module.default : undefined);
  if (typeof target !== "function") continue;
  let answer;
  try {
    const value = await target(...args);
    answer = isPlain(value, 0) ? { id, returns: value } : { id };
  } catch (thrown) {
    answer = { id, throws: String(thrown?.name) };
  }
  fs.appendFileSync(answers, JSON.stringify(answer, spelled) + "\\n");
}
process.exit(0);
`;

export const PYTHON_CALLS = `
import importlib, json, os, sys
calls, answers = sys.argv[1:]
def load(file):
    folder, parts = os.path.dirname(os.path.abspath(file)), [os.path.basename(file)[:-3]]
    while os.path.exists(os.path.join(folder, "__init__.py")) and folder != os.getcwd():
        folder, package = os.path.split(folder)
        parts.insert(0, package)
    if folder not in sys.path:
        sys.path.insert(0, folder)
    return importlib.import_module(".".join(part for part in parts if part != "__init__"))
for call in json.load(open(calls, encoding="utf-8")):
    try:
        target = getattr(load(call["file"]), call["name"])
    except Exception:
        continue
    try:
        answer = {"id": call["id"], "returns": target(*call["args"])}
    except Exception as thrown:
        answer = {"id": call["id"], "throws": type(thrown).__name__}
    try:
        line = json.dumps(answer, allow_nan=False)
    except (TypeError, ValueError):
        line = json.dumps({"id": call["id"]})
    with open(answers, "a", encoding="utf-8") as sink:
        sink.write(line + "\\n")
os._exit(0)
`;
