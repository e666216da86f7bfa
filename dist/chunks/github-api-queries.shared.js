var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  isProtected: () => isProtected,
  loginBehind: () => loginBehind,
  parseEvent: () => parseEvent,
  personBehind: () => personBehind,
  readDefaultBranch: () => readDefaultBranch,
  readIssueEvents: () => readIssueEvents,
  readPermission: () => readPermission,
  readPull: () => readPull,
  readPushes: () => readPushes
});
module.exports = __toCommonJS(stdin_exports);
var import_github_api_retry_shared = require("./github-api-retry.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var commitId = (0, import_gate_gate_shared.string)().check((0, import_gate_gate_shared._regex)(/^([0-9a-f]{40}|[0-9a-f]{64})$/));
var account = (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ login: (0, import_gate_gate_shared.string)() }));
var pullRequest = (0, import_gate_gate_shared.object)({ number: (0, import_gate_gate_shared.int)(), user: account, labels: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.object)({ name: (0, import_gate_gate_shared.string)() }))), head: (0, import_gate_gate_shared.object)({ sha: commitId, ref: (0, import_gate_gate_shared.string)(), repo: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ full_name: (0, import_gate_gate_shared.string)() })) }), base: (0, import_gate_gate_shared.object)({ ref: (0, import_gate_gate_shared.string)() }) });
var common = (0, import_gate_gate_shared.object)({ repository: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.object)({ default_branch: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()) })) });
var pullEvent = (0, import_gate_gate_shared.object)({ action: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()), pull_request: pullRequest, before: (0, import_gate_gate_shared.nullish)(commitId), sender: account, label: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ name: (0, import_gate_gate_shared.string)() })) });
var queueEvent = (0, import_gate_gate_shared.object)({ merge_group: (0, import_gate_gate_shared.object)({ head_sha: commitId, head_ref: (0, import_gate_gate_shared.string)(), base_ref: (0, import_gate_gate_shared.string)() }) });
var PULL_EVENTS = ["pull_request", "pull_request_target", "pull_request_review", "pull_request_review_comment"];
function parseEvent(name, payload, sha) {
  const read = (schema, value = payload) => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path.join(".") || (value === payload ? "payload" : "GITHUB_SHA");
    throw (0, import_cli_output_shared.environmentError)(`the ${name} event has no valid ${field}`, "Run the action from a workflow, on a real event.");
  };
  const known = { name, defaultBranch: read(common).repository?.default_branch };
  if (PULL_EVENTS.includes(name)) {
    const { action, pull_request: pull, before, sender, label } = read(pullEvent);
    const head = pull.head.sha;
    const labelling = action === "labeled" && label && sender ? { label: label.name, sender: sender.login, head } : void 0;
    return { ...known, kind: "pull", head, pull, before: before ?? void 0, labelling };
  }
  if (name === "merge_group") {
    const { head_sha, head_ref, base_ref } = read(queueEvent).merge_group;
    const branchOf = (ref) => ref.replace(/^refs\/heads\//, "");
    return { ...known, kind: "queue", head: head_sha, ref: `refs/heads/${branchOf(head_ref)}`, branch: branchOf(base_ref) };
  }
  return { ...known, kind: "commit", head: read(commitId, sha ?? "") };
}
var timestamp = (0, import_gate_gate_shared.pipe)((0, import_gate_gate_shared.pipe)((0, import_gate_gate_shared.string)(), (0, import_gate_gate_shared.transform)(Date.parse)), (0, import_gate_gate_shared.number)());
var issueEvent = (0, import_gate_gate_shared.object)({ id: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.number)()), event: (0, import_gate_gate_shared.string)(), created_at: timestamp, actor: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ login: (0, import_gate_gate_shared.string)(), type: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()) })), label: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ name: (0, import_gate_gate_shared.string)() })), performed_via_github_app: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.unknown)()) });
var push = (0, import_gate_gate_shared.object)({ ref: (0, import_gate_gate_shared.string)(), before: (0, import_gate_gate_shared.string)(), after: (0, import_gate_gate_shared.string)(), timestamp });
function readPull(client, number2) {
  return client.send({ route: "GET /repos/{owner}/{repo}/pulls/{pull_number}", params: { pull_number: number2 }, reply: pullRequest, purpose: `read pull request ${number2}`, permission: "pull-requests: read" });
}
async function readIssueEvents(client, number2) {
  const events = [];
  const pages = client.pages({ route: "GET /repos/{owner}/{repo}/issues/{issue_number}/events", params: { issue_number: number2 }, reply: (0, import_gate_gate_shared.array)(issueEvent), purpose: `read who labelled pull request ${number2}`, permission: "pull-requests: read" });
  for await (const page of pages) events.push(...page);
  return events;
}
async function readPermission(client, login) {
  const reply = client.send({ route: "GET /repos/{owner}/{repo}/collaborators/{username}/permission", params: { username: login }, reply: (0, import_gate_gate_shared.object)({ permission: (0, import_gate_gate_shared.string)() }), purpose: `read the permission of ${login}`, permission: "contents: read" });
  return (await unlessMissing(reply))?.permission ?? "none";
}
async function readPushes(client, repository, branch, since) {
  const [owner, repo] = repository.split("/");
  const ref = `refs/heads/${branch}`;
  const pushes = [];
  const pages = client.pages({ route: "GET /repos/{owner}/{repo}/activity", params: { owner, repo, ref, direction: "desc" }, reply: (0, import_gate_gate_shared.array)(push), purpose: `read the activity of ${branch}`, permission: "contents: read" });
  for await (const page of pages) {
    pushes.push(...page.filter((entry) => entry.ref === ref));
    if (pushes.some((entry) => entry.timestamp < since)) break;
  }
  return pushes;
}
async function readDefaultBranch(client) {
  const { default_branch } = await client.send({ route: "GET /repos/{owner}/{repo}", reply: (0, import_gate_gate_shared.object)({ default_branch: (0, import_gate_gate_shared.string)() }), purpose: "read the default branch", permission: "contents: read" });
  return default_branch;
}
async function isProtected(client, branch) {
  const reply = client.send({ route: "GET /repos/{owner}/{repo}/branches/{branch}", params: { branch }, reply: (0, import_gate_gate_shared.object)({ name: (0, import_gate_gate_shared.string)(), protected: (0, import_gate_gate_shared.boolean)() }), purpose: `read whether ${branch} is protected`, permission: "contents: read" });
  const found = await unlessMissing(reply);
  return found?.name === branch && found.protected;
}
async function personBehind(client) {
  const params = { owner: void 0, repo: void 0 };
  const access = { purpose: "read whose token this is", permission: "contents: read" };
  try {
    return (await client.send({ ...access, route: "GET /user", params, reply: (0, import_gate_gate_shared.object)({ login: (0, import_gate_gate_shared.string)() }) })).login;
  } catch (thrown) {
    if (thrown instanceof import_github_api_retry_shared.ApiError && (thrown.forbidden || thrown.status === 404)) return void 0;
    throw thrown;
  }
}
async function loginBehind(client) {
  const { data } = await client.query("query { viewer { login } }", { reply: (0, import_gate_gate_shared.object)({ data: (0, import_gate_gate_shared.object)({ viewer: (0, import_gate_gate_shared.object)({ login: (0, import_gate_gate_shared.string)() }) }) }), purpose: "read whose token this is", permission: "contents: read" });
  return data.viewer.login;
}
async function unlessMissing(reply) {
  try {
    return await reply;
  } catch (thrown) {
    if (thrown instanceof import_github_api_retry_shared.ApiError && thrown.status === 404) return void 0;
    throw thrown;
  }
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  isProtected,
  loginBehind,
  parseEvent,
  personBehind,
  readDefaultBranch,
  readIssueEvents,
  readPermission,
  readPull,
  readPushes
});
