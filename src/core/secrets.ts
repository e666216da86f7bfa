const SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)[_-]?KEY|(^|[_-])KEY$/i;

/** Masking a shorter value, such as `true` or `test`, would shred every message and hide nothing. */
const SHORTEST = 6;

/** Where Gavel or a test runner has shortened a text, perhaps in the middle of a secret. */
const CUT = /(\n…\n|…|\.\.\.)/;

/** A program that is given such an address may well print the password alone. */
const PASSWORD_IN_URL = /^[a-z][\w+.:-]*:\/\/[^\s:/@]*:([^\s/]+)@/i;

/** Values that must not be stored or shown. */
export class Secrets {
  #values: string[] = [];

  /** Starts from the variables whose names say that they are secret. */
  constructor(env: NodeJS.ProcessEnv = {}) {
    for (const [name, value] of Object.entries(env)) if (SECRET_NAME.test(name)) this.add(value);
  }

  add(value: string | undefined): void {
    if (!value || value.length < SHORTEST) return;
    this.add(PASSWORD_IN_URL.exec(value)?.[1]);
    const bytes = Buffer.from(value);
    const forms = [
      value,
      // By way of the bytes, since a lone surrogate would throw.
      encodeURIComponent(bytes.toString()),
      JSON.stringify(value).slice(1, -1),
      bytes.toString("base64").replace(/=+$/, ""),
      ...value.split(/\r?\n/).map((line) => line.trim()),
    ];
    // Longest first, so that a secret that holds another is masked whole.
    this.#values = [...new Set([...this.#values, ...forms])]
      .filter((form) => form.length >= SHORTEST)
      .sort((a, b) => b.length - a.length);
  }

  mask(text: string): string {
    const parts = this.#values.reduce((masked, value) => masked.replaceAll(value, "***"), text).split(CUT);
    // The odd parts are the cuts themselves.
    for (let cut = 1; cut < parts.length; cut += 2) {
      parts[cut - 1] = this.#values.reduce(maskStartOfSecret, parts[cut - 1] as string);
      parts[cut + 1] = this.#values.reduce(maskEndOfSecret, parts[cut + 1] as string);
    }
    return parts.join("");
  }
}

/** For a text that breaks off inside the secret. */
function maskStartOfSecret(text: string, secret: string): string {
  const start = secret.slice(0, SHORTEST);
  for (let at = text.indexOf(start, text.length - secret.length); at >= 0; at = text.indexOf(start, at + 1)) {
    if (secret.startsWith(text.slice(at))) return `${text.slice(0, at)}***`;
  }
  return text;
}

/** For a text that resumes inside the secret. */
function maskEndOfSecret(text: string, secret: string): string {
  if (text.length < SHORTEST) return text;
  const start = text.slice(0, SHORTEST);
  for (let at = secret.indexOf(start); at >= 0; at = secret.indexOf(start, at + 1)) {
    if (text.startsWith(secret.slice(at))) return `***${text.slice(secret.length - at)}`;
  }
  return text;
}
