import { type Manifest, readManifest, readManifests } from "../package-json.ts";
import type { Project } from "../project.ts";
import type { Ecosystem } from "./types.ts";

const LOCKS = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};
type Manager = keyof typeof LOCKS;

const SETTINGS = {
  pnpm: [".npmrc", "pnpm-workspace.yaml", ".pnpmfile.*", "patches"],
  yarn: [".npmrc", ".yarnrc", ".yarnrc.yml", ".yarn", "patches"],
  npm: [".npmrc"],
};
const INSTALL_HOOKS = ["preinstall", "install", "postinstall", "prepare", "prepublish"];

export async function detectNode(project: Project): Promise<Ecosystem | undefined> {
  const { tree } = project;
  if (!tree.has("package.json")) return undefined;
  const root = await readManifest(project, ".");
  const managers = Object.keys(LOCKS) as Manager[];
  const locked = (manager: Manager) => LOCKS[manager].some((file) => tree.has(file));
  const name = managers.find((known) => root.packageManager.startsWith(`${known}@`)) ?? managers.find(locked) ?? "npm";
  const modernYarn = name === "yarn" && (tree.has(".yarnrc.yml") || /^yarn@(?!1\.)/.test(root.packageManager));
  const frozen = name === "npm" ? "npm ci" : `${name} install ${modernYarn ? "--immutable" : "--frozen-lockfile"}`;
  const run = locked(name) ? frozen : `${name} install`;
  const manifests = ["**/package.json", ...LOCKS[name]];
  const outputs = ["**/node_modules", ...(modernYarn ? [".pnp.*", ".yarn", "yarn.lock"] : [])];
  const needsSources = (await readManifests(project)).some(installsFromSources);
  return {
    name,
    setup: needsSources ? { run } : { run, inputs: [...manifests, ...SETTINGS[name]], outputs },
    build: root.scripts.build && `${name} run build`,
    path: ["node_modules/.bin"],
    manifests: name === "pnpm" ? [...manifests, "pnpm-workspace.yaml"] : manifests,
    steps: [setupNode(project), ...(name === "npm" ? [] : ["- run: corepack enable"])],
    test: `${name} test`,
  };
}

function setupNode({ tree }: Project): string {
  const file = [".nvmrc", ".node-version"].find((name) => tree.has(name));
  return `- uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
  with:
    ${file ? `node-version-file: ${file}` : "node-version: 24"}
    package-manager-cache: false`;
}

function installsFromSources({ scripts, dependencies, devDependencies }: Manifest): boolean {
  const versions = Object.values({ ...dependencies, ...devDependencies });
  return INSTALL_HOOKS.some((hook) => scripts[hook]) || versions.some((version) => /^(file:|\.)/.test(version));
}
