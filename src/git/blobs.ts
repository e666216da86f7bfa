import { environmentError } from "../core/errors.ts";
import { type GitOptions, type GitProcess, gitFailed, startGit } from "./command.ts";

/** Takes a blob piece by piece. `size` is that of the whole. */
export type BlobSink = (piece: Buffer, size: number) => void;

interface Request {
  oid: string;
  sink: BlobSink;
  resolve(size: number): void;
  reject(reason: unknown): void;
}

const NEWLINE = 0x0a;

/** Streams blobs from one long-lived `git cat-file --batch`, so that many reads cost one process. */
export class BlobReader {
  readonly #child: GitProcess;
  readonly #closed: Promise<void>;
  #requests: Request[] = [];
  #next = 0;
  #unsent = "";
  #header = "";
  /** The blob in hand. `left` counts the line end that follows its bytes. */
  #body?: { size: number; left: number };
  #failure?: unknown;

  constructor(options: GitOptions) {
    const args = ["cat-file", "--batch"];
    let stderr = "";
    this.#child = startGit(args, options, "pipe");
    this.#child.stdout.on("data", (chunk: Buffer) => this.#consume(chunk));
    this.#child.stderr.on("data", (chunk: Buffer) => {
      stderr += chunk;
    });
    this.#child.on("error", (thrown) => {
      stderr += thrown.message;
    });
    this.#closed = new Promise((resolve) => {
      this.#child.on("close", () => {
        this.#failure = options.signal?.aborted ? options.signal.reason : gitFailed(args, stderr);
        for (const request of this.#requests.splice(this.#next)) request.reject(this.#failure);
        resolve();
      });
    });
  }

  /** Resolves to the blob's size. An empty blob never reaches the sink. */
  stream(oid: string, sink: BlobSink): Promise<number> {
    if (this.#failure) return Promise.reject(this.#failure);
    if (!this.#unsent) queueMicrotask(() => this.#send());
    this.#unsent += `${oid}\n`;
    return new Promise((resolve, reject) => this.#requests.push({ oid, sink, resolve, reject }));
  }

  close(): Promise<void> {
    this.#child.stdin?.end();
    return this.#closed;
  }

  #send(): void {
    this.#child.stdin?.write(this.#unsent);
    this.#unsent = "";
  }

  #consume(chunk: Buffer): void {
    for (let offset = 0; offset < chunk.length; ) {
      const request = this.#requests[this.#next] as Request;
      offset = this.#body
        ? this.#readBody(request, this.#body, chunk, offset)
        : this.#readHeader(request, chunk, offset);
    }
  }

  #readHeader(request: Request, chunk: Buffer, offset: number): number {
    const end = chunk.indexOf(NEWLINE, offset);
    this.#header += chunk.toString("latin1", offset, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const size = Number(this.#header.split(" ")[2]);
    this.#header = "";
    if (Number.isNaN(size)) {
      request.reject(environmentError(`git has no object ${request.oid}`, "Fetch it, or clone the repository again."));
      this.#advance();
    } else {
      this.#body = { size, left: size + 1 };
    }
    return end + 1;
  }

  #readBody(request: Request, body: { size: number; left: number }, chunk: Buffer, offset: number): number {
    const taken = Math.min(body.left, chunk.length - offset);
    body.left -= taken;
    const piece = chunk.subarray(offset, offset + taken - (body.left === 0 ? 1 : 0));
    try {
      if (piece.length > 0) request.sink(piece, body.size);
    } catch (thrown) {
      request.sink = () => {};
      request.reject(thrown);
    }
    if (body.left === 0) {
      request.resolve(body.size);
      this.#advance();
    }
    return offset + taken;
  }

  #advance(): void {
    this.#body = undefined;
    if (++this.#next < this.#requests.length) return;
    this.#requests = [];
    this.#next = 0;
  }
}
