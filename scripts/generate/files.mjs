import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { buildProgram } from "../../src/cli/program.ts";
import { CODES } from "../../src/core/codes.ts";
import { blackBoxSchema } from "../../src/law/black-box.ts";
import { configSchema } from "../../src/law/config-schema.ts";
import { plainSchemaOf, SCHEMAS } from "../../src/setup/schemas/json-schemas.ts";
import { reportSchema } from "../../src/setup/schemas/report.ts";
import { commandSections } from "./commands.mjs";
import { keyTables } from "./keys.mjs";
import { code, fillParts, table } from "./markdown.mjs";

/** What each generated file should hold, by its path in the project. */
export function generatedFiles(root) {
  const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
  const parts = partsOf(parse(read("action.yml")));
  const docs = fs.readdirSync(path.join(root, "docs")).filter((file) => file.endsWith(".md"));
  const pages = ["README.md", ...docs.map((file) => `docs/${file}`)].filter((page) =>
    /<!-- \/?generated/.test(read(page)),
  );
  return Object.fromEntries([
    ...Object.entries(SCHEMAS).map(([name, schema]) => [
      `schemas/${name}.schema.json`,
      `${JSON.stringify(schema, null, 2)}\n`,
    ]),
    ...pages.map((page) => [page, fillParts(page, read(page), parts)]),
  ]);
}

/** What a page may ask for, by the name in its marker. */
function partsOf(action) {
  return {
    "loop-keys": keyTables(plainSchemaOf(configSchema)),
    "verify-keys": keyTables(plainSchemaOf(blackBoxSchema)),
    commands: commandSections(buildProgram()),
    codes: table(
      ["Code", "Meaning"],
      Object.entries(CODES).map(([name, meaning]) => [code(name), meaning]),
    ),
    "finding-fields": table(
      ["Field", "Meaning"],
      Object.entries(plainSchemaOf(reportSchema).properties.findings.items.properties).map(([name, field]) => [
        code(name),
        field.description,
      ]),
    ),
    "action-inputs": table(
      ["Input", "Default", "Meaning"],
      Object.entries(action.inputs).map(([name, input]) => [
        code(name),
        code(String(input.default ?? "").replace(/^\$\{\{ (.*) \}\}$/, "$1")),
        input.description,
      ]),
    ),
    "action-outputs": table(
      ["Output", "Value"],
      Object.entries(action.outputs).map(([name, output]) => [code(name), output.description]),
    ),
  };
}
