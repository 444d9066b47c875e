/** One labelled point. `columns` and `values` are its entries that are not zero. */
export interface Example {
  columns: readonly number[];
  values: readonly number[];
  isTrue: boolean;
  /** How much its loss counts against the penalty on the weights. */
  cost: number;
}

const MOST_PASSES = 200;
const TOLERANCE = 1e-3;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** The `p` for which p = sigmoid(-(margin + pull * p)). From 0, Newton's method cannot overshoot this curve. */
function settledError(margin: number, pull: number): number {
  let logit = 0;
  for (let step = Infinity; Math.abs(step) > TOLERANCE; logit -= step) {
    const p = sigmoid(logit);
    step = (logit + margin + pull * p) / (1 + pull * p * (1 - p));
  }
  return sigmoid(logit);
}

/**
 * Logistic regression with an L2 penalty, by dual coordinate descent (Yu, Huang and Lin, 2011). At the optimum the
 * weights are the sum of the examples, each times its cost and its error, so each pass settles one error at a time.
 * The same examples in the same order always give the same weights.
 */
export function fitLogistic(examples: readonly Example[], width: number): Float64Array {
  const weights = new Float64Array(width);
  const points = examples.map((example) => ({
    example,
    pull: example.cost * example.values.reduce((sum, value) => sum + value * value, 0),
    error: 0,
    lot: 0,
  }));
  let seed = 1;
  for (let pass = 0, moved = Infinity; pass < MOST_PASSES && moved > TOLERANCE; pass++) {
    // A fixed order takes many more passes.
    for (const point of points) point.lot = seed = (seed * 48_271) % 2_147_483_647;
    moved = 0;
    for (const point of points.sort((a, b) => a.lot - b.lot)) {
      const { columns, values, isTrue, cost } = point.example;
      const sign = isTrue ? 1 : -1;
      let margin = 0;
      for (let at = 0; at < columns.length; at++)
        margin += sign * (weights[columns[at] as number] as number) * (values[at] as number);
      const change = settledError(margin - point.pull * point.error, point.pull) - point.error;
      for (let at = 0; at < columns.length; at++)
        (weights[columns[at] as number] as number) += sign * cost * change * (values[at] as number);
      point.error += change;
      moved = Math.max(moved, Math.abs(change));
    }
  }
  return weights;
}
