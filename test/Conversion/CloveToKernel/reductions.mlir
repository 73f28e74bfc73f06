// RUN: clove-opt %s --clove-to-kernels --canonicalize | FileCheck %s

// CHECK-LABEL: @grouped_convolution
// CHECK: window [1, 8, 8, 2, 3]
// CHECK-NOT: arith.divsi
// CHECK: %[[SUM:.*]] = clk.reduce addf taps [3, 3, 4] : f32
// CHECK-NOT: arith.divsi
// CHECK: %[[X:.*]] = clk.load %arg0[{{.*}} if
// CHECK-NEXT: %[[W:.*]] = clk.load %arg1[
// CHECK-NEXT: %[[PRODUCT:.*]] = arith.mulf %[[X]], %[[W]]
// CHECK-NEXT: clk.yield %[[PRODUCT]]
// CHECK: %[[BIAS:.*]] = clk.load %arg2
// CHECK-NEXT: arith.addf %[[SUM]], %[[BIAS]]
func.func @grouped_convolution(%x: tensor<1x8x8x8xf32>, %w: tensor<6x3x3x4xf32>, %b: tensor<6xf32>) -> tensor<1x8x8x6xf32> {
  %0 = clove.conv2d %x, %w, %b low [1, 1] high [1, 1] groups 2
      : (tensor<1x8x8x8xf32>, tensor<6x3x3x4xf32>, tensor<6xf32>) -> tensor<1x8x8x6xf32>
  return %0 : tensor<1x8x8x6xf32>
}

!q = !quant.uniform<i8:f32, 0.5:3>

// CHECK-LABEL: @quantized_matmul
// CHECK: clk.require %{{.*}}, "clove.matmul: a sum of {} terms is past the limit of 125137 for these types"
// CHECK: clk.reduce addi taps [%{{.*}}] : i32
// CHECK: arith.subi %{{.*}}, %c3_i32
// CHECK: arith.subi %{{.*}}, %c3_i32
// CHECK-NEXT: arith.muli
func.func @quantized_matmul(%a: tensor<4x?x!q>, %b: tensor<?x5x!q>) -> tensor<4x5x!q> {
  %0 = clove.matmul %a, %b : (tensor<4x?x!q>, tensor<?x5x!q>) -> tensor<4x5x!q>
  return %0 : tensor<4x5x!q>
}

// CHECK-LABEL: @mean_of_halves
// CHECK: %[[RECIPROCAL:.*]] = arith.constant 6.250000e-02 : f32
// CHECK: window [3]
// CHECK: %[[SUM:.*]] = clk.reduce addf taps [2, 8] : f32
// CHECK: arith.mulf %[[SUM]], %[[RECIPROCAL]]
func.func @mean_of_halves(%x: tensor<2x3x8xf16>) -> tensor<3xf16> {
  %0 = clove.reduce mean %x axes [2, 0] : (tensor<2x3x8xf16>) -> tensor<3xf16>
  return %0 : tensor<3xf16>
}
