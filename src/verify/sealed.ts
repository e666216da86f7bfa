import { environmentError, GavelError, invalidError, valueOrError } from "../core/errors.ts";
import { errorFinding } from "../core/findings.ts";
import { plural } from "../core/text.ts";
import { parseBlackBox } from "../law/black-box.ts";
import type { BlackBox, Contract } from "../law/contract.ts";
import { sealedPath } from "../law/paths.ts";
import { sourceOf } from "../parse/source.ts";
import { decrypt } from "./age.ts";
import type { Executor } from "./executor.ts";
import type { Layer } from "./layers.ts";
import { NO_CASES, namesOf, type Run, type RunTarget } from "./run.ts";

/**
 * Runs the sealed cases in a workspace of their own. Only a count gets out of here: the work has seen their input,
 * and could put it in its output, in an error, or in how long it takes.
 */
export async function runSealed(executor: Executor, contract: Contract, target: RunTarget): Promise<Layer> {
  const place = { checkpoint: contract.id, path: sealedPath(contract.id) };
  const verifier = await unseal(contract, executor.context.env.GAVEL_SEAL_KEY);
  const result = await valueOrError(() => executor.verifier({ ...contract, verifier }, target));
  executor.context.signal.throwIfAborted();
  if (result instanceof GavelError) {
    const fix = "The cause is withheld, as it may show a case. Check that the programs which they name are installed.";
    throw environmentError("the sealed cases could not be run", fix, place);
  }

  const passed = new Set(namesOf(result, "passed"));
  const run: Run = {
    ...NO_CASES,
    cases: verifier.cases.map(({ name }) => ({ name, status: passed.has(name) ? "passed" : "failed" })),
    tree: result.tree,
    tool: "black-box",
    command: place.path,
    exitCode: passed.size === verifier.cases.length ? 0 : 1,
    durationMs: 0,
    output: "",
  };
  const message = `${verifier.cases.length - passed.size} of ${plural(verifier.cases.length, "sealed case")} failed`;
  const fix = "Make the work follow the whole spec, and not only the cases that you can see.";
  return {
    name: "sealed",
    tree: run.tree,
    run,
    findings: run.exitCode === 0 ? [] : [errorFinding("verifier", message, { fix, ...place })],
  };
}

/** The cases come back with numbers for names. */
export async function unseal({ id, sealed, verifier }: Contract, key: string | undefined): Promise<BlackBox> {
  const path = sealedPath(id);
  const place = { checkpoint: id, path };
  if (!sealed || !key?.trim()) {
    const fix =
      "Set GAVEL_SEAL_KEY, or the Action's seal-key. A fork gets no secrets, so a maintainer has to push its work to a branch.";
    throw environmentError("there is no key for the sealed cases", fix, place);
  }
  const bytes = await decrypt(sealed, key.trim(), place);
  const parsed = await valueOrError(() =>
    parseBlackBox(sourceOf(path, bytes), verifier.kind === "black-box" ? verifier.defaults : {}),
  );
  if (parsed instanceof GavelError) {
    throw invalidError(
      "what is sealed is not a valid file of cases",
      "Seal it with `gavel seal`, which says what is wrong.",
      place,
    );
  }
  return {
    kind: "black-box",
    path,
    cases: parsed.cases.map((one, index) => ({ ...one, name: `sealed ${index + 1}` })),
  };
}
