// The floor for the local judge: a thread a core encodes the given lines, one a call, and keeps nothing.
// Arguments: the runtime's entry file, the model's folder, a JSON file of lines, the number of threads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { isMainThread, Worker, workerData } from "node:worker_threads";

const WINDOW = 126;

async function encodeShare({ runtime, folder, lines, next }) {
  // As the judge sets it, so that the ratio shows the judge's own overhead.
  setFlagsFromString("--wasm-tiering-budget=1000000000");
  const [{ env, InferenceSession, Tensor }, { Tokenizer }] = await Promise.all([
    import(runtime),
    import("@huggingface/tokenizers"),
  ]);
  const readJson = (file) => JSON.parse(readFileSync(join(folder, file), "utf8"));
  const tokenizer = new Tokenizer(readJson("tokenizer.json"), readJson("tokenizer_config.json"));
  env.wasm.numThreads = 1;
  const weights = readFileSync(join(folder, "onnx/model_quantized.onnx"));
  const session = await InferenceSession.create(weights, { intraOpNumThreads: 1 });
  const [first, last] = tokenizer.encode("").ids;
  const tensorOf = (values) => new Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

  for (let index = Atomics.add(next, 0, 1); index < lines.length; index = Atomics.add(next, 0, 1)) {
    const { ids } = tokenizer.encode(lines[index], { add_special_tokens: false });
    for (let at = 0; at < ids.length; at += WINDOW) {
      const marked = [first, ...ids.slice(at, at + WINDOW), last];
      await session.run({
        input_ids: tensorOf(marked),
        attention_mask: tensorOf(marked.map(() => 1)),
        token_type_ids: tensorOf(marked.map(() => 0)),
      });
    }
  }
}

if (isMainThread) {
  const [runtime, folder, file, threads] = process.argv.slice(2);
  const lines = JSON.parse(readFileSync(file, "utf8"));
  const next = new Int32Array(new SharedArrayBuffer(4));
  for (let count = 0; count < Number(threads); count++)
    new Worker(new URL(import.meta.url), { workerData: { runtime, folder, lines, next }, execArgv: [] });
} else await encodeShare(workerData);
