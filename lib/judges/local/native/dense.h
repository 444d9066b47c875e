// `packWeights` and `dense` of simd/dense.ts. One VNNI instruction multiplies 64 pairs of bytes, where
// WebAssembly's best multiplies 8. The sums are integers, so both give the same floats.
#include <immintrin.h>
#include <stdint.h>
#include <string.h>

#define UNROLLED _Pragma("GCC unroll 6")

enum {
  MOST_ROWS = 128,
  /** Also the count of two-byte values from one quantised row to the next. */
  MOST_INPUTS = 1536,
  /** A tile of sums fills 24 of the 32 registers: six rows by four vectors of 16 columns. */
  TILE_ROWS = 6,
  TILE_VECTORS = 4,
  TILE_COLUMNS = TILE_VECTORS * 16,
};

typedef uint8_t Row[MOST_INPUTS];
typedef __m512i Sums[TILE_VECTORS];

/** A tile's columns at a time, with four rows interleaved. */
AVX512 static void pack_weights(const int8_t *restrict from, int8_t *restrict to, size_t inputs, size_t outputs) {
  for (size_t first = 0; first < outputs; first += TILE_COLUMNS)
    for (size_t row = 0; row < inputs; row += 4)
      for (size_t column = first; column < first + TILE_COLUMNS; column++)
        for (size_t next = row; next < row + 4; next++) *to++ = from[next * outputs + column];
}

/** The instruction wants unsigned bytes, so every value is lifted. Row 0 is the lift alone, to be taken off again. */
AVX512 static void lift_rows(const int16_t *from, Row *to, size_t rows, size_t inputs) {
  int16_t least = 0;
  for (size_t row = 0; row < rows; row++)
    for (size_t at = row * MOST_INPUTS; at < row * MOST_INPUTS + inputs; at++)
      least = from[at] < least ? from[at] : least;
  memset(to[0], -least, inputs);
  for (size_t row = 0; row < rows; row++)
    for (size_t at = 0; at < inputs; at++) to[row + 1][at] = from[row * MOST_INPUTS + at] - least;
}

/** Inlined with `rows` a constant, which keeps the tile in registers. */
AVX512 __attribute__((always_inline)) static inline void sum_tile(
    Row *input, int rows, const int8_t *weights, size_t inputs, Sums *to) {
  Sums sums[TILE_ROWS] = {0};
  for (size_t at = 0; at < inputs; at += 4, weights += 4 * TILE_COLUMNS) {
    UNROLLED for (int row = 0; row < rows; row++) {
      __m512i four = _mm512_broadcastd_epi32(_mm_loadu_si32(&input[row][at]));
      UNROLLED for (int vector = 0; vector < TILE_VECTORS; vector++)
        sums[row][vector] = _mm512_dpbusd_epi32(sums[row][vector], four, _mm512_loadu_si512(weights + 64 * vector));
    }
  }
  UNROLLED for (int row = 0; row < rows; row++)
    UNROLLED for (int vector = 0; vector < TILE_VECTORS; vector++) to[row][vector] = sums[row][vector];
}

AVX512 static void dense(const int16_t *input, float step, size_t rows, const int8_t *weights, const float *scales,
                       const float *biases, size_t inputs, size_t outputs, float *to) {
  Row lifted[1 + MOST_ROWS];
  Sums sums[1 + MOST_ROWS];
  lift_rows(input, lifted, rows, inputs);
  for (size_t first = 0; first < outputs; first += TILE_COLUMNS, weights += inputs * TILE_COLUMNS) {
    size_t done = 0;
    for (; done + TILE_ROWS <= 1 + rows; done += TILE_ROWS)
      sum_tile(lifted + done, TILE_ROWS, weights, inputs, sums + done);
    for (; done + 2 <= 1 + rows; done += 2) sum_tile(lifted + done, 2, weights, inputs, sums + done);
    if (done < 1 + rows) sum_tile(lifted + done, 1, weights, inputs, sums + done);

    for (int vector = 0; vector < TILE_VECTORS; vector++) {
      size_t column = first + 16 * vector;
      __m512 scale = _mm512_loadu_ps(scales + column) * step;
      __m512 bias = _mm512_loadu_ps(biases + column);
      for (size_t row = 0; row < rows; row++) {
        __m512 sum = _mm512_cvtepi32_ps(_mm512_sub_epi32(sums[row + 1][vector], sums[0][vector]));
        _mm512_storeu_ps(to + row * outputs + column, sum * scale + bias);
      }
    }
  }
}
