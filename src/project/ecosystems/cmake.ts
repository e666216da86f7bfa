import type { Stack } from "./types.ts";

/** Empty where ccache is not installed, which CMake takes for none. */
const LAUNCHERS = ["C", "CXX"].map((language) => `-DCMAKE_${language}_COMPILER_LAUNCHER="$(command -v ccache)"`);

export const cmakeStack: Stack = {
  language: "c",
  manifest: /^CMakeLists\.txt$/,
  detect: (_, runners) =>
    runners.includes("ctest")
      ? {
          name: "cmake",
          compile: `cmake -S . -B build ${LAUNCHERS.join(" ")} && cmake --build build --parallel 4`,
          manifests: [],
          steps: ["- run: sudo apt-get install -qy ccache"],
        }
      : undefined,
  async relationTo(outer, folder) {
    const added = (await outer.text("CMakeLists.txt")).match(/(?<=add_subdirectory\s*\(\s*"?)[^\s")]+/gi) ?? [];
    return added.some((name) => name.includes("$") || `${folder}/`.startsWith(`${name}/`)) ? "module" : undefined;
  },
};
