import path from "node:path";
import { cached } from "../../core/async.ts";
import type { Project } from "../../project/project.ts";
import { grammarFor } from "../../syntax/languages.ts";

/** A file that starts a process, or imports through an alias or a build, may reach any other. */
const ANYTHING = "*";
const STARTS_PROCESS = /\b(child_process|execa|worker_threads|subprocess|importlib|os\/exec)\b/;

/** Which source files import which, as far as their text tells. It errs towards reaching too much. */
export class ImportGraph {
  readonly #project: Project;
  readonly #sources: string[];
  /** By each ending of a path: `a.b` for Python's modules, and `a/b` for Go's packages. */
  readonly #byName = new Map<string, string[]>();
  readonly #imports = new Map<string, Promise<string[]>>();
  readonly #ownName: string;

  /** `ownName` is that of the npm package, by which tests may import it. */
  constructor(project: Project, ownName: string) {
    this.#project = project;
    this.#ownName = ownName;
    this.#sources = project.tree.under("").filter((file) => grammarFor(file) && !file.includes("node_modules/"));
    for (const file of this.#sources) {
      if (file.endsWith(".go")) cached(this.#byName, `go ${path.posix.dirname(file)}`, () => []).push(file);
      if (!file.endsWith(".py")) continue;
      const parts = file.replace(/(\/__init__)?\.py$/, "").split("/");
      for (const start of parts.keys()) cached(this.#byName, parts.slice(start).join("."), () => []).push(file);
    }
  }

  /** The files that these import, directly or not, the nearest first. */
  async reachedFrom(files: string[]): Promise<string[]> {
    const reached = new Set(files);
    for (const file of reached) {
      for (const next of await cached(this.#imports, file, () => this.#read(file))) reached.add(next);
    }
    return reached.delete(ANYTHING) ? [...new Set([...reached, ...this.#sources])] : [...reached];
  }

  /** Those of `tests` that reach a file. */
  async reaching(file: string, tests: string[]): Promise<string[]> {
    const importers = new Map<string, string[]>();
    for (const from of await this.reachedFrom(tests)) {
      for (const to of await cached(this.#imports, from, () => this.#read(from)))
        cached(importers, to, () => []).push(from);
    }
    const reached = new Set([file, ANYTHING]);
    for (const to of reached) for (const from of importers.get(to) ?? []) reached.add(from);
    return tests.filter((test) => reached.has(test));
  }

  async #read(file: string): Promise<string[]> {
    if (file === ANYTHING) return [];
    const text = await this.#project.text(file);
    const language = grammarFor(file)?.language;
    if (language === "rust" || STARTS_PROCESS.test(text)) return [ANYTHING];
    if (language === "go") return this.#ofGo(file, text);
    return language === "python" ? this.#ofPython(file, text) : this.#ofJavaScript(file, text);
  }

  #ofJavaScript(file: string, text: string): string[] {
    const names = text.matchAll(
      /(?:\bfrom|\bimport|\b(?:import|\w*[rR]equire\w*|proxyquire|mock)\s*\()\s*["'`]([^"'`\n]+)/g,
    );
    return [...names].flatMap(([, name = ""]) => {
      const isAlias = /^(@\/|[~#]|src\/)/.test(name) || `${name}/`.startsWith(`${this.#ownName}/`);
      if (!name.startsWith(".")) return isAlias ? [ANYTHING] : [];
      const target = path.posix.join(path.posix.dirname(file), name);
      const stem = target.replace(/\.[cm]?jsx?$|\/$/, "");
      const endings = ["js", "mjs", "cjs", "ts", "mts", "cts", "jsx", "tsx"];
      const spellings = [
        target,
        ...endings.flatMap((ending) => [`${stem}.${ending}`, path.posix.join(stem, `index.${ending}`)]),
      ];
      return [spellings.find((spelling) => this.#project.tree.has(spelling)) ?? ANYTHING];
    });
  }

  #ofPython(file: string, text: string): string[] {
    const folders = file.split("/").slice(0, -1);
    const statements = text.matchAll(/^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm);
    const modules = [...statements].flatMap(([, dots = "", source = "", list = ""]) => {
      const base = [...(dots ? folders.slice(0, folders.length - dots.length + 1) : []), source].filter(Boolean);
      return (list.match(/[\w.*]+/g) ?? []).map((name) => [...base, name].join("."));
    });
    // Importing `a.b` runs `a` too, and pytest loads the conftest.py of every folder above a test.
    const withParents = modules.flatMap((name) =>
      name.split(".").map((_, end, parts) => parts.slice(0, end + 1).join(".")),
    );
    const hooks = [[], ...folders.map((_, end) => folders.slice(0, end + 1))].map((above) =>
      [...above, "conftest.py"].join("/"),
    );
    return [
      ...withParents.flatMap((name) => this.#byName.get(name) ?? []),
      ...hooks.filter((hook) => this.#project.tree.has(hook)),
    ];
  }

  #ofGo(file: string, text: string): string[] {
    const imported = [...text.matchAll(/^\s*(?:import\s+)?(?:[\w.]+\s+)?"([\w.-]+\/[^"\n]+)"/gm)].flatMap(
      ([, name = ""]) => name.split("/").map((_, start, parts) => parts.slice(start + 1).join("/") || "."),
    );
    return [path.posix.dirname(file), ...imported]
      .flatMap((folder) => this.#byName.get(`go ${folder}`) ?? [])
      .filter((other) => !other.endsWith("_test.go"));
  }
}
