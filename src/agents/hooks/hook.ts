import type { Readable } from "node:stream";
import { addAbortSignal } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { CommandHost } from "../../command/run-command.ts";
import { explainError } from "../../core/bugs.ts";
import { environmentError } from "../../core/errors.ts";
import { Secrets } from "../../core/secrets.ts";
import { renderFindings } from "../../report/terminal.ts";
import { AGENT_FORMATS } from "../formats.ts";
import { type AgentName, EDIT_SECONDS, type HookEvent, STOP_SECONDS } from "../names.ts";
import { type HookInput, parseHookInput } from "./input.ts";

export interface HookOptions {
  agent: AgentName;
  event: HookEvent;
  base?: string;
  /** The seconds after which the agent stops waiting. */
  timeout?: number;
}

/** One call of a hook. */
export interface HookCall extends CommandHost, HookOptions {
  input: HookInput;
}

export interface HookAnswer {
  json: object;
  /** Why the hook could not rule. Not every agent has a field for that. */
  notice?: string;
}

/** The most time that is kept for starting, cleaning up and answering. */
const RESERVE_SECONDS = 30;

/** Never throws: whatever goes wrong, the agent goes on and the user is told why. */
export async function answerHook(host: CommandHost, options: HookOptions, stdin: Readable): Promise<HookAnswer> {
  const { agent, event, timeout = event === "stop" ? STOP_SECONDS : EDIT_SECONDS } = options;
  const { refuse, allow = {} } = AGENT_FORMATS[agent].hooks[event];
  const clock = new AbortController();
  const late = environmentError(
    `there was no verdict within the hook's ${timeout} s`,
    `Run \`gavel gate\` yourself, or give the hook more time: gavel agent install ${agent} --timeout SECONDS`,
  );
  const timer = setTimeout(() => clock.abort(late), 1000 * Math.max(timeout - RESERVE_SECONDS, (timeout * 2) / 3));
  const signal = AbortSignal.any([host.signal, clock.signal]);
  try {
    const bytes = await buffer(addAbortSignal(signal, stdin));
    // The loop gives its agents their own brief and verdict, in whichever repository they go on to make.
    if (host.env.GAVEL_BRIEF) return { json: allow };
    const call = { ...host, ...options, signal, input: parseHookInput(bytes) };
    const reason =
      event === "stop"
        ? await (await import("./stop.ts")).objectionToStop(call)
        : await (await import("./edit.ts")).objectionToEdit(call);
    return { json: reason === undefined ? allow : refuse(reason) };
  } catch (thrown) {
    const secrets = new Secrets(host.env);
    const findings = explainError(signal.aborted ? signal.reason : thrown, { secrets, onBug: host.onBug });
    const what = event === "stop" ? "the work" : "this edit";
    const notice = secrets.mask(`Gavel could not judge ${what}.\n${renderFindings(findings, { color: false })}`);
    return { json: { ...allow, systemMessage: notice }, notice };
  } finally {
    clearTimeout(timer);
  }
}
