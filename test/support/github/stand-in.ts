// A stand-in for GitHub on a loopback port. A request or a reply that breaks @octokit/openapi fails the test.
import { pathToFileURL } from "node:url";
import { Client } from "../../../src/github/api/client.ts";
import { Repository } from "../repository.ts";
import { account } from "./routes.ts";
import { API_PATH, listen, REPOSITORY, respond, TOKEN } from "./server.ts";

export class StandIn {
  permissions = { owner: "admin", maintainer: "write", author: "write", triager: "read", "robot[bot]": "write" };
  protected = new Set(["main"]);
  pulls = new Map();
  /** Pushes by repository, oldest first. */
  activity = new Map();
  checkRuns = [];
  issues = [];
  comments = [];
  /** Whom the token writes as. */
  actor = "github-actions[bot]";
  mayPush = true;
  /** Whether the merge queue makes one new commit of each pull request. */
  squashes = false;
  /** Each request to the API, such as `GET /repos/shop/till`. */
  requests = [];
  faults = [];
  #seconds = 1_700_000_000;

  /** `context` is the test's. The branches of `hosted` are the server's branches. */
  static async start(context, hosted) {
    const github = new StandIn();
    const breaches = [];
    github.hosted = hosted;
    github.serverUrl = await listen(context, (request, response) =>
      respond(github, request, response).catch((breach) => {
        breaches.push(breach);
        response.writeHead(422).end();
      }),
    );
    github.apiUrl = github.serverUrl + API_PATH;
    // @actions/github chooses its proxy by this address, once, as it loads.
    process.env.GITHUB_API_URL = github.apiUrl;
    context.onTestFinished(() => {
      if (breaches.length > 0) throw breaches[0];
    });
    return github;
  }

  client(options) {
    return new Client({ apiUrl: this.apiUrl, repository: REPOSITORY, token: TOKEN, ...options });
  }

  /** Answers matching requests with `status`, `headers` and `body`, or lets them `hang`; perhaps `afterActing`. */
  fail(pattern, fault) {
    this.faults.push({ pattern, times: Number.POSITIVE_INFINITY, ...fault });
    return this;
  }

  open({ number = 1, branch = "pr", base = "main", author = "author", from = REPOSITORY } = {}) {
    this.pulls.set(number, { number, branch, base, author, from, labels: new Set(), events: [], comments: [] });
    return this.pushed(number);
  }

  /** Makes the branch's present commit the pull request's head, and logs the push. */
  pushed(number = 1) {
    const pull = this.pulls.get(number);
    const after = this.hosted.id(`refs/heads/${pull.branch}`);
    const before = pull.head ?? "0".repeat(after.length);
    const push = { ref: `refs/heads/${pull.branch}`, before, after, timestamp: this.#now(), activity_type: "push" };
    this.activity.set(pull.from, [...(this.activity.get(pull.from) ?? []), push]);
    Object.assign(pull, { before: pull.head, head: after });
    return this;
  }

  label(name, login, { number = 1, event = "labeled", app = null } = {}) {
    const { labels, events } = this.pulls.get(number);
    labels[event === "labeled" ? "add" : "delete"](name);
    const made = { id: events.length + 1, created_at: this.#now(), performed_via_github_app: app };
    events.push({ ...made, event, actor: account(login), label: { name } });
    return this;
  }

  addIssue(fields, login = this.actor) {
    this.issues.push({ number: 100 + this.issues.length, state: "open", user: account(login), ...fields });
    return this.issues.at(-1);
  }

  addComment(body, login, number = 1) {
    const comment = { id: this.comments.length + 1, body, user: account(login) };
    this.comments.push(comment);
    this.pulls.get(number).comments.push(comment);
    return comment;
  }

  pullRequest(number) {
    const { branch, base, author, from, head, labels } = this.pulls.get(number);
    return {
      number,
      user: account(author),
      labels: [...labels].map((name) => ({ name })),
      head: { ref: branch, sha: head, repo: { full_name: from } },
      base: { ref: base, repo: { full_name: REPOSITORY } },
    };
  }

  /** Keep an event to replay it later, as a re-run does. */
  pullEvent({ number = 1, name = "pull_request", label, sender = "author" } = {}) {
    const pull_request = this.pullRequest(number);
    const { before } = this.pulls.get(number);
    const cause = label ? { action: "labeled", label: { name: label } } : { action: "synchronize", before };
    const payload = { ...cause, number, pull_request, sender: account(sender) };
    if (name === "pull_request_target") return this.commitEvent(name, "main", payload);
    const ref = `refs/pull/${number}/merge`;
    return eventOf(name, payload, ref, this.#merge(ref, pull_request.base.ref, pull_request.head.sha));
  }

  /** Queues the pull requests in this order, and gives the event of the last. */
  queueEvent(...numbers) {
    let event = this.commitEvent("push", "main");
    for (const number of numbers) {
      const ref = `refs/heads/gh-readonly-queue/main/pr-${number}-${event.sha}`;
      const head_sha = this.#merge(ref, event.sha, this.pulls.get(number).head, this.squashes);
      const merge_group = { head_sha, head_ref: ref, base_sha: event.sha, base_ref: "refs/heads/main" };
      event = eventOf("merge_group", { action: "checks_requested", merge_group }, ref, head_sha);
    }
    return event;
  }

  commitEvent(name, branch, payload = {}) {
    return eventOf(name, payload, `refs/heads/${branch}`, this.hosted.id(`refs/heads/${branch}`));
  }

  /** What actions/checkout leaves: one commit, no branch, and by default no history and no credentials. */
  checkout(commit, fetchFlags = ["--depth=1"], sparse = false) {
    const checkout = new Repository();
    checkout.git("init", "--quiet", "--template=", `--object-format=${commit.length === 64 ? "sha256" : "sha1"}`);
    checkout.git("remote", "add", "origin", pathToFileURL(this.hosted.root).href);
    this.hosted.git("config", "uploadpack.allowFilter", "true");
    checkout.git("fetch", "--quiet", "--no-tags", ...fetchFlags, "origin", commit);
    if (sparse) checkout.git("sparse-checkout", "set", "nothing");
    checkout.git("checkout", "--quiet", "--detach", commit);
    checkout.git("remote", "set-url", "origin", `${this.serverUrl}/${REPOSITORY}`);
    return checkout;
  }

  #merge(ref, base, head, squash = false) {
    const tree = this.hosted.git("merge-tree", "--write-tree", base, head);
    const commit = this.hosted.git("commit-tree", "-m", "Merge", "-p", base, ...(squash ? [] : ["-p", head]), tree);
    this.hosted.git("update-ref", ref, commit);
    return commit;
  }

  #now() {
    this.#seconds += 30;
    return new Date(this.#seconds * 1000).toISOString().replace(".000", "");
  }
}

function eventOf(name, payload, ref, sha) {
  return { name, ref, sha, payload: { ...payload, repository: { full_name: REPOSITORY, default_branch: "main" } } };
}
