import { actionStep } from "./steps.ts";
import type { Stack } from "./types.ts";

const SETUP_DOTNET = "actions/setup-dotnet@a98b56852c35b8e3190ac28c8c2271da59106c68 # v6.0.0";
const MANIFESTS = [
  "/**/*.{sln,slnx,csproj,fsproj,props,targets}",
  "/**/{global,packages.lock}.json",
  "/**/{nuget,NuGet}.{c,C}onfig",
];

export const DOTNET_PROJECT = /\.[cf]sproj$/;

export const dotnetStack: Stack = {
  language: "dotnet",
  manifest: /\.(slnx?|[cf]sproj)$/,
  async detect(project, runners) {
    if (!runners.includes("dotnet test")) return undefined;
    const texts = await Promise.all(project.paths(/\.([cf]sproj|props)$/).map((file) => project.text(file)));
    const targets = [...new Set(texts.join().match(/(?<=\bnet)\d+\.\d+/g) ?? ["10.0"])].sort();
    const inputs: Record<string, string> = project.tree.has("global.json")
      ? { "global-json-file": project.fromRoot("global.json") }
      : { "dotnet-version": targets.map((version) => `${version}.x`).join("\n") };
    return {
      name: "dotnet",
      setup: { run: "dotnet restore", inputs: MANIFESTS, outputs: ["/**/obj"] },
      variables: { DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_NOLOGO: "1" },
      manifests: MANIFESTS,
      steps: [actionStep(SETUP_DOTNET, inputs)],
    };
  },
  async relationTo(outer, folder) {
    const solutions = await Promise.all(outer.paths(/^[^/]+\.slnx?$/).map((file) => outer.text(file)));
    return solutions.some((text) => text.replaceAll("\\", "/").includes(`"${folder}/`)) ? "module" : undefined;
  },
};
