import { decodePath } from "./path-bytes.ts";
import type { Store } from "./store.ts";
import { MODE, type Tree } from "./tree.ts";

/** Linux gives up after this many links too. */
const MOST_HOPS = 40;

/** Where `path` leads once every link on the way is followed, or `undefined` if that is out of the tree or nowhere. */
export async function followLinks(store: Store, tree: Tree, path: string): Promise<string | undefined> {
  const ahead = path.split("/");
  const reached: string[] = [];
  let hops = 0;
  for (let part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    if (part === "" || part === ".") continue;
    if (part === "..") {
      if (reached.pop() === undefined) return undefined;
      continue;
    }
    if (part.toLowerCase() === ".git") return undefined;
    const entry = tree.get([...reached, part].join("/"));
    if (entry?.mode !== MODE.link) {
      reached.push(part);
      continue;
    }
    const target = decodePath(await store.read(entry.oid));
    if (++hops > MOST_HOPS || /^([/\\]|[a-z]:)/i.test(target)) return undefined;
    ahead.unshift(...target.split(/[/\\]/));
  }
  return reached.join("/");
}
