import { unescape as percentDecoded } from "node:querystring";

const SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)[_-]?KEY|(^|[_-])KEY$/i;

export const MASK = "***";

/** Masking a shorter value, such as `true` or `test`, would shred every message and hide nothing. */
const SHORTEST = 6;

/** Where Gavel or a test runner has shortened a text, perhaps in the middle of a secret. */
const CUT = /(\n…\n|…|\.\.\.)/;

/** A program that is given such an address may well print the password alone. */
const PASSWORD_IN_URL = /^[a-z][\w+.:-]*:\/\/[^\s:/@]*:([^\s/]+)@/i;

/** Values that must not be stored or shown. */
export class Secrets {
  readonly #added = new Set<string>();
  #values: string[] = [];

  /** Starts from the variables whose names say that they are secret. */
  constructor(env: NodeJS.ProcessEnv = {}) {
    for (const [name, value] of Object.entries(env)) if (SECRET_NAME.test(name)) this.add(value);
  }

  add(value: string | undefined): void {
    if (!value || value.length < SHORTEST) return;
    // Each run of a verifier adds the same again.
    if (this.#added.has(value)) return;
    this.#added.add(value);
    const password = PASSWORD_IN_URL.exec(value)?.[1] ?? "";
    this.add(password);
    this.add(percentDecoded(password));
    const forms = [...escapedForms(value), ...urlForms(value), ...base64Forms(value)];
    // Longest first, so that a secret that holds another is masked whole.
    this.#values = [...new Set([...this.#values, ...forms])]
      .filter((form) => form.length >= SHORTEST)
      .sort((a, b) => b.length - a.length);
  }

  mask(text: string): string {
    const parts = this.#values.reduce((masked, value) => masked.replaceAll(value, MASK), text).split(CUT);
    // The odd parts are the cuts themselves.
    for (let cut = 1; cut < parts.length; cut += 2) {
      parts[cut - 1] = this.#values.reduce(maskStartOfSecret, parts[cut - 1] as string);
      parts[cut + 1] = this.#values.reduce(maskEndOfSecret, parts[cut + 1] as string);
    }
    return parts.join("");
  }
}

/** Whole and by the line, bare and in quotes, and each of these as TAP passes it on. */
function escapedForms(value: string): string[] {
  const plain = [value, ...value.split(/\r?\n/).map((line) => line.trim())];
  const quoted = (text: string) => [
    JSON.stringify(text).slice(1, -1),
    text.replace(/\\/g, "\\$&"),
    text.replace(/[\\']/g, "\\$&"),
  ];
  return [...plain, ...plain.flatMap(quoted)].flatMap((form) => [form, form.replace(/[\\#]/g, "\\$&")]);
}

function urlForms(value: string): string[] {
  // By way of the bytes, since a lone surrogate would throw.
  const text = Buffer.from(value).toString();
  return [encodeURIComponent(text), new URLSearchParams({ "": text }).toString().slice(1)];
}

/** Also inside a longer text, as after `user:` or before the line end of `echo`, and in the lines that `base64` prints. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  // A digit holds six bits, so those at the two ends depend on the neighbours.
  const inner = [0, 1, 2].map((before) =>
    Buffer.concat([Buffer.alloc(before), bytes])
      .toString("base64")
      .slice(Math.ceil((before * 8) / 6), Math.floor(((before + bytes.length) * 8) / 6)),
  );
  return [bytes.toString("base64").replace(/=+$/, ""), ...inner, ...(inner[0]?.match(/.{1,76}/g) ?? [])];
}

/** For a text that breaks off inside the secret. */
function maskStartOfSecret(text: string, secret: string): string {
  const start = secret.slice(0, SHORTEST);
  for (let at = text.indexOf(start, text.length - secret.length); at >= 0; at = text.indexOf(start, at + 1)) {
    if (secret.startsWith(text.slice(at))) return text.slice(0, at) + MASK;
  }
  return text;
}

/** For a text that resumes inside the secret. */
function maskEndOfSecret(text: string, secret: string): string {
  if (text.length < SHORTEST) return text;
  const start = text.slice(0, SHORTEST);
  for (let at = secret.indexOf(start); at >= 0; at = secret.indexOf(start, at + 1)) {
    if (text.startsWith(secret.slice(at))) return MASK + text.slice(secret.length - at);
  }
  return text;
}
