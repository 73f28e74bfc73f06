// RUN: clove-opt %s --clove-to-kernels --cse --clove-fuse-kernels | FileCheck %s --implicit-check-not=clk.kernel

// CHECK-LABEL: @diamond
// CHECK:         clk.kernel ["clove.exp", "clove.sigmoid", "clove.mul"]
// CHECK-COUNT-1: clk.load
// CHECK-NOT:     clk.load
func.func @diamond(%x: tensor<8xf32>) -> tensor<8xf32> {
  %0 = clove.exp %x : (tensor<8xf32>) -> tensor<8xf32>
  %1 = clove.sigmoid %0 : (tensor<8xf32>) -> tensor<8xf32>
  %2 = clove.mul %0, %1 : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  return %2 : tensor<8xf32>
}

// The border is 0, not exp(0).
// CHECK-LABEL: @pad_wraps_its_producers
// CHECK:         clk.kernel ["clove.neg", "clove.exp", "clove.pad"]
// CHECK:         %[[INSIDE:.+]] = clk.in_bounds
// CHECK:         %[[X:.+]] = clk.load {{.+}} if %[[INSIDE]]
// CHECK-NEXT:    %[[NEG:.+]] = arith.negf %[[X]]
// CHECK-NEXT:    %[[EXP:.+]] = math.exp %[[NEG]]
// CHECK-NEXT:    arith.select %[[INSIDE]], %[[EXP]]
func.func @pad_wraps_its_producers(%x: tensor<8xf32>) -> tensor<10xf32> {
  %0 = clove.neg %x : (tensor<8xf32>) -> tensor<8xf32>
  %1 = clove.exp %0 : (tensor<8xf32>) -> tensor<8xf32>
  %2 = clove.pad %1 low [1] high [1] : (tensor<8xf32>) -> tensor<10xf32>
  return %2 : tensor<10xf32>
}

// CHECK-LABEL: @through_shuffle_and_reshape
// CHECK:         clk.kernel ["clove.space_to_depth", "clove.neg"] window [2, 4, 2, 2, 3]
// CHECK-NOT:     arith.{{div|rem}}
func.func @through_shuffle_and_reshape(%x: tensor<1x4x8x3xf32>) -> tensor<96xf32> {
  %0 = clove.space_to_depth %x block 2 : (tensor<1x4x8x3xf32>) -> tensor<1x2x4x12xf32>
  %1 = tensor.collapse_shape %0 [[0, 1, 2, 3]] : tensor<1x2x4x12xf32> into tensor<96xf32>
  %2 = clove.neg %1 : (tensor<96xf32>) -> tensor<96xf32>
  return %2 : tensor<96xf32>
}

// CHECK-LABEL: @around_a_pool
// CHECK:         clk.kernel ["clove.abs", "clove.pool2d", "clove.exp"]
func.func @around_a_pool(%x: tensor<1x8x8x4xf32>) -> tensor<1x6x6x4xf32> {
  %0 = clove.abs %x : (tensor<1x8x8x4xf32>) -> tensor<1x8x8x4xf32>
  %1 = clove.pool2d max %0 window [3, 3] : (tensor<1x8x8x4xf32>) -> tensor<1x6x6x4xf32>
  %2 = clove.exp %1 : (tensor<1x6x6x4xf32>) -> tensor<1x6x6x4xf32>
  return %2 : tensor<1x6x6x4xf32>
}

// In the border, the taps are kept within the input.
// CHECK-LABEL: @pad_after_a_pool
// CHECK:         clk.kernel ["clove.pool2d", "clove.pad"]
// CHECK:           clk.reduce
// CHECK:             %[[INSIDE:.*]] = clk.in_bounds %{{.*}}, %c8
// CHECK:             clk.load {{.*}} if %[[INSIDE]]
// CHECK:           arith.select
func.func @pad_after_a_pool(%x: tensor<1x8x8x4xf32>) -> tensor<1x8x6x4xf32> {
  %0 = clove.pool2d max %x window [3, 3] : (tensor<1x8x8x4xf32>) -> tensor<1x6x6x4xf32>
  %1 = clove.pad %0 low [0, 1, 0, 0] high [0, 1, 0, 0] : (tensor<1x6x6x4xf32>) -> tensor<1x8x6x4xf32>
  return %1 : tensor<1x8x6x4xf32>
}

// CHECK-LABEL: @pad_after_a_wide_pool
// CHECK:         clk.kernel ["clove.pool2d"]
// CHECK:         clk.kernel ["clove.pad"]
func.func @pad_after_a_wide_pool(%x: tensor<1x8x8x4xf32>) -> tensor<1x4x2x4xf32> {
  %0 = clove.pool2d max %x window [7, 7] : (tensor<1x8x8x4xf32>) -> tensor<1x2x2x4xf32>
  %1 = clove.pad %0 low [0, 1, 0, 0] high [0, 1, 0, 0] : (tensor<1x2x2x4xf32>) -> tensor<1x4x2x4xf32>
  return %1 : tensor<1x4x2x4xf32>
}

// CHECK-LABEL: @costly_producer_of_overlapping_windows
// CHECK:         clk.kernel ["clove.tanh"]
// CHECK:         clk.kernel ["clove.pool2d"]
func.func @costly_producer_of_overlapping_windows(%x: tensor<1x32x32x4xf32>) -> tensor<1x28x28x4xf32> {
  %0 = clove.tanh %x : (tensor<1x32x32x4xf32>) -> tensor<1x32x32x4xf32>
  %1 = clove.pool2d max %0 window [5, 5] : (tensor<1x32x32x4xf32>) -> tensor<1x28x28x4xf32>
  return %1 : tensor<1x28x28x4xf32>
}

// Between two reductions, an op is computed once as the first one's epilogue.
// CHECK-LABEL: @between_pools
// CHECK:         clk.kernel ["clove.pool2d", "clove.abs"]
// CHECK:         clk.kernel ["clove.pool2d"]
func.func @between_pools(%x: tensor<1x8x8x4xf32>) -> tensor<1x4x4x4xf32> {
  %0 = clove.pool2d avg %x window [3, 3] : (tensor<1x8x8x4xf32>) -> tensor<1x6x6x4xf32>
  %1 = clove.abs %0 : (tensor<1x6x6x4xf32>) -> tensor<1x6x6x4xf32>
  %2 = clove.pool2d max %1 window [3, 3] : (tensor<1x6x6x4xf32>) -> tensor<1x4x4x4xf32>
  return %2 : tensor<1x4x4x4xf32>
}

// Repeating a function of one byte costs only a read of its table.
// CHECK-LABEL: @activation_of_bytes
// CHECK:         clk.kernel ["clove.dequantize", "clove.erf", {{.*}}"clove.mul", "clove.pool2d"]
func.func @activation_of_bytes(%x: tensor<1x9x9x4x!quant.uniform<i8:f32, 0.1>>)
    -> tensor<1x7x7x4xf32> {
  %0 = clove.dequantize %x : (tensor<1x9x9x4x!quant.uniform<i8:f32, 0.1>>) -> tensor<1x9x9x4xf32>
  %1 = clove.erf %0 : (tensor<1x9x9x4xf32>) -> tensor<1x9x9x4xf32>
  %2 = clove.mul %0, %1 : (tensor<1x9x9x4xf32>, tensor<1x9x9x4xf32>) -> tensor<1x9x9x4xf32>
  %3 = clove.pool2d max %2 window [3, 3] : (tensor<1x9x9x4xf32>) -> tensor<1x7x7x4xf32>
  return %3 : tensor<1x7x7x4xf32>
}

// CHECK-LABEL: @lookup
// CHECK:         clk.kernel ["clove.embedding_lookup", "clove.neg"]
// CHECK:         clk.check
func.func @lookup(%ids: tensor<4xi32>, %table: tensor<9x2xf32>) -> tensor<4x2xf32> {
  %0 = clove.embedding_lookup %ids, %table : (tensor<4xi32>, tensor<9x2xf32>) -> tensor<4x2xf32>
  %1 = clove.neg %0 : (tensor<4x2xf32>) -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}

// Fusing would leave the last id unchecked.
// CHECK-LABEL: @cropped_lookup
// CHECK:         clk.kernel ["clove.embedding_lookup"]
// CHECK:         clk.kernel ["clove.pad"]
func.func @cropped_lookup(%ids: tensor<4xi32>, %table: tensor<9x2xf32>) -> tensor<3x2xf32> {
  %0 = clove.embedding_lookup %ids, %table : (tensor<4xi32>, tensor<9x2xf32>) -> tensor<4x2xf32>
  %1 = clove.pad %0 low [0, 0] high [-1, 0] : (tensor<4x2xf32>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// CHECK-LABEL: @shared_producer
// CHECK:         clk.kernel ["clove.exp"]
// CHECK:         clk.kernel ["clove.neg"]
func.func @shared_producer(%x: tensor<8xf32>) -> (tensor<8xf32>, tensor<8xf32>) {
  %0 = clove.exp %x : (tensor<8xf32>) -> tensor<8xf32>
  %1 = clove.neg %0 : (tensor<8xf32>) -> tensor<8xf32>
  return %0, %1 : tensor<8xf32>, tensor<8xf32>
}
