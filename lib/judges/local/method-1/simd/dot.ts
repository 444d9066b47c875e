function dotOfEight(a: usize, b: usize): v128 {
  return i32x4.dot_i16x8_s(v128.load8x8_s(a), v128.load8x8_s(b));
}

/** The dot product of two runs of bytes, whose length is a multiple of 32. */
export function dot(a: usize, b: usize, length: usize): i32 {
  let sums = i32x4.splat(0);
  for (const end = a + length; a < end; a += 32, b += 32) {
    const first = i32x4.add(dotOfEight(a, b), dotOfEight(a + 8, b + 8));
    const second = i32x4.add(dotOfEight(a + 16, b + 16), dotOfEight(a + 24, b + 24));
    sums = i32x4.add(sums, i32x4.add(first, second));
  }
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}
