import { setTimeout as sleep } from "node:timers/promises";
import { CALIBRATE, timeLoad, withApp } from "./support/browser.mjs";
import { limitRow, median } from "./support/measure.mjs";
import { workspace } from "./support/workspace.mjs";

const STEPS = 60;

async function timeRequest(url, body) {
  const started = performance.now();
  const response = await fetch(url, body && { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  await response.arrayBuffer();
  return (performance.now() - started) / 1000;
}

/** The page's main thread, script to layout, for each step of a drag. */
async function timeDrag(page) {
  const { x, y, width } = await page.getByRole("slider").first().boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.mouse.move(x + width / 2, y + 8);
  await page.mouse.down();
  const before = await busy();
  await page.mouse.move(x + 3 * STEPS, y + 8, { steps: STEPS });
  const seconds = ((await busy()) - before) / STEPS;
  await page.mouse.up();
  return seconds;
}

async function timeLabels(url, pauseMs) {
  const times = [];
  for (let index = 0; index < 21; index++) {
    times.push(await timeRequest(`${url}/api/sets/big/labels`, { case: `c${index}`, label: "pass" }));
    await sleep(pauseMs);
  }
  return times;
}

export default async function* () {
  const { root, judge, rubric } = await workspace(10_000);
  await rubric("run", "big");
  yield* await withApp(root, async ({ page, url }) => {
    const first = await timeLoad(page, ...CALIBRATE);
    const loads = [];
    for (let round = 0; round < 5; round++) loads.push(await timeLoad(page, ...CALIBRATE));
    await page.getByText("Everything is scored.").waitFor();
    const drag = await timeDrag(page);

    // With the Label screen open, which catches up after each label.
    await timeLoad(page, "/sets/big", "[aria-label=Code]");
    const labels = await timeLabels(url, 400);

    await timeLoad(page, ...CALIBRATE);
    judge.delayMs = 100;
    await timeRequest(`${url}/api/rubrics/big/run`, { repeats: 2 });
    await page.getByText(/^[1-9]\d* of \d+ scored/).waitFor();
    const during = await timeLabels(url, 250);
    return [
      limitRow("10,000 cases x 8 variants: Calibrate usable", median(loads), 1.5),
      limitRow("The same, as a new server's first page", first, 1.5),
      limitRow("A frame of dragging the threshold", drag, 0.016),
      limitRow("A label saved", median(labels), 0.05),
      limitRow("A label saved during a run, with Calibrate open", median(during)),
      limitRow("The slowest of those", Math.max(...during)),
    ];
  });
}
