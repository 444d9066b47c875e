// `gelu` of simd/rows.ts, sixteen values at a time. To give the same floats, it takes the steps and the
// coefficients of simd/curves.ts, which explains them.
#include <immintrin.h>
#include <math.h>

static const float EXP_FOR_ERF[] = {
    1.38319808e-3, 8.37550033e-3, 4.16689515e-2, 1.66664466e-1, 4.99999851e-1, 1, 1};
static const float ERF_NEAR[] = {
    -5.99104969e-4, 4.99339588e-3, -2.67667342e-2, 1.12818025e-1, -3.76124859e-1, 1.28379151e-1};
static const float ERF_FAR[] = {
    1.7294893e-5, -3.8320868e-4, 3.88393435e-3, -2.42545605e-2, 1.06777847e-1, 6.34846687e-1, 1.28717512e-1};

AVX512 static inline __m512 polynomial(__m512 x, const float *coefficients, int degree) {
  __m512 sum = _mm512_set1_ps(coefficients[0]);
  for (int at = 1; at <= degree; at++) sum = sum * x + coefficients[at];
  return sum;
}

AVX512 static inline __m512 exponential(__m512 x) {
  __m512 n = _mm512_roundscale_ps(x * (float)M_LOG2E, _MM_FROUND_TO_NEAREST_INT);
  __m512 rest = x - n * 6.93145752e-1f - n * 1.42860677e-6f;
  return _mm512_scalef_ps(polynomial(rest, EXP_FOR_ERF, 6), n);
}

AVX512 static inline __m512 error_function(__m512 x) {
  __m512 size = _mm512_min_ps(_mm512_abs_ps(x), _mm512_set1_ps(3.925f));
  __m512 near = polynomial(size * size, ERF_NEAR, 5) * size + size;
  __m512 far = 1 - exponential(-(polynomial(size, ERF_FAR, 6) * size + size));
  __m512 value = _mm512_mask_blend_ps(_mm512_cmp_ps_mask(size, _mm512_set1_ps(0.921875f), _CMP_GT_OQ), near, far);
  return (__m512)((__m512i)value | ((__m512i)x ^ (__m512i)_mm512_abs_ps(x)));
}

AVX512 static void gelu(float *start, size_t count) {
  for (float *at = start; at < start + count; at += 16) {
    __m512 x = _mm512_loadu_ps(at);
    _mm512_storeu_ps(at, x * 0.5f * (error_function(x * (float)M_SQRT1_2) + 1));
  }
}
