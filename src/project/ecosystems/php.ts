import { jsonOrNothing } from "../../parse/json.ts";
import { actionStep, versionFile } from "./steps.ts";
import type { Stack } from "./types.ts";

const SETUP_PHP = "shivammathur/setup-php@f3e473d116dcccaddc5834248c87452386958240 # 2.37.2";

export const phpStack: Stack = {
  language: "php",
  manifest: /^composer\.json$/,
  async detect(project, runners) {
    const text = await project.text("composer.json");
    if (!text && !runners.includes("phpunit")) return undefined;
    const { require: needs = {}, config } = Object(jsonOrNothing(text));
    const file = await versionFile(project, "php", ".php-version");
    // The least version that a range names is one that it allows.
    const version = /\d+\.\d+/.exec(String(config?.platform?.php ?? needs?.php))?.[0] ?? "8.4";
    const sees = /"(classmap|(pre|post)-(install-cmd|autoload-dump))"|"type"\s*:\s*"path"/.test(text)
      ? { needsAll: "composer.json has a class map, an install script or a local package" }
      : { inputs: ["composer.json", "composer.lock"] };
    return {
      name: text ? "composer" : "php",
      setup: text
        ? { run: "composer install --no-interaction --no-progress", ...sees, outputs: ["vendor"] }
        : undefined,
      installsOnlyTools: Object.keys(Object(needs)).every((name) => !name.includes("/")),
      path: text ? ["vendor/bin"] : undefined,
      manifests: ["composer.json", "composer.lock"],
      steps: [
        actionStep(SETUP_PHP, {
          ...(file ? { "php-version-file": file } : { "php-version": version }),
          ...(!text && { tools: "phpunit" }),
        }),
      ],
    };
  },
};
