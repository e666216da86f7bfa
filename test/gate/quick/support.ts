// These tests call the gate in their own process, which makes them quick enough to be its own contract's verifier.

import { runCommand } from "../../../src/command/run-command.ts";
import { gate } from "../../../src/gate/gate.ts";
import { approveDigests } from "../../../src/gate/request.ts";
import { workingTree } from "../../../src/git/snapshot.ts";
import { formatAmendment } from "../../../src/law/amendment.ts";
import { loadValidLaw } from "../../../src/law/law.ts";
import { formatLock, makeLock } from "../../../src/law/lock.ts";
import { lockPath } from "../../../src/law/paths.ts";
import { newFolder } from "../../support/folders.ts";
import { Repository, TEST_ENV } from "../../support/repository.ts";
import { PRICE_WORK, SHOP, template } from "../../support/shop.ts";

export const PRICE_CASES = ["has no whole part", "pads cents", "splits cents"];
export const TOTAL_CASES = ["empty basket", "one item", "two items"];
export const approved = { approver: async () => ({ granted: true, by: "mona" }) };

export const drafts = template(async () => Repository.with(SHOP));
export const frozen = template(async () => locking(await drafts()));
export const done = template(async () => (await frozen()).commit(PRICE_WORK));

/** Commits a lock of the contract as it stands, with no proof. */
export async function locking(repository, id = "price", cases = PRICE_CASES) {
  const store = await repository.store();
  const { tree, config } = await loadValidLaw(store, await workingTree(store));
  return repository.commit({
    [lockPath(id)]: formatLock(await makeLock(store, tree, config.checkpoints.get(id), cases)),
  });
}

/** Commits an amendment from the lock of `price` on main to the one here. */
export function amending(repository, more) {
  const hashAt = (ref) => JSON.parse(repository.git("show", `${ref}:${lockPath("price")}`)).hash;
  const step = { checkpoint: "price", from: hashAt("main"), to: more?.to ?? hashAt("HEAD"), reason: "Rounding moved" };
  return repository.commit({ ".loop-cycle/amendments/1.md": formatAmendment({ ...step, ...more }) });
}

export async function judged(repository, work) {
  const options = { mode: "gate", cwd: repository.root, env: TEST_ENV, out: newFolder(), sandbox: "off" };
  const { report, rows } = await runCommand({ ...options, signal: new AbortController().signal }, work);
  const codes = (level) => report.findings.filter((one) => one.level === level).map(({ code }) => code);
  return {
    report,
    rows,
    out: options.out,
    errors: [...new Set(codes("error"))].sort(),
    warnings: [...new Set(codes("warning"))].sort(),
    found: (code) => report.findings.filter((finding) => finding.code === code),
    required: rows[0].plan.required.map((key) => `${key.phase} ${key.checkpoint ?? "-"} ${key.check_name}`),
  };
}

export function gating(repository, request) {
  const [base, head] = repository.git("rev-parse", "main", "HEAD").split("\n");
  return judged(repository, (context) => gate(context, { base, head, approver: approveDigests([]), ...request }));
}

export const reviewing = (repository, request) => gating(repository, { static: true, ...request });
