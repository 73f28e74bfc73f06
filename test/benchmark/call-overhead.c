/* Times calls through a generated header beside bare launches on the same
 * queue. Each figure is the median of batches of calls with one wait, as in
 *
 *   clove-run test/benchmark/Inputs/calls.mlir --no-fusion --all-entries \
 *     --benchmark
 */

#define _POSIX_C_SOURCE 200809L
#define CL_TARGET_OPENCL_VERSION 120
#include "calls.h"
#include "timing.h"

#include <CL/cl.h>

constexpr int BATCHES = 15;

typedef clove_status (*Entry)(clove_model *, clove_buffer *, clove_tensor *);

static clove_context *context;
static cl_command_queue queue;
static clove_model *model;
static clove_buffer *argument;
static clove_tensor result;
static cl_kernel bareKernel;

static clove_status launchBare(clove_model *model, clove_buffer *argument,
                               clove_tensor *result) {
  const size_t size = 64;
  require(clEnqueueNDRangeKernel(queue, bareKernel, 1, nullptr, &size, nullptr,
                                 0, nullptr, nullptr) == CL_SUCCESS,
          "the bare launch failed");
  return CLOVE_OK;
}

static void buildBareKernel() {
  const char *source = "kernel void negate(global float *y, global float *x) {"
                       "  y[get_global_id(0)] = -x[get_global_id(0)];"
                       "}";
  cl_context clContext;
  cl_mem y = clove_buffer_cl_mem(result.buffer, nullptr);
  cl_mem x = clove_buffer_cl_mem(argument, nullptr);
  clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &clContext,
                        nullptr);
  cl_program program =
      clCreateProgramWithSource(clContext, 1, &source, nullptr, nullptr);
  require(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr) ==
              CL_SUCCESS,
          "the bare kernel did not build");
  bareKernel = clCreateKernel(program, "negate", nullptr);
  clReleaseProgram(program);
  clSetKernelArg(bareKernel, 0, sizeof(cl_mem), &y);
  clSetKernelArg(bareKernel, 1, sizeof(cl_mem), &x);
}

static struct Timing {
  const char *name;
  Entry entry;
  int calls;
  double wall[BATCHES], thread[BATCHES];
} timings[] = {
    {.name = "bare launch", .entry = launchBare, .calls = 1000},
    {.name = "one_launch", .entry = calls_one_launch, .calls = 1000},
    {.name = "four_launches", .entry = calls_four_launches, .calls = 250},
    {.name = "small", .entry = calls_small, .calls = 200},
    {.name = "large", .entry = calls_large, .calls = 10}};

static void timeBatch(struct Timing *timing, int batch) {
  check(timing->entry(model, argument, &result));
  check(clove_context_wait(context));
  double wall = getMicroseconds(CLOCK_MONOTONIC);
  double thread = getMicroseconds(CLOCK_THREAD_CPUTIME_ID);
  for (int i = 0; i < timing->calls; ++i)
    check(timing->entry(model, argument, &result));
  thread = getMicroseconds(CLOCK_THREAD_CPUTIME_ID) - thread;
  clFinish(queue);
  timing->wall[batch] =
      (getMicroseconds(CLOCK_MONOTONIC) - wall) / timing->calls;
  timing->thread[batch] = thread / timing->calls;
}

int main() {
  const size_t count = (size_t)64 * 56 * 56 * 256;
  float *data;
  check(clove_context_create(nullptr, &context));
  queue = clove_context_queue(context);
  check(clove_model_load(context, &calls_definition, &model));
  check(clove_buffer_create(context, count * sizeof(float), &argument));
  check(clove_buffer_create(context, count * sizeof(float), &result.buffer));
  check(clove_buffer_map(argument, CLOVE_MAP_WRITE, (void **)&data));
  for (size_t i = 0; i < count; ++i)
    data[i] = (float)(i % 1001) / 500 - 1;
  check(clove_buffer_unmap(argument));
  buildBareKernel();

  /* In turns, so that all see the same noise. */
  const size_t kinds = sizeof timings / sizeof *timings;
  for (int batch = 0; batch < BATCHES; ++batch)
    for (size_t i = 0; i < kinds; ++i)
      timeBatch(&timings[i], batch);
  printf("device: %s\n%-14s %14s %14s\n", clove_context_device_name(context),
         "per call", "wall us", "caller CPU us");
  for (size_t i = 0; i < kinds; ++i)
    printf("%-14s %14.2f %14.2f\n", timings[i].name,
           getMedian(timings[i].wall, BATCHES),
           getMedian(timings[i].thread, BATCHES));

  clReleaseKernel(bareKernel);
  clove_buffer_release(argument);
  clove_buffer_release(result.buffer);
  clove_model_release(model);
  clove_context_release(context);
  return 0;
}
