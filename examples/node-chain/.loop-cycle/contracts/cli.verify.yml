run: node src/cli.mjs
cases:
  - { name: prints the total, stdin: "1h\n20m\n", stdout: 80 minutes }
  - { name: names a bad line, stdin: "lunch\n", exit: 2, stderr: lunch }
