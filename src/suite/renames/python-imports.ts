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
    .replace(/^([ \t]*)from ([\w.]+) import (\([^)]*\)|[\w ,]+)/gm, (line, indent, source, list: string) => {
      const items = list.replace(/#.*|[()]/g, "").match(/\w+( +as +\w+)?/g) ?? [];
      const statements = items.map((item) => {
        const [name, alias = name] = item.split(/ +as +/);
        const [, parent, last] = /^(?:(.*)\.)?(\w+)$/.exec(modules.get(`${resolve(source)}.${name}`) ?? "") ?? [];
        return last && `${parent ? `from ${parent} ` : ""}import ${last} as ${alias}`;
      });
      if (!statements.some(Boolean)) return line;
      return statements.map((moved, at) => indent + (moved ?? `from ${source} import ${items[at]}`)).join("\n");
    })
    .replace(/(?<=^[ \t]*from )[\w.]+/gm, (source) => modules.get(resolve(source)) ?? source)
    .replace(/(?<=^[ \t]*import )(\w+)( as \w+)?(?=\s*$)/gm, (line, name, alias) =>
      // Dotted names below it are renamed too, so both names are needed.
      modules.has(name) ? `${modules.get(name)}${alias ?? `, ${modules.get(name)} as ${name}`}` : line,
    );
  // A dotted name is also used in expressions, and as the target of a patch.
  return imports.replace(/(?<![\w.])\w+(\.\w+)+/g, (dotted) => {
    const parts = dotted.split(".");
    const prefixes = parts.map((_, cut) => parts.slice(0, parts.length - cut).join(".")).slice(0, -1);
    const moved = prefixes.find((prefix) => modules.has(prefix));
    return moved ? modules.get(moved) + dotted.slice(moved.length) : dotted;
  });
}
