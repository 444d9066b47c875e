/** Bytes from one quantised row to the next: room for the widest, of 1,536 two-byte values. */
const ROW: usize = 3072;

/** Reorders a matrix of bytes as `dense` reads it: eight columns at a time, with two rows interleaved. */
export function packWeights(from: usize, to: usize, inputs: usize, outputs: usize): void {
  for (let column: usize = 0; column < outputs; column += 8) {
    for (let row: usize = 0; row < inputs; row += 2, to += 16) {
      const upper = v128.load64_zero(from + row * outputs + column);
      const lower = v128.load64_zero(from + (row + 1) * outputs + column);
      v128.store(to, i8x16.shuffle(upper, lower, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    }
  }
}

/** ONNX's DynamicQuantizeLinear, less its zero point: 256 steps over the range of all the rows. Gives the step. */
export function quantiseRows(from: usize, to: usize, rows: usize, width: usize): f32 {
  let lows = f32x4.splat(0);
  let highs = lows;
  for (let at = from; at < from + rows * width * 4; at += 16) {
    lows = f32x4.pmin(lows, v128.load(at));
    highs = f32x4.pmax(highs, v128.load(at));
  }
  const low = min(
    min(f32x4.extract_lane(lows, 0), f32x4.extract_lane(lows, 1)),
    min(f32x4.extract_lane(lows, 2), f32x4.extract_lane(lows, 3)),
  );
  const high = max(
    max(f32x4.extract_lane(highs, 0), f32x4.extract_lane(highs, 1)),
    max(f32x4.extract_lane(highs, 2), f32x4.extract_lane(highs, 3)),
  );
  const step: f32 = high === low ? 1 : (high - low) / 255;
  const zero = nearest(min<f32>(255, -low / step));

  const steps = f32x4.splat(step);
  const least = f32x4.splat(-zero);
  const most = f32x4.splat(255 - zero);
  for (let row: usize = 0; row < rows; row++) {
    for (let at = to + row * ROW; at < to + row * ROW + width * 2; at += 8, from += 16) {
      const held = f32x4.pmin(most, f32x4.pmax(least, f32x4.div(v128.load(from), steps)));
      const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(held));
      v128.store64_lane(at, i16x8.narrow_i32x4_s(whole, whole), 0);
    }
  }
  return step;
}

function withPair(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

/** Four rows by eight columns, which is as much as stays in the processor's registers. */
function sumFourRows(input: usize, weights: usize, end: usize, to: usize, stride: usize): void {
  let left0 = i32x4.splat(0);
  let left1 = left0;
  let left2 = left0;
  let left3 = left0;
  let right0 = left0;
  let right1 = left0;
  let right2 = left0;
  let right3 = left0;
  do {
    const left = v128.load8x8_s(weights);
    const right = v128.load8x8_s(weights, 8);
    let pair = v128.load32_splat(input);
    left0 = withPair(left0, pair, left);
    right0 = withPair(right0, pair, right);
    pair = v128.load32_splat(input, ROW);
    left1 = withPair(left1, pair, left);
    right1 = withPair(right1, pair, right);
    pair = v128.load32_splat(input, 2 * ROW);
    left2 = withPair(left2, pair, left);
    right2 = withPair(right2, pair, right);
    pair = v128.load32_splat(input, 3 * ROW);
    left3 = withPair(left3, pair, left);
    right3 = withPair(right3, pair, right);
    input += 4;
    weights += 16;
  } while (weights < end);
  storeEight(to, left0, right0);
  storeEight(to + stride, left1, right1);
  storeEight(to + 2 * stride, left2, right2);
  storeEight(to + 3 * stride, left3, right3);
}

function sumOneRow(input: usize, weights: usize, end: usize, to: usize): void {
  let left = i32x4.splat(0);
  let right = left;
  for (; weights < end; input += 4, weights += 16) {
    const pair = v128.load32_splat(input);
    left = withPair(left, pair, v128.load8x8_s(weights));
    right = withPair(right, pair, v128.load8x8_s(weights, 8));
  }
  storeEight(to, left, right);
}

function storeEight(to: usize, left: v128, right: v128): void {
  v128.store(to, left);
  v128.store(to, right, 16);
}

/** Quantised rows times packed weights, summed exactly as integers, then scaled to floats with a bias. */
export function dense(
  input: usize,
  step: f32,
  rows: usize,
  weights: usize,
  scales: usize,
  biases: usize,
  inputs: usize,
  outputs: usize,
  to: usize,
): void {
  const stride = outputs * 4;
  for (let column: usize = 0; column < stride; column += 32, weights += inputs * 8) {
    const end = weights + inputs * 8;
    let row: usize = 0;
    for (; row + 4 <= rows; row += 4)
      sumFourRows(input + row * ROW, weights, end, to + row * stride + column, stride);
    for (; row < rows; row++) sumOneRow(input + row * ROW, weights, end, to + row * stride + column);
  }
  const steps = f32x4.splat(step);
  for (let row: usize = 0; row < rows; row++) {
    for (let column: usize = 0; column < stride; column += 16, to += 16) {
      const scale = f32x4.mul(v128.load(scales + column), steps);
      const scaled = f32x4.mul(f32x4.convert_i32x4_s(v128.load(to)), scale);
      v128.store(to, f32x4.add(scaled, v128.load(biases + column)));
    }
  }
}
