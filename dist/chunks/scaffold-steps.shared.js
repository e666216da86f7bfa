import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  contractPath
} from "./law-config.shared.js";

// src/scaffold/steps.ts
var freezeStep = (id) => ({
  text: "Prove the contract and lock it.",
  command: `gavel freeze ${id}`
});
var fillInStep = (id) => ({
  text: `Fill in ${contractPath(id, "verify.yml")} and ${contractPath(id, "spec.md")}.`
});
var breakItStep = (id) => ({
  text: "Put a small bug into the scope, one that fails some tests but not all. This saves it and undoes it. For a bug that a commit had, give --from REF in place of --restore.",
  command: `gavel fixture ${id} bug --restore`
});
var wrongWorkStep = (id) => ({
  text: "Unless some cases pass already, write a wrong attempt in the scope that passes some. This saves it and undoes it.",
  command: `gavel fixture ${id} wrong --restore`
});

export {
  freezeStep,
  fillInStep,
  breakItStep,
  wrongWorkStep
};
