/* Names the object in an image of 224 by 224 raw RGB pixels. */

#include "resnet18.h"

#include <stdio.h>
#include <stdlib.h>

constexpr int IMAGE_BYTES = 224 * 224 * 3;
constexpr int CLASSES = 1000;

static void fail(const char *message) {
  fprintf(stderr, "classify: %s\n", message);
  exit(1);
}

static void check(clove_status status) {
  if (status != CLOVE_OK)
    fail(clove_last_error());
}

static void classify(const unsigned char *pixels, float *probabilities) {
  clove_context *context;
  clove_model *model;
  clove_buffer *image;
  clove_tensor result = {};
  check(clove_context_create(nullptr, &context));
  check(clove_model_load(context, &resnet18_definition, &model));
  check(clove_buffer_create(context, IMAGE_BYTES, &image));
  check(clove_buffer_write(image, 0, pixels, IMAGE_BYTES));
  check(resnet18_main(model, image, &result));
  check(clove_buffer_read(result.buffer, 0, probabilities,
                          CLASSES * sizeof(float)));
  clove_buffer_release(result.buffer);
  clove_buffer_release(image);
  clove_model_release(model);
  clove_context_release(context);
}

int main(int argc, char **argv) {
  static unsigned char pixels[IMAGE_BYTES + 1];
  if (argc != 2)
    fail("usage: classify classes.txt < image.rgb");
  FILE *names = fopen(argv[1], "r");
  if (!names)
    fail("cannot open the file of class names");
  if (fread(pixels, 1, sizeof pixels, stdin) != IMAGE_BYTES)
    fail("the image is not 224 by 224 raw RGB pixels");

  float probabilities[CLASSES];
  classify(pixels, probabilities);
  int best = 0;
  for (int i = 1; i < CLASSES; ++i)
    if (probabilities[i] > probabilities[best])
      best = i;

  char name[256];
  for (int i = 0; i <= best; ++i)
    if (!fgets(name, sizeof name, names))
      fail("there are too few class names");
  fclose(names);
  printf("%.1f%% %s", 100 * probabilities[best], name);
  return 0;
}
