// RUN: clove-opt %s --linalg-to-clove --split-input-file --verify-diagnostics | FileCheck %s
// RUN: not clove-opt %s --clove-pipeline=host-fallback=false 2>&1 | FileCheck %s --check-prefix=STRICT

// CHECK-LABEL: @doubles(
//       CHECK:   clk.kernel host
func.func @doubles(%x: tensor<4xf32>) -> tensor<4xf32> {
  // STRICT: host.mlir:[[@LINE+2]]:8: error: 'linalg.map' would run on the host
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

// -----

// The f32 above 0.7 is the least that is no less than it.
// CHECK-LABEL: @python_floats(
//   CHECK-DAG:   %[[BOUND:.*]] = arith.constant 0.700000048 : f32
//   CHECK-DAG:   arith.constant 0.699999988 : f32
//   CHECK-NOT:   {{host|f64}}
//       CHECK:   arith.cmpf oge, %{{.*}}, %[[BOUND]] : f32
func.func @python_floats(%x: tensor<4xf32>) -> tensor<4xf32> {
  %python = arith.constant 0.7 : f64
  %y = linalg.map ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>) (%in: f32, %out: f32) {
    %0 = arith.extf %in : f32 to f64
    %1 = arith.cmpf oge, %0, %python : f64
    %2 = arith.truncf %python : f64 to f32
    %3 = arith.select %1, %2, %in : f32
    linalg.yield %3 : f32
  }
  return %y : tensor<4xf32>
}
