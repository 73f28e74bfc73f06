// A CPU's sums of products, in shapes that leave a remainder everywhere.

// REQUIRES: device
// DEFINE: %{flags} = %s --all-entries --check --print-limit=0 --dynamic-size=7
// DEFINE: %{small} = TILE_DEPTH=4,BAND_BLOCKS=1,ROW_BLOCKS=2,COLUMN_BLOCKS=2,STEPS=2,VECTORS=1
// RUN: env CLOVE_SCHEDULES=cpu clove-run %{flags} --print-opencl | FileCheck %s --check-prefixes=CHECK,CHOSEN
// RUN: env CLOVE_SCHEDULES=cpu CLOVE_SCHEDULE_OPTIONS=%{small},BLOCK_ROWS=4,WARMS_0=1,WARMS_1=1 \
// RUN:   clove-run %{flags} | FileCheck %s
// RUN: %if oclgrind %{ env CLOVE_SCHEDULES=cpu CLOVE_SCHEDULE_OPTIONS=%{small},BLOCK_ROWS=5,WARMS_1=1 \
// RUN:   %oclgrind clove-run %{flags} | FileCheck %s %}

!x = !quant.uniform<u8:f32, 0.02:255>
!w = !quant.uniform<i8:f32, 0.01:127>
!y = !quant.uniform<i8:f32, 9.0:-7>

// An odd number of taps, with factors as far from 0 as bytes get.
// CHOSEN: #define WORD_TAPS 2
// CHECK: device and host agree
func.func @pairs_in_a_line(%x: tensor<2x?x19x!x>, %w: tensor<2x19x41x!w>) -> tensor<2x?x41x!y> {
  %0 = clove.matmul %x, %w : (tensor<2x?x19x!x>, tensor<2x19x41x!w>) -> tensor<2x?x41x!y>
  return %0 : tensor<2x?x41x!y>
}

// CHOSEN: #define ROWS_RUN_DEEP 0
// CHOSEN: #define WORD_TAPS 2
// CHECK: device and host agree
func.func @pairs_of_lines(%x: tensor<1x5x5x12x!x>, %packed: tensor<5x3x3x17x!w>) -> tensor<1x17x5x12x!y> {
  %w = clove.transpose %packed perm [3, 0, 1, 2] : (tensor<5x3x3x17x!w>) -> tensor<17x5x3x3x!w>
  %0 = clove.conv2d %x, %w low [1, 1] high [1, 1] layout nchw
      : (tensor<1x5x5x12x!x>, tensor<17x5x3x3x!w>) -> tensor<1x17x5x12x!y>
  return %0 : tensor<1x17x5x12x!y>
}

// CHOSEN: #define WORD_TAPS 1
// CHECK: device and host agree
func.func @wide_integers(%x: tensor<13x9xi32>, %w: tensor<9x35xi32>) -> tensor<13x35xi32> {
  %0 = clove.matmul %x, %w : (tensor<13x9xi32>, tensor<9x35xi32>) -> tensor<13x35xi32>
  return %0 : tensor<13x35xi32>
}

// CHOSEN: #include "sliding_products.cl"
// CHECK: device and host agree
func.func @depthwise(%x: tensor<?x4x11x19x!x>, %w: tensor<19x2x5x1x!w>) -> tensor<?x3x6x19x!y> {
  %0 = clove.conv2d %x, %w strides [1, 2] low [0, 2] high [0, 2] groups 19
      : (tensor<?x4x11x19x!x>, tensor<19x2x5x1x!w>) -> tensor<?x3x6x19x!y>
  return %0 : tensor<?x3x6x19x!y>
}

// CHOSEN: #include "sliding_products.cl"
// CHECK: device and host agree
func.func @depthwise_planes(%x: tensor<1x3x7x21xf32>, %w: tensor<3x1x3x3xf32>) -> tensor<1x3x7x21xf32> {
  %0 = clove.conv2d %x, %w low [1, 1] high [1, 1] groups 3 layout nchw
      : (tensor<1x3x7x21xf32>, tensor<3x1x3x3xf32>) -> tensor<1x3x7x21xf32>
  return %0 : tensor<1x3x7x21xf32>
}

// CHOSEN: #define FOLDED_ROWS 5
// CHOSEN: #include "sliding_products.cl"
// CHECK: device and host agree
func.func @depthwise_pixels(%x: tensor<1x6x13x3x!x>, %w: tensor<3x3x2x1x!w>) -> tensor<1x6x13x3x!y> {
  %0 = clove.conv2d %x, %w low [1, 1] high [1, 0] groups 3
      : (tensor<1x6x13x3x!x>, tensor<3x3x2x1x!w>) -> tensor<1x6x13x3x!y>
  return %0 : tensor<1x6x13x3x!y>
}
