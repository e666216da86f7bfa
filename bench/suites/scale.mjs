import { GAVEL, interleave, peakMemory, printTable, RATIO_COLUMNS, ratioRow, run, verdict } from "../measure.mjs";
import { GATE, gatedProject, workFor } from "../project.mjs";

export default function scale() {
  const base = { files: 5000, checkpoints: 20, changed: 1000, work: workFor(200) };
  const large = gatedProject({ ...base, files: 50_000, changed: 10_000 });
  const gateIn = (root) => () => run([...GAVEL, ...GATE], root);
  const tenfold = {
    "200 checkpoints": gateIn(gatedProject({ ...base, checkpoints: 200 })),
    "50,000 files, 10,000 changed": gateIn(large),
  };
  const times = interleave({ "The base case": gateIn(gatedProject(base)), ...tenfold }, 3);
  printTable(
    RATIO_COLUMNS,
    Object.keys(tenfold).map((name) => ratioRow(times, name, "The base case", 11)),
  );

  const megabytes = peakMemory([...GAVEL, ...GATE], large);
  printTable(
    ["Work", "Gavel's own peak memory", "At most", "Holds"],
    [["50,000 files, 10,000 changed", `${megabytes} MB`, "250 MB", verdict(megabytes <= 250)]],
  );
}
