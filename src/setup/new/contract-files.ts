import { contractPath } from "../../law/paths.ts";
import type { NewFile } from "../../project/write-files.ts";
import type { TestCommand } from "../../runners/adapt-command.ts";
import { JEST_REPORTER } from "../../runners/jest-reporter.ts";

export interface ContractOptions {
  id: string;
  deliverable: string;
  artifacts: string[];
  /** Without one the verifier is a form to fill in. */
  test?: TestCommand;
}

const UNFILLED_VERIFIER = `# yaml-language-server: $schema=../schemas/verify.schema.json
#
# Name a command, or a JavaScript or Python function, and list its cases:
#
# run: node src/cli.js
# cases:
#   - { name: greets, args: [Ada], stdout: Hello Ada }
#   - { name: wants a name, exit: 2, stderr: usage }
#
# call: src/greet.py#greet
# cases:
#   - { name: greets, args: [Ada], returns: Hello Ada }
#   - { name: wants a name, args: [""], throws: ValueError }
cases: []
`;

export function contractFilesOf({ id, deliverable, artifacts, test }: ContractOptions): NewFile[] {
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "object",
    required: ["checkpoint"],
    properties: { checkpoint: { const: id } },
  };
  const parts = {
    "spec.md": `# ${id}\n\n${deliverable}\n\n<!-- This is all that the maker is told. Add the input, the output and the rules. -->\n`,
    "schema.json": `${JSON.stringify(schema, null, 2)}\n`,
    // A backtick or a line break would end the item.
    "artifacts.md": `# What must exist\n\n${artifacts.map((glob) => `- \`${glob.replace(/[`\r\n]/g, "?")}\`\n`).join("")}`,
    ...(test ? scriptParts(id, test) : { "verify.yml": UNFILLED_VERIFIER }),
  };
  return Object.entries(parts).map(([part, content]) => ({ path: contractPath(id, part), content }));
}

function scriptParts(id: string, { text, runners }: TestCommand): Record<string, string> {
  const uses = (name: string) => runners.some((runner) => runner.name === name);
  const lines = [
    "#!/bin/sh",
    ...(uses("vitest") ? ["# Without this, Vitest writes a missing snapshot and passes.", "export CI=true"] : []),
    ...(uses("jest") ? [`export JEST_REPORTER="$PWD/${contractPath(id, "reporter.cjs")}"`] : []),
    ...(["vitest", "jest", "mocha"].some(uses) ? ['export PATH="$PWD/node_modules/.bin:$PATH"'] : []),
    text,
  ];
  return { "verify.sh": `${lines.join("\n")}\n`, ...(uses("jest") && { "reporter.cjs": JEST_REPORTER }) };
}
