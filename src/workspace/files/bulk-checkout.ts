import fs from "node:fs";
import path from "node:path";
import { discard, inBackground } from "../../core/scratch.ts";
import type { Store } from "../../git/store.ts";
import type { Tree } from "../../git/tree.ts";
import { FOLDER_MODE } from "./disk.ts";

/** For fewer files, starting git takes longer than it saves. */
const MANY = 200;

/** Has git write large trees, which it does faster than Gavel, and on another core. */
export class BulkCheckout {
  readonly #store: Store;
  readonly #scratch: string;
  #ahead?: { tree: Tree; folder: Promise<string | undefined> };

  constructor(store: Store, scratch: string) {
    this.#store = store;
    this.#scratch = scratch;
  }

  /** Starts on a tree before anyone knows where it will go. */
  start(tree: Tree): void {
    this.#ahead = { tree, folder: this.#write(tree) };
    inBackground(this.#scratch, this.#ahead.folder);
  }

  /** Makes every later seed a tree that is written from now on. */
  forget(): void {
    this.#ahead = undefined;
  }

  /**
   * Makes `root` a folder with the stored bytes of a tree, links as plain files, and returns that tree: the one that
   * was started, or else `wanted`. If it returns none, `root` stays absent.
   */
  async seed(wanted: Tree, root: string): Promise<Tree | undefined> {
    const { tree, folder } = this.#ahead ?? { tree: wanted, folder: this.#write(wanted) };
    this.#ahead = undefined;
    const written = await folder;
    if (!written) return undefined;
    fs.renameSync(written, root);
    return tree;
  }

  async #write(tree: Tree): Promise<string | undefined> {
    // Elsewhere names can collide or be refused, and Gavel's own writer says which.
    if (process.platform !== "linux" || tree.size < MANY) return undefined;
    const folder = path.join(fs.mkdtempSync(path.join(this.#scratch, "s")), "tree");
    fs.mkdirSync(folder);
    // Git's modes follow the umask, and a cold copy's may not.
    if ((fs.statSync(folder).mode & 0o7777) !== FOLDER_MODE) return undefined;
    if (await this.#store.checkOut(tree, folder)) return folder;
    discard(folder);
    return undefined;
  }
}
