// The HTTP side of the stand-in: the REST API under /api/v3, as on Enterprise Server, and git.
import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import { TEST_ENV } from "../repository.ts";
import { ROUTES } from "./routes.ts";

export const TOKEN = "ghs_standInToken0123456789";
export const REPOSITORY = "shop/till";
export const API_PATH = "/api/v3";

/** A server on a loopback port that lasts as long as the test. */
export async function listen({ onTestFinished }, handle) {
  const server = http.createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

export async function respond(github, request, response) {
  const url = new URL(request.url, github.serverUrl);
  if (url.pathname === "/api/graphql") return serveViewer(github, request, response);
  if (!url.pathname.startsWith(API_PATH)) return serveGit(github, url, request, response);
  const text = Buffer.concat(await request.toArray()).toString();
  const line = `${request.method} ${url.pathname.slice(API_PATH.length)}`;
  github.requests.push(line);
  const fault = github.faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
  if (fault) fault.times--;
  const normal = !fault || fault.afterActing ? answer(github, url, request, text) : undefined;
  const { status, body = { message: http.STATUS_CODES[status] }, headers, hang } = fault ?? normal;
  if (!hang) response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

function answer(github, url, request, text) {
  if (request.headers.authorization !== `token ${TOKEN}`) return { status: 401 };
  for (const { operation, handle } of ROUTES) {
    const inPath = operation.match(request.method, url.pathname.slice(API_PATH.length));
    if (!inPath) continue;
    const parameters = { ...inPath, ...Object.fromEntries(url.searchParams) };
    const body = text ? JSON.parse(text) : undefined;
    operation.checkRequest(parameters, body);
    const facts = handle(github, parameters, body);
    if (typeof facts === "number") return { status: facts };
    const list = facts.check_runs ?? facts;
    const { items, headers } = Array.isArray(list) ? pageOf(list, url, operation) : { items: facts };
    const shown = facts.check_runs ? { ...facts, check_runs: items } : items;
    return { status: operation.status, body: operation.reply(shown), headers };
  }
  throw new Error(`the stand-in does not know ${request.method} ${url.pathname}`);
}

/** The one GraphQL query that Gavel sends. */
async function serveViewer(github, request, response) {
  const text = Buffer.concat(await request.toArray()).toString();
  if (text !== '{"query":"query { viewer { login } }"}') throw new Error(`the stand-in does not know ${text}`);
  github.requests.push("POST /graphql");
  const status = request.headers.authorization === `token ${TOKEN}` ? 200 : 401;
  const body = JSON.stringify({ data: { viewer: { login: github.actor } } });
  return response.writeHead(status, { "content-type": "application/json" }).end(body);
}

/** The activity log is paged by cursor, and the other lists by number. */
function pageOf(all, url, operation) {
  const key = operation.route.endsWith("/activity") ? "after" : "page";
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const page = Number(url.searchParams.get(key) ?? 1);
  const next = new URL(url);
  next.searchParams.set(key, String(page + 1));
  const headers = page * size < all.length ? { link: `<${next}>; rel="next"` } : {};
  return { items: all.slice((page - 1) * size, page * size), headers };
}

/** A private repository: it takes the token, and like GitHub it refuses two Authorization headers. */
async function serveGit(github, url, request, response) {
  const expected = `Basic ${Buffer.from(`x-access-token:${TOKEN}`).toString("base64")}`;
  const offered = request.headersDistinct.authorization ?? [];
  const [, repository, rest] = /^\/([^/]+\/[^/]+?)(?:\.git)?(\/.*)$/.exec(url.pathname) ?? [];
  if (offered.length > 1) return response.writeHead(400).end();
  if (offered[0] !== expected) return response.writeHead(401).end();
  if (repository !== REPOSITORY) return response.writeHead(404).end();
  if (url.href.endsWith("git-receive-pack") && !github.mayPush) return response.writeHead(403).end();
  const backend = spawn("git", ["-c", "uploadpack.allowFilter=true", "-c", "http.receivepack=true", "http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      ...TEST_ENV,
      GIT_PROJECT_ROOT: github.hosted.root,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      PATH_INFO: `/.git${rest}`,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    },
  });
  request.pipe(backend.stdin.on("error", () => {}));
  const output = Buffer.concat(await backend.stdout.toArray());
  const end = output.indexOf("\r\n\r\n");
  const fields = output.subarray(0, end).toString().split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(fields.map((field) => field.split(": ")));
  return response.writeHead(Number.parseInt(Status, 10), headers).end(output.subarray(end + 4));
}
