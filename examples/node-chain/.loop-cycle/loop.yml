version: 1
goal: Add up the durations on a time sheet
open: [README.md]
checkpoints:
  parse:
    deliverable: A function from "1h30m" to minutes
    scope: [src/parse.mjs]
  total:
    deliverable: A function that adds up a sheet
    scope: [src/total.mjs]
    needs: [parse]
  cli:
    deliverable: A command that prints the total of standard input
    scope: [src/cli.mjs]
    needs: [total]
