import { fitsWildcard } from "../../core/text.ts";
import { readToml, tomlValueAt } from "../../parse/toml.ts";
import { shellStep } from "./steps.ts";
import type { Stack } from "./types.ts";

export const cargoStack: Stack = {
  language: "rust",
  manifest: /^Cargo\.toml$/,
  detect(project) {
    const { tree } = project;
    if (!tree.has("Cargo.toml")) return undefined;
    const pinned = tree.has("rust-toolchain.toml") || tree.has("rust-toolchain");
    return {
      name: "cargo",
      setup: {
        run: tree.has("Cargo.lock") ? "cargo fetch --locked" : "cargo fetch",
        // A path dependency may be anywhere in the repository.
        inputs: ["/**/Cargo.{toml,lock}", "/**/{.cargo,.cargo-checksum.json,rust-toolchain*}"],
        // Cargo reads no manifest unless the sources that it names exist.
        stubs: ["/**/*.rs"],
        outputs: ["Cargo.lock"],
      },
      manifests: ["**/Cargo.toml", "Cargo.lock"],
      steps: pinned ? [shellStep("rustup toolchain install", project)] : [],
    };
  },
  async relationTo(outer, folder) {
    const manifest = readToml(await outer.text("Cargo.toml"));
    const excluded = [tomlValueAt(manifest, "workspace", "exclude") ?? []].flat().map(String);
    const standsAlone =
      readToml(await outer.text(`${folder}/Cargo.toml`)).workspace ||
      excluded.some((glob) => fitsWildcard(`${folder}/`, `${glob}/*`));
    return manifest.workspace && !standsAlone ? "module" : undefined;
  },
};
