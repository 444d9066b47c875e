import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { isWord } from "./method";
import { quantise, type TokenVectors } from "./token-vectors";
import type { EncoderFiles } from "./worker-pool";

/** With the two marks that the tokenizer puts round a text, 128. */
const WINDOW = 126;

export type Encode = (line: string) => Promise<TokenVectors>;

export async function loadEncoder({ folder, weights, runtime }: EncoderFiles): Promise<Encode> {
  const readJson = (file: string) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const tokenizer = new Tokenizer(readJson("tokenizer.json"), readJson("tokenizer_config.json"));
  if (runtime) env.wasm.wasmPaths = `${pathToFileURL(runtime).href}/`;
  env.wasm.numThreads = 1;
  env.logLevel = "error";
  const session = await InferenceSession.create(readFileSync(weights));
  const marks: number[] = tokenizer.encode("").ids;

  async function run(ids: number[]): Promise<Float32Array[]> {
    const marked = [...marks.slice(0, 1), ...ids, ...marks.slice(1)];
    const inputOf = (name: string) =>
      name === "input_ids" ? marked : marked.map(() => Number(name === "attention_mask"));
    const feeds = session.inputNames.map((name) => [
      name,
      new Tensor("int64", BigInt64Array.from(inputOf(name), BigInt), [1, marked.length]),
    ]);
    const [output] = Object.values(await session.run(Object.fromEntries(feeds)));
    const width = output?.dims[2];
    if (!output || width === undefined) throw new Error("it gives no vector for each token");
    const first = Math.min(1, marks.length);
    return ids.map((_, at) =>
      (output.data as Float32Array).subarray((first + at) * width, (first + at + 1) * width),
    );
  }

  // One line a call: quantised weights scale by batch, so company would change a line's vectors.
  return async (line) => {
    const { ids, tokens } = tokenizer.encode(line, { add_special_tokens: false });
    const vectors: Float32Array[] = [];
    for (let at = 0; at < ids.length; at += WINDOW) vectors.push(...(await run(ids.slice(at, at + WINDOW))));
    return quantise(vectors.filter((_, at) => isWord(tokens[at] ?? "")));
  };
}
