// Usage: npm run bench [-- SUITE...]. Each file in suites/ is a suite. docs/benchmark.md has the method.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const folder = path.join(import.meta.dirname, "suites");
const known = fs
  .readdirSync(folder)
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => path.basename(file, ".mjs"));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are ${known.join(", ")}.`);
  process.exit(2);
}

console.log(
  `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${os.type()}, Node ${process.versions.node}`,
);
for (const name of chosen) {
  console.log(`\n## ${name}\n`);
  await (await import(`./suites/${name}.mjs`)).default();
}
