import { expect, test } from "vitest";
import { distributionBins } from "./distribution-bins";

test("a few bad cases fill their half of the chart, and a lone case stays on its own side", () => {
  const good = [...new Array(200).fill(1), 0.75];
  const { bins, above, below } = distributionBins({ good, bad: [0.15, 0.15, 0.15, 0.75] }, [0.15]);
  expect({ above, below }).toEqual({ above: 200, below: 4 });
  expect(bins[19].good).toBe(1);
  expect(bins[3]).toMatchObject({ good: 0, bad: -0.75, mutants: -0.25 });
  expect(bins[15].good).toBeGreaterThan(0.05);
  expect(bins[15]).toMatchObject({ bad: -0.25, counts: { good: 1, bad: 1, mutants: 0 } });
});
