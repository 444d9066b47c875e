import { readFileSync } from "node:fs";
import { join } from "node:path";

const PAGE_BYTES = 65_536;

/** A place in the kernels' memory. */
export type Address = number;

/** The functions of `simd/`, which describes each. */
interface Functions {
  dot(a: Address, b: Address, length: number): number;
  packWeights(from: Address, to: Address, inputs: number, outputs: number): void;
  quantiseRows(from: Address, to: Address, rows: number, width: number): number;
  dense(
    input: Address,
    step: number,
    rows: number,
    weights: Address,
    scales: Address,
    biases: Address,
    inputs: number,
    outputs: number,
    to: Address,
  ): void;
  attend(queries: Address, keys: Address, values: Address, tokens: number, width: number, to: Address): void;
  addEmbedding(from: Address, zero: number, scale: number, to: Address, width: number): void;
  addRows(from: Address, to: Address, count: number): void;
  normaliseRows(start: Address, rows: number, width: number, gains: Address, biases: Address): void;
  gelu(start: Address, count: number): void;
}

/** JavaScript has no SIMD, so the matcher's arithmetic is WebAssembly. Each instance has a memory of its own. */
export class Kernels {
  readonly run: Functions;
  readonly #memory: WebAssembly.Memory;
  #bytes: Int8Array;
  /** Below this lies the kernels' own data. */
  readonly start: Address;
  #free: Address;

  /** `folder` holds what the build made. */
  constructor(folder: string) {
    const code = readFileSync(join(folder, "kernels.wasm"));
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
    this.#memory = exports.memory as WebAssembly.Memory;
    this.run = exports as unknown as Functions;
    this.#bytes = new Int8Array(this.#memory.buffer);
    this.start = this.#bytes.length;
    this.#free = this.start;
  }

  /** The memory, grown to reach `end`. Growing empties every earlier view of it. */
  bytesUpTo(end: Address): Int8Array {
    if (end > this.#bytes.length) {
      this.#memory.grow(Math.ceil((end - this.#bytes.length) / PAGE_BYTES));
      this.#bytes = new Int8Array(this.#memory.buffer);
    }
    return this.#bytes;
  }

  reserve(bytes: number): Address {
    const address = this.#free;
    this.#free += Math.ceil(bytes / 64) * 64;
    this.bytesUpTo(this.#free);
    return address;
  }

  put(content: Uint8Array, address = this.reserve(content.length)): Address {
    new Uint8Array(this.#memory.buffer).set(content, address);
    return address;
  }

  floats(address: Address, count: number): Float32Array {
    return new Float32Array(this.#memory.buffer, address, count);
  }
}
