// What the stand-in answers. A handler gives the facts of a reply, or a status when it refuses.
import { Operation } from "./openapi.ts";

export const account = (login) => ({ login, type: login.endsWith("[bot]") ? "Bot" : "User" });

const HANDLERS = {
  "GET /repos/{owner}/{repo}": () => ({ default_branch: "main" }),
  "GET /repos/{owner}/{repo}/branches/{branch}": (github, { branch }) =>
    github.hosted.git("branch", "--list", branch) ? { name: branch, protected: github.protected.has(branch) } : 404,
  "GET /repos/{owner}/{repo}/pulls/{pull_number}": (github, { pull_number }) =>
    github.pulls.has(Number(pull_number)) ? github.pullRequest(Number(pull_number)) : 404,
  "GET /repos/{owner}/{repo}/issues/{issue_number}/events": (github, { issue_number }) =>
    github.pulls.get(Number(issue_number)).events,
  "GET /repos/{owner}/{repo}/collaborators/{username}/permission": (github, { username }) =>
    username in github.permissions ? { permission: github.permissions[username] } : 404,
  "GET /repos/{owner}/{repo}/activity": (github, { owner, repo, ref }) =>
    (github.activity.get(`${owner}/${repo}`) ?? []).filter((push) => push.ref === ref).toReversed(),
  "GET /user": (github) => (github.actor.endsWith("[bot]") ? 403 : account(github.actor)),
  "GET /repos/{owner}/{repo}/issues": (github, { state }) =>
    github.issues.filter((issue) => issue.state === state).toReversed(),
  "POST /repos/{owner}/{repo}/issues": (github, _, body) => (body.body.length > 65_536 ? 422 : github.addIssue(body)),
  "PATCH /repos/{owner}/{repo}/issues/{issue_number}": (github, { issue_number }, body) =>
    Object.assign(
      github.issues.find(({ number }) => number === Number(issue_number)),
      body,
    ),
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments": (github, { issue_number }) =>
    github.pulls.get(Number(issue_number)).comments,
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments": (github, { issue_number }, { body }) =>
    body.length > 65_536 ? 422 : github.addComment(body, github.actor, Number(issue_number)),
  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}": (github, { comment_id }, body) =>
    Object.assign(github.comments[comment_id - 1], body),
  "POST /repos/{owner}/{repo}/check-runs": (github, _, body) =>
    saveCheckRun(github, { id: github.checkRuns.length + 1, by: github.actor, annotations: [] }, body),
  "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}": (github, { check_run_id }, body) =>
    saveCheckRun(github, github.checkRuns[check_run_id - 1], body),
  "GET /repos/{owner}/{repo}/commits/{ref}/check-runs": (github, { ref, check_name }) => {
    const runs = github.checkRuns.filter((run) => run.head_sha === ref && run.name === check_name);
    return { total_count: runs.length, check_runs: runs.toReversed().map(checkRunFacts) };
  },
};

export const ROUTES = Object.entries(HANDLERS).map(([route, handle]) => ({ operation: new Operation(route), handle }));

/** The description gives these limits only in prose. */
function saveCheckRun(github, run, body) {
  const { annotations = [], summary, text = "" } = body.output;
  const tooLong = ({ title = "", message, raw_details = "" }) =>
    title.length > 255 || Math.max(Buffer.byteLength(message), Buffer.byteLength(raw_details)) > 65_536;
  if (annotations.length > 50 || annotations.some(tooLong) || Math.max(summary.length, text.length) > 65_535)
    return 422;
  github.checkRuns[run.id - 1] = Object.assign(run, body, { annotations: [...run.annotations, ...annotations] });
  return checkRunFacts(run);
}

function checkRunFacts({ id, name, head_sha, external_id, status, conclusion, output, annotations, by }) {
  const { title, summary, text } = output;
  const shown = { title, summary, text, annotations_count: annotations.length };
  const app = { slug: (by ?? "github-actions[bot]").replace("[bot]", "") };
  return { id, name, head_sha, external_id, status, conclusion, output: shown, app };
}
