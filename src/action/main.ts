import { setFailed } from "@actions/core";
import { findingsFromError } from "../core/errors.ts";
import { Secrets } from "../core/secrets.ts";
import { printable } from "../report/escape.ts";
import { runAction } from "./run.ts";

// Until there is a verdict, an exit for any reason is a failure.
process.exitCode = 1;
const secrets = new Secrets(process.env);
runAction(secrets).then(
  (succeeded) => {
    if (succeeded) process.exitCode = 0;
  },
  (thrown) => {
    for (const { message, fix } of findingsFromError(thrown)) setFailed(printable(secrets.mask(`${message}\n${fix}`)));
  },
);
