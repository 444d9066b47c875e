import { availableParallelism } from "node:os";

export const DEFAULT_ENCODER = {
  repository: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  weights: "onnx/model_quantized.onnx",
  checksums: {
    "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    "tokenizer_config.json": "9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3",
    "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  } as Record<string, string>,
};

/** What drafts are scored with. A published version keeps the method that it was calibrated with. */
export const DEFAULT_METHOD = 1;

/** Each thread holds its own copy of the model, which under ONNX Runtime takes some 300 MB. */
export function encoderThreads(): number {
  return Math.min(4, availableParallelism());
}
