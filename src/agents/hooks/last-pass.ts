import fs from "node:fs";
import path from "node:path";
import { saveFile, unlessDiskRefuses } from "../../core/files.ts";
import { digestOf } from "../../core/hash.ts";
import type { Checkout } from "../../git/checkout.ts";

/** The tree that last passed the stop hook, so that a turn which only answers a question runs no test. */
export class LastPass {
  readonly #file: string;
  readonly #session: string | undefined;
  #unsaved: string | undefined;

  constructor({ gitDir }: Checkout, session: string | undefined) {
    this.#file = path.join(gitDir, "gavel", "hook-passed");
    this.#session = session;
  }

  /** Only a pass in the same session counts. */
  wasOf(base: string, tree: string): boolean {
    if (this.#session === undefined) return false;
    this.#unsaved = digestOf([this.#session, base, tree]);
    return fs.existsSync(this.#file) && fs.readFileSync(this.#file, "utf8") === this.#unsaved;
  }

  /** Records that the tree which was asked about has passed. */
  save(): Promise<void> {
    return unlessDiskRefuses(() => {
      if (this.#unsaved) saveFile(this.#file, this.#unsaved);
    });
  }
}
