import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import type { EncoderFiles } from "../methods";
import { Kernels } from "./kernels";
import { isWord } from "./matching";
import { miniLmNetwork } from "./minilm-network";
import { onnxNetwork } from "./onnx-network";
import { readOnnxWeights } from "./onnx-weights";
import { quantise, type TokenVectors } from "./token-vectors";

/** With the two marks that the tokenizer puts round a text, 128. */
const WINDOW = 126;

/** Gives a vector for each token, end to end. */
export type Network = (ids: number[]) => Promise<Float32Array>;

export type Encode = (line: string) => Promise<TokenVectors>;

export async function loadEncoder({ folder, weights, isDefault, runtime }: EncoderFiles): Promise<Encode> {
  const readJson = (file: string) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const tokenizer = new Tokenizer(readJson("tokenizer.json"), readJson("tokenizer_config.json"));
  const network = isDefault
    ? miniLmNetwork(readOnnxWeights(readFileSync(weights)), new Kernels(import.meta.dirname))
    : await onnxNetwork(readFileSync(weights), runtime);
  const marks: number[] = tokenizer.encode("").ids;

  async function run(ids: number[]): Promise<Float32Array[]> {
    const output = await network([...marks.slice(0, 1), ...ids, ...marks.slice(1)]);
    const width = output.length / (ids.length + marks.length);
    const first = Math.min(1, marks.length);
    return ids.map((_, at) => output.subarray((first + at) * width, (first + at + 1) * width));
  }

  // One line a call: quantised weights scale by batch, so company would change a line's vectors.
  return async (line) => {
    const { ids, tokens } = tokenizer.encode(line, { add_special_tokens: false });
    const vectors: Float32Array[] = [];
    for (let at = 0; at < ids.length; at += WINDOW) vectors.push(...(await run(ids.slice(at, at + WINDOW))));
    return quantise(vectors.filter((_, at) => isWord(tokens[at] ?? "")));
  };
}
