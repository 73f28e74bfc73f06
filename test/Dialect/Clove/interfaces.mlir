// RUN: clove-opt %s --inline --resolve-ranked-shaped-type-result-dims --canonicalize | FileCheck %s

func.func private @padded(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = clove.pad %x low [2] high [3] : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @size_without_data
// CHECK-DAG: %[[FIVE:.*]] = arith.constant 5
// CHECK-DAG: %[[SIZE:.*]] = tensor.dim %arg0
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %[[SIZE]], %[[FIVE]]
// CHECK-NEXT: return %[[SUM]]
func.func @size_without_data(%x: tensor<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %0 = call @padded(%x) : (tensor<?xf32>) -> tensor<?xf32>
  %size = tensor.dim %0, %c0 : tensor<?xf32>
  return %size : index
}
