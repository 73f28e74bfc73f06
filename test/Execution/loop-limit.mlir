// llvmpipe ends a work-item's loops after 65,535 rounds, without a word.

// REQUIRES: llvmpipe
// DEFINE: %{run} = env CLOVE_SCHEDULES=gpu CLOVE_SCHEDULE_OPTIONS=SPLIT=1,TAP_UNROLL=1 clove-run %s --check
// RUN: %{run} --dynamic-size=20001
// RUN: not %{run} --dynamic-size=200001 2>&1 | FileCheck %s

func.func @main(%x: tensor<?xf32>) -> tensor<f32> {
  // CHECK: loop-limit.mlir:[[@LINE+1]]:8: the driver's limit of 65,535 loop rounds cut this kernel short
  %0 = clove.reduce sum %x axes [0] : (tensor<?xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}
