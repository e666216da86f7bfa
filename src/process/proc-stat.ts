import fs from "node:fs";

/** The fields of `/proc/PID/stat` that Gavel uses. */
export interface ProcessStat {
  /** `Z` for a zombie, and `X` for a dead process. */
  state: string;
  parent: number;
  session: number;
  threads: number;
  /** In clock ticks since the machine started. */
  startTime: string;
}

/** Nothing if the process is gone, or the system has no `/proc`. */
export function readProcessStat(pid: number): ProcessStat | undefined {
  let stat: string;
  try {
    stat = fs.readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch {
    return undefined;
  }
  // The fields follow the program's name, which may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [state, parent, , session] = fields;
  if (!state) return undefined;
  return {
    state,
    parent: Number(parent),
    session: Number(session),
    threads: Number(fields[17]),
    startTime: fields[19] ?? "",
  };
}
