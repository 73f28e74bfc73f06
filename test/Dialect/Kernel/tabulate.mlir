// RUN: clove-opt %s --clove-to-kernels --clove-fuse-kernels --clove-tabulate-bytes | FileCheck %s --implicit-check-not=clk.kernel

!q = !quant.uniform<i8:f32, 0.05:3>

// CHECK-LABEL: @activation
// CHECK:         %[[TABLE:.+]] = clk.kernel ["table"] window [256] : tensor<256xf32>
// CHECK:         math.exp
// CHECK:         clk.kernel ["clove.dequantize", "clove.sigmoid", "clove.add"]
// CHECK-NOT:     math.exp
// CHECK:         %[[ENTRY:.+]] = arith.index_castui
// CHECK:         %[[VALUE:.+]] = clk.load %[[TABLE]][%[[ENTRY]]]
// CHECK:         arith.addf %[[VALUE]]
func.func @activation(%x: tensor<8192x!q>, %y: tensor<8192xf32>) -> tensor<8192xf32> {
  %0 = clove.dequantize %x : (tensor<8192x!q>) -> tensor<8192xf32>
  %1 = clove.sigmoid %0 : (tensor<8192xf32>) -> tensor<8192xf32>
  %2 = clove.add %1, %y : (tensor<8192xf32>, tensor<8192xf32>) -> tensor<8192xf32>
  return %2 : tensor<8192xf32>
}

// CHECK-LABEL: @cheap
// CHECK:         clk.kernel ["clove.neg"]
func.func @cheap(%x: tensor<8192x!q>) -> tensor<8192x!q> {
  %0 = clove.neg %x : (tensor<8192x!q>) -> tensor<8192x!q>
  return %0 : tensor<8192x!q>
}

// CHECK-LABEL: @two_bytes
// CHECK:         clk.kernel ["clove.div"]
func.func @two_bytes(%x: tensor<8192x!q>, %y: tensor<8192x!q>) -> tensor<8192x!q> {
  %0 = clove.div %x, %y : (tensor<8192x!q>, tensor<8192x!q>) -> tensor<8192x!q>
  return %0 : tensor<8192x!q>
}

// CHECK-LABEL: @few_points
// CHECK:         clk.kernel ["clove.exp"]
func.func @few_points(%x: tensor<100x!q>) -> tensor<100x!q> {
  %0 = clove.exp %x : (tensor<100x!q>) -> tensor<100x!q>
  return %0 : tensor<100x!q>
}
