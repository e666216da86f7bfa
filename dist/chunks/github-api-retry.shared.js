var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  ApiError: () => ApiError,
  Client: () => Client
});
module.exports = __toCommonJS(stdin_exports);
var import_parse_retry_after_shared = require("./parse-retry-after.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_promises = require("node:timers/promises");
var FIRST_BACKOFF_MS = 500;
var UNTOLD_LIMIT_MS = 6e4;
function isRateLimit({ status, headers, message }) {
  if (status !== 403) return status === 429;
  return "retry-after" in headers || String(headers["x-ratelimit-remaining"]) === "0" || /rate limit/i.test(message);
}
var isUnclear = ({ status }) => status === void 0 || status >= 500 || status === 408;
function retryDelay(failure, attempt, now) {
  if (!isRateLimit(failure) && !isUnclear(failure)) return void 0;
  const { headers } = failure;
  const told = (0, import_parse_retry_after_shared.parseRetryAfter)(headers["retry-after"], now);
  if (told !== void 0) return told;
  if (isUnclear(failure)) return FIRST_BACKOFF_MS * 2 ** (attempt - 1);
  const reset = Number(headers["x-ratelimit-reset"]) * 1e3;
  const spent = String(headers["x-ratelimit-remaining"] ?? 0) === "0" && !Number.isNaN(reset);
  return spent ? Math.max(reset - now, FIRST_BACKOFF_MS) : UNTOLD_LIMIT_MS;
}
var ApiError = class extends import_cli_output_shared.GavelError {
  status;
  forbidden;
  constructor({ purpose, permission }, failure) {
    const forbidden = failure.status === 403 && !isRateLimit(failure);
    const answer = failure.status ? `GitHub answered ${failure.status}, ` : "";
    const message = `cannot ${purpose}: ${answer}${(0, import_cli_output_shared.clip)(failure.message, 300)}`;
    super([(0, import_cli_output_shared.errorFinding)("environment", message, { fix: fixFor(failure, permission) })], { cause: failure.cause });
    this.status = failure.status;
    this.forbidden = forbidden;
  }
};
var ATTEMPTS = 4;
var MAX_RETRY_WAIT_MS = 12e4;
var MOST_TIMEOUTS = 3;
var MOST_PAGES = 100;
var Client = class {
  #options;
  #octokit;
  #waited = 0;
  #timeouts = 0;
  constructor(options) {
    this.#options = options;
  }
  async send(call) {
    return (await this.#persist(call, call.route, this.#paramsOf(call))).data;
  }
  async *pages(call) {
    let reply = await this.#persist(call, call.route, { ...this.#paramsOf(call), per_page: 100 });
    for (let count = 1; ; count++) {
      yield reply.data;
      const next = /<([^<>]+)>;\s*rel="next"/.exec(reply.link ?? "")?.[1];
      if (!next) return;
      const refuse = (message) => new ApiError(call, { headers: {}, message });
      if (!URL.canParse(next) || new URL(next).origin !== new URL(this.#options.apiUrl).origin) {
        throw refuse("the next page is not on the API's own host");
      }
      if (count === MOST_PAGES) throw refuse(`the list has more than ${MOST_PAGES} pages`);
      reply = await this.#persist(call, `GET ${next}`, {});
    }
  }
  query(query, call) {
    const route = `POST ${this.#options.apiUrl.replace(/(\/v3)?\/*$/, "")}/graphql`;
    const params = { query, owner: void 0, repo: void 0 };
    return this.send({ ...call, route, params, recover: async () => void 0 });
  }
  #paramsOf({ params }) {
    const [owner, repo] = this.#options.repository.split("/");
    return { owner, repo, ...params };
  }
  async #persist(call, route, params) {
    for (let attempt = 1; ; attempt++) {
      const outcome = await this.#attempt(call, route, params);
      if ("data" in outcome) return outcome;
      const delay = retryDelay(outcome, attempt, Date.now());
      const mayHaveWritten = !route.startsWith("GET ") && isUnclear(outcome);
      const exhausted = attempt === ATTEMPTS || this.#timeouts >= MOST_TIMEOUTS;
      if (delay === void 0 || exhausted || this.#waited + delay > MAX_RETRY_WAIT_MS || mayHaveWritten && !call.recover) {
        throw new ApiError(call, outcome);
      }
      this.#waited += delay;
      const { signal } = this.#options;
      await (0, import_promises.setTimeout)(delay, void 0, { signal }).catch(() => signal?.throwIfAborted());
      const data = mayHaveWritten ? await call.recover?.() : void 0;
      if (data !== void 0) return { data };
    }
  }
  async #attempt(call, route, params) {
    const { signal: cancelled, timeoutMs = 11e3 } = this.#options;
    const noAnswer = { headers: {}, message: `no answer within ${timeoutMs / 1e3} s` };
    if (this.#timeouts >= MOST_TIMEOUTS) return noAnswer;
    this.#octokit ??= loadOctokit(this.#options);
    const octokit = await this.#octokit;
    const timeout = AbortSignal.timeout(timeoutMs);
    const signal = cancelled ? AbortSignal.any([cancelled, timeout]) : timeout;
    try {
      const { data, headers } = await octokit.request(route, { ...params, request: { signal } });
      timeout.throwIfAborted();
      const parsed = call.reply.safeParse(data);
      if (parsed.success) return { data: parsed.data, link: headers.link };
      return { headers: {}, message: "the reply is not in the documented form" };
    } catch (thrown) {
      cancelled?.throwIfAborted();
      if (!timeout.aborted) return failureOf(thrown);
      this.#timeouts++;
      return noAnswer;
    }
  }
};
async function loadOctokit({ token, apiUrl }) {
  const { GitHub } = await Promise.resolve().then(() => __toESM(require("./actions-github-lib-utils.js")));
  return new GitHub({ auth: token, baseUrl: apiUrl.replace(/\/+$/, ""), userAgent: "gavel" });
}
function failureOf(thrown) {
  const { response } = thrown;
  const [message = ""] = (0, import_cli_output_shared.messageOf)(thrown).split(/ - https?:|\n/);
  return { status: response?.status, headers: response?.headers ?? {}, message, cause: thrown };
}
function fixFor(failure, permission) {
  if (isRateLimit(failure)) return "Re-run the job once the token's rate limit has been reset.";
  if (failure.status === 401) return "Give the `token` input a valid token.";
  if (failure.status === 403 || failure.status === 404) return `Grant the job \`${permission}\` under \`permissions\`.`;
  if (failure.status === 410) return "Switch that feature on in the repository's settings.";
  return "Re-run the job.";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  ApiError,
  Client
});
