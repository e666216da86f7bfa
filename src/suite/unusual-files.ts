// Files whose names put them on the wrong side of a suite.
import path from "node:path";
import { splitRecords } from "../git/path-bytes.ts";
import type { Project } from "../project/project.ts";
import { belongsToTests, mayBelongToTests } from "../runners/test-files.ts";
import { grammarFor } from "../syntax/languages.ts";
import { testDeclarations } from "../syntax/test-declarations.ts";
import { parseFile } from "../syntax/tokens.ts";

const TOP_LEVEL_TEST = /^(await )?(describe|it|test|suite|context)(\.\w+)*\s*[(`]/gm;
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.[^"']*)["']/g;
/** These use the tests' helpers, and are no part of the product. */
const TOOLING = /\.(stories|story|bench|config|cy|e2e|setup|mocks?)\.\w+$/;

/** Whether a JavaScript file declares tests. A runner's settings can give them any name. */
export async function declaresTests(file: string, project: Project): Promise<boolean> {
  if (grammarFor(file)?.language !== "javascript") return false;
  const text = await project.text(file);
  const starts = [...text.matchAll(TOP_LEVEL_TEST)].map(({ index, 1: awaited = "" }) => index + awaited.length);
  const parsed = starts.length > 0 ? await parseFile(file, text) : undefined;
  return parsed !== undefined && testDeclarations(parsed).some(({ from }) => starts.includes(from));
}

/** Whether a file that is named like a helper, as `src/spec/parse.js` is, is imported by the code around it. */
export async function isPartOfProduct(file: string, project: Project, seen = new Set([file])): Promise<boolean> {
  if (belongsToTests(file) || !file.includes("/") || (await declaresTests(file, project))) return false;
  for (const importer of await importersOf(file, project)) {
    if (seen.has(importer) || TOOLING.test(importer)) continue;
    seen.add(importer);
    if (mayBelongToTests(importer)) {
      if (await isPartOfProduct(importer, project, seen)) return true;
    } else if (!(await declaresTests(importer, project))) return true;
  }
  return false;
}

const withoutEnding = (file: string) => file.replace(/(\/(index|__init__))?(\.([cm]?[jt]sx?|py))?$/, "");

/** The files under the same top folder that import it. */
async function importersOf(file: string, project: Project): Promise<string[]> {
  const { store, tree } = project;
  const language = grammarFor(file)?.language;
  if (!language) return [];
  const [top = ""] = file.split("/");
  // Go imports a folder, and Rust declares one as a module.
  const target = language === "go" || language === "rust" ? path.posix.dirname(file) : withoutEnding(file);
  const name = path.posix.basename(target);
  const { stdout } = await store.tryGit(["grep", "-zlF", "-e", name, tree.id, "--", `:(literal)${top}`]);
  const importers: string[] = [];
  for (const other of splitRecords(stdout).map((record) => record.slice(tree.id.length + 1))) {
    if (grammarFor(other)?.language !== language) continue;
    const text = await project.text(other);
    const resolve = (relative: string) => withoutEnding(path.posix.join(path.posix.dirname(other), relative));
    const imports = {
      javascript: () => [...text.matchAll(RELATIVE_IMPORT)].some(([, relative = ""]) => resolve(relative) === target),
      python: () => {
        const words = (text.match(/^(from|import) .*/gm) ?? []).map((line) => line.split(/\W+/));
        return words.some((line) =>
          target
            .split("/")
            .slice(-2)
            .every((part) => line.includes(part)),
        );
      },
      go: () => text.includes(`/${target}"`),
      rust: () =>
        text.includes(`mod ${name};`) && !/cfg\(test\)\]\s*(pub\S* )?$/.test(text.split(`mod ${name};`)[0] ?? ""),
    }[language];
    if (imports()) importers.push(other);
  }
  return importers;
}
