import { expect, it } from "vitest";
import { newCheckpoint } from "../../src/setup/new/new.ts";
import { statusOf } from "../../src/setup/status/status.ts";
import { Repository } from "../support/repository.ts";
import { CONTRACTS, EMPTY_LAW, inProject, LOOP, run } from "./support.ts";

it("draws the chain and the scopes that overlap, with users' text made harmless", async () => {
  const repository = Repository.with({
    "lib/x.js": "",
    [LOOP]: `${EMPTY_LAW[LOOP]}  last: { deliverable: "\\e[2J##[error]", scope: z, needs: [left, right] }
  root: { deliverable: R, scope: ["src/**", "!src/own", lib] }
  left: { deliverable: L, scope: [src/later.js, "**/x.js"], needs: root }
  right: { deliverable: S, scope: src/own, needs: root }
`,
  });
  expect((await repository.cli(["status"])).stdout).toContain(`
○ root      draft   R
├─○ left    draft   L
└─○ right   draft   S
  └─○ last  draft   \\x1b[2J##\\[error]  (needs left, right)

The scopes of root, left overlap in lib/x.js, src/later.js
`);
});

it("names the one next step at each stage", async () => {
  const repository = Repository.with({ ...EMPTY_LAW, "answer.txt": "no" });
  const next = async () => Object.values((await inProject(repository, statusOf)).next).join(" ");
  expect(await next()).toContain("gavel new");
  await inProject(repository, (project) =>
    newCheckpoint(project, { id: "a", scope: ["answer.txt"], deliverable: "A" }),
  );
  expect(await next()).toContain("Finish the contract of a");
  repository.write({
    [`${CONTRACTS}/a.verify.yml`]: "cases: [{ name: a, run: 'true' }, { name: b, run: grep yes answer.txt }]",
  });
  expect(await next()).toContain("gavel freeze a");
  await run(repository, "freeze");
  expect(await next()).toContain("Commit");
  repository.commit();
  expect(await next()).toContain("claim it by adding .loop-cycle/state/a.json");
  repository.write({ ".loop-cycle/state/a.json": "{}" });
  expect(await next()).toContain("Every checkpoint is done");
  repository.write({ [`${CONTRACTS}/a.spec.md`]: "Less" });
  expect(await next()).toContain("gavel amend a");
});
