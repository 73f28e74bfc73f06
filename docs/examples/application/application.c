/* Runs a model with a dynamic batch on the application's own OpenCL queue and
 * buffers. Clove copies nothing. */

#define CL_TARGET_OPENCL_VERSION 120
#include "normalize.h"

#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>

static void check(clove_status status) {
  if (status != CLOVE_OK) {
    fprintf(stderr, "Clove: %s\n", clove_last_error());
    exit(1);
  }
}

static void checkOpenCL(cl_int code) {
  if (code != CL_SUCCESS) {
    fprintf(stderr, "OpenCL: error %d\n", code);
    exit(1);
  }
}

int main() {
  constexpr int MAX_BATCH = 3;
  unsigned char pixels[MAX_BATCH][3] = {
      {120, 110, 100}, {130, 130, 130}, {0, 255, 101}};
  float values[MAX_BATCH][4];

  /* What the application has anyway. */
  cl_platform_id platform;
  cl_device_id device;
  cl_int code;
  checkOpenCL(clGetPlatformIDs(1, &platform, nullptr));
  checkOpenCL(
      clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
  cl_context clContext =
      clCreateContext(nullptr, 1, &device, nullptr, nullptr, &code);
  checkOpenCL(code);
  cl_command_queue queue = clCreateCommandQueue(clContext, device, 0, &code);
  checkOpenCL(code);
  cl_mem input = clCreateBuffer(clContext, CL_MEM_COPY_HOST_PTR, sizeof pixels,
                                pixels, &code);
  checkOpenCL(code);
  cl_mem output = clCreateBuffer(clContext, CL_MEM_READ_WRITE, sizeof values,
                                 nullptr, &code);
  checkOpenCL(code);

  /* Once: adopt the queue, load the model and wrap the buffers. */
  clove_context_options options = {.queue = queue};
  clove_context *context;
  clove_model *model;
  clove_buffer *argument;
  clove_tensor result;
  check(clove_context_create(&options, &context));
  check(clove_model_load(context, &normalize_definition, &model));
  check(clove_buffer_wrap_cl(context, input, 0, sizeof pixels, &argument));
  check(
      clove_buffer_wrap_cl(context, output, 0, sizeof values, &result.buffer));

  /* Many times: queue a call, then the application's own work behind it. */
  for (int batch = 1; batch <= MAX_BATCH; batch += 2) {
    check(normalize_main(model, argument, batch, &result));
    checkOpenCL(clEnqueueReadBuffer(queue, output, CL_TRUE, 0,
                                    batch * sizeof values[0], values, 0,
                                    nullptr, nullptr));
    check(clove_context_wait(context)); /* Reports checks on the device. */
    printf("batch %d:", (int)result.shape[0]);
    for (int i = 0; i < batch; ++i)
      printf(" [%g %g %g %g]", values[i][0], values[i][1], values[i][2],
             values[i][3]);
    printf("\n");
  }

  clove_buffer_release(argument);
  clove_buffer_release(result.buffer);
  clove_model_release(model);
  clove_context_release(context);
  clReleaseMemObject(input);
  clReleaseMemObject(output);
  clReleaseCommandQueue(queue);
  clReleaseContext(clContext);
  return 0;
}
