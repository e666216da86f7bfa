import fs from "node:fs";

/** Makes the exit status 2, whatever the verdict, if output is lost or the process crashes. Node's own would be 1. */
export function guardExitStatus(): void {
  let faulty = false;
  for (const stream of [process.stdout, process.stderr]) {
    writeWhole(stream);
    stream.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      // A reader that has seen enough, as `head` does, is no fault. Nor is a terminal that was closed.
      if (code === "EPIPE" || (code === "EIO" && stream.isTTY) || faulty) return;
      faulty = true;
      if (stream === process.stdout)
        process.stderr.write(
          `STOP  environment  cannot write to standard output: ${message}\n      Free some space, or send the output elsewhere, and run again.\n`,
        );
    });
  }
  process.on("uncaughtExceptionMonitor", () => {
    faulty = true;
  });
  process.on("exit", () => {
    if (faulty) process.exitCode = 2;
  });
}

/** When the disk fills in the middle of a write to a file, Node drops the rest and reports nothing. */
function writeWhole(stream: NodeJS.WriteStream & { fd: number }): void {
  if (!fs.fstatSync(stream.fd).isFile()) return;
  stream._write = (chunk: Buffer, _encoding, done) => {
    try {
      fs.writeFileSync(stream.fd, chunk);
    } catch (thrown) {
      return done(thrown as Error);
    }
    done();
  };
}
