import { describe, expect, it } from "vitest";
import { Repository } from "../support/repository.ts";
import { cannotRun, open, PLAIN, SANDBOXED, setupOf, works } from "./support.ts";

/** Sets up once, and runs `script` on two trees that differ in `source`. No registry is asked. */
async function onTwoTrees(mode, files, source, script, request) {
  const repository = Repository.with(files)
    .on("edited")
    .commit({ [source]: (text) => text.replace("one", "two") });
  const { output, setups } = await open(repository, mode);
  const results = [await output(script, { ...request, ref: "main" }), await output(script, request)];
  return { results, setups: setups.length };
}

const BOTH = { results: ["one", "two"], setups: 1 };

/** A build backend whose editable wheel, like those of setuptools and hatch, holds the absolute path of the source. */
const BACKEND = `import os, zipfile
def build_editable(folder, config_settings=None, metadata_directory=None):
    files = {
        "word.pth": os.path.abspath("src"),
        "word-1.dist-info/METADATA": "Metadata-Version: 2.1\\nName: word\\nVersion: 1\\n",
        "word-1.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
        "word-1.dist-info/entry_points.txt": "[console_scripts]\\nword = word:main\\n",
        "word-1.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(os.path.join(folder, "word-1-py3-none-any.whl"), "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return "word-1-py3-none-any.whl"
build_wheel = build_editable
`;

const hasPip = works("python3", "-c", "import venv, pip");
const hasRustup = works("rustup", "which", "cargo");

for (const mode of [PLAIN, SANDBOXED]) {
  describe.skipIf(cannotRun(mode))(`a real project, with ${mode.name}`, () => {
    it("npm workspaces link to the run's own packages", async () => {
      const files = {
        "package.json": JSON.stringify({ workspaces: ["packages/*"] }),
        "packages/word/package.json": JSON.stringify({ name: "word", version: "1.0.0" }),
        "packages/word/index.js": 'module.exports = "one";',
      };
      const install = "npm install --offline --no-audit --no-fund --no-update-notifier";
      const setup = setupOf(install, ["**/package.json"], ["**/node_modules"]);
      const script = `node -p 'require("word")'`;
      expect(await onTwoTrees(mode, files, "packages/word/index.js", script, { setup })).toEqual(BOTH);
    });

    it.skipIf(!hasPip)("a virtualenv's scripts and editable install use the run's own source", async () => {
      const files = {
        "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
        "backend.py": BACKEND,
        "src/word.py": 'def main():\n    print("one")\n',
      };
      const install = `python3 -m venv --without-pip --system-site-packages .venv
        .venv/bin/python -m pip install --no-index --no-build-isolation --disable-pip-version-check -e .`;
      const request = { setup: setupOf(install, ["*.toml", "*.py"], [".venv"]), env: { path: [".venv/bin"] } };
      expect(await onTwoTrees(mode, files, "src/word.py", "word", request)).toEqual(BOTH);
    });

    it.skipIf(!hasRustup)("a crate under rustup is compiled again after set-up built a stand-in", async () => {
      const files = {
        "Cargo.toml": '[package]\nname = "word"\nversion = "1.0.0"\nedition = "2021"\n',
        "src/main.rs": 'fn main() { println!("one"); }',
      };
      const build = "mkdir src; echo 'fn main() {}' > src/main.rs; cargo build --offline";
      const setup = setupOf(build, ["Cargo.toml"], ["target", "Cargo.lock"]);
      expect(await onTwoTrees(mode, files, "src/main.rs", "cargo run --offline --quiet", { setup })).toEqual(BOTH);
    });
  });
}
