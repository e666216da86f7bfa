call: src/parse.mjs#parse
cases:
  - { name: minutes, args: [45m], returns: 45 }
  - { name: hours and minutes, args: [2h5m], returns: 125 }
  - { name: refuses a word, args: [soon], throws: RangeError }
