/* Times one function of a generated header as `clove-run --benchmark` does, and
 * prints the microseconds of one call. It takes a file of raw elements for each
 * of the ARGUMENTS, and then one to write for each of the RESULTS. OPERANDS
 * lists what the function takes after the model.
 */

#define _POSIX_C_SOURCE 200809L
#include "../timing.h"
#include "model.h"

constexpr int BATCHES = 5;
constexpr int WARM_UP_MICROSECONDS = 60000;
constexpr int BATCH_MICROSECONDS = 30000;

static clove_context *context;
static clove_model *model;
static clove_buffer *arguments[ARGUMENTS];
static clove_tensor results[RESULTS];

static void transfer(clove_buffer *buffer, FILE *file, bool reads) {
  void *data;
  const size_t bytes = clove_buffer_size(buffer);
  check(clove_buffer_map(buffer, reads ? CLOVE_MAP_WRITE : CLOVE_MAP_READ,
                         &data));
  const size_t done =
      reads ? fread(data, 1, bytes, file) : fwrite(data, 1, bytes, file);
  require(done == bytes && fclose(file) == 0, "a file was cut short");
  check(clove_buffer_unmap(buffer));
}

static double timeBatch(int calls) {
  const double start = getMicroseconds(CLOCK_MONOTONIC);
  for (int i = 0; i < calls; ++i)
    check(model_main(model, OPERANDS));
  check(clove_context_wait(context));
  return (getMicroseconds(CLOCK_MONOTONIC) - start) / calls;
}

int main(int argc, char **argv) {
  require(argc == 1 + ARGUMENTS + RESULTS, "each tensor needs a file");
  check(clove_context_create(nullptr, &context));
  check(clove_model_load(context, &model_definition, &model));
  for (int i = 0; i < ARGUMENTS; ++i) {
    FILE *file = fopen(*++argv, "rb");
    require(file && fseek(file, 0, SEEK_END) == 0, *argv);
    check(clove_buffer_create(context, ftell(file), &arguments[i]));
    rewind(file);
    transfer(arguments[i], file, /*reads=*/true);
  }

  /* The first calls build the program and save it. */
  timeBatch(4);
  int calls = 2;
  for (double start = getMicroseconds(CLOCK_MONOTONIC);
       getMicroseconds(CLOCK_MONOTONIC) - start < WARM_UP_MICROSECONDS;) {
    const double fitting = BATCH_MICROSECONDS / timeBatch(calls);
    calls = fitting < 2 ? 2 : fitting > 1000 ? 1000 : (int)fitting;
  }
  double times[BATCHES];
  for (int i = 0; i < BATCHES; ++i)
    times[i] = timeBatch(calls);
  printf("%.2f\n", getMedian(times, BATCHES));

  for (int i = 0; i < RESULTS; ++i) {
    FILE *file = fopen(*++argv, "wb");
    require(file != nullptr, *argv);
    transfer(results[i].buffer, file, /*reads=*/false);
    clove_buffer_release(results[i].buffer);
  }
  for (int i = 0; i < ARGUMENTS; ++i)
    clove_buffer_release(arguments[i]);
  clove_model_release(model);
  clove_context_release(context);
  return 0;
}
