import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_ENCODER } from "../defaults";
import { modelSource, obtainModelFiles } from "../model-files";
import { Kernels } from "./kernels";
import { miniLmNetwork } from "./minilm-network";
import { onnxNetwork } from "./onnx-network";
import { readOnnxWeights } from "./onnx-weights";

const VOCABULARY = 30_522;
const { weights } = await obtainModelFiles(modelSource(process.cwd(), DEFAULT_ENCODER.repository), {});
const file = readFileSync(weights);
const reference = await onnxNetwork(file);

test("it gives ONNX Runtime's floats to the bit, whatever it was given before", async () => {
  const network = miniLmNetwork(readOnnxWeights(file), new Kernels("dist"));
  const token = fc.integer({ min: 0, max: VOCABULARY - 1 });
  const longest = Array.from({ length: 126 }, (_, at) => at * 241);
  await fc.assert(
    fc.asyncProperty(fc.array(token, { minLength: 1, maxLength: 50, size: "max" }), async (words) => {
      const ids = [101, ...words, 102];
      const [own, theirs] = [await network(ids), await reference(ids)];
      expect(own.length).toBe(ids.length * 384);
      expect(own.findIndex((value, at) => value !== theirs[at])).toBe(-1);
    }),
    { seed: 1, numRuns: 60, examples: [[longest], [[0]], [[VOCABULARY - 1]]], endOnFailure: true },
  );
});

test("a token that the model lacks, or half of its file, is an error and not a vector", async () => {
  const network = miniLmNetwork(readOnnxWeights(file), new Kernels("dist"));
  await expect(network([101, VOCABULARY, 102])).rejects.toThrow("its tokenizer");
  const half = file.subarray(0, file.length / 2);
  expect(() => miniLmNetwork(readOnnxWeights(half), new Kernels("dist"))).toThrow();
});
