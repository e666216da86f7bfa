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
  clientOptionsOf: () => clientOptionsOf,
  readMergeRules: () => readMergeRules
});
module.exports = __toCommonJS(stdin_exports);
var import_github_api_queries_shared = require("./github-api-queries.shared.js");
var import_github_api_retry_shared = require("./github-api-retry.shared.js");
var import_parse_retry_after_shared = require("./parse-retry-after.shared.js");
var import_gate_gate_shared = require("./gate-gate.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var rule = (0, import_gate_gate_shared.object)({ type: (0, import_gate_gate_shared.string)(), parameters: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ required_status_checks: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.object)({ context: (0, import_gate_gate_shared.string)() }))), strict_required_status_checks_policy: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.boolean)()), require_code_owner_review: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.boolean)()), workflows: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.array)((0, import_gate_gate_shared.object)({ path: (0, import_gate_gate_shared.string)() }))) })) });
var classicChecks = (0, import_gate_gate_shared.object)({ enforcement_level: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.string)()), contexts: (0, import_gate_gate_shared.array)((0, import_gate_gate_shared.string)()) });
var branchReply = (0, import_gate_gate_shared.object)({ protection: (0, import_gate_gate_shared.nullish)((0, import_gate_gate_shared.object)({ enabled: (0, import_gate_gate_shared.optional)((0, import_gate_gate_shared.boolean)()), required_status_checks: (0, import_gate_gate_shared.nullish)(classicChecks) })) });
async function readMergeRules(client) {
  const branch = await (0, import_github_api_queries_shared.readDefaultBranch)(client);
  const asking = { params: { branch }, purpose: `read the rules of ${branch}`, permission: "contents: read" };
  const { protection } = await client.send({ route: "GET /repos/{owner}/{repo}/branches/{branch}", reply: branchReply, ...asking });
  const rules = [];
  try {
    const route = "GET /repos/{owner}/{repo}/rules/branches/{branch}";
    for await (const page of client.pages({ route, reply: (0, import_gate_gate_shared.array)(rule), ...asking })) rules.push(...page);
  } catch (thrown) {
    if (!(thrown instanceof import_github_api_retry_shared.ApiError && (thrown.forbidden || thrown.status === 404))) throw thrown;
  }
  const classic = protection?.enabled === false ? void 0 : protection?.required_status_checks;
  const parameters = rules.flatMap((one) => one.parameters ?? []);
  const known = (found) => found || !classic ? found : void 0;
  return { branch, checks: [...classic && classic.enforcement_level !== "off" ? classic.contexts : [], ...parameters.flatMap((one) => one.required_status_checks ?? []).map(({ context }) => context)], workflows: parameters.flatMap((one) => one.workflows ?? []).map(({ path }) => path), fresh: known(rules.some(({ type }) => type === "merge_queue") || parameters.some((one) => one.strict_required_status_checks_policy)), codeOwnerReview: known(parameters.some((one) => one.require_code_owner_review)) };
}
function clientOptionsOf(env, origin) {
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token) return { unasked: "set GITHUB_TOKEN or GH_TOKEN to learn whether GitHub requires the check" };
  const [, host, name] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/*$/.exec(origin) ?? [];
  const repository = env.GITHUB_REPOSITORY || name;
  if (!repository) return { unasked: "origin names no repository on GitHub; set GITHUB_REPOSITORY to OWNER/NAME" };
  const apiUrl = env.GITHUB_API_URL || (host?.toLowerCase() === "github.com" ? "https://api.github.com" : void 0);
  return apiUrl ? { apiUrl, repository, token } : { unasked: "origin is not on github.com; set GITHUB_API_URL" };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  clientOptionsOf,
  readMergeRules
});
