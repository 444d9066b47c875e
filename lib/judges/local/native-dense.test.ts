import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadNativeDense } from "./native-dense";

const native = loadNativeDense("dist");
const hasVnni = existsSync("/proc/cpuinfo") && readFileSync("/proc/cpuinfo", "utf8").includes("avx512_vnni");

test.skipIf(!existsSync("dist/dense-linux-x64.node"))(
  "it loads on just the processors that can run it",
  () => {
    expect(native !== undefined).toBe(hasVnni);
  },
);

test("the Action's folder has no addon, and that is no error", () => {
  expect(loadNativeDense("dist/action")).toBeUndefined();
});

test.skipIf(!native)("a matrix that leaves the memory or the kernel's limits is refused", () => {
  const memory = new ArrayBuffer(1 << 20);
  const sound = {
    input: 0,
    step: 1,
    rows: 2,
    weights: 0,
    scales: 0,
    biases: 0,
    inputs: 64,
    outputs: 64,
    to: 0,
  };
  const dense = (change) => () => native.dense(memory, ...Object.values({ ...sound, ...change }));
  expect(dense({})).not.toThrow();
  const end = memory.byteLength - 4;
  const outside = ["input", "weights", "scales", "biases", "to"].map((name) => ({ [name]: end }));
  for (const change of [
    ...outside,
    { to: -4 },
    { rows: 129 },
    { inputs: 1540 },
    { outputs: 65 },
    { rows: NaN },
  ])
    expect(dense(change), JSON.stringify(change)).toThrow(RangeError);
  expect(() => native.packWeights(memory, 0, end, 64, 64)).toThrow(RangeError);
});
