// A later pull request with the cache warm, against the plain test command in a warm checkout.
import {
  CLEAN_ENV,
  GAVEL,
  interleave,
  isInstalled,
  median,
  printTable,
  RATIO_COLUMNS,
  ratioRow,
  run,
} from "../measure.mjs";
import { repository, write } from "../project.mjs";

const FILES = 10;
const each = (fileOf) => Object.fromEntries(Array.from({ length: FILES }, (_, index) => fileOf(index)));

const goCode = (name, rate) =>
  `package ${name}\n\nfunc Price(count int) int {\n\tif count >= 100 {\n\t\treturn count * ${rate}\n\t}\n\treturn count * 90\n}\n`;
const goTest = (name, title, body) =>
  `package ${name}\n\nimport "testing"\n\nfunc Test${title}(t *testing.T) {\n${body}\n}\n`;
const goCheck = (count, total) => `\tif Price(${count}) != ${total} {\n\t\tt.Fail()\n\t}`;
const goWork = "\tfor x, i := 1, 0; i < 15e8 && x != 0; i++ {\n\t\tx = x*3 | 1\n\t}\n";
const goPackage = (index, work = "") => [
  [`p${index}/price.go`, goCode(`p${index}`, 90)],
  [`p${index}/price_test.go`, goTest(`p${index}`, "Ten", work + goCheck(10, 900))],
];
const goChange = (rate) => ({
  "p0/price.go": goCode("p0", rate),
  "p0/bulk_test.go": goTest("p0", "Bulk", goCheck(100, 100 * rate)),
});
const GO_MOD = { "go.mod": "module example.com/shop\n\ngo 1.19\n" };

const rustCode = (rate) =>
  `pub fn price(count: u32) -> u32 {\n    if count >= 100 { count * ${rate} } else { rates::usual(count) }\n}\n`;
const rustTest = (name, count, total) => `#[test]\nfn ${name}() {\n    assert_eq!(price(${count}), ${total});\n}\n`;

const pythonCode = (rate) => `def price(count):\n    return count * (${rate} if count >= 100 else 90)\n`;
const pythonTest = (index, body) => `from m${index} import price\n\ndef test_price():\n${body}\n`;

/**
 * `change` gives each round a pull request that nobody has seen. `most` is for no faults, and then with them.
 * `reaching` runs the old tests that reach the change, where those are not all.
 */
const PROJECTS = {
  "A tiny Go module": {
    command: "go test ./...",
    most: [4],
    files: { ...GO_MOD, ...Object.fromEntries(goPackage(0)) },
    change: goChange,
  },
  "A tiny Rust crate": {
    command: "cargo test",
    most: [4],
    // The dependency is vendored, so that no registry is needed.
    files: {
      ".gitignore": "target\nCargo.lock\n",
      ".cargo/config.toml": '[source.crates-io]\nreplace-with = "vendor"\n[source.vendor]\ndirectory = "vendor"\n',
      "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nrates = "1"\n',
      "vendor/rates/.cargo-checksum.json": '{"files":{}}',
      "vendor/rates/Cargo.toml": '[package]\nname = "rates"\nversion = "1.0.0"\n',
      "vendor/rates/src/lib.rs": "pub fn usual(count: u32) -> u32 { count * 90 }\n",
      "src/lib.rs": rustCode(90) + rustTest("ten", 10, 900),
    },
    change: (rate) => ({ "src/lib.rs": rustCode(rate) + rustTest("ten", 10, 900) + rustTest("bulk", 100, 100 * rate) }),
  },
  "A Go suite": {
    command: "go test -count=1 ./...",
    reaching: "go test -count=1 ./p0",
    most: [1.3, 1.8],
    files: {
      ...GO_MOD,
      ...Object.fromEntries(Array.from({ length: FILES }, (_, index) => goPackage(index, goWork)).flat()),
    },
    change: goChange,
  },
  "A pytest suite": {
    command: "python3 -m pytest",
    reaching: "python3 -m pytest test_m0.py",
    most: [1.3, 1.8],
    files: {
      ".gitignore": "__pycache__\n.pytest_cache\n",
      // The machine's Python may hold plugins that the project never asked for. This needs pytest 8.4.
      "pytest.ini": "[pytest]\naddopts = --disable-plugin-autoload\n",
      ...each((index) => [`m${index}.py`, pythonCode(90)]),
      ...each((index) => [
        `test_m${index}.py`,
        pythonTest(index, "    sum(n * n for n in range(9_000_000))\n    assert price(10) == 900"),
      ]),
    },
    change: (rate) => ({
      "m0.py": pythonCode(rate),
      "test_bulk.py": pythonTest(0, `    assert price(100) == ${100 * rate}`),
    }),
  },
};

export default function stacks() {
  CLEAN_ENV.RUSTUP_HOME = process.env.RUSTUP_HOME ?? `${process.env.HOME}/.rustup`;
  const rows = Object.entries(PROJECTS).flatMap(([name, { command, reaching, most, files, change }]) => {
    if (!isInstalled(command.split(" ")[0]) || !name.match(process.env.ONLY ?? "")) return [];
    const root = repository(files);
    let rate = 10;
    const afterChange = (argv) => () => {
      write(root, change(++rate));
      run(argv, root);
    };
    const gates = [
      [`${name}, no faults`, "0"],
      [`${name}, with faults`, "20"],
    ].slice(0, most.length);
    const contenders = gates.map(([work, budget]) => [work, afterChange([...GAVEL, "check", "--mutants", budget])]);
    const plain = `\`${command}\``;
    contenders.push([plain, afterChange(command.split(" "))]);
    if (reaching) contenders.push([reaching, afterChange(reaching.split(" "))]);
    const times = interleave(Object.fromEntries(contenders), 5);
    // In all these runners test files share a process, so the old tests have to run once more.
    const oldTests = median(times[reaching ?? plain]) / median(times[plain]);
    return gates.map(([work], at) => ratioRow(times, work, plain, Number((most[at] + oldTests).toFixed(2))));
  });
  printTable(RATIO_COLUMNS, rows);
}
