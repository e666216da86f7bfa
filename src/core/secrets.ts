const SECRET_NAME = /TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIAL|(^|[_-])KEY$/i;

/** Masking a shorter value, such as `true` or `test`, would shred every message and hide nothing. */
const SHORTEST = 6;

/** Values that must not be stored or shown. */
export class Secrets {
  #values: string[] = [];

  /** Starts from the variables whose names say that they are secret. */
  constructor(env: NodeJS.ProcessEnv = {}) {
    for (const [name, value] of Object.entries(env)) if (SECRET_NAME.test(name)) this.add(value);
  }

  add(value: string | undefined): void {
    if (!value || value.length < SHORTEST) return;
    const forms = [
      value,
      JSON.stringify(value).slice(1, -1),
      Buffer.from(value).toString("base64").replace(/=+$/, ""),
      ...value.split(/\r?\n/).map((line) => line.trim()),
    ];
    // Longest first, so that a secret that holds another is masked whole.
    this.#values = [...new Set([...this.#values, ...forms])]
      .filter((form) => form.length >= SHORTEST)
      .sort((a, b) => b.length - a.length);
  }

  mask(text: string): string {
    return this.#values.reduce((masked, value) => masked.replaceAll(value, "***"), text);
  }
}
