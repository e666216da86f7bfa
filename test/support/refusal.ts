import { orRefusal, Refusal } from "../../src/core/errors.ts";

/** The findings that `work` refuses with. */
export async function refusalOf(work) {
  const result = await orRefusal(work);
  if (result instanceof Refusal) return result.findings;
  throw new Error("it was not refused");
}
