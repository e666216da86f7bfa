import fs from "node:fs";
import os from "node:os";
import path from "node:path";

/** What commands need of this machine in order to find its compilers and interpreters under a new HOME. */
export interface Toolchains {
  /** The folders of PATH. */
  path: string[];
  variables: Record<string, string>;
  /** Where toolchains are installed, besides the folders of PATH. */
  roots: string[];
  /** Files that choose a version, by their paths in a home folder. */
  homeFiles: Record<string, string>;
  homes: string[];
}

/** Version managers: the variable that names the installation, and its usual place in a home folder. */
const MANAGERS = {
  RUSTUP_HOME: ".rustup",
  PYENV_ROOT: ".pyenv",
  NVM_DIR: ".nvm",
  NODENV_ROOT: ".nodenv",
  RBENV_ROOT: ".rbenv",
  GOENV_ROOT: ".goenv",
  VOLTA_HOME: ".volta",
  ASDF_DATA_DIR: ".asdf",
  MISE_DATA_DIR: ".local/share/mise",
  SDKMAN_DIR: ".sdkman",
};

const INSTALLATIONS = [
  "GOROOT",
  "JAVA_HOME",
  "DOTNET_ROOT",
  "ASDF_DIR",
  "RUNNER_TOOL_CACHE",
  "DEVELOPER_DIR",
  "SDKROOT",
];

const VERSION_CHOICE = /^(RUSTUP_TOOLCHAIN|GOTOOLCHAIN|(PY|NOD|RB|GO)ENV_VERSION|(ASDF|MISE)_[A-Z]+_VERSION)$/;

export async function findToolchains(env: NodeJS.ProcessEnv, checkouts: string[]): Promise<Toolchains> {
  const usable = (folder: string) =>
    path.isAbsolute(folder) && !checkouts.some((checkout) => isWithin(realPath(folder), checkout));
  const foldersIn = (list = "") => [...new Set(list.split(path.delimiter).filter(usable))];
  const folders = foldersIn(env.PATH ?? env.Path);
  const homes = homesOf(env, folders);
  const firstFolder = (...choices: (string | undefined)[]) =>
    choices.find((choice) => choice && usable(choice) && fs.existsSync(choice));

  const installed = defined([
    // Rust's container images keep the two side by side, outside any home folder.
    ["RUSTUP_HOME", firstFolder(...folders.map((folder) => /^(.*)\/cargo\/bin$/.exec(folder)?.[1]?.concat("/rustup")))],
    ...Object.entries(MANAGERS).map(([name, usual]): Variable => {
      return [name, firstFolder(env[name], ...homes.map((home) => path.join(home, usual)))];
    }),
    ...INSTALLATIONS.map((name): Variable => [name, firstFolder(env[name])]),
  ]);
  const { RUNNER_TOOL_CACHE: toolCache, ...variables } = installed;
  // A Python from the runner's tool cache finds its own library this way.
  const libraries = foldersIn(env.LD_LIBRARY_PATH).filter((folder) => toolCache && isWithin(folder, toolCache));
  const userBase = homes.map((home) => path.join(home, ".local")).find((base) => folders.includes(`${base}/bin`));
  return {
    path: folders,
    variables: {
      ...variables,
      ...defined(Object.entries(env).filter(([name]) => VERSION_CHOICE.test(name))),
      ...defined([
        ["LD_LIBRARY_PATH", libraries.join(path.delimiter)],
        ["PYTHONUSERBASE", userBase],
      ]),
    },
    roots: [...Object.values(installed), ...(userBase ? [path.join(userBase, "lib")] : [])],
    homeFiles: defined([
      [".tool-versions", readFirst(homes, ".tool-versions")],
      [".config/mise/config.toml", await toolsOfMise(readFirst(homes, ".config/mise/config.toml"))],
    ]),
    homes,
  };
}

export function isWithin(file: string, folder: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return path.resolve(file);
  }
}

type Variable = [name: string, value: string | undefined];

/** The rest of that file may set secrets. */
async function toolsOfMise(config: string | undefined): Promise<string | undefined> {
  if (config === undefined) return undefined;
  const { readToml, writeToml } = await import("../parse/toml.ts");
  const { tools } = readToml(config);
  return tools === undefined ? undefined : writeToml({ tools });
}

const defined = (variables: Variable[]) =>
  Object.fromEntries(variables.filter((variable): variable is [string, string] => Boolean(variable[1])));

/** HOME may be an empty folder, as under `sudo` or in a container job, and then PATH tells where the real one is. */
function homesOf(env: NodeJS.ProcessEnv, folders: string[]): string[] {
  const hinted = folders.map(
    (folder) => /^(.+?)[\\/]\.(cargo|local|asdf|volta|nvm|sdkman|(py|nod|rb|go)env)[\\/]/.exec(folder)?.[1],
  );
  const homes = [...hinted, env.HOME, env.USERPROFILE, accountHome()];
  return [...new Set(homes.filter((home): home is string => home !== undefined && path.isAbsolute(home)))];
}

function accountHome(): string | undefined {
  try {
    return os.userInfo().homedir;
  } catch {
    // A container may run as a user that has no account.
    return undefined;
  }
}

function readFirst(homes: string[], file: string): string | undefined {
  for (const home of homes) {
    try {
      return fs.readFileSync(path.join(home, file), "utf8");
    } catch {
      // Try the next.
    }
  }
  return undefined;
}
