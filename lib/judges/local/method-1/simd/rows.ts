import { erf } from "./curves";

/** Adds a row of an embedding table, whose bytes stand for (byte - zero) * scale. */
export function addEmbedding(from: usize, zero: i32, scale: f32, to: usize, width: usize): void {
  for (let at: usize = 0; at < width; at++)
    store<f32>(to + at * 4, load<f32>(to + at * 4) + f32(i32(load<u8>(from + at)) - zero) * scale);
}

export function addRows(from: usize, to: usize, count: usize): void {
  for (let at: usize = 0; at < count * 4; at += 16)
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
}

const means = memory.data(16, 16);
const deviations = memory.data(16, 16);

/** Welford's method. Each of its steps waits for the last, so four rows go at once. */
function measureFourRows(start: usize, stride: usize): void {
  let mean = f32x4.splat(0);
  let squares = mean;
  let count = mean;
  for (let at = start; at < start + stride; at += 4) {
    const x = f32x4(
      load<f32>(at),
      load<f32>(at + stride),
      load<f32>(at + 2 * stride),
      load<f32>(at + 3 * stride),
    );
    const step = f32x4.sub(x, mean);
    count = f32x4.add(count, f32x4.splat(1));
    mean = f32x4.add(mean, f32x4.div(step, count));
    squares = f32x4.add(squares, f32x4.mul(step, f32x4.sub(x, mean)));
  }
  v128.store(means, mean);
  v128.store(deviations, f32x4.sqrt(f32x4.add(f32x4.div(squares, count), f32x4.splat(1e-12))));
}

/** Layer normalisation, in place. It reads on to a multiple of four rows. */
export function normaliseRows(start: usize, rows: usize, width: usize, gains: usize, biases: usize): void {
  const stride = width * 4;
  for (let row: usize = 0; row < rows; row++, start += stride) {
    if (row % 4 === 0) measureFourRows(start, stride);
    const mean = v128.load32_splat(means + (row % 4) * 4);
    const deviation = v128.load32_splat(deviations + (row % 4) * 4);
    for (let at: usize = 0; at < stride; at += 16) {
      const standard = f32x4.div(f32x4.sub(v128.load(start + at), mean), deviation);
      v128.store(start + at, f32x4.add(f32x4.mul(standard, v128.load(gains + at)), v128.load(biases + at)));
    }
  }
}

export function gelu(start: usize, count: usize): void {
  for (let at = start; at < start + count * 4; at += 16) {
    const x = v128.load(at);
    const gate = f32x4.add(erf(f32x4.mul(x, f32x4.splat(Mathf.SQRT1_2))), f32x4.splat(1));
    v128.store(at, f32x4.mul(f32x4.mul(x, f32x4.splat(0.5)), gate));
  }
}
