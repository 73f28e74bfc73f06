// RUN: clove-opt %s --canonicalize | FileCheck %s

!u8 = !quant.uniform<u8:f32, 0.5:128>
!other = !quant.uniform<u8:f32, 2.0:128>

// CHECK-LABEL: @identities
// CHECK-NEXT: return %arg0
func.func @identities(%x: tensor<?x2x2x1x!u8>) -> tensor<?x2x2x1x!u8> {
  %0 = clove.pad %x low [0, 0, 0, 0] mode reflect : (tensor<?x2x2x1x!u8>) -> tensor<?x2x2x1x!u8>
  %1 = clove.cast %0 : (tensor<?x2x2x1x!u8>) -> tensor<?x2x2x1x!u8>
  %2 = clove.quantize %1 : (tensor<?x2x2x1x!u8>) -> tensor<?x2x2x1x!u8>
  %3 = clove.clamp %2 : (tensor<?x2x2x1x!u8>) -> tensor<?x2x2x1x!u8>
  %4 = clove.space_to_depth %3 block 1 : (tensor<?x2x2x1x!u8>) -> tensor<?x2x2x1x!u8>
  %5 = clove.transpose %4 perm [0, 1, 2, 3] : (tensor<?x2x2x1x!u8>) -> tensor<?x2x2x1x!u8>
  return %5 : tensor<?x2x2x1x!u8>
}

// CHECK-LABEL: @round_trips_that_round
// CHECK-COUNT-2: clove.cast
// CHECK: clove.quantize
// CHECK: clove.dequantize
func.func @round_trips_that_round(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = clove.cast %x : (tensor<4xf32>) -> tensor<4xf16>
  %1 = clove.cast %0 : (tensor<4xf16>) -> tensor<4xf32>
  %2 = clove.quantize %1 : (tensor<4xf32>) -> tensor<4x!u8>
  %3 = clove.dequantize %2 : (tensor<4x!u8>) -> tensor<4xf32>
  return %3 : tensor<4xf32>
}

// CHECK-LABEL: @inverse_shuffles
// CHECK-NEXT: return %arg0
func.func @inverse_shuffles(%x: tensor<?x?x?x8xf32>) -> tensor<?x?x?x8xf32> {
  %0 = clove.depth_to_space %x block 2 : (tensor<?x?x?x8xf32>) -> tensor<?x?x?x2xf32>
  %1 = clove.space_to_depth %0 block 2 : (tensor<?x?x?x2xf32>) -> tensor<?x?x?x8xf32>
  return %1 : tensor<?x?x?x8xf32>
}

// CHECK-LABEL: @shuffles_in_other_orders
// CHECK: clove.depth_to_space
// CHECK: clove.space_to_depth
func.func @shuffles_in_other_orders(%x: tensor<1x1x1x8xf32>) -> tensor<1x1x1x8xf32> {
  %0 = clove.depth_to_space %x block 2 : (tensor<1x1x1x8xf32>) -> tensor<1x2x2x2xf32>
  %1 = clove.space_to_depth %0 block 2 order crd : (tensor<1x2x2x2xf32>) -> tensor<1x1x1x8xf32>
  return %1 : tensor<1x1x1x8xf32>
}

// The height may be odd, which must still fail the run.
// CHECK-LABEL: @bypassed_op_keeps_its_check
// CHECK-NEXT: clove.space_to_depth
// CHECK-NEXT: return %arg0
func.func @bypassed_op_keeps_its_check(%x: tensor<1x?x2x1xf32>) -> tensor<1x?x2x1xf32> {
  %0 = clove.space_to_depth %x block 2 : (tensor<1x?x2x1xf32>) -> tensor<1x?x1x4xf32>
  %1 = clove.depth_to_space %0 block 2 : (tensor<1x?x1x4xf32>) -> tensor<1x?x2x1xf32>
  return %1 : tensor<1x?x2x1xf32>
}

// CHECK-LABEL: @unused_ops_that_may_fail
// CHECK-NEXT: clove.embedding_lookup
// CHECK-NEXT: clove.cast
// CHECK-NEXT: return
func.func @unused_ops_that_may_fail(%ids: tensor<2xi32>, %x: tensor<?xf32>) {
  %0 = clove.embedding_lookup %ids, %x : (tensor<2xi32>, tensor<?xf32>) -> tensor<2xf32>
  %1 = clove.exp %x : (tensor<?xf32>) -> tensor<?xf32>
  %2 = clove.cast %x : (tensor<?xf32>) -> tensor<4xf32>
  return
}

// CHECK-LABEL: @transposes
// CHECK-NEXT: clove.transpose %arg0 perm [2, 1, 0]
// CHECK-NEXT: return
func.func @transposes(%x: tensor<2x3x4xi8>) -> tensor<4x3x2xi8> {
  %0 = clove.transpose %x perm [1, 2, 0] : (tensor<2x3x4xi8>) -> tensor<3x4x2xi8>
  %1 = clove.transpose %0 perm [1, 0, 2] : (tensor<3x4x2xi8>) -> tensor<4x3x2xi8>
  return %1 : tensor<4x3x2xi8>
}

// CHECK-LABEL: @reordered_splat
// CHECK-NEXT: arith.constant dense<7> : tensor<3x2xi8>
// CHECK-NEXT: return
func.func @reordered_splat() -> tensor<3x2xi8> {
  %0 = arith.constant dense<7> : tensor<2x3xi8>
  %1 = clove.transpose %0 perm [1, 0] : (tensor<2x3xi8>) -> tensor<3x2xi8>
  return %1 : tensor<3x2xi8>
}

// CHECK-LABEL: @pad_of_pad
// CHECK-NEXT: clove.pad %arg0 low [3] high [-1] value 1.0
// CHECK-NEXT: return
func.func @pad_of_pad(%x: tensor<4xf32>) -> tensor<6xf32> {
  %0 = clove.pad %x low [1] high [1] value 1 : (tensor<4xf32>) -> tensor<6xf32>
  %1 = clove.pad %0 low [2] high [-2] value 1.0 : (tensor<6xf32>) -> tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: @pads_that_stay_apart
// CHECK-COUNT-5: clove.pad
func.func @pads_that_stay_apart(%x: tensor<4xf32>) -> tensor<7xf32> {
  %0 = clove.pad %x low [-1] : (tensor<4xf32>) -> tensor<3xf32>
  %1 = clove.pad %0 low [1] : (tensor<3xf32>) -> tensor<4xf32>
  %2 = clove.pad %1 low [1] value -0.0 : (tensor<4xf32>) -> tensor<5xf32>
  %3 = clove.pad %2 low [1] mode reflect : (tensor<5xf32>) -> tensor<6xf32>
  %4 = clove.pad %3 low [1] mode reflect : (tensor<6xf32>) -> tensor<7xf32>
  return %4 : tensor<7xf32>
}

// CHECK-LABEL: @pad_into_windows
// CHECK-NEXT: clove.pool2d avg %arg0 window [2, 2] low [1, 0] high [0, 1] include_padding :
// CHECK-NEXT: clove.im2col %arg0 window [2, 2] low [2, 0] high [0, 1] :
// CHECK-NEXT: return
func.func @pad_into_windows(%x: tensor<1x4x4x1x!u8>) -> (tensor<1x4x4x1x!other>, tensor<1x20x4x!u8>) {
  %0 = clove.pad %x low [0, 1, 0, 0] high [0, 0, 1, 0] : (tensor<1x4x4x1x!u8>) -> tensor<1x5x5x1x!u8>
  %1 = clove.pool2d avg %0 window [2, 2] : (tensor<1x5x5x1x!u8>) -> tensor<1x4x4x1x!other>
  %2 = clove.im2col %0 window [2, 2] low [1, 0] : (tensor<1x5x5x1x!u8>) -> tensor<1x20x4x!u8>
  return %1, %2 : tensor<1x4x4x1x!other>, tensor<1x20x4x!u8>
}

// CHECK-LABEL: @lowest_pad_into_max_pool
// CHECK-NEXT: clove.pool3d max %arg0 window [1, 1, 2] low [0, 0, 1] high [0, 0, 0] layout ncdhw
// CHECK-NEXT: return
func.func @lowest_pad_into_max_pool(%x: tensor<1x1x1x1x4xf16>) -> tensor<1x1x1x1x4xf16> {
  %0 = clove.pad %x low [0, 0, 0, 0, 1] value -inf : (tensor<1x1x1x1x4xf16>) -> tensor<1x1x1x1x5xf16>
  %1 = clove.pool3d max %0 window [1, 1, 2] layout ncdhw : (tensor<1x1x1x1x5xf16>) -> tensor<1x1x1x1x4xf16>
  return %1 : tensor<1x1x1x1x4xf16>
}

// CHECK-LABEL: @pads_that_windows_cannot_take
// CHECK-NOT: clove.pool2d {{[a-z]+}} %arg0
func.func @pads_that_windows_cannot_take(%x: tensor<1x1x4x1x!u8>)
    -> (tensor<1x1x4x1x!u8>, tensor<1x1x5x1x!u8>, tensor<1x1x3x1x!u8>, tensor<1x1x5x1x!other>, tensor<1x1x4x2x!u8>) {
  %zeros = clove.pad %x high [0, 0, 1, 0] : (tensor<1x1x4x1x!u8>) -> tensor<1x1x5x1x!u8>
  // Zero can be the maximum.
  %0 = clove.pool2d max %zeros window [1, 2] : (tensor<1x1x5x1x!u8>) -> tensor<1x1x4x1x!u8>
  // The pad counts toward the divisor, and the pool's own padding does not.
  %1 = clove.pool2d avg %zeros window [1, 2] low [0, 1] : (tensor<1x1x5x1x!u8>) -> tensor<1x1x5x1x!u8>
  // The last window starts in the pad.
  %2 = clove.pool2d avg %zeros window [1, 2] strides [1, 2] ceil : (tensor<1x1x5x1x!u8>) -> tensor<1x1x3x1x!u8>
  // The input's lowest value is not the result's.
  %lowest = clove.pad %x high [0, 0, 1, 0] value -inf : (tensor<1x1x4x1x!u8>) -> tensor<1x1x5x1x!u8>
  %3 = clove.pool2d max %lowest window [1, 1] : (tensor<1x1x5x1x!u8>) -> tensor<1x1x5x1x!other>
  // Windows do not pad channels.
  %channels = clove.pad %x high [0, 0, 0, 1] : (tensor<1x1x4x1x!u8>) -> tensor<1x1x4x2x!u8>
  %4 = clove.pool2d avg %channels window [1, 1] : (tensor<1x1x4x2x!u8>) -> tensor<1x1x4x2x!u8>
  return %0, %1, %2, %3, %4
      : tensor<1x1x4x1x!u8>, tensor<1x1x5x1x!u8>, tensor<1x1x3x1x!u8>, tensor<1x1x5x1x!other>, tensor<1x1x4x2x!u8>
}

// CHECK-LABEL: @inferred_sizes
// CHECK-NEXT: %[[ROWS:.*]] = clove.im2col %arg0 window [3, 3] : (tensor<?x8x8x4xf32>) -> tensor<?x36x36xf32>
// CHECK-NEXT: tensor.cast %[[ROWS]] : tensor<?x36x36xf32> to tensor<?x?x?xf32>
func.func @inferred_sizes(%x: tensor<?x8x8x4xf32>) -> tensor<?x?x?xf32> {
  %0 = clove.im2col %x window [3, 3] : (tensor<?x8x8x4xf32>) -> tensor<?x?x?xf32>
  return %0 : tensor<?x?x?xf32>
}
