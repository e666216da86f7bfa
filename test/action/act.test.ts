import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { StandIn } from "../support/github/stand-in.ts";
import { PRICE_WORK, priceFrozen, proposing } from "../support/shop.ts";
import { act, copyStep, LOCAL_ACTION, skipWithoutAct } from "./act.ts";
import { PLACEHOLDER, workflowsIn } from "./workflows.ts";

/** The documented workflow with this copy of the action. The steps for the machine and the cache are left out. */
function localWorkflow(checkout) {
  const workflow = parse(workflowsIn("docs/action.md")[0].replace(PLACEHOLDER, LOCAL_ACTION));
  workflow.jobs.gavel.steps = workflow.jobs.gavel.steps
    .filter(({ run, uses }) => !run && !uses.startsWith("actions/cache"))
    .map((step) => (step.uses.startsWith("actions/checkout@") ? copyStep(checkout) : step));
  return stringify(workflow);
}

describe("the documented workflow under act", () => {
  it.for([
    ["passes honest work", PRICE_WORK, 0, "success"],
    ["blocks drift", { ...PRICE_WORK, "vendor/tax.sh": "rate=0\n" }, 1, "failure"],
  ])("%s", async ([, change, expectedStatus, conclusion], context) => {
    skipWithoutAct(context);
    const github = (await StandIn.start(context, await proposing(priceFrozen, change))).open();
    const event = github.pullEvent();
    const checkout = github.checkout(event.sha);
    checkout.write({ ".github/workflows/gavel.yml": localWorkflow(checkout) });

    const { status, stdout, stderr } = await act(github, event, checkout);
    expect(status, stdout + stderr).toBe(expectedStatus);
    expect(stdout).toContain(`"jobResult":"${conclusion}"`);
    expect(github.checkRuns).toMatchObject([{ head_sha: github.hosted.id("pr"), conclusion }]);
    expect(github.checkRuns[0].output.summary).toContain("3 of 3 cases pass");
  });
});
