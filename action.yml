name: Gavel
description: Decides whether work is done by re-running its frozen contract cold, and keeps a ledger as evidence
branding:
  icon: check-square
  color: gray-dark

inputs:
  token:
    description: Fetches the protected ref, reads who applied a label, and writes the check run.
    default: ${{ github.token }}
  mode:
    description: >-
      `auto`, `gate`, `static`, `reproduce` or `collect`. `auto` is `static` on `pull_request_target`, `reproduce` when
      the commit is on the protected ref, and otherwise `gate`.
    default: auto
  protected-ref:
    description: >-
      The branch that holds the law. Unset, it is the pull request's base branch if that is protected, and otherwise
      the default branch.
  enforce:
    description: With `false`, the step reports the verdict and does not fail.
    default: "true"
  path:
    description: The checkout, relative to the workspace. In mode `collect`, the folder that holds the shards' results.
    default: .
  sandbox:
    description: >-
      `auto` uses bubblewrap where it works, `required` gives no verdict without it, and `off` never uses it.
    default: auto
  shard:
    description: This job's part of the gate, as `I/N`. A later job in mode `collect` gives the verdict.

outputs:
  verdict:
    description: "`pass`, `fail`, or `error` when Gavel could not rule."
  confidence:
    description: "`high`, `medium` or `low`."
  halted:
    description: Reserved. It is always empty.
  report:
    description: The path of `report.json`.
  ledger:
    description: The path of `ledger.jsonl`.

runs:
  using: node24
  main: dist/action.js
