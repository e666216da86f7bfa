import { oldNodeMessage } from "../core/node-version.ts";

// Until there is a verdict, an exit for any reason is a failure.
process.exitCode = 1;
const tooOld = oldNodeMessage();
if (tooOld) process.stdout.write(`::error::${tooOld}\n`);
else import("./run.ts").then(({ runAction }) => runAction());
