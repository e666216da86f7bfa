import { OutputReader } from "../../../src/runners/formats/output.ts";

export const naming = { root: "/tmp/my shop", isFile: (path) => ["README.md", "src/slug.js"].includes(path) };

export function read(stdout, stderr = "", names = naming) {
  const reader = new OutputReader(names);
  reader.write(Buffer.from(stdout), "stdout");
  reader.write(Buffer.from(stderr), "stderr");
  return withFaultsAsText(reader.end());
}

export const withFaultsAsText = (report) => ({ ...report, faults: report.faults.map(({ text }) => text) });

export const listed = (report) => report.cases.map(({ status, name }) => `${status} ${name}`);
