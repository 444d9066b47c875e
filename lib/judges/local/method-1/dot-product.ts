import { builtFolder } from "@/lib/base/package-files";
import { Kernels } from "./kernels";

/** Vectors are padded with zeros to a multiple of this many bytes. */
export const STRIDE = 64;

let kernels: Kernels | undefined;

/** The dot product of `length` bytes from an offset in the first run with those from one in the second. */
export type Dot = (inFirst: number, inSecond: number, length: number) => number;

/** Holds two runs of vectors until the next call. The sums are integers, so they are exact on every machine. */
export function dotProductOver(first: Int8Array, second: Int8Array): Dot {
  kernels ??= new Kernels(builtFolder());
  const { start, run } = kernels;
  const middle = start + first.length;
  const bytes = kernels.bytesUpTo(middle + second.length);
  bytes.set(first, start);
  bytes.set(second, middle);
  return (inFirst, inSecond, length) => run.dot(start + inFirst, middle + inSecond, length);
}
