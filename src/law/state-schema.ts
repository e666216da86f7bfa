import { Ajv, type ErrorObject, type Options, type Schema } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { cached } from "../core/async.ts";
import { testWithTimeout } from "../core/deadline.ts";
import { invalidError, messageOf } from "../core/errors.ts";
import { parseJson } from "../parse/json.ts";
import type { Source } from "../parse/source.ts";

/** What is wrong with a state file; nothing if it satisfies the schema. */
export type StateCheck = (state: unknown) => string[];

type Draft = new (options: Options) => Ajv;

const DRAFTS: Record<string, Draft> = { "draft/2020-12": Ajv2020, "draft/2019-09": Ajv2019, "draft-07": Ajv };

/** Schemas in the wild escape characters that Unicode mode will not have escaped. */
const lenientRegExp = Object.assign(
  (pattern: string, flags: string) => {
    try {
      return new RegExp(pattern, flags);
    } catch {
      return new RegExp(pattern);
    }
  },
  { code: "lenientRegExp" },
);

const OPTIONS: Options = {
  strict: false,
  logger: false,
  allErrors: true,
  ownProperties: true,
  multipleOfPrecision: 9,
  code: { optimize: false, regExp: lenientRegExp },
};

/** One for each draft, since compiling a meta-schema is slow. */
const schemaCheckers = new Map<Draft, Ajv>();

export function compileStateSchema(source: Source): StateCheck {
  const refuse = (message: string, fix: string, cause?: unknown) =>
    invalidError(message, fix, { path: source.path, cause });
  const json = withoutAjvsOwn(parseJson(source));
  if (typeof json !== "boolean" && (typeof json !== "object" || json === null || Array.isArray(json))) {
    throw refuse("a schema is an object", 'Start from {"type": "object"}.');
  }
  const { $schema: declared, ...keywords } = json as Record<string, unknown>;
  const schema: Schema = typeof json === "boolean" ? json : keywords;

  const drafts = Object.entries(DRAFTS).flatMap(([name, draft]) =>
    declared === undefined || String(declared).includes(`/${name}/`) ? [draft] : [],
  );
  const checkers = (draft: Draft) => cached(schemaCheckers, draft, () => new draft(OPTIONS));
  const draft = drafts.find((candidate) => checkers(candidate).validateSchema(schema));
  if (!draft) {
    if (!drafts[0]) throw refuse(`the draft ${String(declared)} is not supported`, "Use draft-07, 2019-09 or 2020-12.");
    throw refuse(`not a valid JSON Schema: ${checkers(drafts[0]).errors?.map(describe)[0]}`, "Correct that keyword.");
  }

  try {
    // Adding the meta-schemas takes longer than all the rest, and only a schema that refers to one needs them.
    const meta = JSON.stringify(schema).includes("json-schema.org");
    // A validator of its own, so that two contracts may use the same $id.
    const ajv = formats
      .default(new draft({ ...OPTIONS, meta, validateSchema: false }), { keywords: false })
      .removeKeyword("id");
    addInternationalFormats(ajv);
    const validate = ajv.compile(schema);
    return (state) => {
      validate.errors = null;
      try {
        if (testWithTimeout(() => validate(state) === true)) return [];
      } catch (thrown) {
        throw refuse(
          `the schema cannot be applied: ${messageOf(thrown)}`,
          "Look for a $ref that leads back to itself.",
          thrown,
        );
      }
      return (validate.errors as ErrorObject[] | null)?.map(describe) ?? ["a pattern of the schema ran out of time"];
    };
  } catch (thrown) {
    throw refuse(
      `the schema cannot be used: ${messageOf(thrown)}`,
      "Correct it. A $ref must point within the file.",
      thrown,
    );
  }
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const about = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue;
  return `${instancePath || "the top level"} ${message}${about === undefined ? "" : `: ${JSON.stringify(about)}`}`;
}

const MAPS_OF_SCHEMAS =
  /^(properties|patternProperties|\$defs|definitions|dependentSchemas|dependencies|dependentRequired)$/;

/** No draft has these keywords, but Ajv acts on them: `nullable` admits null, and with `$async` every answer is a truthy promise. */
function withoutAjvsOwn(schema: unknown, isMap = false): unknown {
  if (Array.isArray(schema)) return schema.map((item) => withoutAjvsOwn(item));
  if (schema === null || typeof schema !== "object") return schema;
  const kept = Object.entries(schema).filter(([key]) => isMap || !/^(nullable|\$async)$/.test(key));
  const isData = (key: string) => !isMap && /^(const|enum)$/.test(key);
  return Object.fromEntries(
    kept.map(([key, value]) => [key, isData(key) ? value : withoutAjvsOwn(value, !isMap && MAPS_OF_SCHEMAS.test(key))]),
  );
}

/** ajv-formats lacks these. Each is its ASCII sibling, with room for letters of any script. */
function addInternationalFormats(ajv: Ajv): void {
  const siblings = {
    iri: "uri",
    "iri-reference": "uri-reference",
    "idn-email": "email",
    "idn-hostname": "hostname",
  } as const;
  for (const [name, sibling] of Object.entries(siblings)) {
    const ascii = formats.default.get(sibling) as RegExp | ((text: string) => boolean);
    const fits = (text: string) => (ascii instanceof RegExp ? ascii.test(text) : ascii(text));
    ajv.addFormat(name, (text: string) => fits(text.replace(/[^\0-\xa0]/gu, "a")));
  }
}
