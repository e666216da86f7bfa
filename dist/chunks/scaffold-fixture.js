import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  freezeStep
} from "./scaffold-steps.shared.js";
import {
  lawOf
} from "./scaffold-project.shared.js";
import {
  alreadyThere,
  exists,
  removeFiles,
  writeAll
} from "./scaffold-write.shared.js";
import "./git-blobs.shared.js";
import "./core-files.shared.js";
import "./git-snapshot.shared.js";
import {
  checkpointNamed,
  lawPaths,
  stageOf
} from "./law-law.shared.js";
import {
  STATE_DIR,
  contractPath
} from "./law-config.shared.js";
import {
  resolveCommit
} from "./git-refs.shared.js";
import "./core-scratch.shared.js";
import {
  git
} from "./git-command.shared.js";
import "./core-async.shared.js";
import "./law-yaml.shared.js";
import "./law-json.shared.js";
import "./law-source.shared.js";
import {
  MODE,
  isRegular
} from "./git-tree.shared.js";
import "./core-hash.shared.js";
import "./core-limits.shared.js";
import {
  invalid
} from "./core-errors.shared.js";
import {
  listOf,
  shellQuote
} from "./core-text.shared.js";
import "./runtime.shared.js";

// src/scaffold/fixture.ts
var SMALL_CHANGE = 40;
async function saveFixture(project, request) {
  const { id, name, from, restore } = request;
  const { store, root, tree } = project;
  const law = await lawOf(project);
  const { scope, adopted } = checkpointNamed(law, id);
  if (!/^\w[\w-]*$/.test(name)) throw invalid(`"${name}" cannot name a fixture`, "Use letters, digits, - and _.");
  const folder = `${contractPath(id, "fixtures")}/${name}`;
  for (const taken of [folder, `${folder}.patch`]) if (exists(root, taken)) throw alreadyThere(taken);
  const other = await store.tree(await resolveCommit(store.checkout, from ?? "HEAD"));
  const [right, wrong] = from === void 0 ? [other, tree] : [tree, other];
  const isLaw = lawPaths(law);
  const changes = right.changesTo(wrong).filter(({ path: path2 }) => scope.matches(path2) && !isLaw(path2) && !path2.startsWith(`${STATE_DIR}/`));
  if (changes.length === 0) {
    const message = `the scope of ${id} (${listOf(scope.patterns)}) is the same as at ${from ?? "HEAD"}`;
    const fix = "Edit it so that it is wrong, or name a commit at which it was wrong with --from.";
    throw invalid(message, fix, { checkpoint: id });
  }
  const patch = await patchOf(store, right, changes);
  const asPatch = suitsPatch(changes, patch, adopted || stageOf(law, id) === "done");
  const path = asPatch ? `${folder}.patch` : folder;
  const files = asPatch ? [{ path, content: patch }] : await filesOf(store, folder, changes);
  writeAll(root, files);
  if (restore) await undo(store, changes);
  const touches = changes.map((change) => change.path);
  const wayBack = asPatch ? `git apply ${path}` : `cp -R ${path}/. .`;
  const gone = changes.filter(({ after }) => !after).map((change) => change.path);
  const notes = [
    restore && `Put back as at HEAD: ${listOf(touches)}. To have your edits again, run at the root: ${wayBack}`,
    gone.length > 0 && `The fixture deletes ${listOf(gone)}. The proof needs one on which some cases still pass.`
  ].filter((note) => typeof note === "string");
  return {
    checkpoint: id,
    fixture: { name, path, kind: asPatch ? "patch" : "files", touches },
    written: files.map((file) => file.path),
    kept: [],
    moved: [],
    notes,
    next: [...from === void 0 && !restore ? [undoStep(changes, wayBack)] : [], lockStep(law, id)]
  };
}
function suitsPatch(changes, patch, workIsThere) {
  if (changes.some(({ after }) => !after || !isRegular(after))) return true;
  const text = patch.toString("latin1");
  const lines = text.match(/^[+-]/gm)?.length ?? 0;
  const headers = 2 * changes.length;
  return workIsThere && lines - headers <= SMALL_CHANGE && !/\r|^GIT binary patch$/m.test(text);
}
async function patchOf(store, right, changes) {
  const wrong = await store.edit(right, new Map(changes.map(({ path, after }) => [path, after])));
  const plain = ["--no-renames", "--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/"];
  return store.gitBytes(["diff-tree", "-r", "--patch", "--binary", ...plain, right.id, wrong.id]);
}
function filesOf(store, folder, changes) {
  const present = changes.flatMap(({ path, after }) => after ? [{ path, ...after }] : []);
  return Promise.all(
    present.map(async ({ path, oid, mode }) => ({
      path: `${folder}/${path}`,
      content: await store.read(oid),
      executable: mode === MODE.executable
    }))
  );
}
async function undo({ checkout }, changes) {
  const { added, edited } = byKind(changes);
  await removeFiles(checkout, added);
  if (edited.length === 0) return;
  const restore = [
    "restore",
    "--source=HEAD",
    "--staged",
    "--worktree",
    "--pathspec-from-file=-",
    "--pathspec-file-nul"
  ];
  await git(["--literal-pathspecs", ...restore], { ...checkout.git, input: edited.join("\0") });
}
function undoStep(changes, wayBack) {
  const { added, edited } = byKind(changes);
  const on = (command, files) => files.length > 0 ? [`${command} -- ${files.map(shellQuote).join(" ")}`] : [];
  return {
    text: `The wrong work is still in your working tree. Undo it, at the root. The fixture holds every edit that this drops, and \`${wayBack}\` brings them back.`,
    command: [...on("git restore --source=HEAD --staged --worktree", edited), ...on("rm", added)].join(" && ")
  };
}
function byKind(changes) {
  const paths = (existed) => changes.filter(({ before }) => !!before === existed).map(({ path }) => path);
  return { added: paths(false), edited: paths(true) };
}
function lockStep(law, id) {
  if (stageOf(law, id) === "draft") return freezeStep(id);
  return {
    text: "The contract is frozen, so a new fixture takes an amendment.",
    command: `gavel amend ${id} --because "<why>"`
  };
}
export {
  saveFixture
};
