/*===- abi.h - What compiled models hand to the runtime ------------*- C -*-===*
 *
 * A compiled function touches no data. Given the shapes of its arguments, it
 * records a plan: the buffers to make and the kernels to launch. The runtime
 * keeps the plan and replays it for each call with those shapes.
 *
 * After its first failure a plan ignores all further calls, so compiled code
 * has no error paths. Strings, constants and kernels live as long as the model;
 * arrays need only outlive the call that takes them.
 *
 * Applications need only runtime.h.
 *
 *===----------------------------------------------------------------------===*/

#ifndef CLOVE_RUNTIME_ABI_H
#define CLOVE_RUNTIME_ABI_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Changes whenever this file, KernelFacts.h or the hooks' contract does. */
#define CLOVE_ABI_VERSION 1

/* Marks a dimension whose size is only known at run time. */
#define CLOVE_DYNAMIC (-1)

/* How elements are stored. Quantized tensors travel as their integers. */
typedef enum clove_element_type {
  CLOVE_F32,
  CLOVE_F16,
  CLOVE_I8,
  CLOVE_I16,
  CLOVE_I32,
  CLOVE_I64,
  CLOVE_U8,
  CLOVE_BOOL /* One byte, 0 or 1. */
} clove_element_type;

typedef struct clove_plan clove_plan;

/* A buffer within one plan. Argument `i` is buffer `i`. */
typedef int64_t clove_plan_buffer;

typedef struct clove_tensor_type {
  int64_t element_type; /* A clove_element_type. */
  int64_t rank;
  const int64_t *shape;
} clove_tensor_type;

typedef struct clove_function_def {
  const char *name;
  int64_t argument_count;
  const clove_tensor_type *arguments;
  int64_t result_count;
  const clove_tensor_type *results;
  void (*record)(clove_plan *plan);
} clove_function_def;

typedef struct clove_constant_def {
  const void *data; /* Aligned to 64 bytes. */
  int64_t bytes;
} clove_constant_def;

/* The one symbol that a compiled model exports. */
typedef struct clove_model_def {
  int64_t abi_version; /* Stays first in every version. */
  int64_t function_count;
  const clove_function_def *functions;
  int64_t constant_count;
  const clove_constant_def *constants;
} clove_model_def;

/* An error to report. Each `{}` in `text` stands for a number. */
typedef struct clove_message_def {
  const char *location;
  const char *text;
} clove_message_def;

/* Runs a kernel on the host. `data` holds the result, then the tensors read. A
 * failed check `i` sets `fault` to `{i + 1, value}`. */
typedef void (*clove_host_kernel)(void *const *data, const int64_t *numbers,
                                  int64_t *fault);

/* One launch site. Exactly one of `hooks` and `host` is set. */
typedef struct clove_kernel_def {
  const char *sources;  /* The ops that it stands for, joined by ", ". */
  const char *location; /* Of the last of them. */
  int64_t source_count;
  const char *hooks;
  clove_host_kernel host;
  int64_t check_count;
  const clove_message_def *checks;
} clove_kernel_def;

/* The size of an argument's dimension. */
int64_t clove_plan_size(clove_plan *plan, int64_t argument, int64_t axis);

/* Fails the plan with `message` unless `condition` holds. */
void clove_plan_require(clove_plan *plan, int64_t condition,
                        const clove_message_def *message, int64_t value_count,
                        const int64_t *values);

/* The buffer that holds one of the model's constants. */
clove_plan_buffer clove_plan_constant(clove_plan *plan, int64_t index);

/* A new buffer, which exactly one later step writes in full. */
clove_plan_buffer clove_plan_allocate(clove_plan *plan, int64_t element_bytes,
                                      int64_t rank, const int64_t *shape);

/* Runs `kernel`. `buffers` holds the result, then the tensors read. For a
 * device kernel, `numbers` is the flat form of KernelFacts. */
void clove_plan_launch(clove_plan *plan, const clove_kernel_def *kernel,
                       int64_t buffer_count, const clove_plan_buffer *buffers,
                       int64_t number_count, const int64_t *numbers);

/* Writes the position of each lookup's first equal key, or -1, to `rows`
 * (int32_t), and 1 or 0 to `hits` (uint8_t). */
void clove_plan_match_keys(clove_plan *plan, const char *location,
                           int64_t on_host, int64_t key_bytes,
                           clove_plan_buffer lookups, clove_plan_buffer keys,
                           clove_plan_buffer rows, clove_plan_buffer hits);

/* Names `buffer` as a result. It may be an argument, a constant or another
 * result too; the runtime then copies it. */
void clove_plan_result(clove_plan *plan, int64_t index,
                       clove_plan_buffer buffer, const int64_t *shape);

#ifdef __cplusplus
}
#endif

#endif /* CLOVE_RUNTIME_ABI_H */
