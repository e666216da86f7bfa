import { code, table } from "./markdown.mjs";

/** A table for the top level of a file, and one for each mapping below it. */
export function keyTables(schema, path = "") {
  const keys = Object.entries(schema.properties);
  const rows = keys.map(([key, value]) => [
    code(key),
    typeOf(value),
    schema.required?.includes(key) ? "required" : defaultOf(value),
    value.description,
  ]);
  const below = keys.flatMap(([key, value]) => {
    const [mapping, step] = mappingIn(value);
    const name = `${path}${key}${step}`;
    return mapping ? [`### ${code(name)}`, keyTables(mapping, `${name}.`)] : [];
  });
  return [table(["Key", "Type", "Default", "Meaning"], rows), ...below].join("\n\n");
}

function mappingIn(value) {
  if (value.properties) return [value, ""];
  if (value.items?.properties) return [value.items, "[]"];
  return value.additionalProperties?.properties ? [value.additionalProperties, ".<name>"] : [];
}

const TYPES = { string: "text", integer: "whole number", number: "number", boolean: "boolean", object: "mapping" };

function typeOf({ type, items, title, shortFor, additionalProperties }) {
  if (title) return title;
  if (shortFor) return `mapping, or its ${code(shortFor)} alone`;
  if (type === "array") return `list of ${typeOf(items).replace(/^(glob|mapping|value)$/, "$1s")}`;
  if (additionalProperties) return `names, each with ${typeOf(additionalProperties).replace(/^mapping/, "a mapping")}`;
  return TYPES[type] ?? "value";
}

/** An empty list or mapping says no more than an empty cell. */
function defaultOf({ default: value }) {
  return value === undefined || /^(\[\]|\{\})$/.test(JSON.stringify(value)) ? "" : code(String(value));
}
