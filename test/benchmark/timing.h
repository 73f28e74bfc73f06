/* What the benchmarks in C share. */

#ifndef CLOVE_TEST_BENCHMARK_TIMING_H
#define CLOVE_TEST_BENCHMARK_TIMING_H

#include "clove/runtime/runtime.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline void require(int holds, const char *failure) {
  if (!holds) {
    fprintf(stderr, "error: %s\n", failure);
    exit(1);
  }
}

static inline void check(clove_status status) {
  if (status != CLOVE_OK)
    require(0, clove_last_error());
}

static inline double getMicroseconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static inline int compare(const void *left, const void *right) {
  const double a = *(const double *)left, b = *(const double *)right;
  return (a > b) - (a < b);
}

/* Sorts `times`. */
static inline double getMedian(double *times, size_t count) {
  qsort(times, count, sizeof *times, compare);
  return times[count / 2];
}

#endif /* CLOVE_TEST_BENCHMARK_TIMING_H */
