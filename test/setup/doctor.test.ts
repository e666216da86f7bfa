import { expect, it } from "vitest";
import { ownersOf } from "../../src/doctor/code-owners.ts";
import { lawChecks } from "../../src/doctor/law.ts";
import { versionCheck } from "../../src/doctor/machine.ts";
import { workflowChecks } from "../../src/doctor/workflow.ts";
import { readWorkflows } from "../../src/doctor/workflow-files.ts";
import { clientOptionsOf } from "../../src/github/api/merge-rules.ts";
import { loadLaw } from "../../src/law/law.ts";
import { init } from "../../src/setup/init/init.ts";
import { GATE_WORKFLOW } from "../../src/setup/init/workflows.ts";
import { newCheckpoint } from "../../src/setup/new/new.ts";
import { workflowsIn } from "../action/workflows.ts";
import { listen } from "../support/github/server.ts";
import { Repository } from "../support/repository.ts";
import { CONTRACTS, EMPTY_LAW, inProject } from "./support.ts";

const ACTION = `shop/gavel@${"a".repeat(40)}`;
const sound = Repository.with({ ".github/CODEOWNERS": "/.github/ @shop/leads\n" });
await inProject(sound, (project) => init(project, { action: ACTION }));

const said = (checks) => checks.map(({ status, message }) => `${status}: ${message}`);
const swap = (from, to) => (text) => text.replace(from, to);

it.for(
  [
    [swap(", labeled, unlabeled", ""), "fail: the gate does not run on labeled, unlabeled"],
    [swap("    types:", "    paths: [src]\n    types:"), "fail: a paths filter"],
    [swap("  merge_group:\n", ""), "warn: the gate does not run in a merge queue"],
    [swap("pull_request:", "pull_request_target:"), "fail: no job runs the whole gate"],
    [swap("    runs-on", "    if: github.actor != 'x'\n    runs-on"), "fail: the gate can be skipped"],
    [swap(/$/, "        continue-on-error: true\n"), "fail: continue-on-error"],
    [swap(/$/, "        with: { enforce: false }\n"), "warn: with enforce: false"],
    [swap(/$/, "        with: { mode: check }\n"), "warn: with mode: check the job enforces no scope"],
    [swap(/$/, "  other: { name: gavel }\n"), "fail: a second job named gavel"],
    [swap(/ +pull-requests.*\n/, ""), "fail: the job gavel cannot see who approved"],
    [swap("contents: read", "contents: write"), "warn: the job gavel runs a pull request's code and may push"],
    [swap(ACTION, "shop/gavel@main"), "warn: shop/gavel@main is not pinned"],
    [swap(ACTION, "OWNER/gavel@COMMIT_SHA"), "warn: OWNER/gavel@COMMIT_SHA is a placeholder"],
    [
      () =>
        workflowsIn("docs/action.md")
          .find((text) => text.includes("mode: collect"))
          .replaceAll("OWNER/gavel@COMMIT_SHA", ACTION),
      "ok: the job gavel",
    ],
  ].map(([edit, wanted]) => [wanted, edit]),
)("says of a workflow: %s", ([wanted, edit]) =>
  inProject(sound.copy().write({ [GATE_WORKFLOW]: edit }), async (project) => {
    const { jobs, unreadable } = await readWorkflows(project);
    const checks = workflowChecks(await loadLaw(project.store, project.tree), jobs, unreadable);
    expect(said(checks)).toEqual([expect.stringContaining(wanted)]);
  }),
);

it("accepts mode: check with no loop.yml, and refuses it beside a checkpoint", async () => {
  const repository = sound.copy().write({ [GATE_WORKFLOW]: swap(/$/, "        with:\n          mode: check\n") });
  const failures = async () => (await repository.cli(["doctor"])).stdout.match(/^FAIL.*/gm);
  const config = repository.read(".loop-cycle/loop.yml");
  repository.write({ ".loop-cycle/loop.yml": null });
  expect(await failures()).toBeNull();
  expect((await repository.cli(["init"])).stdout).toContain("has mode: check");
  const checkpoint = "checkpoints: { a: { deliverable: A, scope: [a] } }";
  repository.write({ ".loop-cycle/loop.yml": config.replace(/^checkpoints:.*/m, checkpoint) });
  expect(await failures()).toEqual([expect.stringContaining("with mode: check")]);
});

it("warns of each job that lacks the key to sealed cases", async () => {
  const repository = sound.copy().write({
    ".loop-cycle/loop.yml": (text) =>
      text.replace(/^checkpoints:.*/m, "checkpoints: { a: { deliverable: A, scope: [a] } }"),
    [`${CONTRACTS}/a.sealed.age`]: "sealed",
  });
  const unkeyed = () =>
    inProject(repository, async (project) => {
      const { jobs, unreadable } = await readWorkflows(project);
      const checks = workflowChecks(await loadLaw(project.store, project.tree), jobs, unreadable);
      return checks.filter(({ message }) => message.endsWith("no seal-key for the sealed cases of a"));
    });
  expect(await unkeyed()).toHaveLength(2);
  repository.write({ [GATE_WORKFLOW]: swap(/$/, "        with: { seal-key: from-a-secret }\n") });
  expect(await unkeyed()).toHaveLength(1);
});

it("warns where the project's runner would find a contract's test, until it is excluded", async () => {
  const repository = sound.copy().write({ "package.json": '{"scripts":{"test":"vitest"}}', "a.test.js": "" });
  await inProject(repository, (project) =>
    newCheckpoint(project, { id: "a", scope: ["a"], deliverable: "A", test: "npm test" }),
  );
  repository.write({ [`${CONTRACTS}/a.files/by-hand.test.js`]: "" });
  const names = () =>
    inProject(repository, async (project) =>
      said(await lawChecks(project, await loadLaw(project.store, project.tree))),
    );
  expect(await names()).toEqual([expect.stringMatching(/^ok/), expect.stringMatching(/^warn: vitest may find/)]);
  repository.write({ "vitest.config.js": 'export default { test: { exclude: ["**/.loop-cycle/**"] } }' });
  expect(await names()).toHaveLength(1);
});

it("reads code owners as GitHub does: the last match decides", () => {
  const owners = (rules) => ownersOf(rules, GATE_WORKFLOW).join();
  expect(["* @a", "*.yml @a # @b\r\n", "workflows/ @a", "* @b\n/.github/ @a"].map(owners)).toEqual(Array(4).fill("@a"));
  expect(["", "# * @a", "/.github/* @a", "/workflows/ @a", "* @a\n.github/"].map(owners)).toEqual(Array(5).fill(""));
});

it("compares versions by number", () => {
  const statuses = ["git version 2.9.5", "git version 2.38.0.windows.1", "3.0.0"].map(
    (text) => versionCheck("git", text, [2, 38]).status,
  );
  expect(statuses).toEqual(["fail", "ok", "ok"]);
});

it("takes the API's address from the environment, and never from the remote", () => {
  const env = { GH_TOKEN: "t" };
  expect(clientOptionsOf(env, "git@github.com:shop/till.git")).toMatchObject({ repository: "shop/till" });
  expect(clientOptionsOf(env, "https://git.example/shop/till")).toHaveProperty("unasked");
  expect(clientOptionsOf({}, "https://github.com/shop/till")).toHaveProperty("unasked");
});

const ruleset = (context) => [
  {
    type: "required_status_checks",
    parameters: { required_status_checks: [{ context }], strict_required_status_checks_policy: true },
  },
  { type: "pull_request", parameters: { require_code_owner_review: true } },
];
it.for([
  ["a ruleset", {}, ruleset("gavel"), "ok"],
  ["branch protection", { protection: { required_status_checks: { contexts: ["gavel"] } } }, undefined, "ok"],
  ["no review by code owners", {}, ruleset("gavel").slice(0, 1), "warn"],
  ["the wrong check", {}, ruleset("gavel ledger"), "fail"],
  ["a token that cannot read the branch", undefined, undefined, "warn"],
])("asks whether the check is required, given %s", async ([, branch, rules, wanted], context) => {
  const replies = { "": { default_branch: "main" }, "/branches/main": branch, "/rules/branches/main": rules };
  const url = await listen(context, (request, response) => {
    const reply = replies[request.url.replace(/^\/repos\/shop\/till|\?.*/g, "")];
    response.writeHead(reply ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(reply ?? {}));
  });
  const env = { GITHUB_TOKEN: "t", GITHUB_API_URL: url, GITHUB_REPOSITORY: "shop/till" };
  const { status, stdout } = await sound.cli(["doctor", "--json"], { env });
  const checks = JSON.parse(stdout).checks.filter(({ name }) => name !== "sandbox");
  expect(checks.map((check) => check.status)).toEqual(["ok", "ok", "ok", "ok", "ok", wanted]);
  expect(status).toBe(wanted === "fail" ? 1 : 0);
});

it("warns when pytest's own list of folders to pass over is replaced", async () => {
  const warnings = (folders) => {
    const files = {
      ...EMPTY_LAW,
      "pytest.ini": `[pytest]\nnorecursedirs = ${folders}\n`,
      [`${CONTRACTS}/a.files/test_a.py`]: "",
    };
    return inProject(sound.copy().write(files), async (project) =>
      (await lawChecks(project, await loadLaw(project.store, project.tree))).filter(({ name }) => name === "tests"),
    );
  };
  expect(await warnings("build")).toMatchObject([{ status: "warn", fix: expect.stringContaining("norecursedirs") }]);
  expect(await warnings("build .*")).toEqual([]);
});
