import path from "node:path";
import type { Toolchains } from "./toolchains.ts";
import type { EnvSettings } from "./types.ts";

/** The folders of one run, as its commands see them. */
export interface Places {
  root: string;
  home: string;
  tmp: string;
}

export interface Host {
  env: NodeJS.ProcessEnv;
  toolchains: Pick<Toolchains, "path" | "variables">;
  platform: NodeJS.Platform;
}

/** Gavel's keys, the Action's inputs, and the runner's tokens and command files. Not even `env.pass` lets them in. */
const NEVER = /^(GAVEL_\w*KEY|INPUT_.*|ACTIONS_.*|GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;

/** Windows programs do not start, or find no compiler, without these. */
const WINDOWS_SYSTEM =
  /^(System(Root|Drive)|windir|ComSpec|PATHEXT|OS|(Common)?Program(Files.*|W6432|Data)|PROCESSOR_\w+|NUMBER_OF_PROCESSORS)$/i;

/** All that a command sees. `extra` is what Gavel adds for set-up and its caches. */
export function coldEnvironment(
  host: Host,
  { root, home, tmp }: Places,
  settings: EnvSettings,
  extra: Record<string, string> = {},
): Record<string, string> {
  const windows = host.platform === "win32";
  const paths = windows ? path.win32 : path.posix;
  const spelled = (name: string) => (windows ? name.toUpperCase() : name);
  const inherited = (wanted: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(host.env).filter(([name]) => wanted(name) && !NEVER.test(name)));
  const passed = new Set(settings.pass.map(spelled));
  const all = {
    TZ: "UTC",
    LANG: host.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    USER: "gavel",
    LOGNAME: "gavel",
    ...(windows && { ...inherited((name) => WINDOWS_SYSTEM.test(name)), PYTHONUTF8: "1" }),
    ...host.toolchains.variables,
    ...extra,
    ...inherited((name) => passed.has(spelled(name))),
    PATH: host.toolchains.path.join(paths.delimiter),
    HOME: home,
    TMPDIR: tmp,
    PWD: root,
    GIT_CEILING_DIRECTORIES: paths.dirname(root),
    ...(windows && { USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, TEMP: tmp, TMP: tmp }),
    ...settings.set,
  };
  const env: Record<string, string> = {};
  for (const [name, value] of Object.entries(all)) if (value !== undefined) env[spelled(name)] = value;
  const first = settings.path.map((folder) => paths.join(root, folder));
  return { ...env, PATH: [...first, env.PATH].filter(Boolean).join(paths.delimiter) };
}

/** The value that the settings give a variable. `own` is Gavel's environment. */
export function variableIn({ set, pass }: EnvSettings, own: NodeJS.ProcessEnv, name: string): string | undefined {
  return set[name] ?? (pass.includes(name) ? own[name] : undefined);
}
