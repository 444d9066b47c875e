import { STRIDE } from "./dot-product";

/** One vector for each word token of a line: `values` times `scales` has length 1. */
export interface TokenVectors {
  values: Int8Array;
  scales: Float32Array;
}

/** Unit vectors in bytes: a quarter of the memory, and dot products that are exact on every machine. */
export function quantise(vectors: readonly Float32Array[]): TokenVectors {
  const width = Math.ceil((vectors[0]?.length ?? 0) / STRIDE) * STRIDE;
  const values = new Int8Array(vectors.length * width);
  const scales = new Float32Array(vectors.length);
  vectors.forEach((vector, row) => {
    let largest = 0;
    for (let at = 0; at < vector.length; at++) largest = Math.max(largest, Math.abs(vector[at] as number));
    let squares = 0;
    for (let at = 0; at < vector.length; at++) {
      const byte = Math.round(((vector[at] as number) * 127) / (largest || 1));
      values[row * width + at] = byte;
      squares += byte * byte;
    }
    scales[row] = 1 / (Math.sqrt(squares) || 1);
  });
  return { values, scales };
}

/** The number of tokens, their scales, then their values. */
export function packVectors({ values, scales }: TokenVectors): Uint8Array {
  const parts = [Uint32Array.of(scales.length), scales, values];
  return Buffer.concat(parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)));
}

export function unpackVectors(bytes: Uint8Array): TokenVectors {
  // A copy starts on a boundary of four bytes, which a buffer's slice may not.
  const { buffer } = new Uint8Array(bytes);
  const [tokens = 0] = new Uint32Array(buffer, 0, 1);
  return { scales: new Float32Array(buffer, 4, tokens), values: new Int8Array(buffer, 4 + 4 * tokens) };
}
