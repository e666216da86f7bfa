name: Gavel
description: Decides whether work is done by re-running its frozen contract cold, and keeps a ledger as evidence
branding:
  icon: check-square
  color: gray-dark

inputs:
  token:
    description: >-
      Fetches the protected ref, reads who applied a label, reads and writes the check run, and keeps the handoff
      comment. On a schedule it also pushes the history and keeps the tracking issue.
    default: ${{ github.token }}
  mode:
    description: >-
      `auto`, `check`, `gate`, `static`, `reproduce`, `collect` or `warm`, which only fills the cache. `auto` is `static` on `pull_request_target`,
      `reproduce` when the commit is on the protected ref, and otherwise `gate`.
    default: auto
  test:
    description: >-
      In mode `check`, the command that runs the tests. Unset, it is the protected ref's `suites`, or else what
      `gavel init` would write.
  protected-ref:
    description: >-
      The branch that holds the law. Unset, it is the pull request's base branch if that is protected, and otherwise
      the default branch. A tag is written `refs/tags/NAME`.
  enforce:
    description: With `false`, the step reports and succeeds, and a check run that would fail is neutral. For a trial period.
    default: "true"
  path:
    description: The checkout, relative to the workspace. In mode `collect`, the folder that holds the shards' results.
    default: .
  sandbox:
    description: >-
      `auto` uses bubblewrap where it works, `required` gives no verdict without it, and `off` never uses it.
      With `seal-key` or `judge-key`, `auto` means `required` and `off` is refused.
    default: auto
  jobs:
    description: The most runs at once. Give 1 if the tests share a service of the workflow's. Unset, it is one for each core.
  shard:
    description: This job's part of the gate, as `I/N`. A later job in mode `collect` gives the verdict.
  times:
    description: How often mode `reproduce` runs each checkpoint and suite. Runs of a checkpoint that disagree are `flaky`.
    default: "2"
  seal-key:
    description: >-
      The key that opens sealed cases, from a secret. It makes the sandbox required, which keeps it from the work.
  judge-key:
    description: >-
      The key for the endpoint of the model judges, from a secret. It makes the sandbox required, which keeps it from
      the work.

outputs:
  verdict:
    description: "`pass`, `fail`, or `error` when Gavel could not judge."
  confidence:
    description: "`high`, `medium` or `low`."
  halted:
    description: >-
      Why an agent should stop pushing to this pull request, or empty. `spin`: the head before this one failed in the
      same way. `iterations`: more heads have failed than `bounds.iterations`.
  report:
    description: The path of `report.json`.
  ledger:
    description: The path of `ledger.jsonl`.

runs:
  using: node24
  main: dist/action.js
