// RUN: clove-opt %s --clove-to-kernels --cse --clove-simplify-kernels --clove-collapse-windows | FileCheck %s

// CHECK-LABEL: @elementwise
// CHECK:         window [720]
// CHECK-NEXT:    ^bb0(%[[I:.+]]: index)
// CHECK-NEXT:    clk.load covering %{{.+}}[%[[I]]] in [720]
func.func @elementwise(%x: tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32> {
  %0 = clove.exp %x : (tensor<2x3x4x5x6xf32>) -> tensor<2x3x4x5x6xf32>
  return %0 : tensor<2x3x4x5x6xf32>
}

// CHECK-LABEL: @dynamic_elementwise
// CHECK:         window [%{{[0-9]+}}] :
func.func @dynamic_elementwise(%x: tensor<?x3x?xf32>) -> tensor<?x3x?xf32> {
  %0 = clove.neg %x : (tensor<?x3x?xf32>) -> tensor<?x3x?xf32>
  return %0 : tensor<?x3x?xf32>
}

// CHECK-LABEL: @broadcast
// CHECK:         window [6, 20]
func.func @broadcast(%x: tensor<2x3x4x5xf32>, %y: tensor<4x5xf32>) -> tensor<2x3x4x5xf32> {
  %0 = clove.add %x, %y : (tensor<2x3x4x5xf32>, tensor<4x5xf32>) -> tensor<2x3x4x5xf32>
  return %0 : tensor<2x3x4x5xf32>
}

// The higher dimensions merge, and so do the channels with the padded width,
// whose guard now counts elements.
// CHECK-LABEL: @pad
// CHECK:         window [24, 7, 27]
// CHECK-DAG:     %[[ROW:.+]] = arith.constant 21 : index
// CHECK-DAG:     arith.constant -3 : index
// CHECK:         clk.in_bounds %{{.+}}, %[[ROW]]
func.func @pad(%x: tensor<2x3x4x5x7x3xf32>) -> tensor<2x3x4x7x9x3xf32> {
  %0 = clove.pad %x low [0, 0, 0, 1, 1, 0] high [0, 0, 0, 1, 1, 0]
      : (tensor<2x3x4x5x7x3xf32>) -> tensor<2x3x4x7x9x3xf32>
  return %0 : tensor<2x3x4x7x9x3xf32>
}

// The batch merges with the rows, and each patch's row with its channels.
// CHECK-LABEL: @im2col
// CHECK:         window [32, 6, 15]
func.func @im2col(%x: tensor<4x8x8x5xf32>) -> tensor<4x48x15xf32> {
  %0 = clove.im2col %x window [1, 3] : (tensor<4x8x8x5xf32>) -> tensor<4x48x15xf32>
  return %0 : tensor<4x48x15xf32>
}

// CHECK-LABEL: @global_pool
// CHECK:         window [2, 16]
// CHECK:         taps [60]
func.func @global_pool(%x: tensor<2x3x4x5x16xf32>) -> tensor<2x1x1x1x16xf32> {
  %0 = clove.pool3d avg %x window [3, 4, 5] : (tensor<2x3x4x5x16xf32>) -> tensor<2x1x1x1x16xf32>
  return %0 : tensor<2x1x1x1x16xf32>
}

// CHECK-LABEL: @partial_window
// CHECK:         window [6, 20]
func.func @partial_window(%x: tensor<2x3x8x5xf32>) -> tensor<2x3x4x5xf32> {
  %0 = tensor.extract_slice %x[0, 0, 2, 0] [2, 3, 4, 5] [1, 1, 1, 1]
      : tensor<2x3x8x5xf32> to tensor<2x3x4x5xf32>
  return %0 : tensor<2x3x4x5xf32>
}

// The arguments' other sizes are checked to be equal, so they count as one.
// CHECK-LABEL: @dynamic_concat
// CHECK:         window [%{{[a-z0-9_]+}}, %{{[a-z0-9_]+}}]
!dynamic = tensor<?x?x?x?xi8>
func.func @dynamic_concat(%a: !dynamic, %b: !dynamic) -> !dynamic {
  %0 = tensor.concat dim(2) %a, %b : (!dynamic, !dynamic) -> !dynamic
  return %0 : !dynamic
}
