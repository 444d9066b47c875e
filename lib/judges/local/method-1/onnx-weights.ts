import { PbfReader } from "pbf";

/** Field numbers, from onnx.proto. */
const MODEL = { graph: 7 };
const GRAPH = { node: 1, initializer: 5 };
const NODE = { input: 1, name: 3 };
const TENSOR = { floats: 4, integers: 5, name: 8, raw: 9 };

export interface OnnxWeights {
  /** A tensor's values, little-endian. */
  tensor(name: string): Uint8Array;
  /** The name of a node's second input, which for a product is its matrix. */
  matrixOf(node: string): string;
}

function readTensor(reader: PbfReader): [name: string, bytes: Uint8Array] {
  let name = "";
  let bytes: Uint8Array = new Uint8Array();
  reader.readMessage((field) => {
    if (field === TENSOR.name) name = reader.readString();
    // Packed floats are laid out as raw ones are.
    else if (field === TENSOR.raw || field === TENSOR.floats) bytes = reader.readBytes();
    else if (field === TENSOR.integers) bytes = Uint8Array.from(reader.readPackedVarint([], true));
  }, null);
  return [name, bytes];
}

function readNode(reader: PbfReader): [name: string, matrix: string | undefined] {
  let name = "";
  const inputs: string[] = [];
  reader.readMessage((field) => {
    if (field === NODE.name) name = reader.readString();
    else if (field === NODE.input) inputs.push(reader.readString());
  }, null);
  return [name, inputs[1]];
}

/** Reads only as much of the format as the default model uses. */
export function readOnnxWeights(file: Uint8Array): OnnxWeights {
  const tensors = new Map<string, Uint8Array>();
  const matrices = new Map<string, string | undefined>();
  const reader = new PbfReader(file);
  function readGraphField(field: number): void {
    if (field === GRAPH.initializer) tensors.set(...readTensor(reader));
    else if (field === GRAPH.node) matrices.set(...readNode(reader));
  }
  reader.readFields((field) => field === MODEL.graph && reader.readMessage(readGraphField, null), null);

  function required<T>(found: T | undefined, name: string): T {
    if (found === undefined) throw new Error(`its weights lack ${name}`);
    return found;
  }
  return {
    tensor: (name) => required(tensors.get(name), name),
    matrixOf: (node) => required(matrices.get(node), node),
  };
}
