import { CargoReader } from "./cargo.ts";
import { Collector } from "./collector.ts";
import { GoBuilds, GoReader } from "./go.ts";
import { ReportSizeLimit } from "./limits.ts";
import { type LineReader, Lines } from "./lines.ts";
import { TapReader } from "./tap/reader.ts";
import type { CaseNameContext, CaseReport } from "./types.ts";
import { UnittestReader } from "./unittest.ts";

interface Stream {
  lines: Lines;
  tap: TapReader;
  readers: LineReader[];
}

/** Finds the cases in a script's output as it comes: TAP, `unittest -v`, `cargo test` and `go test -v`, in any mix. */
export class OutputReader {
  readonly #report: Collector;
  readonly #budget = new ReportSizeLimit();
  readonly #builds = new GoBuilds();
  readonly #streams: Record<"stdout" | "stderr", Stream>;
  #stopped: { by: unknown } | undefined;

  constructor(naming: CaseNameContext) {
    this.#report = new Collector(naming);
    this.#streams = { stdout: this.#stream(naming), stderr: this.#stream(naming) };
  }

  /** Never throws, since it is called from a stream's events. */
  write(chunk: Buffer, stream: "stdout" | "stderr"): void {
    if (this.#stopped) return;
    try {
      this.#streams[stream].lines.write(chunk);
    } catch (thrown) {
      this.#stopped = { by: thrown };
    }
  }

  /** Call it once. Throws a `GavelError` if the results went past a limit. */
  end(): CaseReport {
    if (this.#stopped) throw this.#stopped.by;
    const streams = Object.values(this.#streams);
    for (const { lines, readers } of streams) {
      lines.end();
      for (const reader of readers) reader.end();
    }
    this.#builds.end(this.#report);
    const amidRunners = this.#report.hasCases;
    for (const { tap } of streams) tap.endUnframed(amidRunners);
    return this.#report.finish();
  }

  #stream(naming: CaseNameContext): Stream {
    const tap = new TapReader(this.#report, this.#budget, naming);
    // TAP comes last, because the others have lines that begin with "ok".
    const readers = [
      new UnittestReader(this.#report, this.#budget),
      new CargoReader(this.#report, this.#budget),
      new GoReader(this.#report, this.#budget, this.#builds),
      tap,
    ];
    const lines = new Lines((line) => tap.readBlock(line) || readers.some((reader) => reader.read(line)));
    return { lines, tap, readers };
  }
}
