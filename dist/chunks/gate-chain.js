import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  supersededFixtures,
  weakened
} from "./gate-weakening.shared.js";
import {
  entryState,
  layFixture,
  lockRow,
  outOfReach,
  prove,
  startsDone,
  withLawOf
} from "./verify-proof.shared.js";
import {
  Runner,
  binding,
  endingOf,
  findingsOfLayers,
  isBlackBox,
  layerKeys,
  layerRow,
  passedNames,
  passes,
  rowFor,
  runLayer,
  runLayers,
  runTasks,
  verifierPaths
} from "./verify-tasks.shared.js";
import "./law-black-box.shared.js";
import {
  prerequisitesOf
} from "./law-needs.shared.js";
import {
  fixturesOf
} from "./law-fixtures.shared.js";
import {
  casesNotIn,
  formatLock,
  stageOf
} from "./law-law.shared.js";
import {
  contractPath,
  lockPath
} from "./law-config.shared.js";
import "./core-scratch.shared.js";
import "./git-command.shared.js";
import {
  allOf
} from "./core-async.shared.js";
import "./verify-cases-collector.shared.js";
import {
  evidenceOf,
  gistOf,
  namesOf,
  subjectOf
} from "./process-shell.shared.js";
import "./law-yaml.shared.js";
import "./law-json.shared.js";
import "./law-source.shared.js";
import "./git-tree.shared.js";
import "./core-hash.shared.js";
import "./core-limits.shared.js";
import {
  Refusal,
  diskFull,
  orRefusal
} from "./core-errors.shared.js";
import {
  asWarning,
  error,
  isError,
  listOf,
  someOf,
  warning
} from "./core-text.shared.js";
import "./runtime.shared.js";

// src/verify/control.ts
function hasControl(tree, id) {
  return !verifierPaths(tree, id).some(isBlackBox) && fixturesOf(tree, id).length > 0;
}
async function runControl(runner, control) {
  const { contract, subject } = control;
  const findings = await controlFindings(runner, control);
  runner.ledger.record({
    ...rowFor("control", contract, "control"),
    tree: subject.tree.id,
    passed: !findings.some(isError),
    findings
  });
}
async function controlFindings(runner, control) {
  const { contract, subject, before } = control;
  const { id } = contract;
  const place = { checkpoint: id, path: contractPath(id, "fixtures") };
  const renew = `Add a fixture that fits the code as it is now, and run: gavel amend ${id} --because "<why>"`;
  const accepted = await acceptedUnlessOneIsRejected(runner, control, contract.fixtures, subject, before?.tree);
  if (!accepted) return [];
  if (accepted.length === 0) {
    return [
      warning("stale-fixture", "no fixture fits the code, so nothing shows that the verifier can still fail", {
        fix: renew,
        ...place
      })
    ];
  }
  const names = listOf(accepted.map(({ name }) => name));
  const acceptedBefore = before && await acceptedUnlessOneIsRejected(runner, control, accepted, before);
  if (acceptedBefore?.length === accepted.length) {
    return [
      warning("stale-fixture", `the verifier accepts every fixture, as it does on the protected ref: ${names}`, {
        fix: renew,
        ...place
      })
    ];
  }
  const fix = `Undo what keeps the verifier from seeing wrong work. If the code was only restructured: ${renew}`;
  return [
    error("disarmed", `the verifier now accepts every fixture: ${names}`, {
      fix,
      checkpoint: id,
      path: contract.verifier.path
    })
  ];
}
async function acceptedUnlessOneIsRejected(runner, control, fixtures, subject, before) {
  const { contract, isLaw } = control;
  const accepted = [];
  for (const fixture of fixtures) {
    const laid = await layFixture(runner.store, fixture, subject.tree, before);
    if ("stale" in laid || outOfReach(laid.touched, contract.checkpoint, isLaw).length > 0) continue;
    const run = await runner.verifier(contract, { ...subject, tree: laid.tree });
    const passed = passes(run, contract.lock?.cases ?? []);
    const phase = subject === control.subject ? "control" : "baseline";
    runner.ledger.record({ ...rowFor(phase, contract, `fixture:${fixture.name}`), ...evidenceOf(run), passed });
    if (!passed) return void 0;
    accepted.push(fixture);
  }
  return accepted;
}

// src/gate/blame.ts
function blame(contract, here, there, strictBecause) {
  const { id } = contract;
  const failures = findingsOfLayers(here);
  const place = { checkpoint: id, path: failures[0]?.path };
  const { broken, cases } = losses(contract, here, there);
  if (broken.length > 0 || cases.length > 0) {
    const what = cases.length > 0 ? cases : broken.map((name) => `the ${name} layer`);
    const message = ["this change breaks what holds on the protected ref", ...someOf(what, 10)].join("\n");
    return [
      ...failures,
      error("regression", message, { fix: `Mend the change. Reproduce: gavel verify ${id}`, ...place, cases })
    ];
  }
  const passedNone = namesOf(here.at(-1)?.run, "passed").length === 0;
  const counts = strictBecause ?? (passedNone ? "no case passed, as on a broken machine" : void 0);
  const fix = `Mend ${id} on the protected ref, in a pull request of its own.`;
  if (counts)
    return [
      ...failures,
      error("pre-existing", `it fails on the protected ref too, and still counts: ${counts}`, { fix, ...place })
    ];
  return [
    ...failures.map(asWarning),
    warning("pre-existing", "it fails in the same way on the protected ref", { fix, ...place })
  ];
}
function losses({ checkpoint, lock }, here, there) {
  const [now, then] = [here.at(-1), there.at(-1)];
  const broken = now && then?.findings.length === 0 ? [now.name] : [];
  const known = /* @__PURE__ */ new Set([...namesOf(then?.run, "failed"), ...lock?.cases ?? []]);
  const newlyFailing = namesOf(now?.run, "failed").filter((name) => !known.has(name));
  const lost = binding(casesNotIn(namesOf(then?.run, "passed"), passedNames(now?.run)), checkpoint);
  return { broken, cases: [.../* @__PURE__ */ new Set([...lost, ...newlyFailing])] };
}

// src/gate/docket.ts
function docketFor({ comparison, contracts, edited }) {
  const { after, claims, isLaw } = comparison;
  const work = comparison.changes.map(({ path: path2 }) => path2).filter((path2) => !isLaw(path2));
  const changes = new Map(contracts.map(({ checkpoint, change }) => [checkpoint, change]));
  const needed = prerequisitesOf(after.config, claims);
  const hearings = [...after.config.checkpoints.values()].flatMap((checkpoint) => {
    const { id, critical, adopted, scope } = checkpoint;
    const [claimed, change] = [claims.includes(id), changes.get(id)];
    const layers = stageOf(after, id) === "done" || claimed && after.locks.has(id);
    if (!after.locks.has(id) || !(layers || change)) return [];
    const touched = work.some((path2) => scope.matches(path2));
    const reasons = {
      "it is critical": critical,
      "its contract changed": change || edited.includes(id),
      "a claim needs it": needed.has(id)
    };
    return [
      {
        checkpoint,
        claimed,
        touched,
        change,
        edited: edited.includes(id),
        layers,
        baseline: claimed && !adopted,
        control: layers && (claimed || critical || touched) && hasControl(after.tree, id),
        strictBecause: Object.entries(reasons).find(([, applies]) => applies)?.[0]
      }
    ];
  });
  return { hearings, checks: Object.keys(after.config.settings.checks) };
}
function shareOf({ hearings, checks }, { index, count } = { index: 1, count: 1 }) {
  const isOurs = (position) => position % count === index - 1;
  return {
    hearings: hearings.filter((_, position) => isOurs(position)),
    checks: checks.filter((_, position) => isOurs(hearings.length + position))
  };
}
function requiredRows({ hearings, checks }) {
  return [
    ...hearings.flatMap(({ checkpoint: { id: checkpoint }, change, edited, layers, baseline, control }) => [
      ...change && !edited ? [{ phase: "proof", checkpoint, check_name: "lock" }] : [],
      ...layers ? layerKeys(checkpoint) : [],
      ...baseline ? [{ phase: "baseline", checkpoint, check_name: "verifier" }] : [],
      ...control ? [{ phase: "control", checkpoint, check_name: "control" }] : []
    ]),
    ...checks.map((name) => ({ phase: "after", checkpoint: null, check_name: `check:${name}` }))
  ];
}

// src/gate/reprove.ts
import fs from "node:fs";
import path from "node:path";
async function reprove(runner, comparison, { change }, contract, entryState2) {
  const { before, after } = comparison;
  const { id, checkpoint } = contract;
  const wasDone = stageOf(before, id) === "done";
  const workIsThere = change !== "reopened" && await startsDone(runner.store, after, checkpoint, wasDone);
  const entry = workIsThere ? void 0 : await entryState2();
  const amendedFrom = workIsThere && change === "amended" ? before.tree : void 0;
  const proof = await prove(runner, { law: after, contract, entry, amendedFrom });
  const findings = [...proof.findings];
  if (proof.lock && contract.lock) findings.push(...compareLocks(proof.lock, contract.lock, runner.context.out));
  const accepted = proof.lock ? await acceptedOldFixtures(runner, comparison, contract, entry?.tree ?? after.tree) : [];
  runner.ledger.record(
    lockRow(after, id, { ...proof, findings: [...findings, ...weakened(comparison, id, accepted)] })
  );
}
function compareLocks(proved, submitted, out) {
  const id = proved.checkpoint;
  const file = path.join(out, "locks", `${id}.json`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, formatLock(proved));
  if (proved.hash === submitted.hash) return [];
  const pathsOf = ({ files }) => files.map((entry) => entry.path);
  const lines = Object.entries({
    "it lacks the cases": casesNotIn(proved.cases, submitted.cases),
    "the proof did not find the cases": casesNotIn(submitted.cases, proved.cases),
    "it lacks the files": casesNotIn(pathsOf(proved), pathsOf(submitted)),
    "these files are no part of the contract": casesNotIn(pathsOf(submitted), pathsOf(proved))
  }).flatMap(([what, items]) => items.length > 0 ? [`${what}: ${listOf(items)}`] : []);
  const message = ["the submitted lock is not the one that the proof gives", ...lines].join("\n");
  const fix = `Put the lock back as on the protected ref, and freeze or amend again with --base. The gate's own is locks/${id}.json beside its report.`;
  return [error("hash-mismatch", message, { fix, checkpoint: id, path: lockPath(id) })];
}
async function acceptedOldFixtures(runner, comparison, contract, tree) {
  const { before, after } = comparison;
  const accepted = [];
  for (const fixture of before.locks.has(contract.id) ? supersededFixtures(comparison, contract.id) : []) {
    const laid = await layFixture(runner.store, fixture, tree, before.tree);
    if ("stale" in laid) continue;
    const run = await runner.verifier(contract, { ...subjectOf(after), tree: laid.tree });
    const passed = passes(run, contract.lock?.cases ?? []);
    runner.ledger.record({ ...rowFor("proof", contract, `old-fixture:${fixture.name}`), ...evidenceOf(run), passed });
    if (passed) accepted.push(fixture.name);
  }
  return accepted;
}

// src/gate/chain.ts
var NO_SPACE = /\bENOSPC\b|No space left on device|Disk quota exceeded/;
async function runChain(context, review, shard, begin) {
  const { comparison } = review;
  const { settings } = comparison.after.config;
  const docket = shareOf(docketFor(review), shard);
  const { hearings, checks } = docket;
  const runner = await orRefusal(
    () => Runner.open(
      context,
      hearings.map(({ checkpoint }) => checkpoint)
    )
  );
  begin(runner instanceof Refusal ? {} : runner.isolation, requiredRows(docket));
  if (runner instanceof Refusal) throw runner;
  await runTasks(context, [
    ...Object.entries(settings.checks).filter(([name]) => checks.includes(name)).map(([name, check]) => ({ run: () => runCheck(runner, comparison, name, check) })),
    ...hearings.map((hearing) => ({ checkpoint: hearing.checkpoint.id, run: () => hear(runner, comparison, hearing) }))
  ]);
}
async function runCheck(runner, { after }, name, check) {
  const run = await runner.check(check, subjectOf(after));
  const passed = run.exitCode === 0;
  if (!passed && NO_SPACE.test(run.output)) throw diskFull();
  const message = [`${run.buildFailed ? `the build for ${name}` : name} ${endingOf(run)}`, ...gistOf(run.output)].join(
    "\n"
  );
  const findings = passed ? [] : [error("check", message, { fix: `Reproduce: ${run.command}`, path: after.configPath })];
  runner.ledger.record({ phase: "after", check_name: `check:${name}`, ...evidenceOf(run), passed, findings });
}
async function hear(runner, comparison, hearing) {
  const { id } = hearing.checkpoint;
  const contract = await orRefusal(() => runner.contract(comparison.after, id));
  if (contract instanceof Refusal) {
    if (!hearing.edited) throw contract;
    runner.ledger.record({
      phase: "after",
      checkpoint: id,
      check_name: "stopped",
      passed: false,
      output_snippet: contract.message
    });
    return;
  }
  let entry;
  const entryOnce = () => {
    entry ??= entryState(runner.store, comparison, id);
    return entry;
  };
  await allOf([
    ...hearing.layers ? [judgeWork(runner, comparison, hearing, contract)] : [],
    ...hearing.baseline ? [runBaseline(runner, comparison, hearing, contract, entryOnce())] : [],
    ...hearing.change && !hearing.edited ? [reprove(runner, comparison, hearing, contract, entryOnce)] : []
  ]);
}
async function judgeWork(runner, comparison, hearing, contract) {
  const { before, after, isLaw } = comparison;
  const subject = subjectOf(after);
  const protectedSide = async () => ({
    tree: hearing.change || hearing.edited ? await withLawOf(runner.store, comparison, before.tree) : before.tree,
    settings: (before.configState === "read" ? before : after).config.settings
  });
  const layers = await runLayers(runner, contract, subject);
  let findings = findingsOfLayers(layers);
  if (findings.length > 0 && NO_SPACE.test(layers.at(-1)?.run?.output ?? ""))
    findings = diskFull({ checkpoint: contract.id }).findings;
  else if (findings.length > 0 && !findings.some(({ code }) => code === "invalid") && stageOf(before, contract.id) === "done") {
    findings = await compareWithProtected(runner, hearing, contract, layers, await protectedSide());
  }
  for (const layer of layers)
    runner.ledger.record(layerRow("after", contract, layer, layer.findings.length > 0 ? findings : []));
  if (findings.length === 0 && hearing.control)
    await runControl(runner, { contract, subject, isLaw, before: await protectedSide() });
}
async function compareWithProtected(runner, hearing, contract, here, subject) {
  const there = [];
  for (const { name } of here) {
    const layer = await orRefusal(() => runLayer(name, runner, contract, subject));
    if (layer instanceof Refusal) return [...findingsOfLayers(here), ...layer.findings];
    there.push(layer);
    runner.ledger.record(layerRow("baseline", contract, layer, []));
  }
  return blame(contract, here, there, hearing.strictBecause);
}
async function runBaseline(runner, { after }, { change }, contract, entry) {
  const { tree } = await entry;
  const layer = await runLayer("verifier", runner, contract, { ...subjectOf(after), tree });
  const fix = "Check that this pull request is what makes it pass; the protected ref may hold the work already.";
  const place = { checkpoint: contract.id, path: contract.verifier.path };
  const findings = layer.findings.length > 0 || change ? [] : [warning("not-red", "the verifier passes without this pull request's work too", { fix, ...place })];
  runner.ledger.record(layerRow("baseline", contract, layer, findings));
}
export {
  runChain
};
