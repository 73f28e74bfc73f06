// Layers that differ only in their weights share their code, and each takes its
// result, its input and one buffer of constants.

// RUN: clove-opt %s --inline --clove-to-kernels --clove-fuse-kernels --clove-fold-constants \
// RUN:   --clove-collapse-windows --clove-pack-constants --clove-kernels-to-runtime \
// RUN:   | FileCheck %s --check-prefix=PLAN --implicit-check-not=clrt.hooks --implicit-check-not=clrt.data
// RUN: %if device %{ clove-run %s | FileCheck %s %}

// PLAN-COUNT-2: clrt.launch @{{[a-z_0-9]+}}(%{{[a-z0-9]+}}, %{{[a-z0-9]+}}, %{{[a-z0-9]+}})
// PLAN:         clrt.data
// PLAN-NEXT:    clrt.hooks
// PLAN:         clrt.data

// CHECK{LITERAL}: = [[35, 40], [69, 70]]
!square = tensor<2x2xf32>
!pair = tensor<2xf32>
func.func private @layer(%x: !square, %weights: !square, %squares: !pair) -> !square {
  %bias = clove.sqrt %squares : (!pair) -> !pair
  %y = clove.matmul %x, %weights, %bias transpose_weights : (!square, !square, !pair) -> !square
  return %y : !square
}

func.func @main(%x: !square {clove.example = dense<[[1.0, 2.0], [3.0, 4.0]]> : !square}) -> !square {
  %w0 = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !square
  %s0 = arith.constant dense<[1.0, 4.0]> : !pair
  %w1 = arith.constant dense<[[1.0, 2.0], [5.0, 0.0]]> : !square
  %s1 = arith.constant dense<[9.0, 100.0]> : !pair
  %0 = call @layer(%x, %w0, %s0) : (!square, !square, !pair) -> !square
  %1 = call @layer(%0, %w1, %s1) : (!square, !square, !pair) -> !square
  return %1 : !square
}
