// Tensors large enough for tiles, repeats and split reductions, in shapes that
// leave a remainder everywhere. Each run forces other schedules and options, and
// holds the device against the host.

// REQUIRES: device
// DEFINE: %{run} = clove-run %s --all-entries --check --print-limit=0 | FileCheck %s
// RUN: env CLOVE_SCHEDULES=cpu CLOVE_SCHEDULE_OPTIONS=STREAMS=1,WARMS=1 %{run}
// RUN: env CLOVE_SCHEDULES=cpu CLOVE_SCHEDULE_OPTIONS=TILE_ELEMENTS=64,VECTORS=2,ROWS=4,STEPS=2,TILE_DEPTH=16,BATCH=2,ROW_BLOCKS=1,COLUMN_BLOCKS=1 %{run}
// RUN: env CLOVE_SCHEDULES=gpu CLOVE_SCHEDULE_OPTIONS=REPEATS=4,ROWS=2,STEPS=4,GROUP_SIZE=64 %{run}
// RUN: env CLOVE_SCHEDULES=gpu CLOVE_SCHEDULE_OPTIONS=reduce=1,map_staged=1,SPLIT=4 %{run}

// Only Oclgrind sees a load that reaches past its tensor and does no harm.
// DEFINE: %{watch} = %oclgrind clove-run %s --check --print-limit=0
// RUN: %if oclgrind %{ env CLOVE_SCHEDULES=gpu %{watch} --entry=odd_rows %}
// RUN: %if oclgrind %{ env CLOVE_SCHEDULES=cpu CLOVE_SCHEDULE_OPTIONS=map_tiles=1,TILE_ELEMENTS=64 %{watch} --entry=spare_lanes %}

// CHECK-COUNT-19: device and host agree

!q = !quant.uniform<i8:f32, 0.03:-7>

func.func @repeats(%x: tensor<2051x3xf32>, %bias: tensor<3xf32>) -> tensor<2051x3xf32> {
  %0 = clove.add %x, %bias : (tensor<2051x3xf32>, tensor<3xf32>) -> tensor<2051x3xf32>
  return %0 : tensor<2051x3xf32>
}

func.func @table(%x: tensor<4099x!q>) -> tensor<4099x!q> {
  %0 = clove.tanh %x : (tensor<4099x!q>) -> tensor<4099x!q>
  return %0 : tensor<4099x!q>
}

func.func @mirrored_rows(%x: tensor<8x5x70xf16>) -> tensor<8x7x91xf16> {
  %0 = clove.pad %x low [0, 1, 19] high [0, 1, 2] mode reflect
      : (tensor<8x5x70xf16>) -> tensor<8x7x91xf16>
  return %0 : tensor<8x7x91xf16>
}

func.func @interleaved(%x: tensor<2x8x16x32xf16>) -> tensor<2x32x8x16xf16> {
  %0 = clove.space_to_depth %x block 2 layout nchw
      : (tensor<2x8x16x32xf16>) -> tensor<2x32x8x16xf16>
  return %0 : tensor<2x32x8x16xf16>
}

func.func @transposed(%x: tensor<2x70x132xi16>) -> tensor<2x132x70xi16> {
  %0 = clove.transpose %x perm [0, 2, 1] : (tensor<2x70x132xi16>) -> tensor<2x132x70xi16>
  return %0 : tensor<2x132x70xi16>
}

// Too few columns for a block, and too little depth.
func.func @transposed_thinly(%x: tensor<2x5x37xi8>, %y: tensor<2x531x7xi8>)
    -> (tensor<2x37x5xi8>, tensor<2x7x531xi8>) {
  %0 = clove.transpose %x perm [0, 2, 1] : (tensor<2x5x37xi8>) -> tensor<2x37x5xi8>
  %1 = clove.transpose %y perm [0, 2, 1] : (tensor<2x531x7xi8>) -> tensor<2x7x531xi8>
  return %0, %1 : tensor<2x37x5xi8>, tensor<2x7x531xi8>
}

// Whole vectors around these lanes would start before the tensor or end after it.
func.func @short_rows(%x: tensor<2x9x23x3xi8>) -> (tensor<2x5x12x3xi8>, tensor<2x9x23x6xi8>) {
  %0 = clove.pool2d max %x window [3, 3] strides [2, 2] low [1, 1] high [1, 1]
      : (tensor<2x9x23x3xi8>) -> tensor<2x5x12x3xi8>
  %1 = clove.pad %x low [0, 0, 0, 2] high [0, 0, 0, 1] mode symmetric
      : (tensor<2x9x23x3xi8>) -> tensor<2x9x23x6xi8>
  return %0, %1 : tensor<2x5x12x3xi8>, tensor<2x9x23x6xi8>
}

func.func @many_taps_of_short_rows(%x: tensor<1x19x45x3xi16>) -> tensor<1x3x15x3xi16> {
  %0 = clove.pool2d max %x window [17, 17] strides [1, 2]
      : (tensor<1x19x45x3xi16>) -> tensor<1x3x15x3xi16>
  return %0 : tensor<1x3x15x3xi16>
}

func.func @padded_pool(%x: tensor<2x9x7x8xi16>) -> tensor<2x10x9x8xi16> {
  %0 = clove.pool2d max %x window [3, 3] : (tensor<2x9x7x8xi16>) -> tensor<2x7x5x8xi16>
  %1 = clove.pad %0 low [0, 1, 3, 0] high [0, 2, 1, 0] value 5
      : (tensor<2x7x5x8xi16>) -> tensor<2x10x9x8xi16>
  return %1 : tensor<2x10x9x8xi16>
}

func.func @sliding(%x: tensor<1x7x9x5x24xf16>) -> tensor<1x7x9x5x24xf16> {
  %0 = clove.pool3d max %x window [3, 3, 2] low [1, 1, 1] high [1, 1, 0]
      : (tensor<1x7x9x5x24xf16>) -> tensor<1x7x9x5x24xf16>
  return %0 : tensor<1x7x9x5x24xf16>
}

func.func @along_taps(%x: tensor<37x301xi32>) -> tensor<37xi32> {
  %0 = clove.reduce sum %x axes [1] : (tensor<37x301xi32>) -> tensor<37xi32>
  return %0 : tensor<37xi32>
}

func.func @split(%x: tensor<2x8209x3xi32>) -> tensor<2x3xi32> {
  %0 = clove.reduce sum %x axes [1] : (tensor<2x8209x3xi32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

func.func @contraction(%x: tensor<2x5x9x10xf32>, %w: tensor<70x5x3x3xf32>) -> tensor<2x70x9x10xf32> {
  %0 = clove.conv2d %x, %w layout nchw low [1, 1] high [1, 1]
      : (tensor<2x5x9x10xf32>, tensor<70x5x3x3xf32>) -> tensor<2x70x9x10xf32>
  return %0 : tensor<2x70x9x10xf32>
}

// The weights are repacked, and the image's rows are shorter than a vector.
func.func @separable(%x: tensor<1x9x11x21x!q>, %w: tensor<21x3x3x1x!q>, %mix: tensor<26x1x1x21x!q>)
    -> tensor<1x9x6x26x!q> {
  %0 = clove.conv2d %x, %w strides [1, 2] low [1, 1] high [1, 1] groups 21
      : (tensor<1x9x11x21x!q>, tensor<21x3x3x1x!q>) -> tensor<1x9x6x21x!q>
  %1 = clove.conv2d %0, %mix : (tensor<1x9x6x21x!q>, tensor<26x1x1x21x!q>) -> tensor<1x9x6x26x!q>
  return %1 : tensor<1x9x6x26x!q>
}

func.func @constant_weights(%x: tensor<3x1x7x7xi32>) -> tensor<3x13x7x6xi32> {
  %w = arith.constant dense<[
      [[[-6, 0]]], [[[-5, 7]]], [[[-4, 3]]], [[[-3, 10]]], [[[-2, 6]]],
      [[[-1, 2]]], [[[0, 9]]], [[[1, 5]]], [[[2, 1]]], [[[3, 8]]],
      [[[4, 4]]], [[[5, 0]]], [[[6, 7]]]]> : tensor<13x1x1x2xi32>
  %0 = clove.conv2d %x, %w layout nchw
      : (tensor<3x1x7x7xi32>, tensor<13x1x1x2xi32>) -> tensor<3x13x7x6xi32>
  return %0 : tensor<3x13x7x6xi32>
}

// A GPU shifts these lanes out of aligned words, and a row's last vector
// overlaps the one before.
func.func @odd_rows(%x: tensor<4x37x23xi8>, %y: tensor<2x9x12x7xi16>)
    -> (tensor<4x23xi8>, tensor<4x37xi8>, tensor<2x3x4x7xi16>) {
  %0 = clove.reduce max %x axes [1] : (tensor<4x37x23xi8>) -> tensor<4x23xi8>
  %1 = clove.reduce min %x axes [2] : (tensor<4x37x23xi8>) -> tensor<4x37xi8>
  %2 = clove.pool2d max %y window [5, 5] strides [2, 2]
      : (tensor<2x9x12x7xi16>) -> tensor<2x3x4x7xi16>
  return %0, %1, %2 : tensor<4x23xi8>, tensor<4x37xi8>, tensor<2x3x4x7xi16>
}

// Only the last tile's spare lanes would lie past the tensor.
func.func @spare_lanes(%x: tensor<3x4x38x3xi8>) -> tensor<3x2x19x12xi8> {
  %0 = clove.space_to_depth %x block 2 : (tensor<3x4x38x3xi8>) -> tensor<3x2x19x12xi8>
  return %0 : tensor<3x2x19x12xi8>
}

// One vector holds two rows, whose lanes lie too far apart to be shuffled.
func.func @gathered_rows(%x: tensor<3x9x7x4xf32>, %scale: tensor<7xf32>) -> tensor<3x4x9x7xf32> {
  %0 = clove.transpose %x perm [0, 3, 1, 2] : (tensor<3x9x7x4xf32>) -> tensor<3x4x9x7xf32>
  %1 = clove.mul %0, %scale : (tensor<3x4x9x7xf32>, tensor<7xf32>) -> tensor<3x4x9x7xf32>
  %2 = clove.erf %1 : (tensor<3x4x9x7xf32>) -> tensor<3x4x9x7xf32>
  return %2 : tensor<3x4x9x7xf32>
}

// Each tile is one short row, and a work-item's tiles start and end in mid-walk.
func.func @short_tiles(%x: tensor<3x5x11x8xi8>) -> tensor<3x7x14x16xi8> {
  %0 = clove.pad %x low [0, 1, 1, 4] high [0, 1, 2, 4] mode wrap
      : (tensor<3x5x11x8xi8>) -> tensor<3x7x14x16xi8>
  return %0 : tensor<3x7x14x16xi8>
}
