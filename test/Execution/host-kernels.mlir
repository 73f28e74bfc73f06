// RUN: clove-run %s --all-entries --host | FileCheck %s

// One by one in f32, this sum would stop growing at 2^24.
// CHECK-LABEL: @long_sum
// CHECK-NEXT: = [2e+07, 2e+07]
func.func @long_sum(%x: tensor<2xf32> {clove.example = dense<1.0> : tensor<2xf32>}) -> tensor<2xf32> {
  %y = clk.kernel host ["sum"] window [2] : tensor<2xf32> {
  ^bb0(%i: index):
    %sum = clk.reduce addf taps [20000000] : f32 {
    ^bb0(%t: index):
      %0 = clk.load %x[%i] in [2] : tensor<2xf32>
      clk.yield %0 : f32
    }
    clk.yield %sum : f32
  }
  return %y : tensor<2xf32>
}

// The index of a masked read is still computed.
// CHECK-LABEL: @zero_divisor
// CHECK-NEXT: = [7, 7, 7]
func.func @zero_divisor(%x: tensor<?xi32> {clove.example = dense<> : tensor<0xi32>}) -> tensor<3xi32> {
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %n = tensor.dim %x, %c0 : tensor<?xi32>
  %y = clk.kernel host ["wrap"] window [3] : tensor<3xi32> {
  ^bb0(%i: index):
    %at = arith.remui %i, %n : index
    %inside = clk.in_bounds %at, %n
    %0 = clk.load %x[%at] in [%n] if %inside else %seven : tensor<?xi32>
    clk.yield %0 : i32
  }
  return %y : tensor<3xi32>
}

// A scalar from above the kernel keeps its bits.
// CHECK-LABEL: @captured_float
// CHECK-NEXT: = -3
func.func @captured_float(%x: tensor<?xi8> {clove.example = dense<0> : tensor<3xi8>}) -> tensor<f32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %x, %c0 : tensor<?xi8>
  %integer = arith.index_cast %n : index to i32
  %real = arith.sitofp %integer : i32 to f32
  %negative = arith.negf %real : f32
  %y = clk.kernel host ["size"] window [] : tensor<f32> {
    clk.yield %negative : f32
  }
  return %y : tensor<f32>
}
