import path from "node:path";
import * as z from "zod/mini";
import {
  anyText,
  customCheck,
  dictionary,
  flag,
  globs,
  issueOf,
  list,
  mapping,
  optional,
  positive,
  required,
  text,
  whole,
  withDefault,
} from "../parse/schema-parts.ts";
import { UnquotedScalar } from "../parse/yaml.ts";
import { ID_PATTERN } from "./paths.ts";

const ID = { pattern: ID_PATTERN, rule: "made of letters, digits, - and _" };
const CHECK_NAME = { pattern: /^\S(.*\S)?$/, rule: "one line of text" };
const VARIABLE = { pattern: /^[A-Za-z_][A-Za-z0-9_]*$/, rule: "a variable's: letters, digits and _" };

const version = whole(1).check(
  customCheck((found: number) =>
    found === 1
      ? undefined
      : { message: `version ${found} is newer than this Gavel reads`, fix: "Upgrade Gavel, or write version: 1." },
  ),
  z.meta({ maximum: 1 }),
);

const authors = list(text()).check(
  customCheck((patterns: string[]) =>
    patterns.every((pattern) => pattern.startsWith("!"))
      ? { message: "the list of authors matches nobody", fix: 'Name a login, or add "*" for the ! items to narrow.' }
      : undefined,
  ),
  z.meta({ minItems: 1 }),
);

const folderInside = (example: string) =>
  text().check(
    customCheck((folder: string) =>
      /^[/~]|[\\:]|(^|\/)\.\.(\/|$)/.test(folder)
        ? { message: `${folder} is not a folder of the workspace`, fix: `Write it from the root, as in ${example}.` }
        : undefined,
    ),
  );

/** `key: command` is short for `key: { run: command }`. */
const command = <T extends z.ZodMiniType>(schema: T) =>
  z
    .pipe(
      z.transform((value: unknown): unknown =>
        typeof value === "string" || value instanceof UnquotedScalar ? { run: value } : value,
      ),
      schema,
    )
    .check(z.meta({ shortFor: "run" }));

const checkpoint = mapping({
  deliverable: required(text(), "What the checkpoint delivers, in a line."),
  scope: required(
    globs().check(
      customCheck(({ patterns }) =>
        patterns.length > 0
          ? undefined
          : { message: "the scope is empty", fix: "List the files that the work may touch." },
      ),
      z.meta({ minItems: 1 }),
    ),
    "The files that the work may touch.",
  ),
  needs: withDefault(list(text()), [], "The checkpoints that must be done first."),
  protects: withDefault(globs(), [], "Files outside .loop-cycle that are frozen with this contract."),
  optional_cases: withDefault(
    list(text()),
    [],
    "Names of cases, with * as a wildcard, that may be skipped or absent but never fail.",
  ),
  timeout: withDefault(positive(), 300, "Seconds for one run of a script verifier, and for the build before it."),
  adopted: withDefault(flag(), false, "The work existed before the contract."),
  critical: withDefault(
    flag(),
    false,
    "Data loss or security rides on it: it needs the sandbox unless that is switched off, and no old failure is excused.",
  ),
  irreversible: withDefault(flag(), false, "Implies critical. The agent loop waits for a person before it."),
  model_judged: withDefault(flag(), false, "A panel of models also judges the work, by the contract's rubric."),
});

const folder = () =>
  z.pipe(
    folderInside("packages/web"),
    z.transform((typed: string) => path.posix.join(typed, ".")),
  );

const setup = command(
  mapping({
    run: required(text(), "A shell command. It has the network."),
    dir: optional(folder(), "The folder in which it runs. Default: the root, or for a suite's own set-up its `dir`."),
    inputs: optional(globs(), "The files that it sees. Default: the whole tree."),
    stubs: optional(
      globs(),
      "With `inputs`: further files of which it needs only the names, and which it sees empty. It then sees all links too.",
    ),
    outputs: optional(globs(), "What goes into workspaces. Default: every file that it makes."),
    cache: optional(flag(), "With true, its outputs last between runs. With false, not even compilers' caches do."),
    timeout: withDefault(positive(), 1800, "Seconds."),
  }),
);

const services = dictionary(
  ID,
  command(
    mapping({
      run: required(text(), "A shell command that stays in the foreground."),
      ready: optional(text(), "A shell command that succeeds once the service answers. Default: no wait."),
      timeout: withDefault(positive(), 60, "Seconds in which it must become ready."),
    }),
  ),
);

const env = mapping({
  pass: withDefault(
    list(text().check(z.refine((name) => VARIABLE.pattern.test(name), `is not a name like ${VARIABLE.rule}`))),
    [],
    "Variables handed on from Gavel's own environment.",
  ),
  set: withDefault(dictionary(VARIABLE, anyText()), {}, "Variables with fixed values."),
  path: withDefault(
    list(folderInside(".venv/bin")),
    [],
    "Folders of the workspace that go first on PATH, such as .venv/bin.",
  ),
});

const suite = mapping({
  run: required(text(), "The shell command that runs the tests. Gavel makes a runner that it knows name its cases."),
  dir: withDefault(folder(), ".", "The folder in which it runs. Globs and findings still count from the root."),
  scope: withDefault(globs(), [], "The files that a pull request which claims nothing may touch."),
  tests: optional(globs(), "The tests, with their helpers and data. Default: by the runner's conventions."),
  reports: optional(globs(), "JUnit files that the command leaves. Any that the tree holds are removed first."),
  require: withDefault(
    list(z.enum(["proof"], "must be proof")),
    [],
    "With proof, every change of code needs a test that fails without it.",
  ),
  mutants: withDefault(whole(0), 20, "The most faults that are put into the code to see whether a test notices."),
  timeout: withDefault(positive(), 900, "Seconds for one run, and for the build before it."),
  inputs: optional(
    globs(),
    "All that it depends on, besides its `dir`. A change that touches none of it skips the suite.",
  ),
  setup: optional(setup, "Its own set-up, in place of the top-level one."),
  build: optional(text(), "Its own build, in place of the top-level one. It runs in the suite's `dir`."),
  env: optional(env, "Its own variables and folders, besides the top-level ones."),
  services: optional(services, "Its own services, besides the top-level ones. They run in the suite's `dir`."),
});

/** `suites: { run: make, dir: web }` would be read as two suites, called run and dir. */
const suitesById = z.transform((value: unknown, payload) => {
  const entries: Record<string, unknown> = typeof value === "object" ? { ...value } : {};
  const isList = Array.isArray(value) && value.length > 0;
  const lacksId = typeof entries.run === "string" && Object.keys(entries).length > 1;
  if (typeof value === "string" || isList || lacksId) {
    const message = isList ? "suites is a list, and must be a mapping" : "the suite has no id";
    payload.issues.push(
      issueOf({ message, fix: "Put each suite under an id, as in: suites: { unit: { run: npm test } }" }),
    );
  }
  return value;
});

export const configSchema = mapping({
  version: required(version, "The version of this format: 1."),
  goal: required(text(), "What the whole chain is for."),
  open: withDefault(globs(), [], "Files that any pull request may touch."),
  protects: withDefault(globs(), [], "Other files whose change needs approval, as one to this file does."),
  exempt: withDefault(
    list(
      mapping({
        authors: required(authors, "Logins. * is a wildcard, and !login narrows the list."),
        paths: required(globs(), "The files that they may touch."),
      }),
    ),
    [],
    "Who may change which files freely, and gets only a warning for changed tests.",
  ),
  approval: withDefault(
    mapping({
      label: withDefault(
        text(),
        "gavel:approved",
        "The label that approves a change to the settings, contracts or protected files.",
      ),
      drift_label: withDefault(
        text(),
        "gavel:drift-approved",
        "The label that approves files changed outside the scope.",
      ),
      tests_label: withDefault(text(), "gavel:tests-approved", "The label that approves changed and removed tests."),
      approvers: optional(
        list(text()),
        "The logins whose label counts, besides admins. Default: anyone with write access.",
      ),
      allow_author: withDefault(flag(), false, "The author's own label counts. For a solo maintainer."),
    }),
    {},
    "Who may approve on GitHub. Always read from the protected ref.",
  ),
  setup: optional(setup, "Installs dependencies, once for each distinct content of its inputs."),
  build: optional(text(), "A shell command that runs in every workspace, before the verifier or check."),
  suites: withDefault(
    z.pipe(suitesById, dictionary(ID, command(suite))),
    {},
    "The repository's own tests, by id. They judge every pull request.",
  ),
  checks: withDefault(
    dictionary(
      CHECK_NAME,
      command(
        mapping({ run: required(text(), "A shell command."), timeout: withDefault(positive(), 900, "Seconds.") }),
      ),
    ),
    {},
    "Commands, by name, that must pass on every pull request.",
  ),
  env: withDefault(env, {}, "What runs see besides the allow-list."),
  services: optional(services, "Servers that the tests need, by name. Each run gets fresh ones, after the build."),
  jobs: optional(whole(1), "The most runs at once, for a service that Gavel does not start."),
  network: withDefault(
    flag(),
    false,
    "Verifiers, checks and the build may use the network. Only the sandbox can deny it.",
  ),
  bounds: withDefault(
    mapping({
      iterations: optional(whole(1), "Attempts for each checkpoint."),
      tokens: optional(whole(1), "Tokens for a whole run."),
      minutes: optional(positive(), "Minutes for a whole run."),
    }),
    {},
    "The budget of the agent loop.",
  ),
  judge: optional(
    mapping({
      url: required(text(), "The base address of an OpenAI-compatible API."),
      model: required(text(), "The model's name."),
      maker: optional(text(), "The model that does the work, for a warning if it is the judge too."),
      input_bytes: withDefault(whole(1), 100_000, "The most text that a judge is given. More is refused, never cut."),
      tokens: withDefault(whole(1), 500_000, "The budget of one run of the panel."),
      minutes: withDefault(positive(), 15, "The time for one run of the panel."),
    }),
    "The model that judges model_judged checkpoints.",
  ),
  checkpoints: withDefault(dictionary(ID, checkpoint), {}, "The checkpoints, by id. Required unless there are suites."),
});
