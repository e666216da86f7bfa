import { GavelError, valueOrError } from "../../core/errors.ts";
import type { Finding } from "../../core/findings.ts";
import { loadContract } from "../../law/contract.ts";
import { checkpointNamed, checkpointsAt, type Law } from "../../law/law.ts";
import { sealedPath, WORKSPACE_RULES } from "../../law/paths.ts";
import type { Context } from "../../verify/context.ts";
import { openWorkspaces } from "../../workspace/workspaces.ts";
import type { LoopCheckpoint } from "../state/events.ts";

export type MachineContext = Pick<Context, "store" | "env" | "scratch" | "sandbox" | "signal">;

/** Refuses a run whose gate lacks a key or the sandbox, which would otherwise show once an attempt is paid for. */
export async function refuseIfUnready(machine: MachineContext, law: Law, order: LoopCheckpoint[]): Promise<void> {
  const judged = [...order.map(({ id }) => checkpointNamed(law, id)), ...checkpointsAt(law, "done")];
  const sealed = judged.filter(({ id }) => law.tree.has(sealedPath(id)));
  const needsSandbox =
    machine.sandbox === "required" || (machine.sandbox === "auto" && judged.some(({ critical }) => critical));
  const findings = await Promise.all([
    ...sealed.map(({ id }) => faultsOf(() => openSeal(machine, law, id))),
    needsSandbox
      ? faultsOf(() => openWorkspaces({ ...machine, ...WORKSPACE_RULES, sandbox: "required", jobs: 1, onSetup() {} }))
      : [],
  ]);
  if (findings.flat().length > 0) throw new GavelError(findings.flat());
}

async function openSeal({ store, env }: MachineContext, law: Law, id: string): Promise<unknown> {
  const { unseal } = await import("../../verify/sealed.ts");
  return unseal(await loadContract(store, law, id), env.GAVEL_SEAL_KEY);
}

async function faultsOf(check: () => Promise<unknown>): Promise<Finding[]> {
  const result = await valueOrError(check);
  return result instanceof GavelError ? result.findings : [];
}
