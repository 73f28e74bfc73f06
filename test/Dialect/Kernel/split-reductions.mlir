// RUN: clove-opt %s --clove-to-kernels --cse --clove-collapse-windows --clove-split-reductions | FileCheck %s --implicit-check-not=clk.kernel

// The parts lie next to the channels, and merge with them.
// CHECK-LABEL: @channels_last
// CHECK:         %[[PARTS:.+]] = clk.kernel ["clove.pool2d"] window [2, 1536] : tensor<2x512x3xf32>
// CHECK:         clk.reduce addf taps [128]
// CHECK-NOT:     clk.in_bounds
// CHECK:         clk.kernel ["clove.pool2d"] window [2, 3]
// CHECK:         clk.reduce addf taps [512]
// CHECK:         clk.load %[[PARTS]]
func.func @channels_last(%x: tensor<2x256x256x3xf32>) -> tensor<2x1x1x3xf32> {
  %0 = clove.pool2d avg %x window [256, 256] : (tensor<2x256x256x3xf32>) -> tensor<2x1x1x3xf32>
  return %0 : tensor<2x1x1x3xf32>
}

// CHECK-LABEL: @uneven
// CHECK:         clk.kernel ["clove.reduce"] window [64]
// CHECK:         %[[LOWEST:.+]] = arith.constant 0xFF800000
// CHECK:         clk.reduce maximumf taps [157]
// CHECK:         %[[EXISTS:.+]] = clk.in_bounds
// CHECK:         clk.load {{.+}} if %[[EXISTS]] else %[[LOWEST]]
// CHECK:         clk.kernel ["clove.reduce"] window []
func.func @uneven(%x: tensor<10007xf32>) -> tensor<f32> {
  %0 = clove.reduce max %x axes [0] : (tensor<10007xf32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// CHECK-LABEL: @many_results
// CHECK:         clk.kernel
func.func @many_results(%x: tensor<5000x10007xf32>) -> tensor<5000xf32> {
  %0 = clove.reduce sum %x axes [1] : (tensor<5000x10007xf32>) -> tensor<5000xf32>
  return %0 : tensor<5000xf32>
}
