#!/usr/bin/env node
import { oldNodeMessage } from "../core/node-version.ts";
import { guardExitStatus } from "./exit-status.ts";

guardExitStatus();

// All is done and written by then. Left to end by itself, Node would first take its heap apart.
process.on("beforeExit", () => process.exit());

// Whatever goes wrong from here on, the status is not that of a pass or a fail.
process.exitCode = 2;
const tooOld = oldNodeMessage();
if (tooOld) process.stderr.write(`${tooOld}\n`);
else import("./program.ts").then(({ runProgram }) => runProgram(process.argv.slice(2)));
