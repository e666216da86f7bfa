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
export async function refuseIfUnready(site: MachineContext, law: Law, order: LoopCheckpoint[]): Promise<void> {
  const judged = [...order.map(({ id }) => checkpointNamed(law, id)), ...checkpointsAt(law, "done")];
  const sealed = judged.filter(({ id }) => law.tree.has(sealedPath(id)));
  const isBoxed = site.sandbox === "required" || (site.sandbox === "auto" && judged.some(({ critical }) => critical));
  const findings = await Promise.all([
    ...sealed.map(({ id }) => faultsOf(() => openSeal(site, law, id))),
    isBoxed
      ? faultsOf(() => openWorkspaces({ ...site, ...WORKSPACE_RULES, sandbox: "required", jobs: 1, onSetup() {} }))
      : [],
  ]);
  if (findings.flat().length > 0) throw new GavelError(findings.flat());
}

async function openSeal({ store, env }: MachineContext, law: Law, id: string): Promise<unknown> {
  const { unseal } = await import("../../verify/sealed.ts");
  return unseal(await loadContract(store, law, id), env.GAVEL_SEAL_KEY);
}

async function faultsOf(trial: () => Promise<unknown>): Promise<Finding[]> {
  const result = await valueOrError(trial);
  return result instanceof GavelError ? result.findings : [];
}
