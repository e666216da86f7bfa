#!/usr/bin/env node
import { oldNodeMessage } from "../core/node-version.ts";

// A reader that has seen enough, as `head` does, is no fault.
process.stdout.on("error", (thrown: NodeJS.ErrnoException) => {
  if (thrown.code !== "EPIPE") throw thrown;
});

// All is done and written by then. Left to end by itself, Node would first take its heap apart.
process.on("beforeExit", () => process.exit());

// Whatever goes wrong from here on, the status is not that of a pass or a fail.
process.exitCode = 2;
const tooOld = oldNodeMessage();
if (tooOld) process.stderr.write(`${tooOld}\n`);
else import("./program.ts").then(({ runProgram }) => runProgram(process.argv.slice(2)));
