// RUN: clove-test-support-query %s | FileCheck %s

func.func @main(%x: tensor<?x4xf32>, %wide: tensor<4xf64>, %shape: tensor<1xi32>) {
  // CHECK: clove.pad: supported
  %0 = clove.pad %x low [1, 1] : (tensor<?x4xf32>) -> tensor<?x5xf32>
  // CHECK-NEXT: clove.pad: 'clove.pad' op mode reflect cannot pad dimension 1 of size 4 by 4
  %1 = clove.pad %x low [0, 4] mode reflect : (tensor<?x4xf32>) -> tensor<?x8xf32>
  // CHECK-NEXT: clove.exp: {{.*}} but got 'tensor<4xf64>'
  %2 = clove.exp %wide : (tensor<4xf64>) -> tensor<4xf64>
  // CHECK-NEXT: tensor.collapse_shape: supported
  %3 = tensor.collapse_shape %x [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  // CHECK-NEXT: tensor.reshape: the shape must be a constant or come from 'tensor.from_elements'
  %4 = tensor.reshape %x(%shape) : (tensor<?x4xf32>, tensor<1xi32>) -> tensor<?xf32>
  // CHECK-NEXT: tensor.cast: elements of type f64 are not supported
  %5 = tensor.cast %wide : tensor<4xf64> to tensor<?xf64>
  // CHECK-NEXT: arith.constant: supported
  %6 = arith.constant dense<1> : tensor<4xi16>
  // CHECK-NEXT: tensor.rank: Clove has no kernel for 'tensor.rank'
  %7 = tensor.rank %x : tensor<?x4xf32>
  return
}
