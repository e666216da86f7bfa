import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/core/deadline.ts
import vm from "node:vm";
var SECONDS = 10;
var context;
function holdsInTime(test) {
  context ??= vm.createContext();
  context.test = test;
  try {
    return vm.runInContext("test()", context, { timeout: SECONDS * 1e3 }) === true;
  } catch (thrown) {
    if (thrown.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw thrown;
  }
}

export {
  holdsInTime
};
