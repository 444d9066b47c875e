// Polynomial fits, four values at a time, with the coefficients that ONNX Runtime uses: highest power first.
// They lie in memory because V8 takes four instructions to make a vector of a literal.
const EXP = memory.data<f32>([
  1.37805939e-3, 8.37312452e-3, 4.16695364e-2, 1.6666472e-1, 4.99999851e-1, 1, 1,
]);
const EXP_FOR_ERF = memory.data<f32>([
  1.38319808e-3, 8.37550033e-3, 4.16689515e-2, 1.66664466e-1, 4.99999851e-1, 1, 1,
]);
const ERF_NEAR = memory.data<f32>([
  -5.99104969e-4, 4.99339588e-3, -2.67667342e-2, 1.12818025e-1, -3.76124859e-1, 1.28379151e-1,
]);
const ERF_FAR = memory.data<f32>([
  1.7294893e-5, -3.8320868e-4, 3.88393435e-3, -2.42545605e-2, 1.06777847e-1, 6.34846687e-1, 1.28717512e-1,
]);
/** Where erf changes from one fit to the other, and where it reaches 1. */
const ERF_BOUNDS = memory.data<f32>([0.921875, 3.925]);
/** In two parts, so that a whole number times the first is exact. */
const LN_2 = memory.data<f32>([6.93145752e-1, 1.42860677e-6]);

function nth(table: usize, index: usize): v128 {
  return v128.load32_splat(table + index * 4);
}

function timesPlus(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

function fifthDegree(x: v128, table: usize): v128 {
  let sum = timesPlus(nth(table, 0), x, nth(table, 1));
  sum = timesPlus(sum, x, nth(table, 2));
  sum = timesPlus(sum, x, nth(table, 3));
  sum = timesPlus(sum, x, nth(table, 4));
  return timesPlus(sum, x, nth(table, 5));
}

function sixthDegree(x: v128, table: usize): v128 {
  return timesPlus(fifthDegree(x, table), x, nth(table, 6));
}

/** e^x = 2^n * e^rest, where the table fits e^rest. For x from -88 to 0. */
function exponential(x: v128, table: usize): v128 {
  const n = f32x4.nearest(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)));
  const rest = f32x4.sub(f32x4.sub(x, f32x4.mul(n, nth(LN_2, 0))), f32x4.mul(n, nth(LN_2, 1)));
  // Added to 2^23, a whole number lands in a float's lowest bits. From there it becomes an exponent.
  const twoToN = i32x4.shl(f32x4.add(n, f32x4.splat(2 ** 23 + 127)), 23);
  return f32x4.mul(sixthDegree(rest, table), twoToN);
}

/** For x of 0 or less. */
export function exp(x: v128): v128 {
  return exponential(f32x4.pmax(x, f32x4.splat(-88.37626)), EXP);
}

export function erf(x: v128): v128 {
  const size = f32x4.pmin(f32x4.abs(x), nth(ERF_BOUNDS, 1));
  const near = timesPlus(fifthDegree(f32x4.mul(size, size), ERF_NEAR), size, size);
  const tail = exponential(f32x4.neg(timesPlus(sixthDegree(size, ERF_FAR), size, size)), EXP_FOR_ERF);
  const value = v128.bitselect(f32x4.sub(f32x4.splat(1), tail), near, f32x4.gt(size, nth(ERF_BOUNDS, 0)));
  // With the sign of x.
  return v128.or(value, v128.xor(x, f32x4.abs(x)));
}
