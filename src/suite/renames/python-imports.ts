import path from "node:path";
import { placeOfTest, type Renames } from "./find.ts";

const moduleOf = (file: string) => file.replace(/(\/__init__)?\.py$/, "").replaceAll("/", ".");

/** A Python test with its imports pointed at where the modules are now. */
export function withPythonImports(file: string, text: string, renames: Renames): string {
  const moves = [...renames.files].filter((move) => move.every((name) => name.endsWith(".py")));
  // The folders above a package, such as `src`, are no part of its name.
  const modules = new Map(
    moves.flatMap((move) => {
      const [from = "", to = ""] = move.map(moduleOf);
      const [root = ""] = /^(.*\.)?(src|lib)\./.exec(from) ?? [];
      return [
        [from, to] as const,
        [from.slice(root.length), to.startsWith(root) ? to.slice(root.length) : to] as const,
      ];
    }),
  );
  const packageOf = (test: string, dots: string) =>
    moduleOf(path.posix.join(path.posix.dirname(test), "../".repeat(dots.length - 1), "__init__.py"));
  const hasMoved = placeOfTest(file, renames) !== file;
  const resolve = (name: string) => {
    const [, dots, rest] = /^(\.+)(.*)$/.exec(name) ?? [];
    return dots && !hasMoved ? [packageOf(file, dots), rest].filter(Boolean).join(".") : name;
  };
  const imports = text
    .replace(/^([ \t]*)from ([\w.]+) import (\w+)( as \w+)?(?=\s*$)/gm, (line, indent, source, name, alias) => {
      const [, parent, last] = /^(?:(.*)\.)?(\w+)$/.exec(modules.get(`${resolve(source)}.${name}`) ?? "") ?? [];
      return last ? `${indent}${parent ? `from ${parent} ` : ""}import ${last}${alias ?? ` as ${name}`}` : line;
    })
    .replace(/(?<=^[ \t]*from )[\w.]+/gm, (source) => modules.get(resolve(source)) ?? source)
    .replace(/(?<=^[ \t]*import )(\w+)( as \w+)?(?=\s*$)/gm, (line, name, alias) =>
      modules.has(name) ? `${modules.get(name)}${alias ?? ` as ${name}`}` : line,
    );
  // A dotted name is also used in expressions, and as the target of a patch.
  return imports.replace(/(?<![\w.])\w+(\.\w+)+/g, (dotted) => {
    const parts = dotted.split(".");
    const prefixes = parts.map((_, cut) => parts.slice(0, parts.length - cut).join(".")).slice(0, -1);
    const moved = prefixes.find((prefix) => modules.has(prefix));
    return moved ? modules.get(moved) + dotted.slice(moved.length) : dotted;
  });
}
