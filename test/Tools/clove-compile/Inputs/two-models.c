/* Calls two host models, each with an entry @main, through their headers. */

#include "lookup.h"
#include "smooth.h"

#include <stdio.h>
#include <stdlib.h>

static clove_context *context;

static void check(clove_status status) {
  if (status != CLOVE_OK) {
    fprintf(stderr, "%s\n", clove_last_error());
    exit(1);
  }
}

static clove_buffer *upload(const void *data, size_t bytes) {
  clove_buffer *buffer;
  check(clove_buffer_create(context, bytes, &buffer));
  check(clove_buffer_write(buffer, 0, data, bytes));
  return buffer;
}

/* Prints each column of the last image, whose 40 channels must be equal. */
static void printColumns(const char *name, clove_tensor *result) {
  float values[3][40];
  check(
      clove_buffer_read(result->buffer, sizeof values, values, sizeof values));
  printf("%s:", name);
  for (int column = 0; column < 3; ++column) {
    for (int channel = 1; channel < 40; ++channel)
      if (values[column][channel] != values[column][0])
        exit(2);
    printf(" %.4f", values[column][0]);
  }
  printf("\n");
  clove_buffer_release(result->buffer);
}

static void callSmooth(clove_model *model) {
  const uint16_t halves[3] = {0x3C00, 0x4000, 0xC400}; /* 1, 2, -4 */
  uint16_t images[2][3][40] = {{{0}}};
  for (int i = 0; i < 3 * 40; ++i)
    images[1][i / 40][i % 40] = halves[i / 40];
  clove_buffer *x = upload(images, sizeof images);
  clove_tensor exp = {0}, sin = {0};
  check(smooth_main(model, x, 2, &exp, &sin));
  printColumns("exp", &exp);
  printColumns("sin", &sin);
  clove_buffer_release(x);
}

static void callLookup(clove_model *model, int32_t lastId) {
  int32_t ids[2] = {2, lastId};
  int16_t rows[2];
  clove_buffer *x = upload(ids, sizeof ids);
  clove_tensor y = {0};
  if (lookup_main(model, x, 2, &y) == CLOVE_OK &&
      clove_buffer_read(y.buffer, 0, rows, sizeof rows) == CLOVE_OK)
    printf("rows: %d %d\n", rows[0], rows[1]);
  else
    printf("refused: %s\n", clove_last_error());
  clove_buffer_release(x);
  clove_buffer_release(y.buffer);
}

int main(void) {
  clove_context_options options = {.host_only = 1};
  clove_model *smooth, *lookup;
  check(clove_context_create(&options, &context));
  check(clove_model_load(context, &smooth_definition, &smooth));
  check(clove_model_load(context, &lookup_definition, &lookup));
  callSmooth(smooth);
  callLookup(lookup, 0);
  callLookup(lookup, -7);
  callLookup(smooth, 0);
  clove_model_release(smooth);
  clove_model_release(lookup);
  clove_context_release(context);
  return 0;
}
