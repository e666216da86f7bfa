import { contractPath } from "../law/paths.ts";
import type { NextStep } from "./result.ts";

export const freezeStep = (id: string): NextStep => ({
  text: "Prove the contract and lock it.",
  command: `gavel freeze ${id}`,
});

export const fillInStep = (id: string): NextStep => ({
  text: `Fill in ${contractPath(id, "verify.yml")} and ${contractPath(id, "spec.md")}.`,
});

/** Finished work passes every case, so only a fixture can show that the verifier ever fails. */
export const breakItStep = (id: string): NextStep => ({
  text:
    "Put a small bug into the scope, one that fails some tests but not all. This saves it and undoes it. " +
    `For a bug that a commit had, give --from REF in place of --restore. Or let Gavel find one: gavel fixture ${id} --auto`,
  command: `gavel fixture ${id} bug --restore`,
});

export const wrongWorkStep = (id: string): NextStep => ({
  text: "Unless some cases pass already, write a wrong attempt in the scope that passes some. This saves it and undoes it.",
  command: `gavel fixture ${id} wrong --restore`,
});
