/** Vectors are padded with zeros to a multiple of this many bytes. */
export const STRIDE = 64;

const PAGE_BYTES = 65_536;

// WebAssembly's binary format, as much of it as one function needs. Every number here fits in one byte.
const [I32, V128] = [0x7f, 0x7b];
const get = (local: number) => [0x20, local];
const set = (local: number) => [0x21, local];
const simd = (...code: number[]) => [0xfd, ...code];
const loadEight = (local: number, offset: number) => [...get(local), ...simd(0x01, 0, offset)];
const lane = (local: number, index: number) => [...get(local), ...simd(0x1b, index)];
const MULTIPLY_AND_PAIR = simd(0xba, 0x01);
const ADD_LANES = simd(0xae, 0x01);
const [LOOP, REPEAT_IF, PUSH_STRIDE] = [
  [0x03, 0x40],
  [0x0d, 0],
  [0x41, 0x80 | STRIDE, 0],
];
const [ADD, IS_BELOW, END] = [0x6a, 0x49, 0x0b];
/** A length, in the two-byte form. */
const sized = (bytes: number[]) => [0x80 | (bytes.length & 0x7f), bytes.length >> 7, ...bytes];
const section = (id: number, ...entries: number[][]) => [id, ...sized([entries.length, ...entries.flat()])];
const named = (name: string) => sized([...Buffer.from(name)]);

function assemble(): Uint8Array<ArrayBuffer> {
  const [a, b, endOfA, sums] = [0, 1, 2, 3];
  const addEight = (offset: number) =>
    [loadEight(a, offset), loadEight(b, offset), MULTIPLY_AND_PAIR, ADD_LANES].flat();
  const advance = (local: number) => [get(local), PUSH_STRIDE, ADD, set(local)].flat();
  const body = [
    [1, 1, V128],
    LOOP,
    [get(sums), ...Array.from({ length: STRIDE / 8 }, (_, step) => addEight(step * 8)), set(sums)],
    [advance(a), advance(b)],
    [get(a), get(endOfA), IS_BELOW, REPEAT_IF],
    END,
    [lane(sums, 0), lane(sums, 1), ADD, lane(sums, 2), ADD, lane(sums, 3), ADD],
    END,
  ].flat(2);
  const header = [...Buffer.from("\0asm"), 1, 0, 0, 0];
  const types = section(1, [0x60, 3, I32, I32, I32, 1, I32]);
  const functions = section(3, [0]);
  const memories = section(5, [0, 1]);
  const exported = section(7, [...named("dot"), 0, 0], [...named("memory"), 2, 0]);
  return Uint8Array.from([header, types, functions, memories, exported, section(10, sized(body))].flat());
}

/** The dot product of the bytes from `a` to `endOfA` with those from `b`. */
export type Dot = (a: number, b: number, endOfA: number) => number;

let kernel: { dot: Dot; memory: WebAssembly.Memory; bytes: Int8Array } | undefined;

/**
 * Lays two runs of vectors end to end for the dot product, until the next call.
 * JavaScript has no SIMD, which makes these sums ten times quicker. They are integers, so they stay exact.
 */
export function dotProductOver(first: Int8Array, second: Int8Array): Dot {
  if (!kernel) {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(assemble()));
    const memory = exports.memory as WebAssembly.Memory;
    kernel = { dot: exports.dot as Dot, memory, bytes: new Int8Array(memory.buffer) };
  }
  const lacking = first.length + second.length - kernel.bytes.length;
  if (lacking > 0) {
    kernel.memory.grow(Math.ceil(lacking / PAGE_BYTES));
    kernel.bytes = new Int8Array(kernel.memory.buffer);
  }
  kernel.bytes.set(first);
  kernel.bytes.set(second, first.length);
  return kernel.dot;
}
