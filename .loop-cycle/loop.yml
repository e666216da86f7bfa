# yaml-language-server: $schema=../schemas/loop.schema.json
version: 1
goal: Keep Gavel's law and gate working

# Any pull request may touch these.
open: ["docs/**"]

# A change to these needs approval, like one to this file.
protects: [".github/workflows/gavel*.yml"]

# Who may touch what without claiming a checkpoint. Done checkpoints must pass all the same.
exempt:
  - authors: ["*", "!Copilot", "!*[bot]"] # people, and any agent that uses a person's account
    paths: ["**"]
  - authors: ["dependabot[bot]", "renovate[bot]"]
    paths: [package.json, package-lock.json, .github/workflows]

# Installs dependencies. A verifier has no untracked file and no network.
setup:
  run: npm ci
  inputs: [package.json, package-lock.json, .npmrc]
  outputs: [node_modules]

checkpoints:
  law:
    deliverable: "The files of .loop-cycle, read as data"
    scope: ["src/law/**"]
    adopted: true
  gate:
    deliverable: The six rules by which a pull request is judged
    scope: ["src/gate/**"]
    needs: [law]
    adopted: true
