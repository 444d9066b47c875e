import { expect, test } from "vitest";
import { aucInterval } from "./auc-interval";
import { worthFromObserved } from "./rejection-worth";
import { separationOf } from "./separation";
import { suggestThreshold } from "./suggest-threshold";
import { passes } from "./verdict";

const TRIALS = 2000;
/** 5%, and three standard errors of the simulation itself. */
const MOST_FAILURES = 0.05 + 3 * Math.sqrt((0.05 * 0.95) / TRIALS);

/** The Park-Miller generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Whole populations of scores, so that true rates are counted and not estimated. Few `steps` make many ties. */
function populations(steps, passWhen) {
  const shares = Array.from({ length: 1000 }, (_, index) => (index + 0.5) / 1000);
  const scoreOf = (merit) => Math.round((passWhen ? merit : 1 - merit) * steps) / steps;
  return {
    good: shares.map((share) => scoreOf(share ** 0.5)),
    bad: shares.map((share) => scoreOf(1 - share ** 0.5)),
  };
}

const draw = (random, population, count) =>
  Array.from({ length: count }, () => population[Math.floor(random() * population.length)]);

const settings = ["falseRejections", "misses"].flatMap((capped) =>
  [true, false].flatMap((passWhen) =>
    [10, 100_000].flatMap((steps) => [29, 103].map((cases) => ({ capped, passWhen, steps, cases }))),
  ),
);

test.for(settings)(
  "a promised cap on $capped holds 95% of the time: $cases cases, passWhen $passWhen, $steps steps",
  ({ capped, passWhen, steps, cases }) => {
    const random = seeded(20_260_105);
    const all = populations(steps, passWhen);
    const trueRate = (threshold) =>
      capped === "misses"
        ? all.bad.filter((score) => passes(score, { passWhen, threshold })).length / 1000
        : all.good.filter((score) => !passes(score, { passWhen, threshold })).length / 1000;
    let [promises, broken, spent] = [0, 0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      const sample = { good: draw(random, all.good, cases), bad: draw(random, all.bad, cases) };
      const { threshold, promised } = suggestThreshold(sample, passWhen, { [capped]: 0.1 });
      if (!promised) continue;
      const rate = trueRate(threshold);
      promises++;
      spent += rate;
      if (rate > 0.1) broken++;
    }
    expect(broken / TRIALS).toBeLessThan(MOST_FAILURES);
    // Neither by never promising, nor by a threshold so timid that it could not fail.
    expect(promises / TRIALS).toBeGreaterThan(0.9);
    expect(spent / promises).toBeGreaterThan(0.01);
  },
);

test.for([10, 100_000])("the AUC's interval holds the truth 95% of the time, with %i steps", (steps) => {
  const random = seeded(7);
  const all = populations(steps, true);
  const truth = separationOf(all, true).auc;
  let missed = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const { auc } = separationOf({ good: draw(random, all.good, 40), bad: draw(random, all.bad, 15) }, true);
    const [low, high] = aucInterval(auc, 40, 15);
    if (truth < low || truth > high) missed++;
  }
  expect(missed / TRIALS).toBeLessThan(MOST_FAILURES);
  expect(missed).toBeGreaterThan(0);
});

test("the ranges of a rejection's worth hold the truth, and are narrow enough to say something", () => {
  const random = seeded(11);
  const seen = (rate, of) => ({
    count: Array.from({ length: of }, random).filter((lot) => lot < rate).length,
    of,
  });
  // Three in ten are bad; the check catches 90% of them and rejects 5% of the rest.
  const rejected = 0.3 * 0.9 + 0.7 * 0.05;
  const holds = ([low, high], truth) => low <= truth && truth <= high && high - low < 0.6;
  const worths = Array.from({ length: 200 }, () =>
    worthFromObserved({ falseRejections: seen(0.05, 200), misses: seen(0.1, 100) }, seen(rejected, 400)),
  );
  const held = worths.filter(
    (worth) => holds(worth.badRateInterval, 0.3) && holds(worth.precisionInterval, 0.27 / rejected),
  );
  expect(held.length).toBeGreaterThanOrEqual(190);
});
