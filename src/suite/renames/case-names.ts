import { SEPARATOR } from "../../runners/formats/names.ts";
import { inRenamedModule, type Renames } from "./find.ts";
import { renamedText } from "./spelling.ts";

const RUST_CASE = /^(\S+\.rs - [\w:]+|\w+(::\w+)+)$/;
const PYTHON_DOCTEST = /^[\w.]+ > \w+(\.\w+)+$/;

/** Go, Rust and Python put a test's package or module into its name, which so changes when that is renamed. */
export function renamedCase(name: string, renames: Renames): string {
  const { names, files, folders } = renames;
  if (names.size + files.size === 0) return name;
  const withNames = (text: string) => renamedText(text, names);
  if (RUST_CASE.test(name)) return withNames(name);
  if (PYTHON_DOCTEST.test(name)) return withNames(name.replace(/[\w.]+/g, (dotted) => inMovedModule(dotted, files)));
  const [place = "", ...rest] = name.split(SEPARATOR);
  const goPackage = inRenamedModule(place, renames);
  const [from, to] = [...folders].find(([folder]) => goPackage.endsWith(`/${folder}`)) ?? [];
  const moved = from ? goPackage.slice(0, -from.length) + to : inMovedModule(goPackage, folders);
  return [moved, ...rest].join(SEPARATOR);
}

/** A dotted name counts from some folder above its module. */
function inMovedModule(dotted: string, moves: ReadonlyMap<string, string>): string {
  for (const move of moves) {
    const [from = [], to = []] = move.map((file) => file.replace(/(\/__init__)?\.py$/, "").split("/"));
    for (let root = 0; root < from.length && from[root - 1] === to[root - 1]; root++) {
      const prefix = from.slice(root).join(".");
      if (`${dotted}.`.startsWith(`${prefix}.`)) return to.slice(root).join(".") + dotted.slice(prefix.length);
    }
  }
  return dotted;
}
