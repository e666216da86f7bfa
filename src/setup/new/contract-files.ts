import { contractPath } from "../../law/paths.ts";
import type { NewFile } from "../../project/write-files.ts";
import type { TestCommand } from "../../runners/verifier-command.ts";
import { verifierParts } from "../../runners/verifier-command.ts";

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
    "spec.md": `# ${id}\n\n${deliverable}\n\n<!-- This is all that whoever does the work is told. Add the input, the output and the rules. -->\n`,
    "schema.json": `${JSON.stringify(schema, null, 2)}\n`,
    // A backtick or a line break would end the item.
    "artifacts.md": `# What must exist\n\n${artifacts.map((glob) => `- \`${glob.replace(/[`\r\n]/g, "?")}\`\n`).join("")}`,
    ...(test ? verifierParts(test, (part) => contractPath(id, part)) : { "verify.yml": UNFILLED_VERIFIER }),
  };
  return Object.entries(parts).map(([part, content]) => ({ path: contractPath(id, part), content }));
}
