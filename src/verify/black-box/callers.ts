// Programs that call one function of the work and write down what it gave. They are never told what is expected.
// Each takes the file, the function's name and the path for the result, and the arguments as JSON in a file beside it.

export const JAVASCRIPT_CALLER = `
import fs from "node:fs";
import { pathToFileURL } from "node:url";

const [file, name, result] = process.argv.splice(1);
const args = JSON.parse(fs.readFileSync(result + ".args", "utf8"));
const module = await import(pathToFileURL(file));
const find = (start) => name.split(".").reduce(([, value], key) => [value, value?.[key]], [undefined, start]);
const [owner, target] = [module, module.default].map(find).find(([, value]) => typeof value === "function") ?? [];
if (!target) throw new Error(file + " exports no function " + name);

const isSequence = (value) => typeof value === "object" && value !== null && !(value instanceof Map) && (Symbol.iterator in value || Symbol.asyncIterator in value);

async function drained(value) {
  if (!isSequence(value)) return value;
  const items = [];
  for await (const item of value) items.push(item);
  return items;
}

async function json(value, depth) {
  if (depth > 100) throw new RangeError("the result is circular, or nested too deep");
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !Number.isFinite(value)) return JSON.stringify(String(value));
  if (typeof value?.toJSON === "function") return json(value.toJSON(), depth + 1);
  if (value === null || value === undefined) return "null";
  if (typeof value !== "object") return JSON.stringify(value) ?? JSON.stringify("<" + typeof value + ">");
  const parts = [];
  if (isSequence(value)) {
    for await (const item of value) parts.push(await json(item, depth + 1));
    return "[" + parts.join(",") + "]";
  }
  for (const [key, member] of value instanceof Map ? value : Object.entries(value)) {
    if (member !== undefined) parts.push(JSON.stringify(String(key)) + ":" + (await json(member, depth + 1)));
  }
  return "{" + parts.join(",") + "}";
}

// Only the call and its iterator may throw. A result that cannot be written down is no error of the function's.
const outcome = await (async () => drained(await target.apply(owner, args)))().then(
  async (value) => '{"returns":' + (await json(value, 0)) + "}",
  (thrown) => {
    const type = thrown instanceof Error && thrown.name === "Error" ? thrown.constructor.name : thrown?.name;
    return JSON.stringify({ throws: thrown instanceof Error ? type + ": " + thrown.message : String(thrown) });
  },
);
fs.writeFileSync(result, outcome);
process.exit(0);
`;

export const PYTHON_CALLER = `
import asyncio, collections.abc as abc, dataclasses, functools, importlib.util, inspect, json, math, os, sys

file, name, result = sys.argv[1:]
del sys.argv[1:]
with open(result + ".args", encoding="utf-8") as source:
    args = json.load(source)

folder, parts = os.path.dirname(os.path.abspath(file)), [os.path.basename(file)[:-3]]
while os.path.exists(os.path.join(folder, "__init__.py")) and folder != os.getcwd():
    folder, package = os.path.split(folder)
    parts.insert(0, package)
sys.path[:0] = [folder, os.getcwd()]
if len(parts) > 1:
    module = importlib.import_module(".".join(part for part in parts if part != "__init__"))
else:
    spec = importlib.util.spec_from_file_location(parts[0], file)
    module = sys.modules[parts[0]] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
target = functools.reduce(getattr, name.split("."), module)

async def drain(items):
    return [item async for item in items]

def plain(value):
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if dataclasses.is_dataclass(value):
        return plain(dataclasses.asdict(value))
    if isinstance(value, abc.Mapping):
        return {key if isinstance(key, str) else json.dumps(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, abc.Set):
        items = [plain(item) for item in value]
        return sorted(items, key=lambda item: (0, item) if isinstance(item, (int, float)) else (1, str(item)))
    if isinstance(value, abc.Iterable):
        return [plain(item) for item in value]
    return "<" + type(value).__name__ + " " + str(value) + ">"

try:
    value = target(*args)
    if inspect.iscoroutine(value):
        value = asyncio.run(value)
    if isinstance(value, abc.AsyncIterator):
        value = asyncio.run(drain(value))
    elif isinstance(value, abc.Iterator):
        value = list(value)
except BaseException as thrown:
    outcome = json.dumps({"throws": type(thrown).__name__ + ": " + str(thrown)})
else:
    outcome = json.dumps({"returns": plain(value)})
with open(result, "w", encoding="utf-8") as sink:
    sink.write(outcome)
os._exit(0)
`;
