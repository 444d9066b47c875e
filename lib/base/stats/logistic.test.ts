import fc from "fast-check";
import { expect, test } from "vitest";
import { fitLogistic, sigmoid } from "./logistic";

const WIDTH = 6;
const example = fc.record({
  values: fc.array(fc.double({ min: -1, max: 1, noNaN: true }), { minLength: WIDTH, maxLength: WIDTH }),
  isTrue: fc.boolean(),
  cost: fc.double({ min: 0.5, max: 8, noNaN: true }),
});

test("the weights are where the penalised loss is least, so its gradient there is nil", () => {
  fc.assert(
    fc.property(fc.array(example, { minLength: 2, maxLength: 40 }), (drawn) => {
      const examples = drawn.map((each) => ({ ...each, columns: [...each.values.keys()] }));
      const weights = fitLogistic(examples, WIDTH);
      const gradient = [...weights];
      for (const { values, isTrue, cost } of examples) {
        const error =
          sigmoid(values.reduce((sum, value, at) => sum + value * weights[at], 0)) - Number(isTrue);
        for (const [at, value] of values.entries()) gradient[at] += cost * error * value;
      }
      const scale = examples.reduce((sum, { cost }) => sum + cost, 0);
      expect(Math.hypot(...gradient) / scale).toBeLessThan(0.005);
    }),
    { seed: 1, numRuns: 200 },
  );
});
