import { Repository } from "../support/repository.ts";
import { CONFIG, claim, contractFiles } from "../support/shop.ts";

export const FEE = "export function fee(n) {\n  if (n > 99) return 0;\n  return n * 2;\n}\n";

export const FEE_CASES = `call: src/fee.mjs#fee
cases:
  - { name: three, args: [3], returns: 6 }
  - { name: two, args: [2], returns: 4 }
`;

/** A done, adopted checkpoint `fee`. `top` is more of loop.yml's top level, and `entry` more of the checkpoint's. */
export function feeDone({ work = FEE, top = "", entry = "", contract = { "verify.yml": FEE_CASES }, files } = {}) {
  return Repository.with({
    [CONFIG]: `version: 1\ngoal: Charge\n${top}checkpoints:\n  fee:\n    deliverable: The fee\n    scope: [src]\n    adopted: true # at first\n${entry}`,
    "src/fee.mjs": work,
    ...claim("fee"),
    ...contractFiles("fee", "src/fee.mjs", {
      "fixtures/six/src/fee.mjs": "export const fee = () => 6;\n",
      ...contract,
    }),
    ...files,
  }).land("freeze");
}

/** A verifier that reads the work and does not run it, and so takes a few milliseconds. It wants `fee` and `* 2`. */
export const grepping = (file = "src/fee.mjs", more = "") => ({
  "verify.sh": `${more}
has() { if grep -qF "$2" ${file}; then echo "ok - $1"; else echo "not ok - $1"; fi; }
has names fee
has doubles "* 2"
echo 1..2
`,
});

export const summarised = ({ report }) =>
  report.mutants.map(({ line, description, status }) => `${line} ${description}: ${status}`).sort();
