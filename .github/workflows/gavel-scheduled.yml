# Runs every done checkpoint again. It has a file of its own because GitHub switches off
# an idle repository's scheduled workflows, with all their other triggers.
name: Gavel on a schedule
on:
  schedule:
    - cron: "23 4 * * 1"
  workflow_dispatch:
permissions: {}
jobs:
  reproduce:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write # record the ledger in refs/notes/gavel
      issues: write # keep an issue open while it fails
      checks: write # post the ledger
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Install the sandbox
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - uses: ./
