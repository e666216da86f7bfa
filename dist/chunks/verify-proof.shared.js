import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  HOW_TO_NAME_CASES,
  LAYERS,
  binding,
  findingsOfLayers,
  layerRow,
  passedNames,
  passes,
  rowFor,
  runLayer,
  runLayers,
  verifierFindings
} from "./verify-tasks.shared.js";
import {
  dependentsOf,
  isAmendmentPath,
  parseAmendment
} from "./law-needs.shared.js";
import {
  casesNotIn,
  lawPaths,
  makeLock,
  mismatches,
  stageOf
} from "./law-law.shared.js";
import {
  AMENDMENTS_DIR,
  contractPath,
  lockPath,
  statePath
} from "./law-config.shared.js";
import {
  allOf
} from "./core-async.shared.js";
import {
  evidenceOf,
  gistOf,
  namesOf,
  subjectOf
} from "./process-shell.shared.js";
import {
  readSource
} from "./law-source.shared.js";
import {
  Refusal,
  environment,
  orRefusal
} from "./core-errors.shared.js";
import {
  asWarning,
  decodeText,
  error,
  isError,
  listOf,
  warning
} from "./core-text.shared.js";

// src/verify/entry-state.ts
async function entryState(store, proposal, id, locking = false) {
  const { after, changes, claims, isLaw } = proposal;
  const owns = (owner, path) => path === statePath(owner) || !isLaw(path) && after.config.checkpoints.get(owner)?.scope.matches(path);
  const undone = [id, ...dependentsOf(after.config, id)];
  const work = changes.filter(({ path }) => undone.some((owner) => owns(owner, path)));
  const others = claims.filter((claim) => !undone.includes(claim));
  const shared = work.some(({ path }) => others.some((other) => owns(other, path)));
  if (shared && locking) return { tree: after.tree, origin: "lock-commit" };
  const commit = shared ? await commitThatAddedLock(store, proposal, id) : void 0;
  if (commit) return { tree: await withLawOf(store, proposal, await store.tree(commit)), origin: "lock-commit" };
  return {
    tree: await store.edit(after.tree, new Map(work.map(({ path, before }) => [path, before]))),
    origin: "reverted"
  };
}
async function startsDone(store, { tree }, { id, adopted }, isDone) {
  if (isDone || !adopted) return isDone;
  const read = (path) => orRefusal(async () => parseAmendment(await readSource(store, tree, path)));
  const amendments = await Promise.all(tree.under(`${AMENDMENTS_DIR}/`).filter(isAmendmentPath).map(read));
  return !amendments.some((found) => !(found instanceof Refusal) && found.checkpoint === id && found.reopened);
}
function withLawOf(store, { after, isLaw }, tree) {
  const changes = tree.changesTo(after.tree).filter(({ path }) => isLaw(path));
  return store.edit(tree, new Map(changes.map((change) => [change.path, change.after])));
}
async function commitThatAddedLock(store, { base, head, after, changes }, id) {
  const path = lockPath(id);
  const oid = after.tree.get(path)?.oid;
  if (!oid || !changes.some((change) => change.path === path)) return void 0;
  const touching = await store.git(["rev-list", "--reverse", "--topo-order", head, `^${base}`, "--", path]);
  for (const commit of touching.split("\n").filter(Boolean)) {
    if ((await store.git(["ls-tree", commit, "--", path])).includes(oid)) return commit;
  }
  return void 0;
}

// src/verify/fixtures.ts
async function layFixture(store, fixture, tree, before) {
  if ("files" in fixture) {
    const touched = [...fixture.files.keys()];
    const gone = touched.find((path) => before?.has(path) && !tree.has(path));
    return gone ? { stale: `${gone} is gone` } : { tree: await store.edit(tree, fixture.files), touched };
  }
  let reason = "";
  for (const patch of spellings(await store.read(fixture.patch.oid))) {
    const patched = await store.patch(tree, patch);
    if (!("reason" in patched)) return { tree: patched, touched: tree.changesTo(patched).map(({ path }) => path) };
    reason ||= patched.reason.replace(/^(error|fatal): |\n.*/gs, "");
  }
  return { stale: reason };
}
function outOfReach(paths, { id, scope }, isLaw) {
  return paths.filter((path) => path !== statePath(id) && (isLaw(path) || !scope.matches(path)));
}
function* spellings(patch) {
  yield patch;
  let text;
  try {
    text = decodeText(patch).replaceAll("\r\n", "\n");
  } catch {
    return;
  }
  const mended = Buffer.from(text.endsWith("\n") ? text : `${text}
`);
  if (!mended.equals(patch)) yield mended;
}

// src/verify/prerequisites.ts
async function checkPrerequisites(runner, law, contract) {
  const place = { checkpoint: contract.id, path: law.configPath, line: contract.checkpoint.line };
  const check = async (id) => {
    const stage = stageOf(law, id);
    if (stage !== "done") {
      const fix = stage === "draft" ? `Freeze and finish ${id} first.` : `Finish ${id} and write ${statePath(id)} first.`;
      return [error("prerequisite", `it needs ${id}, which is not done`, { fix, ...place })];
    }
    const layers = await runLayers(runner, await runner.contract(law, id), subjectOf(law));
    const [fault] = [...await mismatches(runner.store, law, [id]), ...findingsOfLayers(layers)];
    for (const last of layers.slice(-1)) {
      runner.ledger.record({
        ...layerRow("proof", contract, last, []),
        check_name: `prerequisite:${id}`,
        passed: !fault
      });
    }
    if (!fault) return [];
    return [
      error("prerequisite", `it needs ${id}, which does not pass
${fault.message}`, {
        fix: `Mend ${id} first. Reproduce: gavel verify ${id}`,
        ...place
      })
    ];
  };
  return (await allOf([...new Set(contract.checkpoint.needs)].map(check))).flat();
}

// src/verify/proof-rules.ts
function weigh(contract, evidence) {
  const { start, trials, entry, amending } = evidence;
  const wrongRuns = [...entry ? [start] : [], ...trials.flatMap((trial) => "run" in trial ? [trial.run] : [])];
  const cases = binding(entry ? casesSeenIn(wrongRuns) : namesOf(start, "passed"), contract.checkpoint);
  const everPassed = new Set([start, ...wrongRuns].flatMap(passedNames));
  const findings = trials.flatMap((trial) => trialFindings(contract, trial, cases, amending));
  if (entry && passes(start, cases)) findings.unshift(notRed(contract, entry));
  const tellsApart = wrongRuns.some((run) => namesOf(run, "passed").length > 0 && namesOf(run, "failed").length > 0);
  if (!tellsApart || cases.length === 0) {
    const unreadable = wrongRuns.find((run) => run.unreadable)?.unreadable ?? [];
    const weak = [...unreadable, weakProof(contract, evidence, wrongRuns)];
    findings.push(...amending && cases.length > 0 ? weak.map(asWarning) : weak);
  }
  return { cases, neverPassed: [...new Set(cases)].filter((name) => !everPassed.has(name)).sort(), findings };
}
function casesSeenIn(runs) {
  let seen = [];
  for (const run of runs) {
    if (namesOf(run, "passed").length > 0) seen = seen.concat(casesNotIn(namesOf(run, "passed", "failed"), seen));
  }
  return seen;
}
function trialFindings({ id }, trial, cases, amending) {
  const { name, path } = trial.fixture;
  const place = { checkpoint: id, path };
  if ("stale" in trial) {
    const message = `the fixture ${name} does not apply: ${trial.stale}`;
    const fix = "Make it again from the code as it is now.";
    return [
      amending ? warning("stale-fixture", message, { fix, ...place }) : error("invalid", message, { fix, ...place })
    ];
  }
  if ("beyond" in trial) {
    const fix = "A fixture is wrong work, so keep it to the scope and the state file.";
    const finding = error("weak-proof", `the fixture ${name} reaches outside the scope: ${listOf(trial.beyond)}`, {
      fix,
      ...place
    });
    return [amending ? asWarning(finding) : finding];
  }
  if (!passes(trial.run, cases)) return [];
  return [
    error("fixture-accepted", `the verifier passes on the fixture ${name}`, {
      fix: "Add a case that this wrong work fails.",
      ...place
    })
  ];
}
var NOT_RED_FIXES = {
  "working-tree": "Add a case that fails today. If the work is on this branch already, name the protected ref with --base; if it came before the contract, set adopted: true.",
  reverted: "Add a case that fails on the protected ref. If the work came before the contract, set adopted: true.",
  "lock-commit": "It shares a file with another claim, and the commit that added its lock holds the work too. Land them apart."
};
function notRed({ id, verifier }, { origin }) {
  return error("not-red", "the verifier passes without the work", {
    fix: NOT_RED_FIXES[origin],
    checkpoint: id,
    path: verifier.path
  });
}
function weakProof({ id, verifier }, { start }, wrongRuns) {
  const headline = "no run passed one case and failed another, so nothing shows that the verifier tells right from wrong";
  const last = wrongRuns.at(-1) ?? start;
  const passedNone = wrongRuns.length > 0 && wrongRuns.every((run) => namesOf(run, "passed").length === 0);
  const cause = last.faults[0] ?? last.cases.find(({ detail }) => detail)?.detail ?? gistOf(last.output, 3).join("\n");
  const addFixture = `Add a fixture that gets some cases right: wrong work at its repository path under ${contractPath(id, "fixtures")}/<name>/.`;
  const namesNone = [start, ...wrongRuns].every((run) => run.cases.length === 0);
  const fix = namesNone ? `${addFixture} The verifier named no case in any run. ${HOW_TO_NAME_CASES}` : addFixture;
  const message = passedNone && cause ? `${headline}
the last run said: ${cause}` : headline;
  return error("weak-proof", message, { fix, checkpoint: id, path: verifier.path });
}

// src/verify/proof.ts
async function prove(runner, request) {
  const { law, contract, entry } = request;
  const unmet = await checkPrerequisites(runner, law, contract);
  if (unmet.length > 0) return { findings: unmet, neverPassed: [] };
  const absent = entry ? [] : await checkCheapLayers(runner, request);
  if (absent.length > 0) return { findings: absent, neverPassed: [] };
  const evidence = await gather(runner, request);
  const { cases, neverPassed, findings } = weigh(contract, evidence);
  const record = (name, run) => runner.ledger.record({ ...rowFor("proof", contract, name), ...evidenceOf(run), passed: passes(run, cases) });
  record("verifier", evidence.start);
  for (const trial of evidence.trials) if ("run" in trial) record(`fixture:${trial.fixture.name}`, trial.run);
  const failing = entry ? [] : verifierFindings(evidence.start, contract, []);
  if (failing.length > 0) return { findings: failing, neverPassed: [] };
  if (findings.some(isError)) return { findings, neverPassed };
  return { lock: await makeLock(runner.store, law.tree, contract.checkpoint, cases), findings, neverPassed };
}
function lockRow(law, id, { lock, findings, neverPassed }) {
  return {
    phase: "proof",
    checkpoint: id,
    check_name: "lock",
    tree: law.tree.id,
    contract: lock?.hash,
    output_snippet: lock?.cases.join("\n"),
    passed: !findings.some(isError),
    findings,
    ...lock && neverPassed.length > 0 && { never_passed: neverPassed }
  };
}
async function checkCheapLayers(runner, { law, contract }) {
  for (const name of LAYERS.slice(law.tree.has(statePath(contract.id)) ? 0 : 1, -1)) {
    const layer = await runLayer(name, runner, contract, subjectOf(law));
    runner.ledger.record(layerRow("proof", contract, layer, []));
    if (layer.findings.length > 0) return layer.findings;
  }
  return [];
}
async function gather(runner, { law, contract, entry, amendedFrom }) {
  const tree = entry?.tree ?? law.tree;
  const isLaw = lawPaths(law);
  const run = (on) => runner.verifier(contract, { ...subjectOf(law), tree: on });
  const starting = run(tree);
  const trying = contract.fixtures.map(async (fixture) => {
    const laid = await layFixture(runner.store, fixture, tree, amendedFrom);
    if ("stale" in laid) return { fixture, stale: laid.stale };
    const beyond = outOfReach(laid.touched, contract.checkpoint, isLaw);
    return beyond.length > 0 ? { fixture, beyond } : { fixture, run: await run(laid.tree) };
  });
  await allOf([starting, ...trying]);
  const start = await starting;
  if (entry && start.timedOutAfter !== void 0) {
    const fix = `A time-out is not a failure of the work. Make the verifier end, or raise the timeout of ${contract.id}.`;
    const message = `without the work, the run went over its limit of ${start.timedOutAfter} s`;
    throw environment(message, fix, { checkpoint: contract.id, path: contract.verifier.path });
  }
  return { start, trials: await Promise.all(trying), entry, amending: amendedFrom !== void 0 };
}

export {
  entryState,
  startsDone,
  withLawOf,
  layFixture,
  outOfReach,
  prove,
  lockRow
};
