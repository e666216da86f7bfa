import { describe, expect, it } from "vitest";
import { newFolder } from "../support/folders.ts";
import { Repository, start } from "../support/repository.ts";
import { blocksOf, EMPTY_LAW, followPage, LOOP, readPage, withGavel } from "./support.ts";

it("the commands of the tutorial work as they are written", () => followPage("docs/tutorial.md", newFolder()));

describe("the hook recipes", () => {
  const [, prePush] = blocksOf(readPage("docs/agents.md"), "sh");
  const law = { [LOOP]: `${EMPTY_LAW[LOOP]}exempt: [{ authors: mona, paths: "**" }]\n` };

  it("refuse to push drift, and let through an exempt author and a deletion", async () => {
    const repository = Repository.with(law).write({ ".git/hooks/pre-push": { executable: prePush } });
    const remote = newFolder();
    repository.git("init", "--quiet", "--bare", remote);
    repository.on("work").commit({ "stray.txt": "x" }).on("main");
    const push = (ref) => start("git", ["push", remote, ref], { cwd: repository.root, env: withGavel() }).done;
    expect(await push("work")).toMatchObject({ status: 1, stdout: expect.stringContaining("drift") });
    repository.git("config", "gavel.author", "mona");
    expect((await push("work")).status).toBe(0);
    expect((await push(":work")).status).toBe(0);
  });
});
