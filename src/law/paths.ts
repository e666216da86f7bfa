export const LAW_DIR = ".loop-cycle";
export const CONFIG_PATHS = [`${LAW_DIR}/loop.yml`, `${LAW_DIR}/loop.yaml`] as const;
export const CONTRACTS_DIR = `${LAW_DIR}/contracts`;
export const LOCKS_DIR = `${LAW_DIR}/locks`;
export const AMENDMENTS_DIR = `${LAW_DIR}/amendments`;
export const STATE_DIR = `${LAW_DIR}/state`;

/** A file of `<id>.files/` may end in this, so that the project's own test runner does not take it for a test. */
export const OVERLAY_SUFFIX = ".gavel";

export const ID_PATTERN = /^[A-Za-z0-9_-]+$/;

/** `part` is what follows the id, such as `spec.md`. */
export const contractPath = (id: string, part: string): string => `${CONTRACTS_DIR}/${id}.${part}`;
export const sealedPath = (id: string): string => contractPath(id, "sealed.age");
export const rubricPath = (id: string): string => contractPath(id, "rubric.yml");
export const lockPath = (id: string): string => `${LOCKS_DIR}/${id}.json`;
export const statePath = (id: string): string => `${STATE_DIR}/${id}.json`;

/** The id in `<folder>/<id>.json`. */
export function idOfJsonIn(folder: string, path: string): string | undefined {
  const id = path.startsWith(`${folder}/`) && path.endsWith(".json") ? path.slice(folder.length + 1, -5) : "";
  return ID_PATTERN.test(id) ? id : undefined;
}

/** The id in `contracts/<id>.<part>`. */
export function contractIdOf(path: string): string | undefined {
  return path.startsWith(`${CONTRACTS_DIR}/`) ? path.slice(CONTRACTS_DIR.length + 1).split(/[./]/, 1)[0] : undefined;
}

/** All of `.loop-cycle/` but `state/`. */
export function isInLawDir(path: string): boolean {
  return path === LAW_DIR || (path.startsWith(`${LAW_DIR}/`) && !path.startsWith(`${STATE_DIR}/`));
}

const WITHHELD = /^\.loop-cycle\/contracts\/[^./]+\.(fixtures\/|files\/|verify\.ya?ml$|sealed\.age$)/;

/** Files that never enter a workspace, since they hold the answers or the wrong work. */
export const isWithheld = (path: string): boolean => WITHHELD.test(path);

/** What the law asks of every workspace. */
export const WORKSPACE_RULES = { isWithheld, reservedFolder: LAW_DIR };
