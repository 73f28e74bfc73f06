// RUN: clove-opt %s --clove-to-kernels --canonicalize | FileCheck %s

!in = !quant.uniform<i8:f32, 0.5:-3>
!out = !quant.uniform<i8:f32, 0.25:7>

// No window reaches the padding after the height.
// CHECK-LABEL: @im2col
// CHECK: window [1, 2, 5, 2, 3, 4]
// CHECK-NOT: clk.in_bounds
// CHECK: %[[INSIDE:.*]] = clk.in_bounds %{{.*}}, %c6
// CHECK-NEXT: clk.load %arg0[{{.*}}] in [1, 4, 6, 4] if %[[INSIDE]] else %c-3_i8
func.func @im2col(%x: tensor<1x4x6x4x!in>) -> tensor<1x10x24x!in> {
  %0 = clove.im2col %x window [2, 3] strides [2, 1] low [0, 1] high [1, 0] : (tensor<1x4x6x4x!in>) -> tensor<1x10x24x!in>
  return %0 : tensor<1x10x24x!in>
}

// CHECK-LABEL: @max_of_halves
// CHECK: %[[LOWEST:.*]] = arith.constant 0xFC00 : f16
// CHECK: clk.reduce maximumf taps [1, 3] : f16
// CHECK: %[[TAP:.*]] = clk.load {{.*}} else %[[LOWEST]]
// CHECK-NEXT: clk.yield %[[TAP]]
func.func @max_of_halves(%x: tensor<1x1x8x1xf16>) -> tensor<1x1x7x1xf16> {
  %0 = clove.pool2d max %x window [1, 3] low [0, 1] : (tensor<1x1x8x1xf16>) -> tensor<1x1x7x1xf16>
  return %0 : tensor<1x1x7x1xf16>
}

// CHECK-LABEL: @max_requantizes_once
// CHECK: clk.reduce maxs taps [1, 3] : i16
// CHECK: arith.extsi %{{.*}} : i8 to i16
// CHECK-NEXT: clk.yield
// CHECK: arith.mulf
// CHECK-NOT: arith.select
func.func @max_requantizes_once(%x: tensor<1x1x8x1x!in>) -> tensor<1x1x7x1x!out> {
  %0 = clove.pool2d max %x window [1, 3] low [0, 1] : (tensor<1x1x8x1x!in>) -> tensor<1x1x7x1x!out>
  return %0 : tensor<1x1x7x1x!out>
}

// CHECK-LABEL: @max_of_an_empty_window
// CHECK: arith.select %{{.*}}, %c-128_i8
func.func @max_of_an_empty_window(%x: tensor<1x1x8x1x!in>) -> tensor<1x1x9x1x!out> {
  %0 = clove.pool2d max %x window [1, 3] low [0, 3] : (tensor<1x1x8x1x!in>) -> tensor<1x1x9x1x!out>
  return %0 : tensor<1x1x9x1x!out>
}

// The zero point, the count and both scales are two constants.
// CHECK-LABEL: @small_sum_of_bytes
// CHECK: %[[FACTOR:.*]] = arith.constant 5.000000e-01 : f32
// CHECK: clk.reduce addi no_wrap taps [2, 2] : i16
// CHECK: arith.xori %{{.*}}, %c-128_i8
// CHECK: arith.subi %{{.*}}, %c500_i32
// CHECK-NEXT: arith.sitofp
// CHECK-NEXT: arith.mulf %{{.*}}, %[[FACTOR]]
// CHECK-NEXT: arith.maxnumf
func.func @small_sum_of_bytes(%x: tensor<1x4x4x1x!in>) -> tensor<1x3x3x1x!out> {
  %0 = clove.pool2d avg %x window [2, 2] : (tensor<1x4x4x1x!in>) -> tensor<1x3x3x1x!out>
  return %0 : tensor<1x3x3x1x!out>
}

// CHECK-LABEL: @large_sums_of_bytes
// CHECK: clk.reduce addi taps [1, 258] : i32
// CHECK: clk.reduce addi taps [4096, 4096] : i64
func.func @large_sums_of_bytes(%x: tensor<1x4096x4096x1x!in>) -> (tensor<1x4096x3839x1x!in>, tensor<1x1x1x1x!in>) {
  %0 = clove.pool2d avg %x window [1, 258] : (tensor<1x4096x4096x1x!in>) -> tensor<1x4096x3839x1x!in>
  %1 = clove.pool2d avg %x window [4096, 4096] : (tensor<1x4096x4096x1x!in>) -> tensor<1x1x1x1x!in>
  return %0, %1 : tensor<1x4096x3839x1x!in>, tensor<1x1x1x1x!in>
}

// CHECK-LABEL: @divisor_from_coordinates
// CHECK: clk.require %{{.*}}, "clove.pool3d: a window that spans 5 does not fit dimension 4 of size {} with padding 1 and 1"
// CHECK: %[[SUM:.*]] = clk.reduce addf taps [1, 1, 5] : f32
// CHECK: clk.yield
// CHECK: arith.minsi
// CHECK: arith.index_cast
// CHECK: %[[RECIPROCAL:.*]] = arith.divf
// CHECK-NEXT: arith.mulf %[[SUM]], %[[RECIPROCAL]]
func.func @divisor_from_coordinates(%x: tensor<1x2x1x1x?xf16>) -> tensor<1x2x1x1x?xf16> {
  %0 = clove.pool3d avg %x window [1, 1, 5] low [0, 0, 1] high [0, 0, 1] layout ncdhw
      : (tensor<1x2x1x1x?xf16>) -> tensor<1x2x1x1x?xf16>
  return %0 : tensor<1x2x1x1x?xf16>
}
