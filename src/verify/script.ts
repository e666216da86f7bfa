import fs from "node:fs";
import path from "node:path";
import { environmentError, GavelError, valueOrError } from "../core/errors.ts";
import { shellQuote } from "../core/text.ts";
import type { Tree } from "../git/tree.ts";
import type { Contract } from "../law/contract.ts";
import { statePath } from "../law/paths.ts";
import type { Script } from "../law/script.ts";
import { OutputReader } from "../runners/formats/output.ts";
import type { CaseNameContext, CaseReport } from "../runners/formats/types.ts";
import { findMissingProgram, missingProgramError, refuseMissingProgram } from "../workspace/missing-program.ts";
import type { Workspace } from "../workspace/types.ts";
import { type Execution, executionOf, type RunTarget } from "./run.ts";

const REPORT = "report.xml";

/** Runs a script verifier and reads the cases that it names. */
export async function runScript(
  workspace: Workspace,
  contract: Contract,
  script: Script,
  target: RunTarget,
  env: Record<string, string>,
): Promise<Execution> {
  const { id, checkpoint } = contract;
  const place = { checkpoint: id, path: script.path };
  const argv = [...interpreterOf(workspace, script, place), script.path];
  const naming = namingFor(workspace, contract, target.tree);
  const reader = new OutputReader(naming);
  const ending = await workspace.run({
    argv,
    env: {
      ...env,
      GAVEL_CHECKPOINT: id,
      GAVEL_STATE: path.join(workspace.root, statePath(id)),
      GAVEL_REPORT: path.join(workspace.outbox.inside, REPORT),
    },
    timeoutSeconds: checkpoint.timeout,
    onOutput: (chunk, stream) => reader.write(chunk, stream),
  });
  const execution = executionOf(
    ending,
    path.basename(argv[0] as string),
    argv.map(shellQuote).join(" "),
    checkpoint.timeout,
  );

  const report = await valueOrError(() => readCases(path.join(workspace.outbox.outside, REPORT), reader, naming));
  if (report instanceof GavelError)
    return { ...execution, unreadable: report.findings.map((found) => ({ ...found, ...place })) };
  if (report.cases.length === 0) {
    refuseMissingProgram(workspace, ending, place);
    if (ending.stderr.text.includes("ERR_UNKNOWN_FILE_EXTENSION") && /\.m?ts$/.test(script.path)) {
      const fix = "Put Node 22.18 or later on PATH, or start the verifier with #!/usr/bin/env -S npx tsx";
      throw environmentError("the node on PATH cannot run TypeScript", fix, place);
    }
  }
  return { ...execution, ...report, missingProgram: findMissingProgram(workspace, ending, place) };
}

function interpreterOf(workspace: Workspace, { interpreter }: Script, place: { path: string }): string[] {
  const [program = "", ...args] = interpreter;
  // /bin/bash is bash on a system that keeps it elsewhere, and python3 is python on Windows.
  const found = [program, path.posix.basename(program), program.replace(/^python3$/, "python")].find((name) =>
    workspace.hasProgram(name),
  );
  if (!found) throw missingProgramError(workspace, program, place);
  return [found, ...args];
}

function namingFor(workspace: Workspace, { overlay }: Contract, tree: Tree): CaseNameContext {
  return { root: workspace.root, isFile: (file) => tree.has(file) || overlay.has(file) };
}

async function readCases(
  report: string,
  reader: OutputReader,
  naming: CaseNameContext,
): Promise<CaseReport & Pick<Execution, "mayListReruns">> {
  if (!fs.lstatSync(report, { throwIfNoEntry: false })) return reader.end();
  const { readJUnit } = await import("../runners/formats/junit.ts");
  return { ...(await readJUnit(report, naming)), mayListReruns: true };
}
