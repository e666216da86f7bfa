import fs from "node:fs";
import path from "node:path";
import { invalidError } from "../../core/errors.ts";
import { saveFile } from "../../core/files.ts";
import { jsonOrNothing } from "../../parse/json.ts";
import { EVENT_SCHEMAS, type EventData, RUN_FORMAT, type RunEvent } from "./events.ts";

const HEARTBEAT_MS = 500;

/** A run's append-only event log, and its clock. Only the owner of the lock may open one. */
export class EventLog {
  readonly events: RunEvent[];
  readonly #folder: string;
  readonly #onEvent?: (event: RunEvent) => void;
  readonly #origin: number;
  readonly #heartbeat: NodeJS.Timeout;
  #seq: number;

  constructor(folder: string, onEvent?: (event: RunEvent) => void) {
    const { events, lines, bytes } = readLog(folder);
    fs.mkdirSync(folder, { recursive: true });
    if (fs.existsSync(logOf(folder))) fs.truncateSync(logOf(folder), bytes);
    this.events = events;
    this.#seq = lines;
    this.#folder = folder;
    this.#onEvent = onEvent;
    this.#origin = performance.now() - timeSpent(folder, events.at(-1));
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
  }

  get elapsedMs(): number {
    return Math.round(performance.now() - this.#origin);
  }

  /** The event is on disk before anything that follows from it is done. */
  record(data: EventData): void {
    const event = { seq: this.#seq + 1, ts: new Date().toISOString(), elapsed_ms: this.elapsedMs, ...data };
    const fd = fs.openSync(logOf(this.#folder), "a");
    try {
      fs.appendFileSync(fd, `${JSON.stringify(event)}\n`);
      fs.fdatasyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
    this.#seq++;
    this.events.push(event);
    this.#onEvent?.(event);
  }

  close(): void {
    clearInterval(this.#heartbeat);
  }

  #beat(): void {
    try {
      saveFile(heartbeatFile(this.#folder), String(this.elapsedMs));
    } catch {
      // The next event fails in the same way, where it can be reported.
    }
  }
}

export const logOf = (folder: string): string => path.join(folder, "events.jsonl");

const heartbeatFile = (folder: string) => path.join(folder, "pulse");

/** The whole lines of a log. A last line with no end was torn by a crash, or is being written. */
export function readLog(folder: string): { events: RunEvent[]; lines: number; bytes: number } {
  const file = logOf(folder);
  const content = fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0);
  const bytes = content.lastIndexOf("\n") + 1;
  const lines = content.toString("utf8", 0, bytes).split("\n").slice(0, -1);
  return {
    events: lines.flatMap((line, index) => parseEvent(line, index + 1, file) ?? []),
    lines: lines.length,
    bytes,
  };
}

/** Nothing for a kind of event that a later release added. */
function parseEvent(text: string, line: number, file: string): RunEvent | undefined {
  const event = jsonOrNothing(text) as RunEvent | null | undefined;
  if (event?.type === "started" && event.format > RUN_FORMAT)
    throw invalidError(`this run has format ${event.format}, which is newer than this Gavel reads`, "Upgrade Gavel.");
  const schema = EVENT_SCHEMAS.find(({ shape }) => shape.type.safeParse(event?.type).success);
  const inPlace = event?.seq === line && (event.type === "started") === (line === 1);
  if (!inPlace || typeof event.elapsed_ms !== "number" || schema?.safeParse(event).success === false)
    throw invalidError("the run's event log is damaged", "Start a new run, from this one's branch.", {
      path: file,
      line,
    });
  return schema && event;
}

/** After a crash it is rounded up to the next heartbeat, so that crashing never wins time. */
function timeSpent(folder: string, last: RunEvent | undefined): number {
  if (!last || last.type === "ended") return last?.elapsed_ms ?? 0;
  const beat = fs.existsSync(heartbeatFile(folder)) ? Number(fs.readFileSync(heartbeatFile(folder), "utf8")) : 0;
  return Math.max(last.elapsed_ms, beat || 0) + HEARTBEAT_MS;
}
