import * as z from "zod/mini";
import { ApiError, type Client, type ClientOptions } from "./client.ts";
import { readDefaultBranch } from "./queries.ts";

const rule = z.object({
  type: z.string(),
  parameters: z.nullish(
    z.object({
      required_status_checks: z.optional(z.array(z.object({ context: z.string() }))),
      strict_required_status_checks_policy: z.optional(z.boolean()),
      require_code_owner_review: z.optional(z.boolean()),
      workflows: z.optional(z.array(z.object({ path: z.string() }))),
    }),
  ),
});
type Rule = z.output<typeof rule>;

const classicChecks = z.object({ enforcement_level: z.optional(z.string()), contexts: z.array(z.string()) });
const branchReply = z.object({
  protection: z.nullish(
    z.object({ enabled: z.optional(z.boolean()), required_status_checks: z.nullish(classicChecks) }),
  ),
});

/** What the default branch demands before a merge, by rulesets and by branch protection. Reading it takes no admin. */
export async function readMergeRules(client: Client) {
  const branch = await readDefaultBranch(client);
  const asking = { params: { branch }, purpose: `read the rules of ${branch}`, permission: "contents: read" };
  const { protection } = await client.send({
    route: "GET /repos/{owner}/{repo}/branches/{branch}",
    reply: branchReply,
    ...asking,
  });
  const rules: Rule[] = [];
  try {
    const route = "GET /repos/{owner}/{repo}/rules/branches/{branch}";
    for await (const page of client.pages({ route, reply: z.array(rule), ...asking })) rules.push(...page);
  } catch (thrown) {
    // Some plans and older servers have no rulesets.
    if (!(thrown instanceof ApiError && (thrown.forbidden || thrown.status === 404))) throw thrown;
  }
  const classic = protection?.enabled === false ? undefined : protection?.required_status_checks;
  const parameters = rules.flatMap((one) => one.parameters ?? []);
  // Only an admin sees the rest of branch protection, so with that in force a missing rule shows nothing.
  const known = (found: boolean) => (found || !classic ? found : undefined);
  return {
    branch,
    checks: [
      ...(classic && classic.enforcement_level !== "off" ? classic.contexts : []),
      ...parameters.flatMap((one) => one.required_status_checks ?? []).map(({ context }) => context),
    ],
    workflows: parameters.flatMap((one) => one.workflows ?? []).map(({ path }) => path),
    fresh: known(
      rules.some(({ type }) => type === "merge_queue") ||
        parameters.some((one) => one.strict_required_status_checks_policy),
    ),
    codeOwnerReview: known(parameters.some((one) => one.require_code_owner_review)),
  };
}

/** Whom to ask from a checkout. The remote never decides where the token goes. */
export function clientOptionsOf(env: NodeJS.ProcessEnv, origin: string): ClientOptions | { unasked: string } {
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token) return { unasked: "set GITHUB_TOKEN or GH_TOKEN to learn whether GitHub requires the check" };
  const [, host, name] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/*$/.exec(origin) ?? [];
  const repository = env.GITHUB_REPOSITORY || name;
  if (!repository) return { unasked: "origin names no repository on GitHub; set GITHUB_REPOSITORY to OWNER/NAME" };
  const apiUrl = env.GITHUB_API_URL || (host?.toLowerCase() === "github.com" ? "https://api.github.com" : undefined);
  return apiUrl ? { apiUrl, repository, token } : { unasked: "origin is not on github.com; set GITHUB_API_URL" };
}
