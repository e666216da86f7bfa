import type * as z from "zod/mini";
import { toJSONSchema } from "zod/v4/core";
import { blackBoxSchema } from "../../law/black-box.ts";
import { configSchema } from "../../law/config-schema.ts";
import { BOOLEANS } from "../../parse/schema-parts.ts";
import { reportSchema } from "./report.ts";

type Json = z.core.JSONSchema.JSONSchema;

/** Each key in its one plain form, as the reference lists it. Draft-07 is the one that every editor reads. */
export function plainSchemaOf(schema: z.ZodMiniType): Json {
  return toJSONSchema(schema, {
    target: "draft-07",
    io: "input",
    // Zod would take a key for optional just because its value passes through a transform.
    override({ zodSchema: { _zod }, jsonSchema }) {
      if (_zod.def.type !== "object") return;
      const { shape } = _zod.def;
      const keys = Object.keys(shape).filter((key) => !/^(optional|prefault)$/.test(shape[key]?._zod.def.type ?? ""));
      if (keys.length > 0) jsonSchema.required = keys;
    },
  });
}

export const SCHEMAS: Record<"loop" | "verify" | "report", object> = {
  loop: {
    title: "Gavel's loop.yml",
    ...asPeopleType(plainSchemaOf(configSchema)),
    anyOf: ["checkpoints", "suites"].map((key) => ({ properties: { [key]: true }, required: [key] })),
  },
  verify: { title: "A black-box verifier for Gavel", ...asPeopleType(plainSchemaOf(blackBoxSchema)) },
  report: { title: "Gavel's report.json", ...plainSchemaOf(reportSchema) },
};

/** Admits the other spellings that the building blocks in law/shape.ts take for each type. */
function asPeopleType(schema: Json): Json {
  const { description, default: fallback, ...form } = schema;
  const notes = { ...(description && { description }), ...(fallback !== undefined && { default: fallback }) };
  return { ...notes, ...spellingsOf(form) };
}

function spellingsOf(form: Json): Json {
  switch (form.type) {
    case "string":
      return {
        ...form,
        type: ["string", "number", "boolean", ...(form.pattern ? [] : ["null" as const])],
      };
    case "boolean":
      return { anyOf: [form, { type: "string", pattern: `^(${Object.keys(BOOLEANS).map(anyCase).join("|")})$` }] };
    case "array":
      return listSpellings(form);
    case "object":
      return mappingSpellings(form);
    default:
      return form;
  }
}

function listSpellings(form: Json): Json {
  const item = asPeopleType(form.items as Json);
  // Where an item may be any value, so may a list of one.
  if (Object.keys(item).length === 0) return {};
  return { anyOf: [{ ...form, items: item }, item, ...(form.minItems ? [] : [{ type: "null" as const }])] };
}

function mappingSpellings({ shortFor, ...form }: Json): Json {
  const mapping: Json = { ...form, type: form.required ? "object" : ["object", "null"] };
  const properties = Object.entries(form.properties ?? {}).map(([key, value]) => [key, asPeopleType(value as Json)]);
  if (form.properties) mapping.properties = Object.fromEntries(properties);
  else mapping.additionalProperties = asPeopleType(form.additionalProperties as Json);
  return typeof shortFor === "string" ? { anyOf: [mapping, mapping.properties?.[shortFor] as Json] } : mapping;
}

/** A pattern in a JSON Schema takes no flags. */
function anyCase(word: string): string {
  return word.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}
