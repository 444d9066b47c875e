// RUBRIC_BENCH_REPO names a clone to take the specs and diffs from. Without it, the example sets are used.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadLibrary } from "./support/load-library.mjs";
import { COMMAND, inTurns, ratioRow, timeNode } from "./support/measure.mjs";
import { PROJECT, realWorkspace } from "./support/real-workspace.mjs";

const POOL = join(PROJECT, "bench/support/encoder-pool.mjs");
const WEB = import.meta.resolve("onnxruntime-web");

function expectScores({ scored }, expected) {
  if (scored !== expected) throw new Error(`The run gave ${scored} scores, where ${expected} were meant.`);
}

export default async function* () {
  const { scratch, root, variants, about, edit } = await realWorkspace(process.env.RUBRIC_BENCH_REPO);
  const library = await loadLibrary(scratch);
  const { lines, states, folder, threads } = await library.describeRun(root, "real");
  const linesFile = join(scratch, "lines.json");
  writeFileSync(linesFile, JSON.stringify(lines));
  const barePool = (runtime) => timeNode([POOL, runtime, folder, linesFile, threads]);
  async function command(expected) {
    const result = await timeNode([COMMAND, "run", "real", "--json"], root);
    expectScores(JSON.parse(result.stdout), expected);
    return result;
  }

  function firstRun() {
    rmSync(join(root, ".rubric"), { recursive: true, force: true });
    return command(states * variants.length);
  }

  const { web, first } = await inTurns(3, { web: () => barePool(WEB), first: firstRun });
  const work = `Local judge, ${about} (${lines.length} distinct lines) x ${variants.length} variants`;
  yield ratioRow(work, first.seconds, [`a bare \`onnxruntime-web\` pool of ${threads}`, web.seconds], 1.1);

  let edits = 0;
  const newCriterion = () => `It expects heading number ${++edits} to be shown`;
  async function inProcess() {
    edit(newCriterion());
    const started = performance.now();
    expectScores(await library.run(root, "real"), states);
    return { seconds: (performance.now() - started) / 1000 };
  }
  // Leaves this process as a first run leaves the app: the model loaded, the lines in memory.
  await inProcess();
  const { app } = await inTurns(3, { app: inProcess });
  const { fresh } = await inTurns(3, {
    fresh() {
      edit(newCriterion());
      return command(states);
    },
  });
  const baseline = ["the first run", first.seconds];
  yield ratioRow("Rescoring an edited wording in one process, as the app does", app.seconds, baseline, 0.05);
  yield ratioRow("The same with a new `rubric run`", fresh.seconds, baseline, 0.05);
}
