import { GavelError, valueOrError } from "../../src/core/errors.ts";

/** The findings that `work` refuses with. */
export async function refusalOf(work) {
  const result = await valueOrError(work);
  if (result instanceof GavelError) return result.findings;
  throw new Error("it was not refused");
}
