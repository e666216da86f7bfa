import type { Project } from "../project.ts";
import { detectNode } from "./node.ts";
import { detectPython } from "./python.ts";
import type { Ecosystem } from "./types.ts";

/** Every package manager that the root of the project uses. `runners` are the names of its test runners. */
export async function detectEcosystems(project: Project, runners: string[]): Promise<Ecosystem[]> {
  const found = [
    await detectNode(project),
    await detectPython(project, runners),
    detectCargo(project),
    detectGo(project),
  ];
  return found.filter((ecosystem) => ecosystem !== undefined);
}

function detectCargo({ tree }: Project): Ecosystem | undefined {
  if (!tree.has("Cargo.toml")) return undefined;
  const pinned = tree.has("rust-toolchain.toml") || tree.has("rust-toolchain");
  return {
    name: "cargo",
    // No inputs: Cargo reads no manifest without the sources that it names, and a repeated fetch is quick.
    setup: { run: tree.has("Cargo.lock") ? "cargo fetch --locked" : "cargo fetch", outputs: ["Cargo.lock"] },
    manifests: ["**/Cargo.toml", "Cargo.lock"],
    steps: pinned ? ["- run: rustup toolchain install"] : [],
    test: "cargo test",
  };
}

function detectGo({ tree }: Project): Ecosystem | undefined {
  const file = ["go.work", "go.mod"].find((name) => tree.has(name));
  if (!file) return undefined;
  const vendored = tree.has("vendor/modules.txt");
  const manifests = ["**/go.{mod,sum}", "go.work{,.sum}"];
  const step = `- uses: actions/setup-go@4a3601121dd01d1626a1e23e37211e3254c1c06c # v6.4.0
  with:
    go-version-file: ${file}
    cache: false`;
  return {
    name: "go",
    // Without a warm cache, every cold run compiles the standard library again.
    setup: vendored
      ? undefined
      : {
          run: "go mod download && go test testing/internal/testdeps",
          inputs: manifests,
          outputs: ["go.sum", ".gocache"],
        },
    manifests: vendored ? [...manifests, "vendor"] : manifests,
    steps: [step],
    test: "go test ./...",
  };
}
