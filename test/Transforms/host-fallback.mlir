// RUN: clove-opt %s --linalg-to-clove --clove-place-kernels --split-input-file --verify-diagnostics | FileCheck %s
// RUN: not clove-opt %s --clove-pipeline=host-fallback=false 2>&1 | FileCheck %s --check-prefix=STRICT

// What the user puts on the host has not fallen back.
// RUN: clove-opt %s --clove-pipeline='host-ops=map host-fallback=false' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CHOSEN --implicit-check-not=remark:
// CHOSEN: @clove_model

// CHECK-LABEL: @doubles(
//       CHECK:   clk.kernel host
func.func @doubles(%x: tensor<4xf32>) -> tensor<4xf32> {
  // STRICT: host-fallback.mlir:[[@LINE+2]]:8: error: 'linalg.map' would run on the host
  // expected-remark @below {{'linalg.map' runs on the host, since it computes in f64; each call copies tensor<4xf32> from the device and tensor<4xf32> to the device}}
  %y = linalg.map ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>) (%in: f32, %out: f32) {
    %0 = arith.extf %in : f32 to f64
    %1 = math.exp %0 : f64
    %2 = arith.truncf %1 : f64 to f32
    linalg.yield %2 : f32
  }
  return %y : tensor<4xf32>
}

// -----

// CHECK-LABEL: @odd_width(
//       CHECK:   clk.kernel host
func.func @odd_width(%x: tensor<4xi32>) -> tensor<4xi32> {
  // expected-remark @below {{since 'arith.trunci' on i12 has no OpenCL form}}
  %y = linalg.map ins(%x : tensor<4xi32>) outs(%x : tensor<4xi32>) (%in: i32, %out: i32) {
    %0 = arith.trunci %in : i32 to i12
    %1 = arith.extsi %0 : i12 to i32
    linalg.yield %1 : i32
  }
  return %y : tensor<4xi32>
}
