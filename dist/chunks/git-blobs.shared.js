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
  Store: () => Store,
  withStore: () => withStore
});
module.exports = __toCommonJS(stdin_exports);
var import_git_command_shared = require("./git-command.shared.js");
var import_core_scratch_shared = require("./core-scratch.shared.js");
var import_core_async_shared = require("./core-async.shared.js");
var import_git_tree_shared = require("./git-tree.shared.js");
var import_core_errors_shared = require("./core-errors.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var NEWLINE = 10;
var BlobReader = class {
  #child;
  #closed;
  #requests = [];
  #next = 0;
  #unsent = "";
  #header = "";
  /** The blob in hand. `left` counts the line end that follows its bytes. */
  #body;
  #failure;
  constructor(options) {
    const args = ["cat-file", "--batch"];
    let stderr = "";
    this.#child = (0, import_git_command_shared.startGit)(args, options);
    this.#child.stdout.on("data", (chunk) => this.#consume(chunk));
    this.#child.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    this.#child.on("error", (thrown) => {
      stderr += thrown.message;
    });
    this.#closed = new Promise((resolve) => {
      this.#child.on("close", () => {
        this.#failure = options.signal?.aborted ? options.signal.reason : (0, import_git_command_shared.gitFailed)(args, stderr);
        for (const request of this.#requests.splice(this.#next)) request.reject(this.#failure);
        resolve();
      });
    });
  }
  /** Resolves to the blob's size. An empty blob never reaches the sink. */
  stream(oid, sink) {
    if (this.#failure) return Promise.reject(this.#failure);
    if (!this.#unsent) queueMicrotask(() => this.#send());
    this.#unsent += `${oid}
`;
    return new Promise((resolve, reject) => this.#requests.push({ oid, sink, resolve, reject }));
  }
  close() {
    this.#child.stdin.end();
    return this.#closed;
  }
  #send() {
    this.#child.stdin.write(this.#unsent);
    this.#unsent = "";
  }
  #consume(chunk) {
    for (let offset = 0; offset < chunk.length; ) {
      const request = this.#requests[this.#next];
      offset = this.#body ? this.#readBody(request, this.#body, chunk, offset) : this.#readHeader(request, chunk, offset);
    }
  }
  #readHeader(request, chunk, offset) {
    const end = chunk.indexOf(NEWLINE, offset);
    this.#header += chunk.toString("latin1", offset, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const size = Number(this.#header.split(" ")[2]);
    this.#header = "";
    if (Number.isNaN(size)) {
      request.reject((0, import_core_errors_shared.environment)(`git has no object ${request.oid}`, "Fetch it, or clone the repository again."));
      this.#advance();
    } else {
      this.#body = { size, left: size + 1 };
    }
    return end + 1;
  }
  #readBody(request, body, chunk, offset) {
    const taken = Math.min(body.left, chunk.length - offset);
    body.left -= taken;
    const piece = chunk.subarray(offset, offset + taken - (body.left === 0 ? 1 : 0));
    try {
      if (piece.length > 0) request.sink(piece, body.size);
    } catch (thrown) {
      request.sink = () => {
      };
      request.reject(thrown);
    }
    if (body.left === 0) {
      request.resolve(body.size);
      this.#advance();
    }
    return offset + taken;
  }
  #advance() {
    this.#body = void 0;
    if (++this.#next < this.#requests.length) return;
    this.#requests = [];
    this.#next = 0;
  }
};
var NEUTRAL_CONFIG = `[core]
  bare = true
  autocrlf = false
  ignoreCase = false
  fsmonitor = false
  sparseCheckout = false
  splitIndex = false
  hooksPath = no-hooks
[merge]
  default = text
  renames = true
  directoryRenames = false
  renormalize = false
[apply]
  whitespace = nowarn
  ignoreWhitespace = no
[gc]
  auto = 0
[maintenance]
  auto = false
`;
var IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "Gavel"],
    [`GIT_${role}_EMAIL`, "gavel@localhost"],
    [`GIT_${role}_DATE`, "@1000000000 +0000"]
  ])
);
var Store = class {
  checkout;
  dir;
  #options;
  #trees = /* @__PURE__ */ new Map();
  #digests = /* @__PURE__ */ new Map();
  #blobs;
  #indexes = 0;
  /** `dir` must not exist yet. */
  constructor(checkout, dir) {
    this.checkout = checkout;
    this.dir = dir;
    this.#options = { ...checkout.git, cwd: dir, env: { ...checkout.git.env, GIT_DIR: dir } };
    initialize(dir, checkout);
  }
  async git(args, extra = {}) {
    return (await this.gitBytes(args, extra)).toString().trim();
  }
  gitBytes(args, extra = {}) {
    return (0, import_git_command_shared.git)(args, this.#with(extra));
  }
  tryGit(args, extra = {}) {
    return (0, import_git_command_shared.tryGit)(args, this.#with(extra));
  }
  async tree(commit) {
    return this.treeById(await this.treeIdOf(commit));
  }
  async treeIdOf(commit) {
    const id = /^tree (\w+)\n/.exec((await this.read(commit)).toString("latin1", 0, 80))?.[1];
    if (id === void 0) throw new Error(`${commit} is no commit`);
    return id;
  }
  treeById(id) {
    return (0, import_core_async_shared.cached)(this.#trees, id, async () => import_git_tree_shared.Tree.parse(id, await this.gitBytes(["ls-tree", "-r", "-z", id])));
  }
  /** The tree `id`, read by how it differs from `near`. It is not kept: there may be thousands. */
  async treeNear(near, id) {
    if (id === near.id) return near;
    const diff = ["diff-tree", "-r", "-z", "--raw", "--no-renames", "--ignore-submodules=none", near.id, id];
    return near.withDiff(id, await this.gitBytes(diff));
  }
  /** Lets go of a tree's listing, for callers that go through many. */
  forget(tree) {
    this.#trees.delete(tree.id);
  }
  /** Resolves to the blob's size. Calls made together share one round trip. */
  stream(oid, sink) {
    this.#blobs ??= new BlobReader(this.#options);
    return this.#blobs.stream(oid, sink);
  }
  async read(oid) {
    const pieces = [];
    await this.stream(oid, (piece) => pieces.push(piece));
    return Buffer.concat(pieces);
  }
  /** The SHA-256 of a blob's stored bytes. */
  sha256(oid) {
    return (0, import_core_async_shared.cached)(this.#digests, oid, async () => {
      const hash = (0, import_node_crypto.createHash)("sha256");
      await this.stream(oid, (piece) => hash.update(piece));
      return hash.digest("hex");
    });
  }
  write(content) {
    return this.git(["hash-object", "-w", "--no-filters", "--stdin"], { input: content });
  }
  commit(tree, parents) {
    const args = ["commit-tree", "--no-gpg-sign", "-m", "Snapshot", ...parents.flatMap((id) => ["-p", id]), tree];
    return this.git(args, { env: IDENTITY });
  }
  /** `tree` with the edits made. A file replaces a folder of its name, and the other way round. */
  async edit(tree, edits) {
    if (edits.size === 0) return tree;
    const deletion = `0 ${"0".repeat(tree.id.length)}`;
    const records = [...edits].map(
      ([file, entry]) => (0, import_git_tree_shared.encodePath)(`${entry ? `${entry.mode} ${entry.oid}` : deletion}	${file}\0`)
    );
    return this.#inIndex(tree, async (env) => {
      await this.git(["update-index", "-z", "--add", "--replace", "--index-info"], {
        env,
        input: Buffer.concat(records)
      });
      return this.#writeTree(tree, env);
    });
  }
  /** `tree` with the patch applied, or git's reason why it does not apply. */
  patch(tree, patch) {
    return this.#inIndex(tree, async (env) => {
      const result = await this.tryGit(["apply", "--cached", "-"], { env, input: patch });
      return result.ok ? this.#writeTree(tree, env) : { reason: result.stderr };
    });
  }
  async close() {
    await this.#blobs?.close();
  }
  async #inIndex(tree, body) {
    const env = { GIT_INDEX_FILE: import_node_path.default.join(this.dir, `index-${this.#indexes++}`) };
    try {
      await this.git(["read-tree", tree.id], { env });
      return await body(env);
    } finally {
      import_node_fs.default.rmSync(env.GIT_INDEX_FILE, { force: true });
    }
  }
  async #writeTree(near, env) {
    return this.treeNear(near, await this.git(["write-tree", "--missing-ok"], { env }));
  }
  #with({ input, env }) {
    return { ...this.#options, input, env: { ...this.#options.env, ...env } };
  }
};
function withStore(checkout, body) {
  return (0, import_core_scratch_shared.withScratch)(async (scratch) => {
    const store = new Store(checkout, import_node_path.default.join(scratch, "git"));
    try {
      return await body(store, scratch);
    } finally {
      await store.close();
    }
  });
}
function initialize(dir, { commonDir, objectFormat }) {
  for (const folder of ["objects/info", "refs", "info"]) import_node_fs.default.mkdirSync(import_node_path.default.join(dir, folder), { recursive: true });
  const files = {
    HEAD: "ref: refs/heads/none\n",
    "objects/info/alternates": `${import_node_path.default.join(commonDir, "objects")}
`,
    "info/attributes": "* -text -eol -filter -ident -working-tree-encoding !merge\n",
    // The checkout's config is included for its remotes, from which a partial clone gets missing blobs.
    config: `[core]
  repositoryFormatVersion = 1
[extensions]
  objectFormat = ${objectFormat}
[include]
  path = ${JSON.stringify(import_node_path.default.join(commonDir, "config"))}
${NEUTRAL_CONFIG}`
  };
  for (const [file, content] of Object.entries(files)) import_node_fs.default.writeFileSync(import_node_path.default.join(dir, file), content);
  const shallow = import_node_path.default.join(commonDir, "shallow");
  if (import_node_fs.default.existsSync(shallow)) import_node_fs.default.copyFileSync(shallow, import_node_path.default.join(dir, "shallow"));
}
