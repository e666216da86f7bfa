#!/usr/bin/env node
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_core_node_version_shared = require("./chunks/core-node-version.shared.js");
var import_runtime_shared = require("./chunks/runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
function guardExitStatus() {
  let faulty = false;
  for (const stream of [process.stdout, process.stderr]) {
    writeWhole(stream);
    stream.on("error", ({ code, message }) => {
      if (code === "EPIPE" || code === "EIO" && stream.isTTY || faulty) return;
      faulty = true;
      if (stream === process.stdout) process.stderr.write(`STOP  environment  cannot write to standard output: ${message}
      Free some space, or send the output elsewhere, and run again.
`);
    });
  }
  process.on("uncaughtExceptionMonitor", () => {
    faulty = true;
  });
  process.on("exit", () => {
    if (faulty) process.exitCode = 2;
  });
}
function writeWhole(stream) {
  if (!import_node_fs.default.fstatSync(stream.fd).isFile()) return;
  stream._write = (chunk, _encoding, done) => {
    try {
      import_node_fs.default.writeFileSync(stream.fd, chunk);
    } catch (thrown) {
      return done(thrown);
    }
    done();
  };
}
guardExitStatus();
process.on("beforeExit", () => process.exit());
process.exitCode = 2;
var tooOld = (0, import_core_node_version_shared.oldNodeMessage)();
if (tooOld) process.stderr.write(`${tooOld}
`);
else Promise.resolve().then(() => __toESM(require("./chunks/cli-program.js"))).then(({ runProgram }) => runProgram(process.argv.slice(2)));
