import { exp } from "./curves";

/** Floats in one head, and the bytes that they take. */
const HEAD_WIDTH: usize = 32;
const HEAD: usize = HEAD_WIDTH * 4;
const MOST_TOKENS: usize = 128;

/** One head's keys with a row for each dimension, and one token's weights. */
const keysAcross = memory.data(i32(HEAD * MOST_TOKENS), 16);
const weights = memory.data(i32(MOST_TOKENS * 4), 16);

/** Sixteen columns of a row times a matrix. */
function sumSixteen(row: usize, length: usize, matrix: usize, stride: usize, scale: f32, to: usize): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = row; at < row + length * 4; at += 4, matrix += stride) {
    const value = v128.load32_splat(at);
    a = f32x4.add(a, f32x4.mul(value, v128.load(matrix)));
    b = f32x4.add(b, f32x4.mul(value, v128.load(matrix, 16)));
    c = f32x4.add(c, f32x4.mul(value, v128.load(matrix, 32)));
    d = f32x4.add(d, f32x4.mul(value, v128.load(matrix, 48)));
  }
  const scales = f32x4.splat(scale);
  v128.store(to, f32x4.mul(a, scales));
  v128.store(to, f32x4.mul(b, scales), 16);
  v128.store(to, f32x4.mul(c, scales), 32);
  v128.store(to, f32x4.mul(d, scales), 48);
}

function softmax(start: usize, count: usize): void {
  const end = start + count * 4;
  let highest = load<f32>(start);
  for (let at = start; at < end; at += 4) highest = max(highest, load<f32>(at));
  for (let at = start; at < end; at += 16)
    v128.store(at, exp(f32x4.sub(v128.load(at), f32x4.splat(highest))));

  let sums = f32x4.splat(0);
  let next = start;
  for (; next + 16 <= end; next += 16) sums = f32x4.add(sums, v128.load(next));
  let sum =
    f32x4.extract_lane(sums, 0) +
    f32x4.extract_lane(sums, 2) +
    (f32x4.extract_lane(sums, 1) + f32x4.extract_lane(sums, 3));
  for (; next < end; next += 4) sum += load<f32>(next);
  for (let at = start; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), f32x4.splat(1 / sum)));
}

/** Self-attention over at most 128 tokens, with heads of 32 floats. */
export function attend(
  queries: usize,
  keys: usize,
  values: usize,
  tokens: usize,
  width: usize,
  to: usize,
): void {
  const stride = width * 4;
  const scale = f32(1) / sqrt(f32(HEAD_WIDTH));
  for (let head: usize = 0; head < stride; head += HEAD) {
    for (let token: usize = 0; token < tokens; token++) {
      for (let at: usize = 0; at < HEAD; at += 4)
        store<f32>(keysAcross + at * MOST_TOKENS + token * 4, load<f32>(keys + token * stride + head + at));
    }
    for (let row = head; row < tokens * stride; row += stride) {
      for (let at: usize = 0; at < tokens * 4; at += 64)
        sumSixteen(queries + row, HEAD_WIDTH, keysAcross + at, MOST_TOKENS * 4, scale, weights + at);
      softmax(weights, tokens);
      for (let at: usize = 0; at < HEAD; at += 64)
        sumSixteen(weights, tokens, values + head + at, stride, 1, to + row + at);
    }
  }
}
