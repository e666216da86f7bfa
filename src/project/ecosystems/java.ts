import path from "node:path";
import type { Project } from "../project.ts";
import { actionStep, versionFile } from "./steps.ts";
import type { Ecosystem, Stack } from "./types.ts";

const SETUP_JAVA = "actions/setup-java@b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0";
const GRADLE_FILE = /^(build|settings)\.gradle(\.kts)?$/;
const RELEASE =
  /(?:<(?:maven\.compiler\.(?:release|target)|java\.version|release)>|JavaLanguageVersion\.of\(|jvmToolchain\()\s*(?:1\.)?(\d+)/;

/** Maven fetches what runs a test only when there is one, and set-up sees no source. */
const PLACEHOLDER_TESTS = `for pom in $(find . -name pom.xml); do d=$(dirname "$pom")/src/test/java; mkdir -p "$d"; echo 'class PlaceholderTest {}' > "$d/PlaceholderTest.java"; done`;
/** In an agent's repository it does see them, and there a test that fails or does not compile is the work to be done. */
const ONLY_PLACEHOLDERS =
  "-Dtest=PlaceholderTest -DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false -Dmaven.compiler.failOnError=false";
/** Gradle has no task of its own that only fetches. */
const RESOLVE_ALL =
  'allprojects { p -> p.tasks.register("gavelFetch") { t -> t.inputs.files(p.configurations.findAll { it.canBeResolved }.collect { c -> c.incoming.artifactView { lenient(true); componentFilter { !(it instanceof ProjectComponentIdentifier) } }.files }); t.outputs.file("build/fetched"); t.doLast { t.inputs.files.files } } }';
const ALL_BUT_SOURCES = ["**", "!**/src/{main,test}", "!**/*.md"];

export const javaStack: Stack = {
  language: "java",
  manifest: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
  detect: (project) => (project.tree.has("pom.xml") ? maven(project) : gradle(project)),
  async relationTo(outer, folder) {
    const poms = outer.paths(/(^|\/)pom\.xml$/).filter((pom) => folder.startsWith(pom.replace(/pom\.xml$/, "")));
    for (const pom of poms) {
      const modules = (await outer.text(pom)).match(/(?<=<module>)[^<]+/g) ?? [];
      if (modules.some((name) => path.posix.join(pom, "..", name.trim(), ".") === folder)) return "module";
    }
    // Gradle's settings are a program, which may work out its projects.
    const hasSettings = outer.paths(/^settings\.gradle/).length > 0;
    const isOwnBuild = ["pom.xml", "gradlew"].some((file) => outer.tree.has(`${folder}/${file}`));
    return hasSettings && !isOwnBuild ? "module" : undefined;
  },
};

/** The project's wrapper, which fetches the version that it wants, or else the machine's own program. */
export const mavenProgram = ({ tree }: Project): string => (tree.has("mvnw") ? "./mvnw" : "mvn");
export const gradleProgram = ({ tree }: Project): string => (tree.has("gradlew") ? "./gradlew" : "gradle");
export const usesGradle = (project: Project): boolean => project.paths(GRADLE_FILE).length > 0;

async function maven(project: Project): Promise<Ecosystem> {
  const program = mavenProgram(project);
  return {
    name: "maven",
    setup: {
      run: `${PLACEHOLDER_TESTS} && ${program} -B -q test ${ONLY_PLACEHOLDERS}`,
      inputs: ALL_BUT_SOURCES,
      outputs: [],
    },
    manifests: ["**/pom.xml", ".mvn"],
    steps: [await setupJava(project, ["pom.xml"])],
  };
}

async function gradle(project: Project): Promise<Ecosystem | undefined> {
  if (!usesGradle(project)) return undefined;
  const program = gradleProgram(project);
  return {
    name: "gradle",
    setup: {
      run: `echo '${RESOLVE_ALL}' > "$TMPDIR/fetch.gradle" && ${program} --no-daemon -q -I "$TMPDIR/fetch.gradle" gavelFetch`,
      // The build's own plugins are compiled from sources.
      inputs: project.paths(/^(buildSrc|build-logic)\//).length > 0 ? ["**", "!**/src/test"] : ALL_BUT_SOURCES,
      outputs: ["/.gradle-home"],
    },
    manifests: ["**/*.gradle{,.kts}", "gradle"],
    steps: [await setupJava(project, project.paths(GRADLE_FILE))],
  };
}

async function setupJava(project: Project, manifests: string[]): Promise<string> {
  const file = await versionFile(project, "java", ".java-version");
  const release = RELEASE.exec((await Promise.all(manifests.map((name) => project.text(name)))).join("\n"))?.[1];
  const version: Record<string, string> = file ? { "java-version-file": file } : { "java-version": release ?? "21" };
  return actionStep(SETUP_JAVA, { distribution: "temurin", ...version });
}
