// Each way in which a GPU's group loads a factor, under tilings with and without
// split taps. Tiles reach past the rows, the columns and the taps.

// REQUIRES: oclgrind
// DEFINE: %{run} = %oclgrind clove-run %s --all-entries --check --print-limit=0 | FileCheck %s
// RUN: env CLOVE_SCHEDULES=gpu CLOVE_SCHEDULE_OPTIONS=TILE_ROWS=8 %{run}
// RUN: env CLOVE_SCHEDULES=gpu CLOVE_SCHEDULE_OPTIONS=TILE_ROWS=32,TILE_COLUMNS=64,GROUP_SIZE=64 %{run}

// CHECK-COUNT-4: device and host agree

!q = !quant.uniform<i8:f32, 0.03:-7>
!w = !quant.uniform<i8:f32, 0.01>

// Vectors run along the filter's output channels, and taps along the input's.
func.func @guarded_taps(%x: tensor<2x16x3x5xf32>, %packed: tensor<16x3x3x12xf32>)
    -> tensor<2x12x3x5xf32> {
  %w = clove.transpose %packed perm [3, 0, 1, 2] : (tensor<16x3x3x12xf32>) -> tensor<12x16x3x3xf32>
  %0 = clove.conv2d %x, %w low [1, 1] high [1, 1] layout nchw
      : (tensor<2x16x3x5xf32>, tensor<12x16x3x3xf32>) -> tensor<2x12x3x5xf32>
  return %0 : tensor<2x12x3x5xf32>
}

func.func @short_taps(%x: tensor<1x3x5x12xf16>, %w: tensor<5x3x2x7xf16>) -> tensor<1x5x2x6xf16> {
  %0 = clove.conv2d %x, %w strides [2, 2] low [0, 3] high [0, 3] layout nchw
      : (tensor<1x3x5x12xf16>, tensor<5x3x2x7xf16>) -> tensor<1x5x2x6xf16>
  return %0 : tensor<1x5x2x6xf16>
}

func.func @vectors_of_taps(%x: tensor<1x3x3x20x!q>, %w: tensor<12x2x2x20x!w>) -> tensor<1x3x3x12x!q> {
  %0 = clove.conv2d %x, %w low [1, 1] high [0, 0]
      : (tensor<1x3x3x20x!q>, tensor<12x2x2x20x!w>) -> tensor<1x3x3x12x!q>
  return %0 : tensor<1x3x3x12x!q>
}

func.func @batch(%x: tensor<2x9x22xf32>, %w: tensor<2x22x68xf32>) -> tensor<2x9x68xf32> {
  %0 = clove.matmul %x, %w : (tensor<2x9x22xf32>, tensor<2x22x68xf32>) -> tensor<2x9x68xf32>
  return %0 : tensor<2x9x68xf32>
}
