import { type Finding, warningFinding } from "../core/findings.ts";
import { formatList } from "../core/text.ts";
import type { Checkout } from "../git/checkout.ts";
import { git, tryGit } from "../git/command.ts";
import { splitRecords } from "../git/path-bytes.ts";
import type { Store } from "../git/store.ts";
import type { Contract } from "../law/contract.ts";
import type { Law } from "../law/law.ts";
import { idleDemands } from "../law/no-effect.ts";
import { AMENDMENTS_DIR, contractPath, lockPath, statePath } from "../law/paths.ts";

/** Slips that are cheap to mend now, and take an amendment once the lock has landed. */
export async function adviceFor(store: Store, law: Law, contract: Contract): Promise<Finding[]> {
  return [
    ...(await ignoredFiles(store.checkout, contract.id)),
    ...unreachableArtifacts(law, contract),
    ...(await idleDemands(store, law, contract)),
  ];
}

async function ignoredFiles(checkout: Checkout, id: string): Promise<Finding[]> {
  const present = await git(
    ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", contractPath(id, "*")],
    checkout.git,
  );
  const toCome = await tryGit(["check-ignore", "-z", "--stdin"], {
    ...checkout.git,
    input: `${lockPath(id)}\0${statePath(id)}\0${AMENDMENTS_DIR}/${id}.md\0`,
  });
  const paths = [...splitRecords(present), ...splitRecords(toCome.stdout)].filter(
    (path) => !/(^|\/)(__pycache__\/|\.DS_Store$)/.test(path),
  );
  if (paths.length === 0) return [];
  const fix =
    "Add a line such as !.loop-cycle/** to .gitignore. If a file of the contract was left out, delete the new lock and freeze again.";
  return [
    warningFinding("ignored-file", `git ignores ${formatList(paths)}, so the gate will not see it`, {
      fix,
      checkpoint: id,
      path: paths[0],
    }),
  ];
}

function unreachableArtifacts({ tree, config }: Law, { id, checkpoint, artifacts }: Contract): Finding[] {
  const mayBeMade = (path: string) =>
    [checkpoint.scope, config.settings.open].some((globs) => globs.matches(path) || globs.matches(`${path}/*`));
  return artifacts
    .filter(({ pattern, globs }) => !/[*?{]/.test(pattern) && globs.in(tree).length === 0)
    .filter(
      ({ pattern, globs }) =>
        !mayBeMade(pattern.replace(/^\.?\/|\/$/g, "")) &&
        ![...checkpoint.scope.patterns, statePath(id)].some((own) => globs.matches(own)),
    )
    .map(({ pattern, line }) => {
      const fix = "If it is a slip, correct it, delete the new lock and freeze again.";
      return warningFinding("artifact", `${pattern} must exist, but it does not and is outside the scope`, {
        fix,
        checkpoint: id,
        path: contractPath(id, "artifacts.md"),
        line,
      });
    });
}
