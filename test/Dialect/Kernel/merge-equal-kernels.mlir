// RUN: clove-opt %s --clove-merge-equal-kernels | FileCheck %s --implicit-check-not=clk.kernel

// CHECK: %[[X:.+]] = clk.kernel
// CHECK: clk.load %arg0
// CHECK: %[[Y:.+]] = clk.kernel
// CHECK: clk.load %arg1
// CHECK: return %[[X]], %[[Y]], %[[X]]
!row = tensor<4xf32>
func.func @same_body_and_tensors(%x: !row, %y: !row) -> (!row, !row, !row) {
  %0 = clk.kernel ["copy"] window [4] : !row {
  ^bb0(%i: index):
    %value = clk.load %x[%i] in [4] : !row
    clk.yield %value : f32
  }
  %1 = clk.kernel ["copy"] window [4] : !row {
  ^bb0(%i: index):
    %value = clk.load %y[%i] in [4] : !row
    clk.yield %value : f32
  }
  %2 = clk.kernel ["copy"] window [4] : !row {
  ^bb0(%i: index):
    %value = clk.load %x[%i] in [4] : !row
    clk.yield %value : f32
  }
  return %0, %1, %2 : !row, !row, !row
}
