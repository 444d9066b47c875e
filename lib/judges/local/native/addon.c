// The slowest of the kernels again, for processors with AVX-512 VNNI: a Node addon that works in the
// WebAssembly's memory, and checks every address against it.
#include <node_api.h>

#define AVX512 __attribute__((target("avx512f,avx512bw,avx512vnni")))
#include "dense.h"
#include "gelu.h"

enum { MOST_NUMBERS = 9 };

/** A call from JavaScript: the memory, then the numbers that the WebAssembly function takes. */
typedef struct {
  char *memory;
  size_t size;
  double numbers[MOST_NUMBERS];
  bool is_sound;
} Call;

static Call read_call(napi_env env, napi_callback_info info, size_t numbers) {
  Call call = {0};
  napi_value values[1 + MOST_NUMBERS];
  size_t count = 1 + numbers;
  call.is_sound = napi_get_cb_info(env, info, &count, values, NULL, NULL) == napi_ok &&
                  napi_get_arraybuffer_info(env, values[0], (void **)&call.memory, &call.size) == napi_ok;
  for (size_t at = 0; call.is_sound && at < numbers; at++)
    call.is_sound = napi_get_value_double(env, values[1 + at], &call.numbers[at]) == napi_ok;
  return call;
}

static size_t count_at(Call *call, int index, size_t most, size_t unit) {
  double count = call->numbers[index];
  call->is_sound &= count >= 0 && count <= most && (size_t)count % unit == 0;
  return call->is_sound ? count : 0;
}

static void *address_at(Call *call, int index, size_t bytes) {
  call->is_sound &= bytes <= call->size;
  return call->memory + count_at(call, index, call->size - bytes, 4);
}

static bool accepts(napi_env env, Call call) {
  if (!call.is_sound) napi_throw_range_error(env, NULL, "a matrix does not fit the kernel or its memory");
  return call.is_sound;
}

static napi_value call_pack_weights(napi_env env, napi_callback_info info) {
  Call call = read_call(env, info, 4);
  size_t inputs = count_at(&call, 2, MOST_INPUTS, 4);
  size_t outputs = count_at(&call, 3, call.size, TILE_COLUMNS);
  int8_t *from = address_at(&call, 0, inputs * outputs);
  int8_t *to = address_at(&call, 1, inputs * outputs);
  if (accepts(env, call)) pack_weights(from, to, inputs, outputs);
  return NULL;
}

static napi_value call_dense(napi_env env, napi_callback_info info) {
  Call call = read_call(env, info, 9);
  size_t rows = count_at(&call, 2, MOST_ROWS, 1);
  size_t inputs = count_at(&call, 6, MOST_INPUTS, 4);
  size_t outputs = count_at(&call, 7, call.size, TILE_COLUMNS);
  int16_t *input = address_at(&call, 0, rows * MOST_INPUTS * sizeof *input);
  int8_t *weights = address_at(&call, 3, inputs * outputs);
  float *scales = address_at(&call, 4, outputs * sizeof *scales);
  float *biases = address_at(&call, 5, outputs * sizeof *biases);
  float *to = address_at(&call, 8, rows * outputs * sizeof *to);
  if (accepts(env, call)) dense(input, call.numbers[1], rows, weights, scales, biases, inputs, outputs, to);
  return NULL;
}

static napi_value call_gelu(napi_env env, napi_callback_info info) {
  Call call = read_call(env, info, 2);
  size_t count = count_at(&call, 1, call.size, 16);
  float *start = address_at(&call, 0, count * sizeof *start);
  if (accepts(env, call)) gelu(start, count);
  return NULL;
}

/** On any other processor it exports nothing. */
NAPI_MODULE_INIT() {
  napi_property_descriptor functions[] = {
      {.utf8name = "packWeights", .method = call_pack_weights, .attributes = napi_enumerable},
      {.utf8name = "dense", .method = call_dense, .attributes = napi_enumerable},
      {.utf8name = "gelu", .method = call_gelu, .attributes = napi_enumerable},
  };
  if (__builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512bw"))
    napi_define_properties(env, exports, sizeof functions / sizeof *functions, functions);
  return exports;
}
