import { expect, it } from "vitest";
import { Repository } from "../support/repository.ts";
import { open } from "./support.ts";

it("runs each command in a fresh copy", async () => {
  const { output } = await open(Repository.with({ "a/b": "one", c: "" }));
  expect(await output("cat a/b c > /dev/stdout; echo two > a/b; touch d; sleep 30 &")).toBe("one");
  expect(await output("cat a/b; ls")).toBe("onea\nc");
});
