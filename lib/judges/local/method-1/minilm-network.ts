import type { Network } from "./encoder";
import type { Address, Kernels } from "./kernels";
import type { OnnxWeights } from "./onnx-weights";

const LAYERS = 6;
const WIDTH = 384;
const INNER_WIDTH = 1536;
const MOST_TOKENS = 128;

/** Rows that `quantiseRows` has just written. */
interface Quantised {
  step: number;
  rows: number;
}

/**
 * The default model, a BERT encoder, on our own kernels. It gives the very floats that ONNX Runtime's WebAssembly
 * gives. That runtime takes a second to start, holds some 300 MB, and is slower on inputs as short as a line.
 */
export function miniLmNetwork(weights: OnnxWeights, kernels: Kernels): Network {
  const { run } = kernels;
  const put = (name: string) => kernels.put(weights.tensor(name));
  const rowsOf = (width: number) => kernels.reserve(MOST_TOKENS * width * 4);
  const [hidden, queries, keys, values] = [rowsOf(WIDTH), rowsOf(WIDTH), rowsOf(WIDTH), rowsOf(WIDTH)];
  const [change, inner, quantised] = [rowsOf(WIDTH), rowsOf(INNER_WIDTH), rowsOf(INNER_WIDTH / 2)];

  function quantise(from: Address, rows: number, width: number): Quantised {
    return { step: run.quantiseRows(from, quantised, rows, width), rows };
  }

  function embedding(table: string): (row: number, token: number) => void {
    const name = `embeddings.${table}_embeddings.weight`;
    const rows = weights.tensor(`${name}_quantized`).length / WIDTH;
    const start = put(`${name}_quantized`);
    const zero = weights.tensor(`${name}_zero_point`)[0] ?? 0;
    const scale = Buffer.from(weights.tensor(`${name}_scale`)).readFloatLE();
    return (row, token) => {
      if (row >= rows) throw new Error("its tokenizer belongs to another model");
      run.addEmbedding(start + row * WIDTH, zero, scale, hidden + token * WIDTH * 4, WIDTH);
    };
  }

  function normalisation(name: string): (rows: number) => void {
    const [gains, biases] = [put(`${name}.LayerNorm.weight`), put(`${name}.LayerNorm.bias`)];
    return (rows) => run.normaliseRows(hidden, rows, WIDTH, gains, biases);
  }

  function dense(layer: number, name: string, inputs: number, outputs: number) {
    const matrix = weights.matrixOf(`/encoder/layer.${layer}/${name.replaceAll(".", "/")}/MatMul_quant`);
    const packed = kernels.reserve(inputs * outputs);
    run.packWeights(kernels.put(weights.tensor(matrix), inner), packed, inputs, outputs);
    const scales = put(matrix.replace(/quantized$/, "scale"));
    const biases = put(`encoder.layer.${layer}.${name}.bias`);
    return ({ step, rows }: Quantised, to: Address) =>
      run.dense(quantised, step, rows, packed, scales, biases, inputs, outputs, to);
  }

  function attention(layer: number): (rows: number) => void {
    const query = dense(layer, "attention.self.query", WIDTH, WIDTH);
    const key = dense(layer, "attention.self.key", WIDTH, WIDTH);
    const value = dense(layer, "attention.self.value", WIDTH, WIDTH);
    const output = dense(layer, "attention.output.dense", WIDTH, WIDTH);
    const normalise = normalisation(`encoder.layer.${layer}.attention.output`);
    return (rows) => {
      const input = quantise(hidden, rows, WIDTH);
      query(input, queries);
      key(input, keys);
      value(input, values);
      run.attend(queries, keys, values, rows, WIDTH, inner);
      output(quantise(inner, rows, WIDTH), change);
      run.addRows(change, hidden, rows * WIDTH);
      normalise(rows);
    };
  }

  function feedForward(layer: number): (rows: number) => void {
    const widen = dense(layer, "intermediate.dense", WIDTH, INNER_WIDTH);
    const narrow = dense(layer, "output.dense", INNER_WIDTH, WIDTH);
    const normalise = normalisation(`encoder.layer.${layer}.output`);
    return (rows) => {
      widen(quantise(hidden, rows, WIDTH), inner);
      run.gelu(inner, rows * INNER_WIDTH);
      narrow(quantise(inner, rows, INNER_WIDTH), change);
      run.addRows(change, hidden, rows * WIDTH);
      normalise(rows);
    };
  }

  const [addWord, addType, addPosition] = [embedding("word"), embedding("token_type"), embedding("position")];
  const stages = [
    normalisation("embeddings"),
    ...Array.from({ length: LAYERS }, (_, layer) => [attention(layer), feedForward(layer)]).flat(),
  ];

  return async (ids) => {
    const output = kernels.floats(hidden, ids.length * WIDTH).fill(0);
    ids.forEach((id, token) => {
      addWord(id, token);
      addType(0, token);
      addPosition(token, token);
    });
    for (const stage of stages) stage(ids.length);
    return output.slice();
  };
}
