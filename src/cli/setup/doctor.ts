import type { Command } from "commander";
import type { Check } from "../../doctor/check.ts";
import type { AskGitHub } from "../../doctor/doctor.ts";
import type { Project } from "../../project/project.ts";
import { type PlainOptions, plainCommand } from "../options.ts";
import { inProject, printPlain } from "./print.ts";

export function addDoctor(program: Command): void {
  plainCommand(
    program,
    "doctor",
    "Check this machine, the settings, the workflows and the branch's rules on GitHub",
  ).action(async (options: PlainOptions) => {
    const { diagnose } = await import("../../doctor/doctor.ts");
    const checks = await inProject((project) => diagnose(project, process.env, () => askGitHub(project)));
    const ok = checks.every(({ status }) => status !== "fail");
    printPlain(options, { ok, checks }, [checks.flatMap(linesOf)], ok ? 0 : 1);
  });
}

async function askGitHub({ store }: Project): ReturnType<AskGitHub> {
  const [{ Client }, { clientOptionsOf, readMergeRules }] = await Promise.all([
    import("../../github/api/client.ts"),
    import("../../github/api/merge-rules.ts"),
  ]);
  const { stdout } = await store.tryGit(["config", "--get", "remote.origin.url"]);
  const options = clientOptionsOf(process.env, stdout.toString().trim());
  return "unasked" in options ? options : readMergeRules(new Client(options));
}

function linesOf({ name, status, message, fix, path }: Check): string[] {
  const head = `${(status === "fail" ? "FAIL" : status).padEnd(6)}${name.padEnd(13)}`;
  return [`${head}${path ? `${path}: ` : ""}${message}`, ...(fix ? [" ".repeat(head.length) + fix] : [])];
}
