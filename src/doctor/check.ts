/** One thing that `doctor` looked at. `fail` means that the gate does not work or does not bind. */
export interface Check {
  name: string;
  status: "ok" | "warn" | "fail" | "skip";
  message: string;
  fix?: string;
  path?: string;
}

export const ok = (name: string, message: string): Check => ({ name, status: "ok", message });

export function warn(name: string, message: string, fix: string, path?: string): Check {
  return { name, status: "warn", message, fix, path };
}

export function fail(name: string, message: string, fix: string, path?: string): Check {
  return { name, status: "fail", message, fix, path };
}

/** The faults, or the good news if there are none. */
export const orOk = (faults: Check[], name: string, message: string): Check[] =>
  faults.length > 0 ? faults : [ok(name, message)];
