import { readToml } from "../../parse/toml.ts";
import type { Project } from "../../project/project.ts";
import { isTestSubcommand, type TestRunner } from "../runner.ts";
import { RUST_TESTS } from "../test-files.ts";

const flags = () => ["--no-fail-fast"];

export const cargo: TestRunner = {
  name: "cargo test",
  language: "rust",
  async detect(project) {
    if (!project.tree.has("Cargo.toml")) return undefined;
    // A crate in a subfolder may be there only as a dependency.
    if (project.folder !== "." && !(await hasTests(project))) return undefined;
    return readToml(await project.text("Cargo.toml")).workspace ? "cargo test --workspace" : "cargo test";
  },
  tests: RUST_TESTS,
  settings: /(^|\/)\.cargo\/config(\.toml)?$/,
  isAt: isTestSubcommand("cargo"),
  drops: /^(-q|--quiet|--no-fail-fast|--no-?capture)$/,
  verifier: { flags },
  // Without the variable, insta may write a missing snapshot.
  suite: {
    flags,
    env: { INSTA_UPDATE: "no" },
    compiles: { flags: ["--no-run"], caches: (folder) => ["target", `${folder}/target`] },
    selectName: (part, words) => (takesFilter(words) ? [part] : []),
  },
};

/** It takes only one, and a word that is no flag may be the project's own. */
function takesFilter(words: string[]): boolean {
  const own = words.slice(words.findIndex((_, at) => cargo.isAt(words, at)) + 1);
  const isValue = (at: number) =>
    /^(-[pFj]|--(package|features|exclude|profile|manifest-path))$/.test(own[at - 1] ?? "");
  return own.every((word, at) => /^--?\w/.test(word) || isValue(at));
}

async function hasTests(project: Project): Promise<boolean> {
  for (const file of project.paths(/\.rs$/))
    if (RUST_TESTS.test(file) || /#\[[^\]\n]*test|^\s*\/\/[/!] ```/m.test(await project.text(file))) return true;
  return false;
}
