// RUN: clove-opt %s --linalg-to-clove | FileCheck %s

// The f32 above 0.7 is the least that is no less than it.
// CHECK-LABEL: @python_floats(
//   CHECK-DAG:   %[[BOUND:.*]] = arith.constant 0.700000048 : f32
//   CHECK-DAG:   arith.constant 0.699999988 : f32
//   CHECK-NOT:   f64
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
