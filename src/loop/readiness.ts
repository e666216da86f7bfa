import { orRefusal, Refusal } from "../core/errors.ts";
import type { Finding } from "../core/findings.ts";
import { loadContract } from "../law/contract.ts";
import { checkpointNamed, checkpointsAt, type Law } from "../law/law.ts";
import { sealedPath } from "../law/paths.ts";
import type { Context } from "../verify/context.ts";
import { openWorkspaces } from "../workspace/workspaces.ts";
import type { Stop } from "./events.ts";

export type Site = Pick<Context, "store" | "env" | "scratch" | "sandbox" | "signal">;

/** Refuses a run whose gate lacks a key or the sandbox, which would otherwise show once an attempt is paid for. */
export async function refuseIfUnready(site: Site, law: Law, order: Stop[]): Promise<void> {
  const judged = [...order.map(({ id }) => checkpointNamed(law, id)), ...checkpointsAt(law, "done")];
  const sealed = judged.filter(({ id }) => law.tree.has(sealedPath(id)));
  const isBoxed = site.sandbox === "required" || (site.sandbox === "auto" && judged.some(({ critical }) => critical));
  const findings = await Promise.all([
    ...sealed.map(({ id }) => faultsOf(() => openSeal(site, law, id))),
    isBoxed ? faultsOf(() => openWorkspaces({ ...site, sandbox: "required", jobs: 1, onSetup() {} })) : [],
  ]);
  if (findings.flat().length > 0) throw new Refusal(findings.flat());
}

async function openSeal({ store, env }: Site, law: Law, id: string): Promise<unknown> {
  const { unseal } = await import("../verify/sealed.ts");
  return unseal(await loadContract(store, law, id), env.GAVEL_SEAL_KEY);
}

async function faultsOf(trial: () => Promise<unknown>): Promise<Finding[]> {
  const result = await orRefusal(trial);
  return result instanceof Refusal ? result.findings : [];
}
