// RUN: clove-run %s --all-entries --host | FileCheck %s
// RUN: %if device %{ clove-run %s --all-entries | FileCheck %s %}

!pair = tensor<2xi32>

func.func private @square(%x: !pair) -> !pair {
  %0 = clove.mul %x, %x : (!pair, !pair) -> !pair
  return %0 : !pair
}

// CHECK-LABEL: @calls
// CHECK-NEXT: = [16, 81]
func.func @calls(%x: !pair {clove.example = dense<[2, -3]> : !pair}) -> !pair {
  %0 = call @square(%x) : (!pair) -> !pair
  %1 = call @square(%0) : (!pair) -> !pair
  return %1 : !pair
}

// CHECK-LABEL: @results_that_need_copies
// CHECK-NEXT: = [2, -3]
// CHECK-NEXT: = [7, 8]
// CHECK-NEXT: = [9, 5]
// CHECK-NEXT: = [9, 5]
func.func @results_that_need_copies(%x: !pair {clove.example = dense<[2, -3]> : !pair})
    -> (!pair, !pair, !pair, !pair) {
  %c = arith.constant dense_resource<weights> : !pair
  %0 = clove.add %x, %c : (!pair, !pair) -> !pair
  return %x, %c, %0, %0 : !pair, !pair, !pair, !pair
}

// CHECK-LABEL: @rank_0
// CHECK-NEXT: tensor<f32> = 3{{$}}
func.func @rank_0(%x: tensor<f32> {clove.example = dense<9.0> : tensor<f32>}) -> tensor<f32> {
  %0 = clove.sqrt %x : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @empty
// CHECK-NEXT: tensor<0x3xf32> = []
// CHECK: launches: 0
func.func @empty(%x: tensor<?x3xf32> {clove.example = dense<> : tensor<0x3xf32>})
    -> tensor<?x3xf32> {
  %0 = clove.exp %x : (tensor<?x3xf32>) -> tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: @no_arguments
// CHECK-NEXT: tensor<2xi1> = [1, 0]
func.func @no_arguments() -> tensor<2xi1> {
  %0 = arith.constant dense<[true, false]> : tensor<2xi1>
  return %0 : tensor<2xi1>
}

{-#
  dialect_resources: { builtin: { weights: "0x040000000700000008000000" } }
#-}
