call: src/total.mjs#total
cases:
  - { name: two lines, args: ["1h\n15m"], returns: 75 }
  - { name: blank lines, args: ["\n10m\n\n"], returns: 10 }
