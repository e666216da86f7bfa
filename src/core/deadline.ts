import vm from "node:vm";
import { once } from "./async.ts";

const SECONDS = 10;

const sharedContext = once(() => vm.createContext());

/** Whether `test` holds; false if it has not answered in ten seconds, as a regular expression may not on the work's output. */
export function testWithTimeout(test: () => boolean): boolean {
  const context = sharedContext();
  context.test = test;
  try {
    return vm.runInContext("test()", context, { timeout: SECONDS * 1000 }) === true;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw thrown;
  }
}
