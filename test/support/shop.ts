// The sample project. `price` has a script verifier; `total` needs it and has a black-box one.
import { Repository } from "./repository.ts";

export const CONFIG = ".loop-cycle/loop.yml";
export const CONTRACTS = ".loop-cycle/contracts";

export const claim = (id) => ({ [`.loop-cycle/state/${id}.json`]: JSON.stringify({ checkpoint: id }) });
export const adding = (text) => (old) => old + text;
export const replacing = (from, to) => (old) => {
  if (old.replace(from, "") === old) throw new Error(`nothing to replace: ${from}`);
  return old.replace(from, () => to);
};

export function contractFiles(id, artifact, more) {
  const parts = {
    "spec.md": `# ${id}\n\nAmounts are in cents.\n`,
    "schema.json": JSON.stringify({ required: ["checkpoint"], properties: { checkpoint: { const: id } } }),
    "artifacts.md": `- \`${artifact}\`\n`,
    ...more,
  };
  return Object.fromEntries(Object.entries(parts).map(([part, content]) => [`${CONTRACTS}/${id}.${part}`, content]));
}

// Shell, not Node: a run then takes a few milliseconds.
export const PRICE = `price() { printf '%d.%02d' $(($1 / 100)) $(($1 % 100)); }\n`;
export const UNPADDED_PRICE = `price() { printf '%d.%d' $(($1 / 100)) $(($1 % 100)); }\n`;
export const TOTAL = `. ./src/price.sh
[ $# -gt 0 ] || { echo "usage: total CENTS..." >&2; exit 2; }
sum=0; for cents; do sum=$((sum + cents)); done
price $sum
`;

export const PRICE_WORK = { "src/price.sh": PRICE, ...claim("price") };
export const TOTAL_WORK = { "src/total.sh": TOTAL, ...claim("total") };

export const SHOP = {
  "README.md": "# Shop\n",
  "vendor/tax.sh": "rate=20\n",
  [CONFIG]: `version: 1
goal: Show what a basket costs
open: ["docs/**"]
checkpoints:
  price:
    deliverable: Cents as a decimal price
    scope: [src/price.sh, "src/price/**"]
  total:
    deliverable: A command that adds prices
    scope: [src/total.sh]
    needs: [price]
`,
  ...contractFiles("price", "src/price.sh", {
    "verify.sh": `n=0
expect() { n=$((n + 1)); if [ "$(price "$2")" = "$3" ]; then echo "ok $n - $1"; else echo "not ok $n - $1"; fi; }
. ./src/price.sh
expect "splits cents" 1234 12.34
expect "has no whole part" 99 0.99
expect "pads cents" 105 1.05
echo "1..$n"
`,
    "fixtures/unpadded/src/price.sh": UNPADDED_PRICE,
  }),
  ...contractFiles("total", "src/total.sh", {
    "verify.yml": `run: sh src/total.sh
cases:
  - { name: one item, args: [250], stdout: 2.50 }
  - { name: two items, args: [250, 55], stdout: 3.05 }
  - { name: empty basket, exit: 2, stderr: usage }
`,
    "fixtures/constant/src/total.sh": "echo 2.50\n",
  }),
};

/** Builds once for a test file, and gives each caller a copy. */
export function template(build) {
  let original = null;
  return async () => {
    original ??= build();
    return (await original).copy();
  };
}

export const drafts = template(async () => Repository.with(SHOP));
export const priceFrozen = template(async () => (await drafts()).land("freeze", "price"));
export const priceDone = template(async () => (await priceFrozen()).commit(PRICE_WORK));
export const totalFrozen = template(async () => (await priceDone()).land("freeze", "total"));
export const bothDone = template(async () => (await totalFrozen()).commit(TOTAL_WORK));

/** The branch `pr` with `change`, off a stage to whose main `landed` was added. */
export async function proposing(stage, change, landed) {
  const repository = await stage();
  if (landed) repository.commit(landed);
  return repository.on("pr").commit(change);
}
