import type { Event } from "./event.ts";

/** What the runner says of the job. */
export interface Job {
  event: Event;
  repository: string;
  serverUrl: string;
  apiUrl: string;
  runUrl?: string;
  /** The scheduled job, which keeps the history and the tracking issue. */
  recurring: boolean;
  /** The ref that the event was on, if this is a re-run. That ref may have moved on since. */
  rerunOn?: string;
}
