import { fileURLToPath } from "node:url";
import { inTurns, ratioRow, timeNode } from "./support/measure.mjs";
import { VARIANTS, workspace } from "./support/workspace.mjs";

const CASES = 1000;
const LOOP = fileURLToPath(new URL("support/fetch-loop.mjs", import.meta.url));

export default async function* () {
  const { root, judge, rubric, remove } = await workspace(CASES);
  judge.delayMs = 100;
  async function run(expected) {
    const result = await rubric("run", "big", "--json");
    if (JSON.parse(result.stdout).scored !== expected)
      throw new Error(`The run did other work than was meant:\n${result.stdout}`);
    return result;
  }
  const { loop, fresh, cached } = await inTurns(3, {
    loop: () => timeNode([LOOP, judge.url], root),
    fresh() {
      remove(".rubric");
      return run(CASES * VARIANTS);
    },
    cached: () => run(0),
  });
  const floor = ["a bare `fetch` loop", loop.seconds];
  yield ratioRow("1,000 cases x 8 variants, 100 ms judge, 16 at a time", fresh.seconds, floor, 1.1);
  yield {
    work: "Its peak memory",
    measured: `${fresh.megabytes.toFixed(0)} MB`,
    baseline: `${loop.megabytes.toFixed(0)} MB`,
    target: "200 MB",
    met: fresh.megabytes < 200,
  };
  yield ratioRow("The same again, all cached", cached.seconds, floor, 0.1);
}
