// GitHub's own description of its API, cut down to the operations that Gavel uses.
import fs from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv";

const file = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
const description = JSON.parse(fs.readFileSync(file, "utf8"));
const ajv = new Ajv({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });

const resolve = (node) =>
  node.$ref
    ? resolve(
        node.$ref
          .split("/")
          .slice(1)
          .reduce((at, key) => at[key], description),
      )
    : node;
const schemaIn = (holder) => resolve(holder).content["application/json"].schema;

/** One operation, such as `GET /repos/{owner}/{repo}`. Its checks throw. */
export class Operation {
  constructor(route) {
    const [method, template] = route.split(" ");
    this.route = route;
    this.method = method;
    this.pattern = new RegExp(`^${template.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`);
    this.spec = description.paths[template][method.toLowerCase()];
    this.status = Number(Object.keys(this.spec.responses)[0]);
  }

  /** The path's parameters, if the request is for this operation. */
  match(method, pathname) {
    const found = method === this.method && this.pattern.exec(pathname);
    const groups = found && (found.groups ?? {});
    return (
      groups && Object.fromEntries(Object.entries(groups).map(([name, value]) => [name, decodeURIComponent(value)]))
    );
  }

  checkRequest(parameters, body) {
    const declared = (this.spec.parameters ?? []).map(resolve);
    for (const [name, text] of Object.entries(parameters)) {
      const schema = declared.find((parameter) => parameter.name === name)?.schema;
      if (!schema) throw new Error(`${this.route} has no parameter ${name}`);
      check(schema, schema.type === "integer" ? Number(text) : text, `${this.route}: ${name}`);
    }
    if (!this.spec.requestBody) {
      if (body !== undefined) throw new Error(`${this.route} takes no body`);
      return;
    }
    const schema = schemaIn(this.spec.requestBody);
    check(schema, body, `${this.route}: the request`);
    // Only for its refusal of fields that are not described, which the schema itself allows.
    complete(schema, body);
  }

  /** The reply with every required field that `facts` leaves out. */
  reply(facts) {
    const schema = schemaIn(this.spec.responses[this.status]);
    const body = complete(schema, facts);
    check(schema, body, `${this.route}: the reply`);
    return body;
  }
}

function check(schema, value, what) {
  const validate = compiled(schema);
  if (!validate(value)) throw new Error(`${what} breaks the description: ${ajv.errorsText(validate.errors)}`);
}

const validators = new Map();
function compiled(schema) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(asJsonSchema(schema)));
  return validators.get(schema);
}

/** Registers only what `node` refers to. OpenAPI 3.0 says `nullable` where JSON Schema would allow `null`. */
const registered = new Set();
function asJsonSchema(node) {
  if (Array.isArray(node)) return node.map(asJsonSchema);
  if (node === null || typeof node !== "object") return node;
  if (typeof node.$ref === "string") {
    const id = node.$ref.split("/").at(-1);
    if (!registered.has(id)) {
      registered.add(id);
      ajv.addSchema(asJsonSchema(resolve(node)), id);
    }
    return { $ref: id };
  }
  const { nullable, example: _, discriminator: __, ...rest } = node;
  const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, asJsonSchema(value)]));
  return nullable === true ? { anyOf: [{ type: "null" }, schema] } : schema;
}

const BLANKS = { string: "", integer: 0, number: 0, boolean: false };

function complete(node, given) {
  const schema = resolve(node);
  if (given === null || (given === undefined && schema.nullable)) return null;
  const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (choices && !schema.properties) {
    const fits = (choice) => Object.keys(given ?? {}).every((key) => key in (resolve(choice).properties ?? {}));
    return complete(choices.find(fits) ?? choices[0], given);
  }
  if (schema.type === "array") return (given ?? []).map((item) => complete(schema.items, item));
  if (!schema.properties) return given ?? schema.enum?.[0] ?? BLANKS[schema.type] ?? {};
  const keys = new Set([...(schema.required ?? []), ...Object.keys(given ?? {})]);
  return Object.fromEntries(
    [...keys].map((key) => {
      // In places the description requires a field that it does not define.
      if (!schema.properties[key] && given?.[key] === undefined) return [key, null];
      if (!schema.properties[key]) throw new Error(`the description has no field ${key} in ${schema.title ?? "it"}`);
      return [key, complete(schema.properties[key], given?.[key])];
    }),
  );
}
