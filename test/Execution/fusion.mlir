// Losing a fusion leaves the values right, so the launches are counted too.

// REQUIRES: device
// RUN: clove-run %s --all-entries | FileCheck %s --check-prefixes=CHECK,FUSED
// RUN: clove-run %s --all-entries --no-fusion | FileCheck %s --check-prefixes=CHECK,APART

// CHECK-LABEL: @around_a_pool
// CHECK-NEXT{LITERAL}: = [[[[-1], [-2], [-4]]]]
// FUSED: launches: 1
// APART: launches: 4
!row = tensor<1x1x2x1xf32>
!padded = tensor<1x1x4x1xf32>
!pooled = tensor<1x1x3x1xf32>
func.func @around_a_pool(%x: !row {clove.example = dense<[[[[-2.0], [4.0]]]]> : !row})
    -> !pooled {
  %0 = clove.abs %x : (!row) -> !row
  %1 = clove.pad %0 low [0, 0, 2, 0] value 1.0 : (!row) -> !padded
  %2 = clove.pool2d max %1 window [1, 2] : (!padded) -> !pooled
  %3 = clove.neg %2 : (!pooled) -> !pooled
  return %3 : !pooled
}

// CHECK-LABEL: @after_a_lookup
// CHECK-NEXT{LITERAL}: = [[1.5, 0.5], [2, 1]]
// FUSED: launches: 1
// APART: launches: 3
!table = tensor<2x2x!quant.uniform<i8:f32, 0.5>>
func.func @after_a_lookup(
    %ids: tensor<2xi64> {clove.example = dense<[1, 0]> : tensor<2xi64>},
    %table: !table {clove.example = dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>})
    -> tensor<2x2xf32> {
  %0 = clove.embedding_lookup %ids, %table : (tensor<2xi64>, !table) -> !table
  %1 = clove.dequantize %0 : (!table) -> tensor<2x2xf32>
  %2 = clove.transpose %1 perm [1, 0] : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return %2 : tensor<2x2xf32>
}
