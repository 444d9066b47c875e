import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

import type { Network } from "./encoder";

/** Any ONNX text encoder. `runtime` is the folder of the runtime's WebAssembly, where that is not beside its JavaScript. */
export async function onnxNetwork(file: Uint8Array, runtime?: string): Promise<Network> {
  // Left alone, V8 spends some 8 s optimising the runtime's huge set-up functions, and will not exit until
  // it has finished. The kernels that matter pass this higher bar within the first lines.
  setFlagsFromString("--wasm-tiering-budget=1000000000");
  const { env, InferenceSession, Tensor } = await import("onnxruntime-web");
  if (runtime) env.wasm.wasmPaths = `${pathToFileURL(runtime).href}/`;
  env.wasm.numThreads = 1;
  env.logLevel = "error";
  const session = await InferenceSession.create(file);

  return async (ids) => {
    const inputOf = (name: string) =>
      name === "input_ids" ? ids : ids.map(() => Number(name === "attention_mask"));
    const feeds = session.inputNames.map((name) => [
      name,
      new Tensor("int64", BigInt64Array.from(inputOf(name), BigInt), [1, ids.length]),
    ]);
    const [output] = Object.values(await session.run(Object.fromEntries(feeds)));
    if (output?.dims.length !== 3) throw new Error("it gives no vector for each token");
    return output.data as Float32Array;
  };
}
