// AssemblyScript, which the build compiles to kernels.wasm. Every `usize` is an address or a count of bytes.
// Floats are added in the order that ONNX Runtime's WebAssembly adds them, so that the two agree to the bit.
export { attend } from "./attention";
export { dense, packWeights, quantiseRows } from "./dense";
export { dot } from "./dot";
export { addEmbedding, addRows, gelu, normaliseRows } from "./rows";
