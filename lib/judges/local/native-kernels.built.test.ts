import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { Kernels } from "./kernels";
import { loadNativeKernels } from "./native-kernels";

const native = loadNativeKernels("dist");
const hasVnni = existsSync("/proc/cpuinfo") && readFileSync("/proc/cpuinfo", "utf8").includes("avx512_vnni");

test.skipIf(!existsSync("dist/kernels-linux-x64.node"))(
  "it loads on just the processors that can run it",
  () => {
    expect(Object.keys(native)).toEqual(hasVnni ? ["packWeights", "dense", "gelu"] : []);
  },
);

test("the Action's folder has no addon, and that is no error", () => {
  expect(loadNativeKernels("dist/action")).toEqual({});
});

test.skipIf(!native.dense)("a matrix that leaves the memory or the kernel's limits is refused", () => {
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
  expect(() => native.gelu(memory, end, 16)).toThrow(RangeError);
});

test.skipIf(!native.dense)("RUBRIC_NATIVE=0 turns it off", () => {
  vi.stubEnv("RUBRIC_NATIVE", "0");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(loadNativeKernels("dist")).toEqual({});
});

test.skipIf(!native.gelu)("gelu gives WebAssembly's floats, for values beyond the model's too", () => {
  const both = [new Kernels("dist"), new Kernels("dist", native)];
  const finite = { noNaN: true, noDefaultInfinity: true };
  fc.assert(
    fc.property(fc.float32Array({ ...finite, minLength: 64, maxLength: 64 }), (values) => {
      const [inWebAssembly, inAddon] = both.map((kernels) => {
        const start = kernels.put(new Uint8Array(values.buffer));
        kernels.run.gelu(start, values.length);
        return [...kernels.floats(start, values.length)];
      });
      expect(inAddon).toEqual(inWebAssembly);
    }),
    { seed: 1 },
  );
});
