// RUN: clove-opt %s --split-input-file --clove-fold-constants | FileCheck %s --implicit-check-not=clk.kernel

// CHECK-LABEL: @part_of_a_body
// CHECK:         %[[FOLDED:.+]] = arith.constant dense_resource<[[NAME:.+]]> : tensor<2xf32>
// CHECK:         clk.kernel
// CHECK-NEXT:    ^bb0(%{{.+}}: index, %[[C:.+]]: index):
// CHECK-NEXT:    clk.load %[[FOLDED]][%[[C]]]
// CHECK-NOT:     math.rsqrt
// 0.5 and 0.25.
// CHECK:         [[NAME]]: "0x400000000000003F0000803E"
func.func @part_of_a_body(%x: tensor<5x2xf32>) -> tensor<5x2xf32> {
  %variance = arith.constant dense<[3.0, 15.0]> : tensor<2xf32>
  %y = clk.kernel ["norm"] window [5, 2] : tensor<5x2xf32> {
  ^bb0(%i: index, %c: index):
    %one = arith.constant 1.0 : f32
    %0 = clk.load %variance[%c] in [2] : tensor<2xf32>
    %1 = arith.addf %0, %one : f32
    %2 = math.rsqrt %1 : f32
    %3 = clk.load %x[%i, %c] in [5, 2] : tensor<5x2xf32>
    %4 = arith.mulf %3, %2 : f32
    clk.yield %4 : f32
  }
  return %y : tensor<5x2xf32>
}

// -----

// CHECK-LABEL: @whole_kernel
// CHECK-NEXT:    arith.constant dense_resource<[[NAME:.+]]> : tensor<3xi8>
// CHECK-NEXT:    clk.kernel ["add"]
// 100 * 100 wraps to 16, and the third read is masked off.
// CHECK:         [[NAME]]: "0x40000000091031"
func.func @whole_kernel(%x: tensor<3xi8>) -> tensor<3xi8> {
  %values = arith.constant dense<[-3, 100, 5]> : tensor<3xi8>
  %squares = clk.kernel ["square"] window [3] : tensor<3xi8> {
  ^bb0(%i: index):
    %two = arith.constant 2 : index
    %seven = arith.constant 7 : i8
    %inside = clk.in_bounds %i, %two
    %0 = clk.load %values[%i] in [3] if %inside else %seven : tensor<3xi8>
    %1 = arith.muli %0, %0 : i8
    clk.yield %1 : i8
  }
  %y = clk.kernel ["add"] window [3] : tensor<3xi8> {
  ^bb0(%i: index):
    %0 = clk.load %x[%i] in [3] : tensor<3xi8>
    %1 = clk.load %squares[%i] in [3] : tensor<3xi8>
    %2 = arith.addi %0, %1 : i8
    clk.yield %2 : i8
  }
  return %y : tensor<3xi8>
}

// -----

// The square root of -1 has no folder.
// CHECK-LABEL: @left_to_the_runtime
// CHECK:         %[[ROOTS:.+]] = clk.kernel ["constant"] window [2]
// CHECK:         math.sqrt
// CHECK:         clk.kernel ["scale"]
// CHECK-NEXT:    ^bb0
// CHECK-NEXT:    clk.load %[[ROOTS]]
func.func @left_to_the_runtime(%x: tensor<5x2xf32>) -> tensor<5x2xf32> {
  %squares = arith.constant dense<[4.0, -1.0]> : tensor<2xf32>
  %y = clk.kernel ["scale"] window [5, 2] : tensor<5x2xf32> {
  ^bb0(%i: index, %c: index):
    %0 = clk.load %squares[%c] in [2] : tensor<2xf32>
    %1 = math.sqrt %0 : f32
    %2 = clk.load %x[%i, %c] in [5, 2] : tensor<5x2xf32>
    %3 = arith.mulf %2, %1 : f32
    clk.yield %3 : f32
  }
  return %y : tensor<5x2xf32>
}

// -----

// CHECK-LABEL: @no_growth
// CHECK-NOT:     dense_resource
// CHECK:         clk.kernel ["outer"]
// CHECK:         arith.extf
// CHECK:         arith.mulf
// CHECK:         arith.addf
func.func @no_growth(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %rows = arith.constant dense<[1.0, 2.0]> : tensor<2xf16>
  %columns = arith.constant dense<[3.0, 4.0, 5.0]> : tensor<3xf32>
  %y = clk.kernel ["outer"] window [2, 3] : tensor<2x3xf32> {
  ^bb0(%i: index, %j: index):
    %0 = clk.load %rows[%i] in [2] : tensor<2xf16>
    %1 = arith.extf %0 : f16 to f32
    %2 = clk.load %columns[%j] in [3] : tensor<3xf32>
    %3 = arith.mulf %1, %2 : f32
    %4 = clk.load %x[%i, %j] in [2, 3] : tensor<2x3xf32>
    %5 = arith.addf %3, %4 : f32
    clk.yield %5 : f32
  }
  return %y : tensor<2x3xf32>
}
