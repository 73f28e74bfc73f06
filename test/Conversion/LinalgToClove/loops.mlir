// RUN: clove-opt %s --linalg-to-clove | FileCheck %s

// The window has the result's order, whatever the order of the loops.
// CHECK-LABEL: @window_order(
//  CHECK-SAME:   %[[X:.*]]: tensor<2x3xf32>
//       CHECK:   clk.kernel ["linalg.generic"] window [3, 2]
//  CHECK-NEXT:   (%[[I:.*]]: index, %[[J:.*]]: index)
//  CHECK-NEXT:     clk.load covering %[[X]][%[[J]], %[[I]]] in [2, 3]
func.func @window_order(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %empty = tensor.empty() : tensor<3x2xf32>
  %y = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<2x3xf32>) outs(%empty : tensor<3x2xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<3x2xf32>
  return %y : tensor<3x2xf32>
}

// Halves are multiplied and summed in f32, and a fill with 0 leaves no trace.
// CHECK-LABEL: @contraction(
//       CHECK:   clk.require {{.*}} "linalg.matmul: dimension 1 of operand 0 has size {}, but must have {}"
//       CHECK:   clk.kernel ["linalg.matmul"] window [4, 5]
//       CHECK:     %[[SUM:.*]] = clk.reduce addf taps [%{{.*}}] : f32
//       CHECK:       %[[PRODUCT:.*]] = arith.mulf {{.*}} : f32
//  CHECK-NEXT:       clk.yield %[[PRODUCT]]
//  CHECK-NEXT:     }
//  CHECK-NEXT:     %[[HALF:.*]] = arith.truncf %[[SUM]]
//  CHECK-NEXT:     clk.yield %[[HALF]]
//   CHECK-NOT:   clk.kernel
func.func @contraction(%a: tensor<4x?xf16>, %b: tensor<?x5xf16>) -> tensor<4x5xf16> {
  %zero = arith.constant 0.0 : f16
  %empty = tensor.empty() : tensor<4x5xf16>
  %init = linalg.fill ins(%zero : f16) outs(%empty : tensor<4x5xf16>) -> tensor<4x5xf16>
  %y = linalg.matmul ins(%a, %b : tensor<4x?xf16>, tensor<?x5xf16>)
      outs(%init : tensor<4x5xf16>) -> tensor<4x5xf16>
  return %y : tensor<4x5xf16>
}

// Any other initial value is combined once, after the taps. A window reads
// without masks, since the sizes are checked before the run.
// CHECK-LABEL: @window_with_init(
//  CHECK-SAME:   %[[INIT:[a-z0-9]*]]: tensor<?xf32>) ->
//       CHECK:   clk.require {{.*}} "linalg.conv_1d: index {} is out of range for dimension 0 of size {}"
//       CHECK:   %[[SUM:.*]] = clk.reduce addf taps [3]
//   CHECK-NOT:     if
//       CHECK:   %[[START:.*]] = clk.load covering %[[INIT]]
//  CHECK-NEXT:   arith.addf %[[START]], %[[SUM]]
func.func @window_with_init(%x: tensor<?xf32>, %w: tensor<3xf32>, %init: tensor<?xf32>)
    -> tensor<?xf32> {
  %y = linalg.conv_1d ins(%x, %w : tensor<?xf32>, tensor<3xf32>)
      outs(%init : tensor<?xf32>) -> tensor<?xf32>
  return %y : tensor<?xf32>
}

// CHECK-LABEL: @unused_result(
//       CHECK:   clk.reduce maximumf
//   CHECK-NOT:   clk.kernel
func.func @unused_result(%x: tensor<9xf32>, %value: tensor<f32>, %at: tensor<i64>) -> tensor<f32> {
  %y:2 = linalg.reduce ins(%x, %x : tensor<9xf32>, tensor<9xf32>)
      outs(%value, %value : tensor<f32>, tensor<f32>) dimensions = [0]
      (%a: f32, %b: f32, %most: f32, %sum: f32) {
    %0 = arith.maximumf %a, %most : f32
    %1 = arith.addf %b, %sum : f32
    linalg.yield %0, %1 : f32, f32
  }
  return %y#0 : tensor<f32>
}

// A broadcast over a size that may be 0 promises no read.
// CHECK-LABEL: @not_covering(
//       CHECK:   clk.load %
func.func @not_covering(%x: tensor<3xf32>, %init: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %y = linalg.broadcast ins(%x : tensor<3xf32>) outs(%init : tensor<?x3xf32>) dimensions = [0]
  return %y : tensor<?x3xf32>
}
