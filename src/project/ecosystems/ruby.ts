import { actionStep, versionFile } from "./steps.ts";
import type { Stack } from "./types.ts";

const SETUP_RUBY = "ruby/setup-ruby@0dafeac902942906541bc140009cdbf32665b601 # v1.315.0";

export const rubyStack: Stack = {
  language: "ruby",
  manifest: /^Gemfile$/,
  async detect(project, runners) {
    const gemfile = await project.text("Gemfile");
    if (!gemfile && !runners.some((name) => /^(rspec|minitest)$/.test(name))) return undefined;
    const file = await versionFile(project, "ruby", ".ruby-version");
    const version = /^ruby\s+["'][~>= ]*(\d+\.\d+)/m.exec(gemfile)?.[1] ?? "3.4";
    const inputs: Record<string, string> = file ? { "working-directory": project.folder } : { "ruby-version": version };
    const sees = /^\s*(gemspec|eval_gemfile)\b|\bpath:/m.test(gemfile)
      ? { needsAll: "the Gemfile loads other files of the project, such as a gemspec" }
      : { inputs: ["Gemfile", "Gemfile.lock", ".ruby-version", ".tool-versions", ".bundle", "vendor/cache"] };
    return {
      name: gemfile ? "bundler" : "ruby",
      setup: gemfile
        ? { run: "bundle install --local || bundle install", ...sees, outputs: ["/.gems", "Gemfile.lock"] }
        : undefined,
      path: gemfile ? ["/.gems/bin"] : undefined,
      manifests: ["Gemfile", "Gemfile.lock", "*.gemspec"],
      steps: [
        actionStep(SETUP_RUBY, inputs),
        ...(gemfile || !runners.includes("rspec") ? [] : ["- run: gem install rspec"]),
      ],
    };
  },
};
