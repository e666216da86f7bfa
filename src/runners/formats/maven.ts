import type { CrashWatch } from "./types.ts";

const START = /--- (maven-)?(surefire|failsafe)(-plugin)?:\S+ .*---$/;
const ENDING = /\bBUILD (SUCCESS|FAILURE)$/;
const LOST_FORK =
  /The forked VM terminated without properly saying goodbye|There was an error in the forked process|There was a timeout (or other error )?in the fork|Error occurred in starting fork/;
const CLASS = /^(?:\[ERROR\] )?([\p{L}\p{N}_$.]+)$/u;

/**
 * Finds in Maven's log that a test JVM ended early. The class that was running leaves no report, and Maven exits with 0
 * if it was told to ignore failures, or if the JVM was its own.
 */
export class MavenCrashWatch implements CrashWatch {
  #isTesting = false;
  #lostFork = false;
  #isListing = false;
  readonly #classes = new Set<string>();

  read(line: string): void {
    if (START.test(line)) this.#isTesting = true;
    else if (ENDING.test(line)) this.#isTesting = false;
    else if (LOST_FORK.test(line)) this.#lostFork = true;
    const crashed = this.#isListing ? CLASS.exec(line)?.[1] : undefined;
    if (crashed && this.#classes.size < 10) this.#classes.add(crashed);
    this.#isListing = crashed !== undefined || line.endsWith("Crashed tests:");
  }

  crash(): string | undefined {
    if (!this.#lostFork && !this.#isTesting) return undefined;
    // With the names, a crash on the protected ref does not excuse one in another class.
    const where = this.#classes.size > 0 ? ` in ${[...this.#classes].sort().join(", ")}` : "";
    return `the test run was cut short${where}: its JVM crashed, ran out of time or called System.exit`;
  }
}
