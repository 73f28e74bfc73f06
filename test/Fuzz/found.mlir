// Inputs that the pipeline's fuzzer found.
// RUN: clove-opt %s --clove-to-kernels | FileCheck %s

// MLIR's verifier reads 2^48 as dimension 0.
// CHECK-LABEL: @wide_reassociation
// CHECK: clk.view {{.*}}tensor<6xf32>
// CHECK: clk.view {{.*}}tensor<3x2xf32>
func.func @wide_reassociation(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %0 = tensor.collapse_shape %x [[281474976710656, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %1 = tensor.expand_shape %0 [[281474976710656, 1]] output_shape [3, 2]
      : tensor<6xf32> into tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}
